"""Internal. Paths to checked cases: the one way in that commands and library users share."""
