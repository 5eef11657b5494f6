"""Filling, measuring, comparing and emptying an agent's folders. Links are never followed."""

import os
import shutil
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path

from clawartifact.records.files import MIB
from clawartifact.records.trace import storable
from clawartifact.records.trial import FileChange

MAX_FILE_BYTES = MIB
MAX_RECORDED_BYTES = 8 * MIB
MAX_ENTRIES = 20_000
MAX_DEPTH = 64


def fill(folder: Path, files: Mapping[str, str]) -> None:
    """Write the inputs. A file that starts with `#!` is executable."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        if text.startswith("#!"):
            path.chmod(0o755)


def empty(folder: Path) -> None:
    """Remove the content and keep the folder, which a warm runtime may have mounted."""
    for _ in walk(folder):
        pass
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def exceeds(folders: list[Path], limit: int) -> bool:
    """Whether the folders hold more than `limit` bytes, or too many entries or levels."""
    size = entries = 0
    for folder in folders:
        for name, status in walk(folder):
            size, entries = size + status.st_size, entries + 1
            if size > limit or entries > MAX_ENTRIES or name.count("/") >= MAX_DEPTH:
                return True
    return False


def changes(folder: Path, inputs: Mapping[str, str]) -> dict[str, FileChange]:
    """How the folder differs from the inputs. Small files are recorded first, so large ones cannot crowd them out."""
    found = {name: status for name, status in walk(folder) if not stat.S_ISDIR(status.st_mode)}
    changed = {name: FileChange(kind="deleted") for name in inputs if name not in found}
    room = MAX_RECORDED_BYTES
    for name, status in sorted(found.items(), key=lambda item: (item[1].st_size, item[0]))[:MAX_ENTRIES]:
        path = folder / name
        if stat.S_ISLNK(status.st_mode):
            change = FileChange(kind="link", text=storable(str(path.readlink())))
        elif not stat.S_ISREG(status.st_mode):
            change = FileChange(kind="file", flaw="undecodable")
        else:
            original = inputs[name].encode() if name in inputs else None
            if not status.st_mode & stat.S_IRUSR:
                path.chmod(0o600)
            with path.open("rb") as stream:
                data = stream.read(
                    min(MAX_FILE_BYTES, room) if original is None else MAX_FILE_BYTES + len(original)
                )
            if data == original:
                continue
            data = data[: min(MAX_FILE_BYTES, room)]
            room -= len(data)
            change = FileChange(kind="file", text=data.decode(errors="replace"))
            if len(data) < status.st_size:
                change.flaw = "too_large"
            elif change.text.encode() != data:
                change.flaw = "undecodable"
        changed[storable(name)] = change
    return dict(sorted(changed.items()))


def walk(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    """Every entry below a folder, unlocking folders that an agent locked. Entries may vanish meanwhile."""
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            if not os.access(folder / prefix, os.R_OK | os.W_OK | os.X_OK):
                (folder / prefix).chmod(0o700)
            entries = [
                (prefix + entry.name, entry.stat(follow_symlinks=False))
                for entry in os.scandir(folder / prefix)
            ]
        except (FileNotFoundError, NotADirectoryError):
            continue
        for name, status in entries:
            yield name, status
            if stat.S_ISDIR(status.st_mode) and name.count("/") < MAX_DEPTH:
                pending.append(f"{name}/")
