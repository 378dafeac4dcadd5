"""The effects, filter keys and counts that content can name. They may use any topic."""
