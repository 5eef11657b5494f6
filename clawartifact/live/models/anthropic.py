"""Anthropic's Messages API, translated from and to OpenAI's chat JSON."""

import json
import re
from typing import Any

from clawartifact.live.models.base import ModelError
from clawartifact.live.models.openai import text_of

MAX_TOKENS = 8192
"""The API needs a limit. This one holds where neither the runtime nor the settings give one."""

_FINISH = {"tool_use": "tool_calls", "max_tokens": "length", "refusal": "content_filter"}
_CHOICE = {"auto": "auto", "required": "any", "none": "none"}

Block = dict[str, Any]


class Anthropic:
    path = "/messages"

    def __init__(self) -> None:
        self._thoughts: dict[str, list[Block]] = {}
        """Thinking must go back with the calls that it led to, and chat JSON has no place for it."""

    def headers(self, key: str) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def request(self, chat: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
        system, turns = [], list[Block]()
        for message in chat["messages"]:
            if message["role"] in ("system", "developer"):
                system.append(text_of(message.get("content")))
            elif blocks := self._blocks(message):
                role = "assistant" if message["role"] == "assistant" else "user"
                if turns and turns[-1]["role"] == role:
                    turns[-1]["content"] += blocks
                else:
                    turns.append({"role": role, "content": blocks})
        stop = chat.get("stop")
        body = {
            "system": "\n\n".join(system) or None,
            "messages": turns,
            "max_tokens": chat.get("max_completion_tokens") or chat.get("max_tokens") or MAX_TOKENS,
            "temperature": chat.get("temperature"),
            "top_p": chat.get("top_p"),
            "stop_sequences": [stop] if isinstance(stop, str) else stop,
        }
        if tools := chat.get("tools"):
            body["tools"] = [_tool(tool["function"]) for tool in tools]
            body["tool_choice"] = _choice(chat.get("tool_choice"))
        return body | settings

    def completion(self, reply: dict[str, Any]) -> dict[str, Any]:
        if reply.get("stop_reason") == "model_context_window_exceeded":
            raise ModelError("context", "the reply outgrew the model's context window")
        blocks = [*reply["content"]]
        message: dict[str, Any] = {"role": "assistant", "content": text_of(blocks) or None}
        if calls := [_call(block) for block in blocks if block["type"] == "tool_use"]:
            message["tool_calls"] = calls
            self._thoughts[_bare(calls[0]["id"])] = [
                one for one in blocks if one["type"].endswith("thinking")
            ]
        choice = {
            "index": 0,
            "message": message,
            "finish_reason": _FINISH.get(reply.get("stop_reason", ""), "stop"),
        }
        head = {"id": reply.get("id"), "object": "chat.completion", "created": 0, "model": reply.get("model")}
        return head | {"choices": [choice], "usage": _usage(reply.get("usage") or {})}

    def _blocks(self, message: dict[str, Any]) -> list[Block]:
        content = _content(message.get("content"))
        if message["role"] == "tool":
            return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": content}]
        calls = message.get("tool_calls") or []
        thoughts = self._thoughts.get(_bare(calls[0]["id"]), []) if calls else []
        return [*thoughts, *content, *map(_use, calls)]


def _bare(call_id: str) -> str:
    """Some runtimes strip punctuation from ids."""
    return re.sub(r"[^A-Za-z0-9]", "", call_id)


def _content(content: Any) -> list[Block]:
    blocks: list[Block] = []
    parts: list[Block] = content if isinstance(content, list) else [{"type": "text", "text": content or ""}]
    for part in parts:
        if part["type"] == "image_url":
            url = part["image_url"]["url"]
            inline = re.fullmatch(r"data:([^;,]+);base64,(.*)", url, re.DOTALL)
            source = {"type": "base64", "media_type": inline[1], "data": inline[2]} if inline else None
            blocks.append({"type": "image", "source": source or {"type": "url", "url": url}})
        elif part.get("text", "").strip():
            blocks.append({"type": "text", "text": part["text"]})
    return blocks


def _tool(function: dict[str, Any]) -> Block:
    schema = function.get("parameters") or {"type": "object"}
    return {
        "name": function["name"],
        "description": function.get("description") or "",
        "input_schema": schema,
    }


def _choice(choice: Any) -> Block | None:
    if isinstance(choice, dict):
        return {"type": "tool", "name": choice["function"]["name"]}
    return {"type": _CHOICE[choice]} if choice else None


def _use(call: dict[str, Any]) -> Block:
    arguments = json.loads(call["function"].get("arguments") or "{}")
    return {"type": "tool_use", "id": call["id"], "name": call["function"]["name"], "input": arguments}


def _call(block: Block) -> dict[str, Any]:
    function = {"name": block["name"], "arguments": json.dumps(block["input"], ensure_ascii=False)}
    return {"id": block["id"], "type": "function", "function": function}


def _usage(usage: dict[str, Any]) -> dict[str, Any] | None:
    if usage.get("input_tokens") is None or usage.get("output_tokens") is None:
        return None
    read, written = (usage.get(f"cache_{kind}_input_tokens") or 0 for kind in ("read", "creation"))
    prompt = usage["input_tokens"] + read + written
    return {
        "prompt_tokens": prompt,
        "completion_tokens": usage["output_tokens"],
        "total_tokens": prompt + usage["output_tokens"],
        "prompt_tokens_details": {"cached_tokens": read, "cache_write_tokens": written},
    }
