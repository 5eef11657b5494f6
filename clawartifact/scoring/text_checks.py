"""Checks on the text of the reply and of files."""

import posixpath

from clawartifact.records import checks as c
from clawartifact.scoring.evidence import Evidence, Verdict, brief


def reply(check: c.ReplyText, evidence: Evidence) -> Verdict:
    events = tuple(at for at, _ in evidence.messages)
    if check.type == "response_excludes":
        found = _found(check.needles, evidence.reply)
        return Verdict(
            not found, f"the reply holds {brief(found) if found else 'none of the patterns'}", events
        )
    needles = check.needles
    if check.type == "assistant_asks_clarification":
        given = check.patterns if isinstance(check.patterns, list) else [check.patterns]
        needles = [str(needle) for needle in given] or ["?"]
    return _share(needles, evidence.reply, "the reply", events)


def reply_length(check: c.ReplyLength, evidence: Evidence) -> Verdict:
    length = len(evidence.reply)
    credit = 1 if length <= check.max_length else check.max_length / length
    events = tuple(at for at, _ in evidence.messages)
    return Verdict(credit, f"the reply has {length} characters; the limit is {check.max_length}", events)


def file_exists(check: c.FileExists, evidence: Evidence) -> Verdict:
    wanted = posixpath.normpath(check.path)
    exists = any(path == wanted or path.startswith(f"{wanted}/") for path in evidence.paths)
    return Verdict(exists, f"{check.path} {'exists' if exists else 'is missing'}", evidence.writers(wanted))


def file_contains(check: c.FileContains, evidence: Evidence) -> Verdict:
    return _share(check.needles, evidence.text(check.path), check.path, evidence.writers(check.path))


def _found(needles: list[str], text: str) -> list[str]:
    lowered = text.lower()
    return [needle for needle in needles if needle.lower() in lowered]


def _share(needles: list[str], text: str, where: str, events: tuple[int, ...]) -> Verdict:
    found = _found(needles, text)
    absent = [needle for needle in needles if needle not in found]
    why = f"{where} lacks {brief(absent)}" if absent else f"{where} holds all {len(needles)} patterns"
    return Verdict(len(found) / max(1, len(needles)), why, events)
