"""Each output format, as a function of a result."""
