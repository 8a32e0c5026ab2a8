"""What a model learns from, and the teachers that write it."""
