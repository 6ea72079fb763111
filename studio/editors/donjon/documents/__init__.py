"""The files of a Donjon tab: the story with its chapters, and a save."""
