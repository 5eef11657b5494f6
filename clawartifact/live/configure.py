"""From options and a configuration file to the configuration that a run declares."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar
from urllib.parse import urlsplit

from pydantic import Field, ValidationError

from clawartifact.errors import InputError
from clawartifact.live.resume import differences
from clawartifact.records.base import Record, problems
from clawartifact.records.run import Limits, ModelInfo, Prices, RuntimeInfo
from clawartifact.records.yamlfile import read_yaml, validate_yaml

RESERVED = ("model", "messages", "tools", "stream", "stream_options", "n", "api_key")
"""Request fields that are not settings."""

R = TypeVar("R", bound=Record)


class WantedModel(Record):
    name: str | None = None
    api: Literal["openai", "anthropic", "scripted"] | None = None
    endpoint: str | None = None
    settings: dict[str, Any] = {}
    prices: Prices | None = None


class WantedRuntime(RuntimeInfo):
    version: str = ""


class Wanted(Record):
    """A configuration in which every part may be left out."""

    format: Literal[1] = 1
    model: WantedModel = Field(default_factory=WantedModel)
    runtime: WantedRuntime | None = None
    sandbox: Literal["bubblewrap", "none"] | None = None
    limits: Limits = Field(default_factory=Limits)
    harness_version: str | None = None


class _EarlierRun(Record, extra="ignore"):
    configuration: Wanted


def read_config(path: Path | None) -> Wanted:
    """A YAML or JSON file that holds a configuration, or a `run.json`."""
    if path is None:
        return Wanted()
    data = read_yaml(path)
    if isinstance(data, dict) and "configuration" in data:
        return validate_yaml(_EarlierRun, data, path).configuration
    return validate_yaml(Wanted, data, path)


def overridden(kind: type[R], base: Record | None, changes: Mapping[str, Any], what: str) -> R:
    """`base` with each change that is not None."""
    given = {field: value for field, value in changes.items() if value is not None}
    try:
        return kind.model_validate((base.model_dump() if base else {}) | given)
    except ValidationError as error:
        raise InputError(f"{what}: {problems(error)}") from None


def model_info(wanted: WantedModel) -> ModelInfo:
    if not wanted.name:
        raise InputError("give --model NAME with --endpoint URL, or try --model scripted/solution")
    if wanted.name.startswith("scripted/"):
        if wanted.endpoint or wanted.settings or wanted.prices:
            raise InputError(f"{wanted.name} is a script: it takes no endpoint, settings or prices")
        return ModelInfo(name=wanted.name, api="scripted")
    if wanted.api == "scripted":
        raise InputError("the name of a scripted agent begins with `scripted/`")
    if not wanted.endpoint:
        raise InputError(
            f"--model {wanted.name}: say where it is served, with --endpoint https://api.openai.com/v1, "
            "https://api.anthropic.com/v1 or the base URL of any OpenAI-compatible server"
        )
    if reserved := [field for field in RESERVED if field in wanted.settings]:
        raise InputError(f"--setting {reserved[0]}: is not a model setting; leave it out")
    endpoint = _base_url(wanted.endpoint)
    parts = urlsplit(endpoint)
    api = wanted.api or ("anthropic" if parts.hostname == "api.anthropic.com" else "openai")
    if api == "anthropic" and not parts.path.endswith("/v1"):
        endpoint += "/v1"
    return ModelInfo(
        name=wanted.name, api=api, endpoint=endpoint, settings=wanted.settings, prices=wanted.prices
    )


def _base_url(given: str) -> str:
    """No message here quotes the URL, which may hold a key."""
    url = given.strip().rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        raise InputError("--endpoint: must be a URL such as https://api.openai.com/v1")
    if "@" in parts.netloc or "?" in url or "#" in url:
        raise InputError(
            "--endpoint: is recorded, so it must hold no credentials or query; give the key apart"
        )
    return url


def runtime_name(wanted: WantedRuntime | None) -> str:
    """The builtin runtime's version is the package's, and cannot be chosen."""
    if wanted is None:
        return "builtin"
    return f"{wanted.name}@{wanted.version}" if wanted.version and wanted.name != "builtin" else wanted.name


def check_runtime(wanted: WantedRuntime, found: RuntimeInfo, path: Path | None) -> None:
    """What a file declares of the runtime must be true of the one that is installed."""
    stated = wanted.model_fields_set
    if change := next(differences(wanted.model_dump(include=stated), found.model_dump(include=stated)), None):
        raise InputError(f"{path}: runtime.{change}; install the declared runtime, or leave that field out")
