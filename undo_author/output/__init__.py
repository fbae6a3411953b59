"""How findings and views are drawn: terminal, Markdown, HTML, PDF, CI formats, pictures."""
