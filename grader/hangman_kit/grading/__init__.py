"""From a source and a course to a result: judges, prices and diagnoses."""
