"""Each game's documents, commands, views and preview."""
