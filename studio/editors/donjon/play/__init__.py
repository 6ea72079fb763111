"""The play pane: what the player sees, hears and types."""
