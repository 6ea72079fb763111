"""The labels, icons and keyboard order that all views share."""
