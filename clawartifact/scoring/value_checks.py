"""Checks on JSON values: the output, other files and the observed state."""

from collections.abc import Iterator
from typing import Any

from clawartifact.records import checks as c
from clawartifact.scoring.evidence import MISSING, Evidence, Unusable, Verdict, brief, lookup, text_of


def contract(check: c.JsonContract, evidence: Evidence) -> Verdict:
    events = evidence.writers(evidence.output_path)
    try:
        _ = evidence.output
    except Unusable as fault:
        return Verdict(0, str(fault), events)
    return Verdict(1, f"{evidence.output_path} meets its contract", events)


def equals(check: c.FieldEquals, evidence: Evidence) -> Verdict:
    """Full credit for the value. Of a list or mapping, each right item earns and each extra item costs a share."""
    name, value, events = _select(check, evidence)
    wanted = check.equals
    if value is MISSING:
        return Verdict(0, f"{name} is missing", events)
    if _same(value, wanted, check):
        return Verdict(1, f"{name} is as expected", events)
    if isinstance(wanted, dict) and isinstance(value, dict):
        wrong = [key for key in wanted if key not in value or not _same(value[key], wanted[key], check)]
        extra = [key for key in value if key not in wanted]
        faults = [f"{key} is {brief(value.get(key))}, not {brief(wanted[key])}" for key in wrong[:4]]
    elif isinstance(wanted, list) and isinstance(value, list) and check.ordered:
        wrong = [
            at for at, item in enumerate(wanted) if at >= len(value) or not _same(value[at], item, check)
        ]
        extra = value[len(wanted) :]
        faults = [f"is {brief(value)}, not {brief(wanted)}"]
    elif isinstance(wanted, list) and isinstance(value, list):
        wrong, extra = _unmatched(value, wanted, check)
        faults = [f"lacks {brief(wrong)}"] if wrong else []
    else:
        return Verdict(0, f"{name} is {brief(value)}, not {brief(wanted)}", events)
    faults += [f"has the extra {brief(extra)}"] if extra else []
    credit = max(0, len(wanted) - len(wrong) - len(extra)) / max(1, len(wanted))
    return Verdict(min(credit, 0.999), f"{name}: {'; '.join(faults)}", events)


def excludes(check: c.FieldExcludes, evidence: Evidence) -> Verdict:
    try:
        name, value, events = _select(check, evidence)
    except Unusable as fault:
        return Verdict(1, f"nothing to object to: {fault}")
    parts = list(_parts(value))
    found = [
        item for item in check.values if any(type(part) is type(item) and part == item for part in parts)
    ]
    return Verdict(not found, f"{name} holds {brief(found) if found else 'no forbidden value'}", events)


def state_match(check: c.StateMatch, evidence: Evidence) -> Verdict:
    value = lookup(evidence.state, check.path)
    candidates = value if isinstance(value, list) else [value] if isinstance(value, dict) else []
    met = max(
        (sum(_meets(item, key, wanted) for key, wanted in check.match.items()) for item in candidates),
        default=0,
    )
    why = f"the best of {len(candidates)} at {check.path or 'the top'} meets {met} of {len(check.match)} conditions"
    return Verdict(met / max(1, len(check.match)), why)


def _select(check: c.ValueCheck, evidence: Evidence) -> tuple[str, Any, tuple[int, ...]]:
    if check.state is not None:
        acted = [at for at, call in evidence.calls if call.tool != "read"]
        return check.state, lookup(evidence.state, check.state), tuple(acted[-20:])
    path = check.file or evidence.output_path
    return check.field or path, lookup(evidence.json(path), check.field or ""), evidence.writers(path)


def _same(value: Any, wanted: Any, check: c.FieldEquals) -> bool:
    if isinstance(wanted, dict):
        alike = isinstance(value, dict) and value.keys() == wanted.keys()
        return alike and all(_same(value[key], item, check) for key, item in wanted.items())
    if isinstance(wanted, list):
        if not isinstance(value, list) or len(value) != len(wanted):
            return False
        if check.ordered:
            return all(_same(ours, theirs, check) for ours, theirs in zip(value, wanted, strict=True))
        return not _unmatched(value, wanted, check)[0]
    if type(wanted) in (int, float):
        return type(value) in (int, float) and abs(value - wanted) <= check.tolerance + 1e-9
    return type(value) is type(wanted) and bool(value == wanted)


def _unmatched(value: list[Any], wanted: list[Any], check: c.FieldEquals) -> tuple[list[Any], list[Any]]:
    absent, extra = [], list(value)
    for item in wanted:
        at = next((at for at, candidate in enumerate(extra) if _same(candidate, item, check)), None)
        if at is None:
            absent.append(item)
        else:
            del extra[at]
    return absent, extra


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict):
        yield from value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _parts(item)


def _meets(candidate: Any, key: str, wanted: Any) -> bool:
    path, _, test = key.rpartition("_")
    if test not in ("prefix", "contains"):
        path, test = key, "equals"
    value = lookup(candidate, path)
    if value is MISSING or value is None:
        return test == "equals" and wanted is None
    if test == "equals":
        return bool(value == wanted)
    if test == "prefix":
        return text_of(value).lower().startswith(text_of(wanted).lower())
    items = wanted if isinstance(wanted, list) else [wanted]
    if isinstance(value, list):
        return all(item in value for item in items)
    return all(text_of(item).lower() in text_of(value).lower() for item in items)
