"""Limits that the loader checks without importing a picture library."""

LARGEST_ICON = 4096
