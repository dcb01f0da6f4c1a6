"""Typed values to and from JSON, driven by the annotations of their fields."""
