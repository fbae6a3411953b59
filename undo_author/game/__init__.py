"""The rules of play, a game in progress, and the saved game."""
