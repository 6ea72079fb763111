"""What steps and games both work on: the state of a question, decisions and answers."""
