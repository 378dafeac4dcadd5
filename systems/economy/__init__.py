"""Money: the tally, prizes and the shop."""
