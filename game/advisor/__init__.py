"""The true odds of a round, and the best dice to keep."""
