"""A run folder: `run.json`, and its attempts either one a file in `trials/` or packed in one archive."""

import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from clawartifact.errors import InputError
from clawartifact.records.base import Record, problems
from clawartifact.records.files import MIB, read_bytes, write_atomic
from clawartifact.records.run import Run
from clawartifact.records.trial import Trial

if sys.version_info >= (3, 14):
    from compression import zstd as zstd
else:
    from backports import zstd as zstd

RUN_FILE = "run.json"
PACK_FILE = "trials.jsonl.zst"
MAX_RECORD_BYTES = 64 * MIB

R = TypeVar("R", bound=Record)


def parse(model: type[R], data: bytes, where: object) -> R:
    try:
        return model.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise InputError(f"{where}: {problems(error)}") from error


def read_run(folder: Path) -> Run:
    path = folder / RUN_FILE
    if not path.is_file():
        raise InputError(f"{folder}: not a run folder (it has no {RUN_FILE})")
    return parse(Run, read_bytes(path, MAX_RECORD_BYTES), path)


def write_run(folder: Path, run: Run) -> None:
    write_atomic(folder / RUN_FILE, run.model_dump_json(indent=2).encode() + b"\n")


def trial_path(folder: Path, scenario: str, trial: int, attempt: int) -> Path:
    return folder / "trials" / f"{scenario}.{trial}.{attempt}.json"


def trial_line(trial: Trial) -> bytes:
    return trial.model_dump_json(exclude_defaults=True).encode() + b"\n"


def write_trial(folder: Path, trial: Trial) -> None:
    write_atomic(trial_path(folder, trial.scenario, trial.trial, trial.attempt), trial_line(trial))


def write_pack(folder: Path, trials: Iterable[Trial]) -> None:
    options = {zstd.CompressionParameter.compression_level: 12, zstd.CompressionParameter.checksum_flag: 1}
    compressor = zstd.ZstdCompressor(options={int(key): value for key, value in options.items()})
    chunks = [compressor.compress(trial_line(trial)) for trial in trials]
    write_atomic(folder / PACK_FILE, b"".join([*chunks, compressor.flush()]))


def read_trials(folder: Path) -> Iterator[Trial]:
    """Every stored attempt, one at a time. An attempt that is stored twice is refused."""
    seen = set()
    for where, data in _stored(folder):
        trial = parse(Trial, data, where)
        key = (trial.scenario, trial.trial, trial.attempt)
        if key in seen:
            raise InputError(f"{where}: duplicate of {trial.scenario} trial {trial.trial}; remove one copy")
        seen.add(key)
        yield trial


def _stored(folder: Path) -> Iterator[tuple[object, bytes]]:
    pack = folder / PACK_FILE
    if pack.exists():
        yield from _packed(pack)
    for path in sorted((folder / "trials").glob("[!.]*.json")):
        yield path, read_bytes(path, MAX_RECORD_BYTES)


def _packed(pack: Path) -> Iterator[tuple[object, bytes]]:
    try:
        with zstd.open(pack) as raw:
            lines = io.BufferedReader(raw, MIB)
            for number, line in enumerate(iter(lambda: lines.readline(MAX_RECORD_BYTES + 1), b""), 1):
                if len(line) > MAX_RECORD_BYTES:
                    raise InputError(
                        f"{pack}:{number}: larger than the limit of {MAX_RECORD_BYTES // MIB} MiB"
                    )
                yield f"{pack}:{number}", line
    except (zstd.ZstdError, EOFError) as error:
        raise InputError(f"{pack}: damaged ({error}); restore it from its source") from error
