"""The real OpenClaw, as one warm gateway for each worker."""

from clawartifact.live.runtimes.openclaw.runtime import OpenClaw

__all__ = ["OpenClaw"]
