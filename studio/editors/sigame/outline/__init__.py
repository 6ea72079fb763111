"""The outline: the whole package as a tree."""
