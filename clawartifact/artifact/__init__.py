"""Manifests, verification, sanitizing, pinned sources and reproduction."""
