"""Each runtime's spelling of the four canonical tools."""

from typing import Any

_SPELLINGS = {
    "read": ("read", "read_file"),
    "write": ("write", "write_file"),
    "edit": ("edit", "multiedit", "edit_file", "apply_patch", "patch"),
    "exec": ("exec", "bash", "shell", "terminal", "exec_command"),
}
_TOOLS = {spelling: tool for tool, spellings in _SPELLINGS.items() for spelling in spellings}
_ARGUMENTS = {
    **dict.fromkeys(("file", "file_path", "filePath"), "path"),
    **dict.fromkeys(("oldText", "old_text", "old_string", "oldString"), "old"),
    **dict.fromkeys(("newText", "new_text", "new_string", "newString"), "new"),
    "cmd": "command",
}


def canonical_tool(name: str) -> str:
    """`read`, `write`, `edit` or `exec`; any other tool keeps its name, without IronClaw's prefix."""
    bare = name.removeprefix("builtin__").removeprefix("builtin.")
    return _TOOLS.get(bare.lower(), bare)


def canonical_args(tool: str, args: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a canonical tool under their canonical names. Several edits stay in `edits`."""
    if tool not in _SPELLINGS:
        return args
    renamed = _rename(args)
    renamed.pop("description", None)  # a caption, which would hide that a call is repeated
    edits = renamed.get("edits")
    if isinstance(edits, list) and all(isinstance(edit, dict) for edit in edits):
        renamed["edits"] = [_rename(edit) for edit in edits]
        if len(edits) == 1:
            return renamed.pop("edits")[0] | renamed  # type: ignore[no-any-return]
    return renamed


def _rename(args: dict[str, Any]) -> dict[str, Any]:
    # Beside its canonical name an alias keeps its own, so that no value is hidden from a check.
    renamed: dict[str, Any] = {}
    for key, value in args.items():
        name = _ARGUMENTS.get(key, key)
        renamed[key if name in args or name in renamed else name] = value
    return renamed
