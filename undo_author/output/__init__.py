"""The formats. text, markdown, html and pdf each draw the blocks of any view; ci/ has findings."""
