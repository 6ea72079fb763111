"""The solver's inner loops, compiled by numba. Importing a module from here loads numba."""
