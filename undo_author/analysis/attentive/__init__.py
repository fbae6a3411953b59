"""The attentive table and its relatives, played many times at once with one bit for each game."""
