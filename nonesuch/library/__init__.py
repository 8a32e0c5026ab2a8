"""The Python library. It runs the JavaScript one, so a seed gives the same names in both."""
