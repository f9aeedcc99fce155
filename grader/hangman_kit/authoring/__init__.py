"""Starting, recording and releasing a course."""
