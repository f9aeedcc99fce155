"""Reading a course: its settings, word lists, cases and recording."""
