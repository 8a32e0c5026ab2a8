"""From a list of names to a trained, measured model."""
