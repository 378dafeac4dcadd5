"""The application: runs, mods, saves, bots, the command line and the window."""
