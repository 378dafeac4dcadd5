"""Replays the events of a command. The rules have already run, so skipping changes nothing."""
