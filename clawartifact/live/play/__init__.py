"""An outside agent or a person takes a scenario from a shell, one tool call a command."""
