"""Shows and edits the steps that a question plays."""
