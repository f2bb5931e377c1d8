"""The computer players. Each sees only its own seat's view. No Django."""
