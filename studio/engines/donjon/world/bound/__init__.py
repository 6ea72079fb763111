"""The bound tree: a story's code once every name and operation has been given its meaning."""
