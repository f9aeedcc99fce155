"""`release` and `site`: what a course hands out, and the proofs that come first."""
