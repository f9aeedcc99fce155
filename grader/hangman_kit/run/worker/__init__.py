"""The process in which a student's code runs. It is sent inputs, and never answers.

It starts once for every submission, so it avoids slow imports: `json`, `re` and `typing`
together would double its start.
"""
