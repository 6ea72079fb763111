"""The whole package as one page of text."""
