"""What real games and cold reads show of a case."""
