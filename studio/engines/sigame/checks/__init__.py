"""What is wrong with a package, found again only where it was edited."""
