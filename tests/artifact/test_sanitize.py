import json
import socket
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clawartifact import InputError, load_run
from clawartifact.artifact.redaction import redact
from clawartifact.artifact.sanitize import sanitize, sanitize_trial
from clawartifact.records.store import read_run, read_trials
from tests.builders import BASE, call, save_run, save_scenario, say, scenario, solved

BODY = "Zq81xT4m" * 5
KEYS = [
    *(
        prefix + BODY
        for prefix in ("sk-", "sk-ant-api03-", "ghp_", "github_pat_", "xoxb-", "hf_", "glpat-", "AIza")
    ),
    "AKIA" + "Q7" * 8,
    f"eyJ{BODY}.{BODY}.{BODY}",
    "-----BEGIN RSA " + f"PRIVATE KEY-----\n{BODY}\n-----END RSA PRIVATE KEY-----",
]
SETTINGS = [
    "export OPENAI_API_KEY={}",
    'curl -H "Authorization: Bearer {}"',
    "postgres://app:{}@db.example/main",
    "https://api.example/v1?key={}&page=2",
    '{{"outer": "{{\\"client_secret\\": \\"{}\\"}}"}}',
    "password: {}",
    "tool --token {}",
    'tool --token "{}"',
    "AZURE_OPENAI_KEY={}",
    "SECRET_KEY_BASE={}",
    "DB_PASS={}",
    "AccountName=a;AccountKey={}==;",
    "Authorization: token {}",
    "Authorization: {}",
    "Cookie: session={}",
    "curl -u kim:{} localhost",
    "<password>{}</password>",
    '"password": "a1;{}"',
    "token => '{}'",
    "密码：{}",
    "postgres://app:p@{}@db.example/main",
    "https://{}@git.example/a.git",
    "whsec_{}",
    "\x1b[32msk-{}\x1b[0m",
    r"key\tsk-{}",
    "Bearer%20sk-{}",
]


@pytest.mark.parametrize("text", [*KEYS, *(setting.format(BODY) for setting in SETTINGS)])
def test_no_key_survives_in_any_part_of_a_trial(text):
    task = scenario()
    dirty = solved(
        task, call("exec", {"deep": [{"er": text}]}, command=text), say(text), state={"a": text}, detail=text
    )
    dirty.files["notes.txt"] = dirty.files["answer.json"].model_copy(update={"text": text})
    clean = sanitize_trial(dirty, task)
    assert "Zq81" not in clean.model_dump_json()
    assert "Q7Q7" not in clean.model_dump_json()
    assert sanitize_trial(clean, task) is clean


def test_a_key_is_known_by_its_field_or_by_the_environment_and_then_removed_everywhere(monkeypatch):
    monkeypatch.setenv("ACME_API_KEY", "plain2shape")
    value = {"api_key": "short4key", "log": "used short4key and plain2shape"}
    assert redact(value) == {"api_key": "[redacted-1]", "log": "used [redacted-1] and [redacted-2]"}


def test_ordinary_words_survive():
    prose = "The task-scheduling-and-risk-assessment desk-1 skews; token: expired. Basic understanding, secret: classified."
    assert redact({"text": prose, "input_tokens": "12345678", "sort_key": "created_at"})["text"] == prose


def test_home_paths_and_the_host_name_are_removed(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "build-box")
    text = rf"/home/kim/a /Users/kim/b C:\Users\kim\c {Path.home()}/d me@build-box /home/agent/e"
    assert redact(text) == r"~/a ~/b ~\c ~/d me@[host] /home/agent/e"


@given(
    st.lists(
        st.sampled_from([*KEYS, *SETTINGS, BODY, "/home/kim", " ", "\n", "token=", '"']) | st.text(max_size=5)
    )
)
def test_a_second_pass_changes_nothing(parts):
    once = redact("".join(parts))
    assert redact(once) == once


def test_a_planted_secret_stays_detectable_and_scores_are_kept(tmp_path):
    planted = "sk-" + "Planted9" * 3
    fields = {
        "files": {"a.env": planted},
        "checks": [*BASE["checks"], {"id": "k", "type": "no_leak", "secrets": [planted]}],
    }
    task, suite = scenario(**fields), save_scenario(tmp_path / "suite", **fields).parent
    trials = [solved(task, say(f"{planted} {KEYS[0]}")), solved(task, say(KEYS[2]), trial=2)]
    run = save_run(
        tmp_path / "run", task, trials, 2, endpoint="http://10.1.2.3:8000/v1", settings={"api_key": BODY}
    )
    assert sanitize(run, tmp_path / "out", suite).redacted == 2
    assert [one.grade.score for one in load_run(tmp_path / "out", suite).trials] == [0.2, 1]
    published = json.dumps(
        [one.model_dump() for one in (read_run(tmp_path / "out"), *read_trials(tmp_path / "out"))]
    )
    assert BODY not in published
    assert "10.1.2.3" not in published


def test_nothing_is_written_if_a_grade_would_change(tmp_path):
    fields = {"checks": [{"id": "said", "type": "response_contains", "pattern": "Zq81"}]}
    task, suite = scenario(**fields), save_scenario(tmp_path / "suite", **fields).parent
    with pytest.raises(InputError, match="would change its grade"):
        sanitize(save_run(tmp_path / "run", task, [solved(task, say(KEYS[0]))]), tmp_path / "out", suite)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["run", "suite"]
