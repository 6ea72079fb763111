"""What an editor asks about a story: its shape, its names, its map and its loose ends."""
