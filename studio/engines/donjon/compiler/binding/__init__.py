"""The binding pass: gives each name and operation of the syntax tree its meaning, once."""
