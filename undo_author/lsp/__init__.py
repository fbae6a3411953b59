"""The language server: the protocol around `assist`. Only `undo-author lsp` imports it."""
