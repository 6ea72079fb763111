"""What the level editor asks before it acts."""
