"""Plant a seeded sample of mutmut's faults, and list those that the tests miss."""
