"""The types of content, such as items, dice and modes."""
