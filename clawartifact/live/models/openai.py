"""OpenAI's chat API, as any compatible server speaks it."""

from typing import Any

_LENGTH_FIELDS = {"max_tokens", "max_completion_tokens"}


class OpenAI:
    """One trial's dialect: how a request is put to the provider, and how its reply is read."""

    path = "/chat/completions"

    def __init__(self) -> None:
        self._unnamed = 0

    def headers(self, key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    def request(self, chat: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
        dropped = {
            "stream",
            "stream_options",
            "store",
            *(_LENGTH_FIELDS if _LENGTH_FIELDS & {*settings} else ()),
        }
        if not chat.get("tools"):
            dropped |= {"tools", "tool_choice", "parallel_tool_calls"}
        return {key: value for key, value in chat.items() if key not in dropped} | settings

    def completion(self, reply: dict[str, Any]) -> dict[str, Any]:
        """Fields that we do not know are kept: some providers need their reasoning sent back."""
        choice = reply["choices"][0]
        message = choice["message"] | {"role": "assistant"}
        if isinstance(message.get("content"), list):
            message["content"] = text_of(message["content"])
        if calls := message.pop("tool_calls", None):
            message["tool_calls"] = [
                call
                | {
                    "type": "function",
                    "function": {**call["function"]},
                    "id": call.get("id") or self._new_id(),
                }
                for call in calls
            ]
        return reply | {"choices": [choice | {"message": message}]}

    def _new_id(self) -> str:
        self._unnamed += 1
        return f"call{self._unnamed:05}"


def text_of(content: Any) -> str:
    """The text of a message's content, whether it is a string or a list of parts."""
    if isinstance(content, list):
        return "\n".join(part["text"] for part in content if part.get("type") == "text")
    return content or ""
