"""The board: a round laid out as the game shows it, themes by prices."""
