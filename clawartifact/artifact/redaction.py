"""Finding keys and machine details in JSON values, and replacing them."""

import os
import re
import socket
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clawartifact.records.script import map_text

_SECRET_NAME = (
    r"(?:(?:api|access|account|private|subscription)[_-]?key|secret(?:[_-]?key(?:_base)?)?|token"
    r"|passw(?:or)?d|passphrase|(?-i:_KEY|_PASS|_PWD)|密码|密钥)"
)
_KEY_SHAPES = re.compile(
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----(?:[\w+/=\s\\:,]|-(?!----))*+(?:-----END [A-Z ]{0,40}-----)?"
    r"|(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})|(?<=[\[;][0-9]m)|(?<=[\[;][0-9]{2}m))(?:"
    r"(?:sk|rk|whsec|gsk|xai|pplx|nvapi|glpat|pypi|hf|npm|github_pat|gh[pousr]|xox[abeprs])[-_](?=[\w-]{0,200}[0-9A-Z])[\w-]{16,}"
    r"|(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|[0-9a-f]{32}\.[A-Za-z0-9]{16}"
    r"|eyJ[\w-]{8,4000}+\.[\w-]{8,}+\.[\w-]*)",
    re.ASCII,
)
_ALWAYS_SECRET = re.compile(
    r"://[^\s/:@\"']{0,100}:([^\s/\"',]{3,500})@|://([\w-]{20,200})@|hooks\.slack\.com/services/([\w/]{20,})",
    re.ASCII,
)
_ASSIGNED = rf"{_SECRET_NAME}\\*[\"']?[ \t]{{0,8}}(?:=>|[:=：])[ \t]{{0,8}}"
_QUOTED_SECRET = re.compile(
    rf"{_ASSIGNED}\\*[\"']([^\s\"'\\{{}}]{{8,200}})\\*[\"']", re.IGNORECASE | re.ASCII
)
_MAYBE_SECRET = re.compile(
    rf"(?:{_ASSIGNED}\\*[\"']?|--{_SECRET_NAME} \\*[\"']?|<{_SECRET_NAME}>|\b(?:bearer|basic) "
    r"|authorization: (?:token )?|cookie: [\w.-]{1,40}=|(?: -u| --user) [\"']?[\w.@-]{1,100}:"
    r"|[?&](?:key|sig|signature|x-amz-signature)=)([^\s\"'\\,;&<>(){}\[\]`]{8,})",
    re.IGNORECASE | re.ASCII,
)
_NAMED_SECRET = re.compile(rf"(?:{_SECRET_NAME}|_key|authorization)$", re.IGNORECASE)
_HOME = re.compile(r"(?<![\w.])(?:/home/(?!agent\b)[\w.-]+|/Users/[\w.-]+|[A-Za-z]:\\+Users\\+[\w.-]+)")
_GENERIC_HOSTS = {"localhost", "sandbox"}


def redact(value: Any, public: str = "") -> Any:
    """A copy without keys, home paths or this machine's name. What occurs in `public` is no secret, and stays.

    A key that is recognised once is replaced everywhere, and equal keys get equal placeholders.
    """
    redacted = _redact_once(value, public)
    return value if redacted == value else redact(redacted, public)  # Removing one key may lay bare the next.


def _redact_once(value: Any, public: str) -> Any:
    texts: list[str] = []
    found = dict.fromkeys([*_named_secrets(value, texts), *_own_secrets()])
    whole = "\n\0".join(texts)
    found |= dict.fromkeys(_secrets_in(whole))
    hidden = [secret for secret in found if secret in whole and secret.rstrip(".!") not in public]
    first = 1 + max(map(int, re.findall(r"\[redacted-([0-9]{1,6})]", whole)), default=0)
    swaps = {secret: f"[redacted-{number}]" for number, secret in enumerate(hidden, first)}
    swaps |= {home: "~" for home in _HOME.findall(whole) if home not in public}
    patterns = [re.escape(word) for word in sorted(swaps, key=len, reverse=True)]
    for word, placeholder in ((str(Path.home()), "~"), (socket.gethostname(), "[host]")):
        if len(word) > 3 and word in whole and word not in public and word not in _GENERIC_HOSTS:
            swaps[word] = placeholder
            patterns.append(rf"(?<![\w-]){re.escape(word)}(?![\w-])")
    if not patterns:
        return value
    pattern = re.compile("|".join(patterns))
    return map_text(value, lambda text: pattern.sub(lambda match: swaps[match[0]], text), keys=True)


def _secrets_in(text: str) -> Iterator[str]:
    yield from (match[0] for match in _KEY_SHAPES.finditer(text))
    given = (match[match.lastindex or 0] for match in _ALWAYS_SECRET.finditer(text))
    yield from (word for word in given if not word.startswith("[redacted-"))
    for pattern in (_QUOTED_SECRET, _MAYBE_SECRET):
        yield from (match[1] for match in pattern.finditer(text) if _unlike_a_word(match[1]))


def _named_secrets(value: Any, texts: list[str]) -> Iterator[str]:
    """The values under keys such as `api_key`. Every text met on the way is added to `texts`."""
    if isinstance(value, str):
        texts.append(value)
    elif isinstance(value, list):
        for item in value:
            yield from _named_secrets(item, texts)
    elif isinstance(value, dict):
        for key, item in value.items():
            texts.append(key)
            if isinstance(item, str) and _NAMED_SECRET.search(key) and _unlike_a_word(item):
                yield item
            yield from _named_secrets(item, texts)


def _own_secrets() -> list[str]:
    return [
        value
        for name, value in sorted(os.environ.items())
        if _NAMED_SECRET.search(name) and _unlike_a_word(value)
    ]


def _unlike_a_word(text: str) -> bool:
    if len(text) < 8 or " " in text or "[redacted-" in text or text.startswith("$"):
        return False
    has_digits = re.search("[0-9]", text) and re.search("[A-Za-z]", text)
    return bool(has_digits) or len(re.findall("[a-z][A-Z]", text)) > 3
