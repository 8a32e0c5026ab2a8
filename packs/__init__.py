"""The shipped packs: each a recipe and its trained result."""
