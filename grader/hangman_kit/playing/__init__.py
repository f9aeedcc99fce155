"""Playing the game, in a terminal or a notebook, on any object with its interface."""
