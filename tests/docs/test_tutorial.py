import re
import shlex
from pathlib import Path

from clawartifact.live import sandbox

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page):
    return re.findall(
        r"^```(\w+)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def test_a_newcomer_gets_from_new_to_a_passing_gate(cli, tmp_path):
    said = []
    for language, body in blocks("writing-scenarios.md"):
        if language == "diff":
            old, new = (line[1:] for line in body.splitlines())
            path = tmp_path / "my-suite/constraints/refund-review.yaml"
            assert old in path.read_text()
            path.write_text(path.read_text().replace(old, new))
            continue
        for line in body.splitlines():
            words = shlex.split(line.removeprefix("! "))[1:]
            unconfined = ["--no-sandbox"] if sandbox.unavailable() and {"check", "run"} & set(words) else []
            said.append(cli(*words, *unconfined, cwd=tmp_path, code=int(line.startswith("!"))).stdout)
    assert re.search(r'refund-review.yaml:\d+: solution: .*pay: lacks \["RF-104"\]', said[3])
    assert "1 scenarios, 0 failures" in said[4]
    assert "completed, passed" in said[6]


def test_the_scoring_example_holds():
    [(_, example)] = blocks("scoring.md")
    assert "assert" in example
    exec(example)
