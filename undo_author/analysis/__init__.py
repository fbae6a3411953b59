"""The figures of a case, as pure functions of a Case."""
