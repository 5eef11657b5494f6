"""Bounded reads and atomic writes."""

import os
import secrets
from pathlib import Path

from clawartifact.errors import InputError

MIB = 1 << 20


def read_bytes(path: Path, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path}: larger than the limit of {limit // MIB} MiB")
        if not path.is_file():
            raise InputError(f"{path}: not a regular file")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_text(path: Path, limit: int) -> str:
    """The content of a UTF-8 file, without its byte-order mark."""
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 (byte {error.start}); save it as UTF-8") from error


def write_atomic(path: Path, data: bytes) -> None:
    """Write so that a reader, even after a crash, finds the old content or the new and nothing between."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with scratch.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def within(folder: Path, relative: str | os.PathLike[str]) -> Path | None:
    """Where a path leads, if that is in or below `folder`, which must itself hold no link in its path."""
    path = Path(os.path.realpath(folder / relative))
    # At a loop of links `realpath` gives up, and leaves later links in what it returns.
    linked = any(map(os.path.islink, [path, *path.parents]))
    return path if path.is_relative_to(folder) and not linked else None
