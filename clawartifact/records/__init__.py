"""Typed, versioned models and the files that hold them."""
