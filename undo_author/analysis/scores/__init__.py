"""The scores that the cards allow, and how often blind guessing reaches each."""
