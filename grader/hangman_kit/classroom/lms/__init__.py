"""The downloads and gradebooks of learning management systems, one module for each system."""
