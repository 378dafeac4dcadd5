"""What the terminal shows of a run, in each phase."""
