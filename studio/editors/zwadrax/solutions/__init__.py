"""A level's solutions: their files, how they fare, and which one is in play."""
