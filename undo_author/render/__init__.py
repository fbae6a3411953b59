"""Internal. Findings and figures as terminal text, CI formats, pictures, reports and the deck."""
