"""What an author does to a package, as pure functions from one package to the next."""
