"""The code that runs a student's code. It is given inputs, and never the answers.

It starts no process or thread and sets no signal, so it runs in a confined worker and in a
browser alike. It imports nothing else of the kit.
"""
