"""Plumbing that every layer uses: errors, files, word lists, YAML and where things are."""
