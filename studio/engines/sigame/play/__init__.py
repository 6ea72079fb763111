"""The rules of play: one question, a round or a whole package."""
