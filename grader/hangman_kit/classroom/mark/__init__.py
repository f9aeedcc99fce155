"""Step 3: working out the marks. Nothing here reads or writes a file."""
