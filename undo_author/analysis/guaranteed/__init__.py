"""The highest score that a perfect route secures with no lucky guess."""
