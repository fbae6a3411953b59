"""Internal. Whatever writes a designer's files: skeletons, spreadsheets, fixes, saved games."""
