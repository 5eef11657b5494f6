"""Citable archives of the artifact and of a run."""

import tempfile
import tomllib
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from clawartifact.artifact import archive, manifest
from clawartifact.artifact.croissant import croissant
from clawartifact.artifact.manifest import Verification
from clawartifact.artifact.root import find_root
from clawartifact.errors import InputError

TOP_FILES = (
    ".gitattributes",
    ".gitignore",
    "CHANGELOG.md",
    "CITATION.cff",
    "LICENSE",
    "README.md",
    "noxfile.py",
    "pyproject.toml",
)
OTHER_FOLDERS = (".ci", "benchmarks", "docs", "tests")

_BIBTEX = """\
@misc{{xiao2026clawprobench,
  author = {{Xiao, YuanHang}},
  title = {{{{ClawProBench}}: Trace-Aware Evaluation of {{AI}} Agents with Runtime Coverage and Frozen Workplace-Style Holdouts}},
  year = {{2026}},
  eprint = {{2608.22510}},
  archivePrefix = {{arXiv}}
}}

@misc{{clawartifact,
  author = {{{{The clawartifact maintainers}}}},
  title = {{clawartifact: an independent implementation of {{ClawProBench}}}},
  version = {{{version}}},
  note = {{Version {version}, {kind} digest SHA-256 {digest}}}
}}
"""


@dataclass
class Release:
    path: Path
    digest: str


def release(
    out: Path = Path("dist"), root: Path | None = None, run: Path | None = None, suite: Path | None = None
) -> Release:
    """Write into the folder `out` an archive of the artifact or, sanitized, of one run."""
    if run:
        top, files = Path(run).resolve().name, _run_files(Path(run), suite, root)
    else:
        root = _verified(root)[0]
        if not (root / "pyproject.toml").is_file():
            raise InputError(
                "an installed package lacks the docs and tests; give --root with a checkout, or --run"
            )
        top, files = f"clawartifact-{_version(root)}", _artifact_files(root)
    path = Path(out, f"{top}.zip")
    return Release(path, archive.write_archive(path, top, files))


def verify(target: Path | str | None = None, expect: str | None = None) -> Verification:
    """Check an artifact's folder, or an archive. `expect` is the digest that it was cited with."""
    is_archive = target is not None and Path(target).is_file()
    result = (
        archive.verify_archive(Path(target or ""))
        if is_archive
        else manifest.verify(Path(target) if target else None)
    )
    if expect is not None and expect.strip().lower().removeprefix("sha256:") != result.digest:
        result.unexpected.append(
            f"the {'root' if is_archive else 'manifest'} digest is {result.digest}, not {expect}"
        )
    return result


def cite(root: Path | None = None) -> str:
    """BibTeX for the paper and for this release. An installed package can give only its manifest's digest."""
    root, checked = _verified(root)
    if (root / "pyproject.toml").is_file():
        return _BIBTEX.format(
            version=_version(root), kind="root", digest=archive.digest_of(_artifact_files(root))
        )
    return _BIBTEX.format(version=version("clawartifact"), kind="manifest", digest=checked.digest)


def _verified(given: Path | None) -> tuple[Path, Verification]:
    root = find_root(given)
    if (result := manifest.verify(root)).faults:
        raise InputError(f"{root}: is not as pinned ({result.faults[0]}); see `clawartifact verify`")
    return root, result


def _version(root: Path) -> str:
    return str(tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])


def _artifact_files(root: Path) -> dict[str, bytes]:
    files = {name: Path(entry).read_bytes() for name, entry in manifest.pinned_files(root)}
    files |= {name: (root / name).read_bytes() for name in TOP_FILES}
    for folder in OTHER_FOLDERS:
        for path in (root / folder).rglob("[!.]*"):
            if path.is_file() and "__pycache__" not in path.relative_to(root).parts:
                files[path.relative_to(root).as_posix()] = path.read_bytes()
    return files | {"croissant.json": croissant(_version(root), files)}


def _run_files(run: Path, suite: Path | None, root: Path | None) -> dict[str, bytes]:
    from clawartifact.artifact.sanitize import sanitize

    with tempfile.TemporaryDirectory() as scratch:
        clean = sanitize(run, Path(scratch, "run"), suite, root).out
        return {path.name: path.read_bytes() for path in clean.iterdir()}
