"""Our own words in each language, and the markup of card text."""
