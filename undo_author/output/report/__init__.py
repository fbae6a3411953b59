"""Reports: one description of the content, written as HTML, PDF or Markdown."""
