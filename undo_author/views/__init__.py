"""What each command says, once: as blocks for people, and in json/ for programs."""
