"""Opponents, guessers, the arena and the solver."""
