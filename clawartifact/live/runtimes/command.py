"""Any program as a runtime, started once a trial from a short declaration."""

import hashlib
import os
import shutil
import time
from functools import cached_property
from pathlib import Path
from typing import Any

from clawartifact.errors import InputError
from clawartifact.formats.traces import Imported, read_trace
from clawartifact.live import workspace
from clawartifact.live.process import Finished, run_limited
from clawartifact.live.runtimes.base import Runtime, Turn
from clawartifact.live.runtimes.command_declaration import Declaration, filled
from clawartifact.live.runtimes.command_launch import Launcher, environment_of, installation
from clawartifact.records.base import digest
from clawartifact.records.run import RuntimeInfo
from clawartifact.records.scenario import Scenario
from clawartifact.records.trace import ToolCall, Trace
from clawartifact.records.yamlfile import read_yaml, validate_yaml


class Command(Runtime):
    """`command@FILE`. Paths in the declaration are relative to that file."""

    @cached_property
    def declaration(self) -> Declaration:
        if not self.version:
            raise InputError("the command runtime needs its declaration, as in --runtime command@agent.yaml")
        path = Path(self.version).expanduser()
        declared = validate_yaml(Declaration, read_yaml(path), path)
        given = declared.command[0]
        program = shutil.which(path.absolute().parent / Path(given).expanduser() if "/" in given else given)
        if program is None:
            raise InputError(
                f"{path}: command: cannot find the program {given!r}; install it or mend the path"
            )
        declared.command[0] = os.path.abspath(program)  # noqa: PTH100 (a link may name a virtual environment)
        declared.mounts = [
            os.path.normpath(path.absolute().parent / Path(m).expanduser()) for m in declared.mounts
        ]
        if absent := [mount for mount in declared.mounts if not Path(mount).exists()]:
            raise InputError(f"{path}: mounts: {absent[0]} does not exist; mend the path")
        return declared

    @cached_property
    def _launcher(self) -> Launcher:
        return Launcher(self.stage, self.gateway)

    def describe(self) -> RuntimeInfo:
        """The declaration is recorded as a hash, since it may hold paths and keys."""
        declared = self.declaration
        settings = {"declaration": digest(declared.model_dump(exclude={"command": {0}, "mounts": True}))}
        return RuntimeInfo(
            name=f"command:{declared.name}",
            version=declared.version,
            sha256=sha256(Path(declared.command[0])),
            settings=settings,
        )

    def native_call(self, tool: str, args: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        return self.declaration.native_call(tool, args)

    def run(self, scenario: Scenario, deadline: float) -> Turn:
        launcher, declared = self._launcher, self.declaration
        workspace.empty(launcher.state)
        workspace.fill(launcher.etc, {"prompt.txt": scenario.task})
        values = {
            "prompt": scenario.task,
            "prompt_file": f"{launcher.seen_as(launcher.etc)}/prompt.txt",
            "model_url": launcher.model_url,
            "workspace": self.stage.seen_as("/workspace"),
            "state": launcher.seen_as(launcher.state),
        }
        command = [declared.command[0], *(filled(word, values) for word in declared.command[1:])]
        env = {name: filled(value, values) for name, value in declared.env.items()}
        done = self._execute(command, env, declared.mounts, deadline)
        return judged(self._read(), done, timed_out=time.monotonic() >= deadline)

    def _execute(
        self, command: list[str], env: dict[str, str], mounts: list[str], deadline: float
    ) -> Finished:
        """Run the program with its standard output in the state folder."""
        launcher, limits, program = self._launcher, self.stage.limits, Path(command[0])
        program = program if environment_of(program) else program.resolve()
        script = f'{self.stage.ulimit}; exec "$@" > "$0"'
        stdout = f"{launcher.seen_as(launcher.state)}/stdout"
        visible = [*installation(program), *map(Path, mounts)]
        return run_limited(
            launcher.argv(["/bin/bash", "-c", script, stdout, str(program), *command[1:]], visible),
            cwd=self.stage.workspace,
            env=self.stage.env | env,
            deadline=deadline,
            output_bytes=limits.output_bytes,
            over_quota=lambda: workspace.exceeds(
                [*self.stage.writable.values(), launcher.state], limits.disk_bytes
            ),
        )

    def _read(self) -> Imported | str:
        state, wanted = self._launcher.state, self.declaration.trace
        found = [path for path in sorted(state.glob(wanted.path)) if Path(os.path.realpath(path)) == path]
        if len(found) != 1:
            return f"{len(found)} files match the trace's path {wanted.path!r}; one is needed"
        try:
            return read_trace(found[0], wanted.format)
        except InputError as error:
            return str(error).replace(f"{state}/", "")


def sha256(program: Path) -> str:
    with program.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def judged(imported: Imported | str, done: Finished, *, timed_out: bool) -> Turn:
    """A turn from its trace, or the reason that there is none, and from how the program ended.

    A failure counts as the infrastructure's only before the agent's first call, so a bad attempt is not run again.
    """
    trace = Trace(format=1, gaps=[imported]) if isinstance(imported, str) else imported.trace
    if timed_out:
        return Turn(trace, "timeout", "the time limit passed")
    if done.output.endswith("[stopped at the disk limit]"):
        return Turn(trace, "agent_error", "the workspace outgrew the disk limit")
    failure = "" if isinstance(imported, str) else imported.failure
    if done.exit_code:
        failure = f"the program exited with {done.exit_code}: {done.output[-1000:].strip() or failure}"
    if not failure:
        return Turn(trace)
    acted = any(isinstance(event, ToolCall) for event in trace.events)
    return Turn(trace, "agent_error" if acted else "infrastructure_error", failure)
