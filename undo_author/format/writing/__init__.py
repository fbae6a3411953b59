"""From cards to a case file that looks written by hand."""
