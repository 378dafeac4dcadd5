"""Work that one start of the game keeps for the next. The game runs the same without it."""
