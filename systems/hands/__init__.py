"""The table of hands, and the hands that the dice show."""
