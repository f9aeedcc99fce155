"""`record`: bringing a course's texts and answers in line with its settings and solution."""
