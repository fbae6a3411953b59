"""What score, why, tune, diff and report say, as blocks and as JSON."""
