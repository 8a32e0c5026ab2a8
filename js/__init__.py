"""The JavaScript library, carried as package data so that a site can be built from the wheel."""
