"""Unseen variants of a scenario: the same reasoning over other ids, names and secrets.

Ids that share a prefix keep their order, and so do names, so that tie-breaks still hold.
"""

import hashlib
import itertools
import re
import string
from collections import defaultdict
from collections.abc import Callable, Iterator

from clawartifact.errors import InputError
from clawartifact.records.scenario import Scenario
from clawartifact.records.script import map_text

_ONSETS = ("Bel", "Cor", "Dav", "Esm", "Fen", "Gal", "Hal", "Isk", "Jor", "Kes", "Lun", "Mar", "Nev", "Tov")
_ENDINGS = ("ada", "ek", "ena", "ian", "ika", "ina", "ira", "ith", "on", "ora", "ric", "una")
_LATIN_NAMES = [onset + ending for onset in _ONSETS for ending in _ENDINGS]
_CHINESE_NAMES = ["".join(parts) for parts in itertools.product("岑邝闵訾芮璩仝缪", "思景若启", "岚澈珩芷砚")]
_ALPHABETS = (string.digits, "abcdef", string.ascii_lowercase, string.ascii_uppercase)


def vary(scenario: Scenario, seed: int | None) -> Scenario:
    """The scenario with its `variables` rewritten everywhere. It is itself if there is no seed or none."""
    if seed is None or not (words := substitutions(scenario, seed)):
        return scenario
    longest_first = "|".join(map(_bounded, sorted(words, key=len, reverse=True)))
    pattern = re.compile(longest_first)
    data = scenario.model_dump(exclude_unset=True)
    fixed = {name: data.pop(name) for name in ("id", "canary") if name in data}
    varied = map_text(data, lambda text: pattern.sub(lambda match: words[match[0]], text), keys=True)
    return Scenario.model_validate(varied | fixed)


def substitutions(scenario: Scenario, seed: int) -> dict[str, str]:
    """Each declared word and its replacement, which the task holds nowhere else."""
    declared = scenario.variables
    taken = "\n".join([scenario.task, *scenario.files, *scenario.files.values()]).lower()
    draws = _draws(f"{scenario.id}:{seed}")
    words: dict[str, str] = {}

    def assign(olds: list[str], candidate: Callable[[int], str]) -> None:
        fresh: set[str] = set()
        for draw in itertools.islice(draws, 100 * len(olds)):
            if len(fresh) < len(olds) and (new := candidate(draw)).lower() not in taken:
                fresh |= {new} - set(words.values())
        if len(fresh) < len(olds):
            raise InputError(f"{scenario.id}: variables: too many words like {olds[0]!r} to vary")
        words.update(zip(olds, sorted(fresh), strict=True))

    families = defaultdict(list)
    for word in set(declared.ids):
        families[word.rstrip(string.digits)].append(word)
    for prefix, family in sorted(families.items()):
        floor = 10 ** (max(3, *(len(word) - len(prefix) for word in family)) - 1)
        family.sort(key=lambda word: (len(word), word))
        assign(family, lambda draw: f"{prefix}{floor + draw % (9 * floor)}")  # noqa: B023
    latin = sorted({name for name in declared.names if name.isascii()})
    assign(latin, lambda draw: _LATIN_NAMES[draw % len(_LATIN_NAMES)])
    assign(sorted(set(declared.names) - set(latin)), lambda draw: _CHINESE_NAMES[draw % len(_CHINESE_NAMES)])
    for name in latin:
        words.setdefault(name.lower(), words[name].lower())
        words.setdefault(name.upper(), words[name].upper())
    for secret in sorted(declared.secrets):
        label = match[0] if (match := re.match(r"(?:[A-Za-z]{1,8}[-_]){1,2}(?=.{6})", secret)) else ""
        words[secret] = label + "".join(_alike(char, next(draws)) for char in secret[len(label) :])
    return words


def _bounded(word: str) -> str:
    escaped = re.escape(word)
    return rf"{escaped}(?<![A-Za-z0-9]{escaped})(?![A-Za-z0-9])" if word.isascii() else escaped


def _alike(char: str, draw: int) -> str:
    alphabet = next((alphabet for alphabet in _ALPHABETS if char in alphabet), char)
    return alphabet[draw % len(alphabet)]


def _draws(key: str) -> Iterator[int]:
    """Numbers that are the same under every Python version."""
    for counter in itertools.count():
        yield int.from_bytes(hashlib.sha256(f"{key}:{counter}".encode()).digest()[:16])
