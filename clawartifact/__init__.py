"""Score a declared model-plus-runtime configuration from its execution traces."""
