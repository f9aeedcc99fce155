"""`init` and `upgrade`: starting a course, and bringing an older one up to this kit."""
