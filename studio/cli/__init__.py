"""The command line, one module per game. No Qt until a command has to draw."""
