"""What every layer shares: the name list, the manifest, the pack and the errors."""
