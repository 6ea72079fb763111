"""What a compiled story is made of."""
