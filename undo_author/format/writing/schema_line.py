"""The first line of a case file, which tells an editor where the schema is."""

SCHEMA_FILE = "case.schema.json"
# The schema lies beside the case, so that the line holds on every computer and needs no network.
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
