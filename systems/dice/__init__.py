"""Throwing, locking and turning dice."""
