"""The cards, Draft, Case and Finding."""
