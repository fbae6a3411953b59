"""Internal. A game in progress: its moves, its saved file, and the look back at its end."""
