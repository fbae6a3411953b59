"""The lint rules, one module a family. A rule's docstring is its manual page."""
