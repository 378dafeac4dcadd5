"""What happens: the rules, as functions over the world."""
