"""What pictures, reports and the deck share: words, drawing and typesetting."""
