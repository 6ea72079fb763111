"""The debugger: a save's steps, and the views that explain the one at the cursor."""
