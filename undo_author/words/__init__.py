"""What players and publishers read, in one catalogue a language; and the markup of card text."""
