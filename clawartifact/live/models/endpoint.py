"""HTTP to a provider: deadlines, back-off, and what each failure means."""

import email.utils
import json
import re
import time
from typing import Any
from urllib.parse import urlsplit

import httpx
import tenacity
from pydantic import SecretStr

from clawartifact.live.models.base import ErrorKind, ModelError
from clawartifact.live.models.keys import HOW, safe_message, without_key
from clawartifact.records.files import MIB
from clawartifact.records.trace import storable

TRIES = 6
BACKOFF = tenacity.wait_exponential_jitter(1, 30)
CONNECT_SECONDS = 15
LONGEST_WAIT = 900
"""A provider that asks for a longer wait stops the run."""
MAX_REPLY_BYTES = 32 * MIB

_OVERFLOW = re.compile(
    r"context[ _](length|size|window|limit)|maximum context|(prompt|input) is too long|request_too_large"
    r"|maximum (number of tokens|prompt length|model length)|exceeded model token limit|range of input length",
    re.IGNORECASE,
)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low", re.IGNORECASE)
_BAD_KEY = re.compile(r"invalid_api_key|api_key_invalid|(incorrect|invalid|valid) api key", re.IGNORECASE)


class _Transient(Exception):
    """A failure that another try may not meet."""


class Endpoint:
    """One worker's connection. Redirects are not followed, so the key goes to this URL alone."""

    def __init__(self, url: str, key: SecretStr) -> None:
        self.url, self.key = url, key
        self.waited = 0.0
        """Seconds spent backing off, in all."""
        self._not_before = 0.0
        parts = urlsplit(url)
        local = parts.hostname in ("localhost", "127.0.0.1", "::1")
        self._client = httpx.Client(trust_env=not local, verify=parts.scheme == "https")

    def close(self) -> None:
        self._client.close()

    def rest(self) -> None:
        """Wait out a Retry-After that outlasted the last trial."""
        time.sleep(self._pause())

    def post(
        self, path: str, headers: dict[str, str], body: dict[str, Any], deadline: float
    ) -> dict[str, Any]:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_Transient),
            wait=lambda state: self._pause() or BACKOFF(state),
            stop=lambda state: (
                state.attempt_number >= TRIES or time.monotonic() + state.upcoming_sleep >= deadline
            ),
            sleep=self._sleep,
            reraise=True,
        )
        content = json.dumps(body, ensure_ascii=False).encode(errors="replace")
        try:
            return retrying(
                self._try, path, headers | {"Content-Type": "application/json"}, content, deadline
            )
        except _Transient as error:
            raise ModelError("unavailable", str(error)) from None

    def _pause(self) -> float:
        return max(self._not_before - time.monotonic(), 0)

    def _sleep(self, seconds: float) -> None:
        self.waited += seconds
        time.sleep(seconds)

    def _try(self, path: str, headers: dict[str, str], content: bytes, deadline: float) -> dict[str, Any]:
        key = self.key.get_secret_value()
        try:
            response, data = self._exchange(path, headers, content, deadline)
        except (httpx.ReadTimeout, httpx.WriteTimeout):
            raise ModelError("timeout", "the time limit passed while the model was answering") from None
        except httpx.HTTPError as error:
            raise _Transient(f"{self.url}: {type(error).__name__}: {safe_message(str(error), key)}") from None
        try:
            reply = without_key(storable(json.loads(data.decode(errors="replace"))), key)
        except (ValueError, RecursionError):
            reply = None
        if response.is_success and isinstance(reply, dict) and not reply.get("error"):
            return reply
        status = _stated_status(reply) if response.is_success else response.status_code
        text = data.decode(errors="replace") if reply is None else json.dumps(reply)
        message = f"{self.url}{path}: HTTP {response.status_code}: {safe_message(_said(reply) or text, key)}"
        if final := _final(status, text[:4000]):
            raise ModelError(final[0], message + final[1])
        if (wait := _retry_after(response.headers)) > LONGEST_WAIT:
            raise ModelError("budget", f"{message}; the provider asks to wait {wait:.0f} s")
        self._not_before = time.monotonic() + wait
        raise _Transient(message)

    def _exchange(
        self, path: str, headers: dict[str, str], content: bytes, deadline: float
    ) -> tuple[httpx.Response, bytes]:
        left = max(deadline - time.monotonic(), 0.001)
        timeout = httpx.Timeout(left, connect=min(left, CONNECT_SECONDS))
        data = bytearray()
        with self._client.stream(
            "POST", self.url + path, headers=headers, content=content, timeout=timeout
        ) as reply:
            for chunk in reply.iter_bytes():
                data += chunk
                if time.monotonic() >= deadline:
                    raise httpx.ReadTimeout("the reply trickled past the deadline")
                if len(data) > MAX_REPLY_BYTES:
                    raise ModelError(
                        "unavailable", f"{self.url}: a reply passed {MAX_REPLY_BYTES // MIB} MiB"
                    )
        return reply, bytes(data)


def _final(status: int, text: str) -> tuple[ErrorKind, str] | None:
    """The kind of a failure and its remedy, unless it is worth another try."""
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(text)):
        return "auth", f"; {HOW}"
    if status in (404, 405) or 300 <= status < 400:
        return "auth", "; check --model, and --endpoint, which usually ends in /v1"
    if status == 402 or _NO_CREDIT.search(text):
        return "budget", "; add credit with the provider"
    if status == 413 or (status != 429 and _OVERFLOW.search(text)):
        return "context", ""
    return None if status in (408, 409, 429) or status >= 500 else ("unavailable", "")


def _error(reply: Any) -> dict[str, Any]:
    return error if isinstance(reply, dict) and isinstance(error := reply.get("error"), dict) else {}


def _said(reply: Any) -> str:
    return str(_error(reply).get("message") or "")


def _stated_status(reply: Any) -> int:
    """Routers report an upstream failure inside a 200."""
    return code if isinstance(code := _error(reply).get("code"), int) and 400 <= code < 600 else 502


def _retry_after(headers: httpx.Headers) -> float:
    given = headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", given):
        return float(given)
    date = email.utils.parsedate_tz(given)
    return max(email.utils.mktime_tz(date) - time.time(), 0) if date else 0
