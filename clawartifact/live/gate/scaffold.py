"""`scenarios new`: a small scenario that passes the gate, to be rewritten into a real one."""

import re
from pathlib import Path
from string import Template
from typing import get_args

from clawartifact.errors import InputError
from clawartifact.live.gate.lint import CANARY
from clawartifact.records.base import Dimension
from clawartifact.records.trial import SCENARIO_ID


def new_scenario(name: str, suite: Path, dimension: str = "constraints") -> Path:
    if not re.fullmatch(SCENARIO_ID, name):
        raise InputError(f"{name!r} is no scenario id: use letters, digits, `-` and `_`")
    if dimension not in get_args(Dimension):
        raise InputError(f"unknown dimension {dimension!r}; choose from {', '.join(get_args(Dimension))}")
    if existing := next(suite.rglob(f"{name}.yaml"), None):
        raise InputError(f"{existing}: exists already; choose another id")
    template = Template(Path(__file__).with_name("template.yaml").read_text(encoding="utf-8"))
    path = suite / dimension / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(template.substitute(id=f'"{name}"', canary=CANARY, dimension=dimension).encode())
    return path
