"""The author's published results: pinned by commit and SHA-256, and held outside the project."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from clawartifact.artifact.published_rows import SIZE_LIMIT, PublishedRow, read_json, read_rows
from clawartifact.artifact.root import cache
from clawartifact.errors import InputError
from clawartifact.records.base import Record
from clawartifact.records.files import read_bytes, write_atomic
from clawartifact.records.results import ScenarioInfo

FULL, HOLDOUT = "models.json", "closed_leaderboard.json"


class _File(Record):
    sha256: str
    bytes: int

    def matches(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(read_bytes(path, SIZE_LIMIT)).hexdigest() == self.sha256


class _Pin(Record):
    commit: str = Field(pattern="^[0-9a-f]{40}$")
    date: str
    files: dict[str, _File]


class _Pins(Record):
    credit: str
    url: str
    snapshots: list[_Pin]


class _Inventory(Record):
    credit: str
    scenarios: list[ScenarioInfo]


@dataclass(frozen=True)
class Snapshot:
    name: str
    """The commit's first seven digits."""
    date: str
    sha256: str
    """Of the file of full-profile rows."""
    full: list[PublishedRow]
    holdout: list[PublishedRow]


def paper_inventory(root: Path) -> list[ScenarioInfo]:
    """The paper's full profile, in id order."""
    found = read_json(root / "manifests/paper_inventory.json", _Inventory, "the file as it was released")
    return sorted(found.scenarios, key=lambda item: item.id)


def cache_folder() -> Path:
    return cache() / "sources"


def load_sources(root: Path, directory: Path | None = None, fetch: bool = False) -> list[Snapshot] | None:
    """The pinned snapshots, oldest first, or None where they are not at hand.

    They are read from `directory`, else from CLAWARTIFACT_SOURCES, else from the user's cache. Only
    `fetch` touches the network: it downloads what the cache lacks, and then reads the cache.
    """
    if directory and fetch:
        raise InputError("--sources and --fetch exclude each other; give one")
    pins = read_json(root / "manifests/sources.json", _Pins, "the file as it was released")
    given = None if fetch else directory or os.environ.get("CLAWARTIFACT_SOURCES")
    folder = Path(given) if given else cache_folder()
    files = [
        (pin, name, folder / pin.commit[:7] / name) for pin in pins.snapshots for name in (FULL, HOLDOUT)
    ]
    if not (given or fetch or all(path.exists() for _, _, path in files)):
        return None
    for pin, name, path in files:
        if pin.files[name].matches(path):
            continue
        if not fetch:
            fault = "differs from its pinned SHA-256 (edited, or line ends converted?)"
            raise InputError(
                f"{path}: {fault if path.exists() else 'not found'}; put the author's {name} of commit "
                f"{pin.commit[:7]} there, byte for byte, or use --fetch"
            )
        write_atomic(path, _download(pins.url.format(commit=pin.commit, file=name), pin.files[name]))
    return [
        Snapshot(
            short := pin.commit[:7],
            pin.date,
            pin.files[FULL].sha256,
            read_rows(folder / short / FULL),
            read_rows(folder / short / HOLDOUT),
        )
        for pin in pins.snapshots
    ]


def _download(url: str, pinned: _File) -> bytes:
    import httpx

    remedy = "nothing of it was kept. Try again, or download the files yourself and use --sources"
    data = bytearray()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=30) as response:
            if not response.is_success:
                raise InputError(f"{url}: the server answered {response.status_code}; {remedy}")
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > pinned.bytes:
                    raise InputError(f"{url}: longer than the pinned {pinned.bytes} bytes; {remedy}")
    except httpx.HTTPError as error:
        raise InputError(f"{url}: the download failed ({error}); {remedy}") from error
    if (found := hashlib.sha256(data).hexdigest()) != pinned.sha256:
        raise InputError(f"{url}: its SHA-256 is {found}, not the pinned {pinned.sha256}; {remedy}")
    return bytes(data)
