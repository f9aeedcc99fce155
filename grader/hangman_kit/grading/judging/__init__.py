"""Running one case and comparing the answers. Only the grader compares, never the worker."""
