- id: undo-author
  name: undo-author
  description: Check cases and their translations for the card game Undo.
  entry: undo-author check --only-cases
  language: python
  files: '(?i)\.(ya?ml|po)$'
  # One call, which spreads over the cores by itself and ends with one table.
  require_serial: true
