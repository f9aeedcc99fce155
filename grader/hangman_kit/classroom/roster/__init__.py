"""Who is in a class, and which of them handed in which work."""
