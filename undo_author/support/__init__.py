"""Small tools that know nothing about the game."""
