"""Reading a list of names from a file."""
