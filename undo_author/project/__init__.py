"""Files, configuration, git and batches: from the paths that a user names to Documents."""
