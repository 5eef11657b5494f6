"""What a shell command line runs, as far as its text tells. Nothing here executes anything."""

import functools
import itertools
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass

MAX_CHARACTERS = 200_000

_HEREDOC = re.compile(r"(?<!<)<<-?[ \t]*['\"\\]?([^\W\d]\w*)['\"]?")
_TOKEN = re.compile(
    r"""(?P<skip>\#[^\n]*|\\\n|[0-9]?>&[0-9-])|(?P<into>[0-9&]?>>?\|?)|(?P<stop>[;&|()`\n]|\$\()|<+"""
    r"""|(?P<word>(?:'[^']*+'|"(?:\\.|[^"\\])*+"|\\.|\$(?!\()|[^\s;&|()<>`'"\\$])++)""",
    re.DOTALL,
)
_QUOTED = re.compile(r"""'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)""", re.DOTALL)
_PREFIX = re.compile(r"\w+=.*|do|then|else|elif|if|while|until|!|\{", re.DOTALL)
_WRAPPERS = {"sudo", "env", "time", "timeout", "nice", "nohup", "exec", "eval", "command", "xargs"}
_WRAPPER_ARGUMENT = re.compile(r"-.*|[0-9.]+[smhd]?|(?:SIG)?(?:KILL|TERM|INT)|\{}", re.DOTALL)
_SHELL_OPTION = re.compile(r"-[celuxo]+|pipefail")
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
    wrapped = False
    for word in words:
        if word in _WRAPPERS and words[start : start + 2] != ["command", "-v"]:
            wrapped = True
        elif not (_PREFIX.fullmatch(word) or (wrapped and _WRAPPER_ARGUMENT.fullmatch(word))):
            break
        start += 1
    if start >= len(words) or words[start] in _KEYWORDS:
        return ()
    program, args = posixpath.basename(words[start]), words[start + 1 :]
    if program in ("bash", "sh"):
        options = list(itertools.takewhile(_SHELL_OPTION.fullmatch, args))
        args = args[len(options) :]
        if args and "c" in "".join(options):
            return commands(args[0])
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
