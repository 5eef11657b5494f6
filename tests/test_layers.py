import ast
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "clawartifact"


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".") for alias in node.names)


def test_nothing_offline_imports_the_live_package():
    offline = [
        path
        for path in PACKAGE.glob("*/**/*.py")
        if path.relative_to(PACKAGE).parts[0] not in ("cli", "live")
    ]
    assert len(offline) > 30
    assert [
        (path, name) for path in offline for name in imported(path) if name.startswith("clawartifact.live")
    ] == []
