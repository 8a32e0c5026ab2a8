"""Lists of names that come from registry packages. Reading one needs no torch."""
