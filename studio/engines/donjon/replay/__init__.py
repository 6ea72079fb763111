"""Replays saves on a story: what changed and why, breakpoints, recordings and coverage."""
