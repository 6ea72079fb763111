"""Question types as data: built in, named in a package, or kept in a file."""
