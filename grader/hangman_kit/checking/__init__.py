"""The check core. Students receive it, so it imports nothing else of the kit."""
