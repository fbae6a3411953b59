"""Changes to a case file, made as edits of its text so that every other byte stays."""
