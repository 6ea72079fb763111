"""The window and all that its tabs share. It knows no game."""
