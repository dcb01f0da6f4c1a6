"""What the bots know about playing Battle for Byzantium well."""

from .heuristic import HEURISTIC

__all__ = ["HEURISTIC"]
