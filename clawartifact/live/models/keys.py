"""Finding the user's key, and keeping it out of everything that we print or store."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

from pydantic import SecretStr

from clawartifact.errors import InputError
from clawartifact.records.script import map_text

VARIABLE = "CLAWARTIFACT_API_KEY"
HOST_VARIABLES = {"api.openai.com": "OPENAI_API_KEY", "api.anthropic.com": "ANTHROPIC_API_KEY"}
"""A provider's own variable is read only for that provider's host."""
HOW = f"give the key in {VARIABLE}, or name its variable with --api-key-env"
MASK = "[key]"


def find_key(endpoint: str, key: str | None = None, variable: str | None = None) -> SecretStr:
    """The key for an endpoint. It is empty if none is given, since local servers need none."""
    if key is None and variable and not os.environ.get(variable):
        raise InputError("--api-key-env: that variable is not set; give the name of one that holds the key")
    usual = HOST_VARIABLES.get(urlsplit(endpoint).hostname or "", "")
    found = (key or os.environ.get(variable or VARIABLE) or os.environ.get(usual) or "").strip()
    if not re.fullmatch(r"[!-~]*", found):
        raise InputError("the key holds a space or a character that is not ASCII; copy it again")
    if usual and not found:
        raise InputError(f"{endpoint} needs a key: set {usual}, or {HOW}")
    return SecretStr(found)


def is_secret(key: str) -> bool:
    """False for a stand-in such as `EMPTY`: masking that word in a model's answers would alter them."""
    return len(key) >= 16 or (len(key) >= 8 and not key.isalpha())


def without_key(value: Any, key: str) -> Any:
    """A JSON value with the key masked."""
    return map_text(value, lambda text: text.replace(key, MASK), keys=True) if is_secret(key) else value


def safe_message(text: str, key: str) -> str:
    """A short error message, less each word that holds either end of the key, which providers like to quote."""
    words = text[:4000].split()
    ends = (key[:8], key[-4:]) if len(key) >= 4 else ()
    return " ".join(MASK if any(end in word for end in ends) else word for word in words)[:400]
