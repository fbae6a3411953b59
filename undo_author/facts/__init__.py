"""Conditions, what follows from what, and the fact graph."""
