"""The record of a game or a cold read: as a file, as a code, and on a case that has changed."""
