"""Invent names for places and people that do not exist."""
