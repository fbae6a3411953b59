"""One case's text and all that is known of it. Nothing here reads or writes a file."""
