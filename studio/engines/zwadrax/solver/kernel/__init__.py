"""numba compiles the solver's inner loops. Importing a module from here loads numba."""
