import pytest

from clawartifact import InputError
from clawartifact.records.yamlfile import read_yaml


def read(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text)
    return read_yaml(tmp_path / "a.yaml")


def nested(text):
    return "[" * 25 + text + "]" * 25


def test_an_alias_is_as_deep_as_its_own_anchor(tmp_path):
    assert read(tmp_path, f"a: {nested('1')}\nb: &x 1\nc: {nested('*x')}")["b"] == 1
    with pytest.raises(InputError, match="nested deeper"):
        read(tmp_path, f"a: &x {nested('1')}\nc: {nested('*x')}")


def test_several_mappings_merge_and_the_first_wins(tmp_path):
    text = "a: &a {x: 1, z: 1}\nb: &b {x: 2, y: 2}\nc: {<<: [*a, *b], z: 3}"
    assert read(tmp_path, text)["c"] == {"x": 1, "y": 2, "z": 3}
