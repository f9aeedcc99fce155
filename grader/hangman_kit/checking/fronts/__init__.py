"""Import paths of the first release."""
