"""Splitting a throw into hands."""
