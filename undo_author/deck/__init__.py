"""The deck, on sheets to cut out."""
