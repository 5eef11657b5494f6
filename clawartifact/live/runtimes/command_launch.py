"""Starting another program so that it reaches the model's gateway, and nothing else, on a loopback port."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from clawartifact.errors import InputError
from clawartifact.live import relay
from clawartifact.live.gateway import Gateway
from clawartifact.live.stage import Stage

MODEL_PORT = 18700


class Launcher:
    """The program may read `etc` and write `state`."""

    def __init__(self, stage: Stage, gateway: Gateway) -> None:
        self.stage, self.gateway = stage, gateway
        root = Path(tempfile.mkdtemp(prefix="r", dir=stage.root))
        self.etc, self.state = root / "etc", root / "state"
        self.etc.mkdir()
        self.state.mkdir()
        shutil.copy(relay.__file__, self.etc)
        self.port = MODEL_PORT if stage.sandboxed else relay.free_port()
        self.model_url = f"http://127.0.0.1:{self.port}/v1"

    def seen_as(self, folder: Path) -> str:
        return f"/opt/runtime/{folder.name}" if self.stage.sandboxed else str(folder)

    def argv(
        self,
        command: Sequence[str],
        visible: Sequence[Path],
        routes: Sequence[tuple[relay.Address, relay.Address]] = (),
        *,
        tied: bool = False,
    ) -> list[str]:
        """The confined command line. `visible` paths are mounted read-only where they are."""
        python = shutil.which("python3", path=self.stage.env["PATH"])
        if python is None:
            raise InputError("this runtime needs python3 among the system's programs; install it")
        self.gateway.serve(self.etc / "model.sock")
        etc = self.seen_as(self.etc)
        plan = relay.arguments([(self.port, f"{etc}/model.sock"), *routes], command, tied=tied)
        readable = {str(path): path for path in visible} | {etc: self.etc}
        writable = {self.seen_as(self.state): self.state}
        return self.stage.confine([python, "-IS", f"{etc}/relay.py", *plan], writable, readable)


def environment_of(program: Path) -> Path | None:
    """The virtual environment whose `bin` holds the program."""
    folder = program.parent.parent
    return folder if (folder / "pyvenv.cfg").is_file() else None


def installation(program: Path) -> list[Path]:
    """What a program needs to start: itself, or its virtual environment with the Python behind that."""
    if not (environment := environment_of(program)):
        return [program]
    needed, python = [environment], environment / "bin" / "python"
    while python.is_symlink() and python.exists():
        python = Path(os.path.normpath(python.parent / python.readlink()))
        needed.append(
            python.parent.parent if list(python.parent.parent.glob("lib*/python3*/os.py")) else python
        )
    system = [path for path in needed[1:] if path.parts[1:2] in ((), ("usr",), ("bin",), ("etc",))]
    return [
        path
        for path in dict.fromkeys(needed)
        if path not in system and not any(other in path.parents for other in needed if other not in system)
    ]
