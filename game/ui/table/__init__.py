"""The table: the screen on which levels, tallies, prizes and shops are played."""

from game.ui.table.screen import TableScreen

__all__ = ["TableScreen"]
