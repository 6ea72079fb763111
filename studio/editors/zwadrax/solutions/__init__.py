"""A level's solutions: their files, their results and their branches in the tree of plays."""
