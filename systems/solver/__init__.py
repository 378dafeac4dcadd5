"""The search for the hands that score the most. It knows faces and patterns, and nothing of a run."""
