"""One module for each JSON document. Its `Document` type is its schema."""
