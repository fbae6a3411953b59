"""The game in one file for a browser."""
