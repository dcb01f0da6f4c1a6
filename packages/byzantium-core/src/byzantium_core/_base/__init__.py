"""Errors, limits and small data structures that every other layer uses."""
