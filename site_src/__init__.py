"""From packs to a static site."""
