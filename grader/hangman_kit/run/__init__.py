"""The grader's side of a worker: its guards, its clock and its replies."""
