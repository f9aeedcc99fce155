"""Running a student's code: the runners, their guards and budget, and what comes back."""
