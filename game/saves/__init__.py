"""The player's files: the run in progress, settings, history and reports."""
