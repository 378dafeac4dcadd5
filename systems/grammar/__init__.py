"""The parts that content is written with: abilities, effects, filters, counts and changes."""
