"""A game in progress: what a typed line asks for, the cards that it turns up, and its log."""
