"""What runs with nothing installed: the game page, the site, and the notebook that stands alone."""
