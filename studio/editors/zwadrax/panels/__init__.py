"""The drawing pane, and the panels around its grid."""
