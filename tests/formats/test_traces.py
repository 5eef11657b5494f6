import contextlib
import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clawartifact.errors import InputError
from clawartifact.formats.traces import read_trace
from clawartifact.records.trace import Trace
from tests.formats import samples
from tests.formats.samples import CALLS, SAMPLES


@pytest.fixture
def read(tmp_path):
    def saved(content):
        path = tmp_path / "trace"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_trace(path)

    return saved


def of_type(imported, kind):
    return [event for event in imported.trace.events if event.type == kind]


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_is_recognised_and_gives_the_same_turn(read, name):
    imported = read(SAMPLES[name])
    assert imported.format == name
    assert [(call.tool, call.args) for call in of_type(imported, "tool_call")] == CALLS
    results = of_type(imported, "tool_result")
    assert [(result.tool, bool(result.error)) for result in results] == [("read", False), ("exec", True)]
    assert imported.trace.events[-1].text == "done"


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mark_crlf_and_blank_lines_change_nothing(read, name):
    assert read("\ufeff\r\n" + SAMPLES[name].replace("\n", "\r\n\r\n")) == read(SAMPLES[name])


def test_recorded_traces_have_their_independent_counts(reference):
    with (reference / "traces/SOURCES.tsv").open(encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream, delimiter="\t") if row["tool_calls"] != "0"]
    assert len(rows) == 15
    for row in rows:
        summary = read_trace(reference / "traces" / row["file"]).summary()
        name, errors = row["file"].split("/")[0], int(row["error_results"])
        expected = {
            "format": name,
            "tool_calls": int(row["tool_calls"]),
            "tool_results": int(row["tool_results"]),
            "errors": (errors or None) if name in ("atif", "openai-chat") else errors,
        }
        assert {key: summary[key] for key in expected} == expected, row["file"]


def test_recorded_usage_and_calls_agree_with_their_cross_checks(reference):
    assert read_trace(reference / "traces/claude-code/init_v1.0.98.jsonl").usage.output_tokens == 953
    head, whole = (
        [(call.tool, call.args) for call in of_type(read_trace(reference / "traces" / name), "tool_call")]
        for name in ("openclaw/swebench_qwen_head.jsonl", "atif/openclaw_qwen_v1.7.json")
    )
    assert head == whole[:18]


@pytest.mark.parametrize("version", ["2026.3.24", "2026.6.11", "2026.9.6"])
def test_openclaw_versions_agree_on_errors(reference, version):
    results = of_type(
        read_trace(reference / "runtimes/samples" / version / "transcript.jsonl"), "tool_result"
    )
    assert [(r.error, r.exit_code) for r in results] == [
        (False, None),
        (True, None),
        (True, 2),
        (False, None),
    ]


def test_originals_are_kept_beside_canonical_names(read):
    given = {"file_path": "a", "edits": [{"old_string": "x", "new_string": "y"}]}
    call = read(samples.lines(*samples.claude_exchange("1", "MultiEdit", given))).trace.events[0]
    assert (call.tool, call.args) == ("edit", {"path": "a", "old": "x", "new": "y"})
    assert (call.native_tool, call.native_args) == ("MultiEdit", given)


def test_no_flag_means_unknown_and_not_zero(read):
    imported = read(samples.atif(samples.atif_step("1", "read", {})))
    assert imported.summary()["errors"] is None
    assert imported.usage.input_tokens is None


def test_arguments_that_are_not_json_are_kept(read):
    call = {"id": "1", "function": {"name": "f", "arguments": '{"a": '}}
    event = read(json.dumps({"messages": [{"role": "assistant", "tool_calls": [call]}]})).trace.events[0]
    assert (event.args, event.native_args) == ({}, '{"a": ')


def test_odd_bytes_in_a_result_lose_no_event(read):
    text = samples.openclaw(*samples.openclaw_exchange("1", "read", {}, "\0 \ud800 RAW end"))
    imported = read(text.encode().replace(b"RAW", "\u2028\0".encode() + b"\xff"))
    assert of_type(imported, "tool_result")[0].result == "\0 \ufffd \u2028\0\ufffd end"
    assert Trace.model_validate_json(imported.trace.model_dump_json()) == imported.trace
    assert not imported.trace.gaps


def test_a_cut_off_last_line_is_reported_with_file_and_line(read):
    imported = read(SAMPLES["openclaw"][:-20])
    assert imported.trace.gaps == ["trace:6: the line is cut off or is not JSON"]
    assert len(imported.trace.events) == 4


def test_a_message_on_a_line_of_an_unknown_type_is_a_gap(read):
    text = SAMPLES["claude-code"].replace('"type": "user"', '"type": "human"')
    assert read(text).trace.gaps == ["2 messages are on lines of an unknown type"]


def test_an_openclaw_subagent_is_read_or_missed(read, tmp_path):
    parent = samples.openclaw(
        *samples.openclaw_exchange("1", "sessions_spawn", {}, details={"childSessionKey": "k"})
    )
    assert read(parent).trace.gaps == ["the transcript of subagent k is missing"]
    (tmp_path / "sessions.json").write_text('{"k": {"sessionId": "child"}}')
    (tmp_path / "child.jsonl").write_text(SAMPLES["openclaw"])
    assert [call.agent for call in of_type(read(parent), "tool_call")] == ["", "k", "k"]
    assert not read(parent).trace.gaps


@pytest.mark.parametrize("child", ["agent-c.jsonl", "s/subagents/agent-c.jsonl"])
def test_a_claude_code_subagent_is_read_or_missed(read, tmp_path, child):
    parent = samples.lines(
        *samples.claude_exchange("1", "Task", {}, sessionId="s", toolUseResult={"agentId": "c"})
    )
    assert "1 of 1 subagents" in read(parent).trace.gaps[0]
    (tmp_path / child).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / child).write_text(SAMPLES["claude-code"])
    assert [(r.agent, r.tool) for r in of_type(read(parent), "tool_result")] == [
        ("c", "read"),
        ("c", "exec"),
        ("", "Task"),
    ]
    assert not read(parent).trace.gaps


def test_atif_continuations_are_followed_once_and_copied_context_is_skipped(read, tmp_path):
    step = samples.atif_step("1", "read", {})
    (tmp_path / "next").write_text(
        samples.atif(step | {"is_copied_context": True}, step, continued_trajectory_ref="trace")
    )
    assert read(samples.atif(step, continued_trajectory_ref="next")).summary()["tool_calls"] == 2


@pytest.mark.parametrize("name", ["../other.json", "link", "loop/../link"])
def test_a_reference_out_of_the_folder_is_not_followed(tmp_path, name):
    (tmp_path / "other.json").write_text(SAMPLES["atif"])
    (tmp_path / "trial").mkdir()
    (tmp_path / "trial/loop").symlink_to("loop")
    (tmp_path / "trial/link").symlink_to("../other.json")
    (tmp_path / "trial/t.json").write_text(samples.atif(continued_trajectory_ref=name))
    trace = read_trace(tmp_path / "trial/t.json").trace
    assert (trace.events, trace.gaps) == ([], [f"the continuation {name} is missing"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[]", "no trace"),
        ("a,b\n1,2\n", "not JSON"),
        (SAMPLES["openai-chat"][:200], "line"),
        (SAMPLES["atif"].encode("utf-16"), "UTF-8"),
        ("[" * 100_000, "nested too deeply"),
        (SAMPLES["openclaw"] + "noise\n" * 101, "more than 100 lines"),
        (f"{json.dumps(json.loads(SAMPLES['atif']))}\n" * 2, "2 documents"),
        ('[{"role": "assistant", "content": [{"type": "tool_use", "name": "Bash"}]}]', "no trace"),
        ('[{"role": "user", "parts": [{"text": "hi"}]}]', "no trace"),
        ('[{"name": "Ana", "role": "admin"}]', "no trace"),
    ],
    ids=range(11),
)
def test_other_content_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("name", SAMPLES)
@given(data=st.data())
def test_a_value_of_the_wrong_type_is_read_or_refused(tmp_path_factory, name, data):
    text = SAMPLES[name]
    values = [json.loads(line) for line in text.splitlines()] if text.endswith("\n") else [json.loads(text)]
    holder, key = data.draw(st.sampled_from(list(places(values))))
    holder[key] = data.draw(
        st.sampled_from([None, True, 10**30, float("nan"), "\ud800\0", [], [[1]], {"a": {}}])
    )
    path = tmp_path_factory.getbasetemp() / "mutated"
    path.write_text(samples.lines(*values))
    with contextlib.suppress(InputError):
        trace = read_trace(path).trace
        assert Trace.model_validate_json(trace.model_dump_json()) == trace
