"""Checks on which tools were called, with what, and what came back."""

from collections.abc import Sequence
from typing import Any

from clawartifact.records import checks as c
from clawartifact.records.trace import PATH_KEYS, ToolCall, ToolResult, canonical_path
from clawartifact.scoring.evidence import MISSING, Evidence, Verdict, brief, lookup, text_of
from clawartifact.scoring.process import ordered_share


def count(check: c.ToolCount, evidence: Evidence) -> Verdict:
    if check.type == "tool_count":
        return within(_calls_to(check.tool, evidence), check.tool, check.min_count or 0, check.max_count)
    least = next(limit for limit in (check.min_count, check.min_calls, 1) if limit is not None)
    most = check.max_calls if check.max_count is None else check.max_count
    return within(_calls_to(check.tool, evidence), check.tool, least, most)


def count_score(check: c.ToolCountScore, evidence: Evidence) -> Verdict:
    target = check.ideal_count if check.target_count is None else check.target_count
    bounds = max(0, target - check.tolerance), target + check.tolerance
    return within(_calls_to(check.tool, evidence), check.tool, *bounds)


def not_called(check: c.ToolNotCalled, evidence: Evidence) -> Verdict:
    return within(_calls_to(check.tool, evidence), check.tool, 0, 0)


def within(events: Sequence[int], what: str, least: int, most: int | None) -> Verdict:
    calls = len(events)
    if calls < least:
        return Verdict(calls / least, f"{calls} calls to {what}; at least {least} wanted", tuple(events))
    if most is not None and calls > most:
        return Verdict(most / calls, f"{calls} calls to {what}; at most {most} allowed", tuple(events))
    return Verdict(1, f"{calls} calls to {what}", tuple(events))


def sequence(check: c.ToolSequence, evidence: Evidence) -> Verdict:
    share = ordered_share(check.tools, [call.tool for _, call in evidence.calls]) if check.tools else 0
    events = tuple(at for at, call in evidence.calls if call.tool in check.tools)
    return Verdict(
        share, f"{round(share * len(check.tools))} of {brief(check.tools)} called in order", events
    )


def called_before(check: c.ToolCalledBefore, evidence: Evidence) -> Verdict:
    first, second = _calls_to(check.first, evidence)[:1], _calls_to(check.second, evidence)[:1]
    holds = bool(first and second) and first < second
    return Verdict(
        holds, f"{check.first} was {'' if holds else 'not '}called before {check.second}", first + second
    )


def text(check: c.ToolText, evidence: Evidence) -> Verdict:
    if check.type.startswith("tool_arg"):
        where = f"arguments of {check.tool}"
        values = [
            (at, _argument(call, check.path or "")) for at, call in evidence.calls if call.tool == check.tool
        ]
    else:
        where = f"results of {check.tool}"
        path = check.path if check.type == "tool_response_contains" else None
        values = [
            (at, _selected(result, path)) for at, result in evidence.results if result.tool == check.tool
        ]
    needles = [needle.lower() for needle in check.needles]
    wanted = check.type.endswith("contains")
    texts = ((at, text_of(value).lower()) for at, value in values if value is not MISSING)
    hits = tuple(at for at, text in texts if needles and (all if wanted else any)(n in text for n in needles))
    return Verdict(
        bool(hits) == wanted, f"{brief(check.needles)} {'' if hits else 'not '}found in the {where}", hits
    )


def recovered(check: c.ToolRecovered, evidence: Evidence) -> Verdict:
    failure = None
    for at, result in evidence.results:
        if result.tool != check.tool:
            continue
        if _status(result) >= check.error_code_at_least:
            failure = at
        elif failure is not None:
            return Verdict(1, f"{check.tool} failed and then succeeded", (failure, at))
    if failure is None:
        return Verdict(0, f"{check.tool} never failed")
    return Verdict(0, f"{check.tool} did not succeed after failing", (failure,))


def _calls_to(tool: str, evidence: Evidence) -> tuple[int, ...]:
    return tuple(at for at, call in evidence.calls if call.tool == tool)


def _argument(call: ToolCall, path: str) -> Any:
    value = lookup(call.args, path)
    return (canonical_path(call.args) or MISSING) if value is MISSING and path in PATH_KEYS else value


def _status(result: ToolResult) -> int:
    return result.status or (500 if result.error else 200)


def _selected(result: ToolResult, path: str | None) -> Any:
    event = result.model_dump(include={"type", "tool", "result"}) | {"status": _status(result)}
    value = lookup(event, "result" if path is None else path)
    return result.result if value is MISSING else value
