"""The plot on screen: its camera, its cells and the tools for arranging it."""
