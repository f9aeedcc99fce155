"""One judge for each kind of case. Only the grader compares, never the executor."""
