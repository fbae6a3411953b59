"""The smallest edits that bring a case inside its targets."""
