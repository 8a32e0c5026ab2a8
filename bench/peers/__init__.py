"""nonesuch beside what people use for German place names. Each contestant is a JavaScript file."""
