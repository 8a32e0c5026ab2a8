"""The ways of teaching a model."""
