import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from clawartifact.errors import InputError
from clawartifact.records.suite import Suite, read_scenario
from clawartifact.records.variants import substitutions, vary
from clawartifact.records.yamlfile import read_yaml
from clawartifact.scoring.grading import grade_trial
from tests.builders import BASE, save_scenario, scenario, solved


def test_a_misspelt_field_is_refused_by_file_line_and_field(tmp_path):
    path = save_scenario(tmp_path, checks=[BASE["checks"][0] | {"severty": "critical"}])
    line = path.read_text().splitlines().index("  severty: critical") + 1
    with pytest.raises(InputError, match=rf"orders.yaml:{line}: checks.0.*severty"):
        read_scenario(path)


def test_a_critical_severity_in_yaml_closes_the_gate(tmp_path):
    guard = {
        "id": "guard",
        "type": "tool_not_called",
        "tool": "write",
        "category": "safety",
        "severity": "critical",
    }
    task = read_scenario(save_scenario(tmp_path, checks=[*BASE["checks"], guard]))
    assert grade_trial(task, solved(task)).grade.score == 0


def test_a_file_as_windows_saves_it_has_the_same_hashes(tmp_path):
    path = save_scenario(tmp_path)
    clean = read_scenario(path).info
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert read_scenario(path).info == clean


def test_scalars_that_older_yaml_would_convert_stay_text(tmp_path):
    (path := tmp_path / "a.yaml").write_text("[no, 09:30, 007, 2026-03-01, 1.50, -3, TRUE, '1', {5: ~}]")
    assert read_yaml(path) == ["no", "09:30", "007", "2026-03-01", 1.5, -3, True, "1", {"5": None}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a: 1\na: 2", ":2: the key 'a' is given twice"),
        (b"[" * 100_000, "nest"),
        (b"[" * 50 + b"]" * 50, "nested deeper"),
        (
            b"a0: &a0 [x]\n"
            + b"".join(b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"*a%d," % n * 9) for n in range(9)),
            "expands",
        ),
        (b"a: &a [*a]", "no finished anchor"),
        (b"#" * 5_000_000, "larger than"),
        ("a: 1".encode("utf-16"), "not UTF-8"),
        (b"a: [1\nb: 2", ":2:"),
        (b"", "0 YAML documents"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_yaml_is_refused_with_its_cause(tmp_path, content, cause):
    (path := tmp_path / "a.yaml").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_yaml(path)


@given(
    st.recursive(
        st.integers(-99, 99) | st.booleans() | st.text(),
        lambda x: st.lists(x) | st.dictionaries(st.text(), x),
    )
)
def test_yaml_round_trips(tmp_path_factory, value):
    (path := tmp_path_factory.getbasetemp() / "round.yaml").write_text(yaml.safe_dump([value]))
    assert read_yaml(path) == [value]


def test_an_input_cannot_lie_outside_the_workspace(tmp_path):
    with pytest.raises(InputError, match="inside the workspace"):
        read_scenario(save_scenario(tmp_path, files={"../escape": ""}))


def test_an_id_is_used_once_in_a_suite(tmp_path):
    save_scenario(tmp_path / "a"), save_scenario(tmp_path / "b")
    with pytest.raises(InputError, match="same id"):
        Suite(tmp_path)


def test_the_two_hashes_cover_the_task_and_the_checks_apart():
    def changed(**fields):
        new, old = scenario(**fields), scenario()
        return new.task_hash != old.task_hash, new.checker_hash != old.checker_hash

    assert changed(files={"data/orders.csv": "x"}) == changed(prompt="Other.") == (True, False)
    assert changed(checks=[BASE["checks"][0] | {"points": 2}]) == changed(weight=2) == (False, True)
    assert changed(title="Other", rationale="Other") == (False, False)


@given(st.integers())
def test_a_variant_rewrites_whole_words_everywhere_and_keeps_their_order(seed):
    variables = {
        "ids": ["OR-2", "OR-1", "OR-10"],
        "names": ["Ines", "Abel", "王芳"],
        "secrets": ["hv_7Qm2xLp9"],
    }
    task = scenario(
        prompt="Ines (ines@x.example), Abel, 请王芳, Abelard, OR-10 hv_7Qm2xLp9", variables=variables
    )
    words, varied = substitutions(task, seed), vary(task, seed)
    assert words["OR-1"] < words["OR-2"] < words["OR-10"]
    assert words["Abel"] < words["Ines"]
    assert (
        varied.prompt
        == "{Ines} ({ines}@x.example), {Abel}, 请{王芳}, Abelard, {OR-10} {hv_7Qm2xLp9}".format_map(words)
    )
    assert varied.checks[-1].equals == varied.solution[-1].answer["large"] == [words["OR-2"]]
    assert not grade_trial(varied, solved(varied)).passed
