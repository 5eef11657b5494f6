"""A ZIP archive with one digest over all of its content. Its bytes depend on nothing but that content."""

import hashlib
import io
import re
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from clawartifact.artifact.manifest import Verification, compare, format_sums, parse_sums
from clawartifact.errors import InputError
from clawartifact.records.files import MIB, write_atomic

SUMS = "SHA256SUMS"
MAX_BYTES = 1024 * MIB
MAX_SUMS_BYTES = 16 * MIB
MAX_FILES = 100_000
_UNSAFE = re.compile(r"(?:^|/)\.{0,2}(?:/|$)|[\\:\x00-\x1f]")


def sums_of(files: Mapping[str, bytes]) -> bytes:
    return format_sums({name: hashlib.sha256(data).hexdigest() for name, data in files.items()})


def digest_of(files: Mapping[str, bytes]) -> str:
    """The root digest: the SHA-256 of the archive's SHA256SUMS."""
    return hashlib.sha256(sums_of(files)).hexdigest()


def write_archive(path: Path, top: str, files: Mapping[str, bytes]) -> str:
    """Write the files below the folder `top`, uncompressed because compressors differ, and return the digest."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted({**files, SUMS: sums_of(files)}.items()):
            entry = zipfile.ZipInfo(f"{top}/{name}")
            entry.create_system = 3
            entry.external_attr = (stat.S_IFREG | (0o755 if data.startswith(b"#!") else 0o644)) << 16
            archive.writestr(entry, data)
    write_atomic(path, buffer.getvalue())
    return digest_of(files)


def verify_archive(path: Path) -> Verification:
    """Hash an archive's members where they are. Nothing is unpacked or run."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = _members(path, archive)
            if SUMS not in members or members[SUMS].file_size > MAX_SUMS_BYTES:
                raise InputError(f"{path}: has no {SUMS} in its top folder, so it is not a release")
            pinned = parse_sums(archive.read(members.pop(SUMS)).decode(), f"{path}: {SUMS}")
            found = {}
            for name, member in members.items():
                with archive.open(member) as stream:
                    found[name] = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise InputError(f"{path}: not a readable ZIP archive ({error})") from error
    return compare(pinned, found)


def _members(path: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By path below the top folder. Whatever could unpack to something other than what is hashed is refused."""
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    if len(entries) > MAX_FILES or sum(entry.file_size for entry in entries) > MAX_BYTES:
        raise InputError(f"{path}: holds more than the limit of {MAX_FILES} files or {MAX_BYTES // MIB} MiB")
    members, seen = {}, set()
    for entry in entries:
        top, _, name = entry.orig_filename.partition("/")
        plain = stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG)
        bounded = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        astray = (
            not name or top != entries[0].filename.partition("/")[0] or _UNSAFE.search(entry.orig_filename)
        )
        if astray or not plain or not bounded or name.casefold() in seen:
            raise InputError(
                f"{path}: {entry.orig_filename!r} is repeated, or is no plain file below the top folder"
            )
        seen.add(name.casefold())
        members[name] = entry
    return members
