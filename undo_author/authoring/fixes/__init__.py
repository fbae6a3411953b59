"""Internal. `check --fix`: mends made in the text, so that every other byte stays."""
