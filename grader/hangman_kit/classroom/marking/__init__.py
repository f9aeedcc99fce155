"""The markers' pages: who marks whom, and what each page shows."""
