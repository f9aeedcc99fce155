"""Ways into the core, other than the command line."""
