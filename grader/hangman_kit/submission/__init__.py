"""From a file, a notebook, a folder or a zip to the code in it."""
