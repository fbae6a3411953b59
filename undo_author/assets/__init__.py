"""The pictures and fonts in a case's folder: finding them, and making them safe to draw."""
