"""The types of step that scripts are made of."""
