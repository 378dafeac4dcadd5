"""Rounds, levels, worlds and the map."""
