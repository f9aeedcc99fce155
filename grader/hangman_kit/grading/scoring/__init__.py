"""From failures to points, diagnoses and advice."""
