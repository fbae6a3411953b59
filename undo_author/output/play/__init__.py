"""What players see at the terminal. Only face-up cards ever reach these lines."""
