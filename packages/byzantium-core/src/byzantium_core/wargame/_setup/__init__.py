"""Making the first state of a game."""
