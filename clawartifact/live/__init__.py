"""Running agents. Nothing offline imports this package."""
