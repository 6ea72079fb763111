"""Hosts a game for real people: the showman's console and the players' screen."""
