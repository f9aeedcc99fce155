"""From a broken rule to its line, its trace and the name of its mistake."""
