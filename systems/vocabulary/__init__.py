"""What content is written in: effects, filters, counts, shapes and the definitions."""
