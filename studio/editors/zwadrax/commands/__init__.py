"""The commands of the drawing pane, for its menus, tool bar and keys."""
