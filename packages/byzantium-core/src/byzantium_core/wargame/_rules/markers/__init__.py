"""Stratagem markers: the cup they are drawn from, and what each one does."""
