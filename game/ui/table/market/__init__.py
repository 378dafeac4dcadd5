"""What comes between levels: the tally, the prizes and the shop."""
