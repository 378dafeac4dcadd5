"""The table: the screen on which levels, tallies, prizes and shops are played."""
