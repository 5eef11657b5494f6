"""What answers a runtime's model requests: providers, scripted agents and players."""
