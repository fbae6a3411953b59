"""What an editor asks about a case, answered in offsets and plain data. It knows no protocol."""
