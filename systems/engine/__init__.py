"""World access, the phase schedule, the firing queue, random streams and modified figures."""
