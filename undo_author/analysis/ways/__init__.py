"""What some legal game can get to know, with all the luck it likes, and at what cost."""
