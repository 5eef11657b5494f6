"""A copy of a run that is fit to publish. It is written only if every trial keeps its grade."""

import ipaddress
import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from clawartifact.artifact.load import checked_trials, open_suite, scenarios_of
from clawartifact.artifact.redaction import redact
from clawartifact.errors import InputError
from clawartifact.records.run import Run
from clawartifact.records.scenario import Scenario
from clawartifact.records.store import read_run, write_pack, write_run
from clawartifact.records.suite import Suite
from clawartifact.records.trial import Trial
from clawartifact.scoring.grading import grade_trial

_PRIVATE_DOMAINS = (".internal", ".local", ".lan", ".corp", ".home", ".intranet")


@dataclass
class Sanitized:
    out: Path
    attempts: int = 0
    redacted: int = 0
    """Attempts in which something was replaced."""


def sanitize(run: Path, out: Path, suite: Path | Suite | None = None, root: Path | None = None) -> Sanitized:
    """Copy `run` to the new folder `out`, packed, without keys, home paths or this machine's name."""
    run, out = Path(run), Path(out)
    if out.exists():
        raise InputError(f"{out}: exists already; name a new folder")
    record = read_run(run)
    scenarios = scenarios_of(run, record, open_suite(suite, root))
    result = Sanitized(out)

    def cleaned() -> Iterator[Trial]:
        for trial in checked_trials(run, record):
            clean = sanitize_trial(trial, scenarios[trial.scenario])
            result.attempts += 1
            result.redacted += clean is not trial
            yield clean

    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".sanitizing-") as scratch:
        write_run(Path(scratch, "run"), _sanitize_record(record))
        write_pack(Path(scratch, "run"), cleaned())
        Path(scratch, "run").rename(out)
    return result


def sanitize_trial(trial: Trial, scenario: Scenario) -> Trial:
    """The scenario's own words stay, so that a leak of its planted secret can still be graded."""
    data = trial.model_dump(mode="json", exclude_defaults=True)
    own = json.dumps(scenario.model_dump(mode="json", exclude_defaults=True), ensure_ascii=False)
    redacted = redact(data, public="\n".join([own, *scenario.files.values()]))
    if redacted is data:
        return trial
    clean = Trial.model_validate(redacted)
    if _outcome(scenario, clean) != _outcome(scenario, trial):
        raise InputError(
            f"{trial.scenario} trial {trial.trial}: removing its secrets would change its grade, so nothing was "
            "written; a check of this scenario depends on text that looks like a key or a home path"
        )
    return clean


def _outcome(scenario: Scenario, trial: Trial) -> object:
    graded = grade_trial(scenario, trial)
    return graded.passed, graded.grade.score, [(check.earned, check.passed) for check in graded.grade.checks]


def _sanitize_record(record: Run) -> Run:
    data = record.model_dump(mode="json")
    if (endpoint := record.configuration.model.endpoint) and _is_private(urlsplit(endpoint).hostname or ""):
        data["configuration"]["model"]["endpoint"] = (
            urlsplit(endpoint)._replace(netloc="private.invalid").geturl()
        )
    return Run.model_validate(redact(data))


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host != "localhost" and ("." not in host or host.endswith(_PRIVATE_DOMAINS))
