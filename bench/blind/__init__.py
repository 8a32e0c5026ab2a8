"""Blind reading, the measure of a name's quality. README.md beside this file has the method."""
