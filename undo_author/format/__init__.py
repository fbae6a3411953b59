"""The case file: YAML in and out, the table of keys, the index and the schema."""
