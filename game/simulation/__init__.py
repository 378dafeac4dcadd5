"""Has bots play many runs, and sums up what happened."""
