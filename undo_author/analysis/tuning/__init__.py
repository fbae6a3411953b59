"""The one search for edits that make a case fair and bring it inside its targets."""
