"""Internal. The rules of play, written once."""
