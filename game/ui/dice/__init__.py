"""Dice as the window shows them: their looks, their physics and their renderer."""
