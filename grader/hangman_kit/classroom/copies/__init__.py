"""Finding work that is much like other work, for a person to look at."""
