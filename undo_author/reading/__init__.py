"""Internal. From bytes to a Draft, a source map and the problems met on the way."""
