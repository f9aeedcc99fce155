"""Import paths of the first release. Each module only imports; use `hangman_kit` itself."""
