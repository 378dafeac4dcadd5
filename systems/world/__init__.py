"""The world that systems work on: the store, with the loaded content and the figures of the rules."""
