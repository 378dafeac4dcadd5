"""Entities and their components, with the cache, exact numbers and chance. It knows no rule."""
