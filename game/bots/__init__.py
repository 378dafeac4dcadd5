"""Players that are programs. They see what a player sees, and know no item by name."""
