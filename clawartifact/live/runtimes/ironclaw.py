"""IronClaw 1.x, by its documented command line. This adapter has not run against the real program."""

import re
import shutil
import time
from functools import cached_property

from clawartifact.errors import InputError
from clawartifact.live.runtimes.command import Command
from clawartifact.live.runtimes.command_declaration import Declaration, Spelling, TraceFile
from clawartifact.records.files import MIB, read_bytes
from clawartifact.records.run import RuntimeInfo

UNTESTED = "not run against the real program"
VERSION_SECONDS = 60

ENVIRONMENT = {
    "IRONCLAW_REBORN_HOME": "{state}/home",
    "IRONCLAW_RECORD_TRACE": "1",
    "IRONCLAW_TRACE_OUTPUT": "{state}/trace.json",
    "LLM_BACKEND": "openai_compatible",
    "LLM_BASE_URL": "{model_url}",
    "LLM_MODEL": "model",
    "REBORN_TOOL_DISCLOSURE": "off",
    "DO_NOT_TRACK": "1",
}


class IronClaw(Command):
    """It uses the `ironclaw` on PATH. A version after `@` must be that program's."""

    @cached_property
    def declaration(self) -> Declaration:
        program = shutil.which("ironclaw")
        if program is None:
            raise InputError("ironclaw is not on PATH; get a release from https://github.com/nearai/ironclaw")
        self._execute([program, "--version"], {}, [], time.monotonic() + VERSION_SECONDS)
        said = read_bytes(self._launcher.state / "stdout", MIB).decode(errors="replace")
        found = re.search(r"\b[1-9]\d*\.\d+\.\d+\S*", said)
        if not found or self.version not in (None, found[0]):
            wanted = self.version or "1.0 or later"
            raise InputError(
                f"{program} --version gives {said.strip()[:80]!r}; put IronClaw {wanted} on PATH"
            )
        return Declaration(
            name="ironclaw",
            version=found[0],
            command=[program, "run", "-m", "{prompt}"],
            env=ENVIRONMENT,
            trace=TraceFile(path="trace.json", format="ironclaw"),
            tools={
                "read": Spelling(name="builtin__read_file"),
                "write": Spelling(name="builtin__write_file"),
                "edit": Spelling(
                    name="builtin__apply_patch", args={"old": "old_string", "new": "new_string"}
                ),
                "exec": Spelling(name="builtin__shell"),
            },
        )

    def describe(self) -> RuntimeInfo:
        settings = {"adapter": UNTESTED, "environment": ENVIRONMENT}
        return super().describe().model_copy(update={"name": "ironclaw", "settings": settings})
