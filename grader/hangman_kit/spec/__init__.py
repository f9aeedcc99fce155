"""The assignment as values: game rules, parts, rules, cases, sources and results."""
