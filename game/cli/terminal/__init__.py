"""`tumbleplot play` for people."""
