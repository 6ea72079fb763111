"""The nodes of the syntax tree. They are immutable and compare by identity."""
