"""The grid: slots, items, augments and the pulse."""
