"""A scenario's own commands. Their code, state and log stay outside the sandbox, beyond the agent's reach."""

import contextlib
import copy
import json
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from clawartifact.records.files import MIB
from clawartifact.records.scenario import Service
from clawartifact.records.trace import storable
from clawartifact.scoring.graders import functions
from clawartifact.scoring.shell import matches

MAX_RUNS = 2000
MAX_ARGUMENT_CHARACTERS = 8000
HELP = ("-h", "--help")


class Refusal(Exception):
    def __init__(self, message: str, exit_code: int) -> None:
        super().__init__(message)
        self.exit_code = exit_code


@dataclass
class Invocation:
    """What a command's function is given."""

    args: list[str]
    state: dict[str, Any]
    _ask: Callable[[list[str]], Any]

    def option(self, name: str, default: str | None = None) -> str | None:
        """The value of `--name VALUE` or `--name=VALUE`."""
        for position, word in enumerate(self.args):
            if word.startswith(f"{name}="):
                return word.partition("=")[2]
            if word == name and self.args[position + 1 :]:
                return self.args[position + 1]
        return default

    def read(self, path: str) -> str:
        """A file as the agent's shell sees it; `-` is standard input."""
        return self._file("read", path, "")

    def write(self, path: str, text: str) -> None:
        self._file("write", path, text)

    def fail(self, message: str, exit_code: int = 1) -> NoReturn:
        """End the command. What it has changed in the state stays changed."""
        raise Refusal(message, exit_code)

    def _file(self, action: str, path: str, text: str) -> str:
        reply = self._ask([action, path, text])
        if "error" in reply:
            self.fail(reply["error"])
        return str(reply["text"])


class ServiceHost:
    """Serves one trial's commands, one call at a time, on a Unix socket."""

    def __init__(self, service: Service, address: Path) -> None:
        self.service = service
        self.state = copy.deepcopy(service.state)
        self.log: list[dict[str, Any]] = []
        self._functions = functions(service.code)
        self._address = address
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(address))
        self._listener.listen(64)
        self._closing = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        with socket.socket(socket.AF_UNIX) as waker, contextlib.suppress(OSError):
            waker.connect(str(self._address))
        self._thread.join()
        self._listener.close()
        self._address.unlink(missing_ok=True)

    def _serve(self) -> None:
        while not self._closing:
            connection, _ = self._listener.accept()
            connection.settimeout(10)
            with connection, contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
                self._converse(connection)

    def _converse(self, connection: socket.socket) -> None:
        with connection.makefile("rb") as stream:

            def ask(request: list[str]) -> Any:
                connection.sendall(json.dumps(request).encode() + b"\n")
                return storable(json.loads(stream.readline(8 * MIB)))

            name, *args = map(str, storable(json.loads(stream.readline(8 * MIB))))
            connection.sendall(json.dumps(["exit", *self._answer(name, args, ask)]).encode() + b"\n")

    def _answer(self, name: str, args: list[str], ask: Callable[[list[str]], Any]) -> tuple[int, str]:
        usage = self.service.commands.get(name)
        if usage is None or len(self.log) >= MAX_RUNS or sum(map(len, args)) > MAX_ARGUMENT_CHARACTERS:
            return 2, f"{name}: request refused"
        if args[:1] == ["help"] or any(word in HELP for word in args):
            return 0, usage
        entry: dict[str, Any] = {"words": [name, *args]}
        self.log.append(entry)
        fault = next(
            (
                fault
                for fault in self.service.faults
                if matches(entry["words"], fault.command)
                and sum(matches(run["words"], fault.command) for run in self.log) in fault.runs
            ),
            None,
        )
        if fault is None or fault.applied:
            code, text = self._invoke(name, args, ask, usage)
        if fault is not None:
            code, text = fault.exit_code, fault.message
        entry["exit_code"] = code
        return code, text

    def _invoke(
        self, name: str, args: list[str], ask: Callable[[list[str]], Any], usage: str
    ) -> tuple[int, str]:
        before = copy.deepcopy(self.state)
        try:
            result = self._functions[name.replace("-", "_")](Invocation(args, self.state, ask))
        except Refusal as refusal:
            return refusal.exit_code, f"{name}: {refusal}"
        except Exception as error:
            self.state = before
            return 2, f"{name}: invalid request ({type(error).__name__}); nothing was changed\n{usage}"
        if result is None:
            return 2, f"{name}: unknown request\n{usage}"
        return 0, result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, default=str)
