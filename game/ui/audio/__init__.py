"""Sound effects and music, synthesised from the recipes and scores in `assets/`."""

from game.ui.audio.audio import Audio, rising

__all__ = ["Audio", "rising"]
