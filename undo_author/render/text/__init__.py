"""Internal. Text for the terminal."""
