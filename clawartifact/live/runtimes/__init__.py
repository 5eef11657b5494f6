"""The programs that run an agent's loop."""
