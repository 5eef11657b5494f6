"""What a shell command line runs, as far as its text tells. Nothing here executes anything."""

import functools
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass

MAX_CHARACTERS = 200_000

_HEREDOC = re.compile(r"(?<!<)<<-?[ \t]*['\"\\]?(\w+)['\"]?")
_TOKEN = re.compile(
    r"""(?P<skip>\#[^\n]*|\\\n|[0-9]?>&[0-9-])|(?P<into>[0-9&]?>>?\|?)|(?P<stop>[;&|()`\n]|\$\()|<+"""
    r"""|(?P<word>(?:'[^']*+'|"(?:\\.|[^"\\])*+"|\\.|\$(?!\()|[^\s;&|()<>`'"\\$])++)""",
    re.DOTALL,
)
_QUOTED = re.compile(r"""'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)""", re.DOTALL)
_PREFIX = re.compile(
    r"\w+=.*|sudo|env|time|nohup|exec|command|xargs|do|then|else|elif|if|while|until|!|\{", re.DOTALL
)
_KEYWORDS = {"done", "fi", "esac", "}"}
_INTERPRETER = re.compile(r"python[0-9.]*|bash|sh|node|perl|source|\.")


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    """The program's base name, then its arguments. For a script under an interpreter, the script's."""
    writes: bool
    """Its output is redirected into a file."""


@functools.lru_cache(maxsize=4096)
def commands(line: str) -> tuple[Command, ...]:
    found: list[Command] = []
    words: list[str] = []
    writes = redirecting = False
    for token in _TOKEN.finditer(_without_heredocs(line[:MAX_CHARACTERS]) + "\n"):
        if token.lastgroup == "into":
            redirecting = True
        elif token.lastgroup == "word" and redirecting:
            writes, redirecting = writes or not token[0].startswith("/dev/"), False
        elif token.lastgroup == "word":
            words.append(_QUOTED.sub(lambda match: match[match.lastindex or 0], token[0]))
        elif token.lastgroup == "stop":
            found += _simple(words, writes)
            words, writes, redirecting = [], False, False
    return tuple(found)


def matches(words: Sequence[str], pattern: str) -> bool:
    """Whether the program is the pattern's first word, and its arguments hold the others in order."""
    program, *wanted = pattern.split() or [""]
    rest = iter(
        part for word in words[1:] for part in (word.split("=", 1) if word.startswith("--") else [word])
    )
    return words[0] == posixpath.basename(program) and all(word in rest for word in wanted)


def _simple(words: list[str], writes: bool) -> tuple[Command, ...]:
    start = 0
    while start < len(words) and (words[start] == "timeout" or _PREFIX.fullmatch(words[start])):
        start += 2 if words[start] == "timeout" else 1
    if start >= len(words) or words[start] in _KEYWORDS:
        return ()
    program, args = posixpath.basename(words[start]), words[start + 1 :]
    if program in ("bash", "sh") and args[:1] in (["-c"], ["-lc"]) and args[1:]:
        return commands(args[1])
    if _INTERPRETER.fullmatch(program):
        script = next(
            (at for at, word in enumerate(args) if word not in ("-u", "-B", "-x", "-e", "-I")), None
        )
        if script is not None and not args[script].startswith("-") and " " not in args[script]:
            program, args = posixpath.basename(args[script]), args[script + 1 :]
    return (Command((program, *args), writes),)


def _without_heredocs(text: str) -> str:
    if "<<" not in text:
        return text
    kept, end = [], None
    for line in text.split("\n"):
        if end is not None:
            end = None if line.strip() == end else end
        elif opening := _HEREDOC.search(line):
            end = opening[1]
            kept.append(_HEREDOC.sub("", line))
        else:
            kept.append(line)
    return "\n".join(kept)
