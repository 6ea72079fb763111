"""The pages of a tab's editor side."""
