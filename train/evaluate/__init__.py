"""Measuring a model: its loss, its samples, and judges of both."""
