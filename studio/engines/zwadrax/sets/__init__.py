"""Level sets on disk: a data folder, its sets, their levels and the game's `.conf` files."""
