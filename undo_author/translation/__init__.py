"""A case's words in another language, kept in a gettext PO file."""
