from concurrent.futures import ThreadPoolExecutor

import pytest

from clawartifact import InputError, load_run
from clawartifact.live import sandbox
from clawartifact.live.play import client
from tests.builders import ORDERS, save_scenario

SANDBOXED = not sandbox.unavailable()


@pytest.fixture
def suite(tmp_path):
    return save_scenario(tmp_path / "suite").parent


def test_a_play_is_recorded_like_any_trial_and_shows_no_check_or_score(cli, tmp_path, suite):
    options = [
        "--suite",
        suite,
        "--out",
        tmp_path / "run",
        "--model",
        "a person",
        *["--no-sandbox"] * (not SANDBOXED),
    ]
    shown = [cli("play", "start", "orders", *options).stdout]
    play = shown[0].split()[1]
    assert cli("play", "read", play, "data/orders.csv").stdout.strip() == ORDERS.strip()
    shown.append(cli("play", "write", play, "answer.json", input='{"large": ["OR-2"]}').stdout)
    shown.append(cli("play", "finish", play, "- Done.").stdout)
    assert not any(word in "".join(shown) for word in ("OR-2", "score", "pass"))
    run = load_run(tmp_path / "run", suite)
    assert (run.model, run.runtime.split("@")[0], run.trials[0].grade.score) == ("a person", "play", 1)
    assert "not running" in cli("play", "exec", play, "ls", code=2).stderr


def test_many_play_at_once_and_no_trial_is_taken_twice(tmp_path, suite):
    def start(model="players"):
        return client.start("orders", tmp_path / "run", model, suite=suite, trials=2, sandboxed=SANDBOXED)

    with ThreadPoolExecutor() as pool:
        first, second = (begun["play"] for begun in pool.map(start, ["players"] * 2))
    client.send(first, {"tool": "exec", "args": {"command": "touch mine"}})
    assert client.send(second, {"tool": "exec", "args": {"command": "ls"}})["text"] == "data\n"
    with pytest.raises(InputError, match=r"model\.name"):
        start("another")
    for play in (first, second):
        client.send(play, {"say": "Done."})
    with pytest.raises(InputError, match="all 2 trials"):
        start()
    assert [trial.trial for trial in load_run(tmp_path / "run", suite).trials] == [1, 2]


def test_a_player_takes_no_folder_of_other_things_and_is_not_labelled_scripted(tmp_path, suite):
    options = {"suite": suite, "sandboxed": SANDBOXED, "minutes": 0.1}
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(InputError, match="neither a run nor an empty folder"):
        client.start("orders", tmp_path, "me", **options)
    with pytest.raises(InputError, match="only they"):
        client.start("orders", tmp_path / "run", "me", exposure="scripted", **options)
    assert sorted(tmp_path.rglob("*")) == before


def test_a_text_may_begin_with_a_dash(cli, tmp_path, suite):
    play = client.start("orders", tmp_path / "run", "me", suite=suite, minutes=2, sandboxed=SANDBOXED)["play"]
    cli("play", "write", play, "notes.md", "- one: 5")
    cli("play", "edit", play, "notes.md", "5", "-5")
    assert client.send(play, {"tool": "read", "args": {"path": "notes.md"}})["text"] == "- one: -5"
    client.send(play, {"say": "Done."})
