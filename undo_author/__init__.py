"""Lint and score cases for the card game Undo."""

__version__ = "0.1.0"
