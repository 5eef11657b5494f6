"""A trace file as JSON values, and the files beside it that it refers to."""

import json
import os
from pathlib import Path
from typing import Any

from clawartifact.errors import InputError
from clawartifact.records.files import MIB, read_bytes, within

MAX_BYTES = 64 * MIB
MAX_BAD_LINES = 100
MAX_FILES = 200
"""Of one trace with its subagents and continuations."""

# Unlike orjson, this keeps a record that holds a lone surrogate or a raw control character.
_DECODER = json.JSONDecoder(strict=False)


class Source:
    """Reads one trace. `gaps` collects the lines that were not JSON."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.gaps: list[str] = []
        self._seen = {os.path.realpath(path)}

    def read(self) -> list[Any]:
        """The file's values: one for a JSON document, one a line for JSON Lines."""
        return self._values(self.path)

    def beside(self, relative: str) -> list[Any]:
        """The values of a file in or below the trace's folder; none if it is elsewhere, unreadable or read already."""
        try:
            path = within(Path(os.path.realpath(self.path.parent)), relative)
            if not path or str(path) in self._seen or len(self._seen) >= MAX_FILES:
                return []
            self._seen.add(str(path))
            return self._values(path)
        except (InputError, ValueError):
            return []

    def _values(self, path: Path) -> list[Any]:
        text = read_bytes(path, MAX_BYTES).decode("utf-8-sig", errors="replace")
        if not text.strip():
            raise InputError(f"{path}: the file is empty")
        try:
            return [_DECODER.decode(text)]
        except RecursionError:
            raise InputError(f"{path}: nested too deeply to be a trace") from None
        except ValueError as error:
            fault = f"{path}: not JSON or JSON Lines in UTF-8: {error}"
        values: list[Any] = []
        gaps: list[str] = []
        for number, line in enumerate(text.split("\n"), 1):
            if not line.strip():
                continue
            try:
                values.append(_DECODER.decode(line))
            except (ValueError, RecursionError):
                if not values or len(gaps) == MAX_BAD_LINES:
                    many = f"{path}: more than {MAX_BAD_LINES} lines are not JSON; give the trace alone"
                    raise InputError(many if values else fault) from None
                gaps.append(f"{path.name}:{number}: the line is cut off or is not JSON")
        self.gaps += gaps
        return values
