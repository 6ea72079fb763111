"""Small widgets that every editor uses."""
