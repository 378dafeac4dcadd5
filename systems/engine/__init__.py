"""What makes content act: triggers, proposals, phases and commands."""
