"""Turns SVG and PNG files into the pictures of things. Nothing here needs a window."""
