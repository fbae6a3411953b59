"""Charts of the figures and pictures of the fact graph, as SVG, DOT and Mermaid."""
