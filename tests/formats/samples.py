"""One small turn, written by us in each format: a read, a command that fails, and a reply."""

import json

CALLS = [("read", {"path": "a.txt"}), ("exec", {"command": "false"})]


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def openclaw_exchange(call_id, name, arguments, text="ok", **result):
    call = {"type": "toolCall", "id": call_id, "name": name, "arguments": arguments}
    answer = {"toolCallId": call_id, "toolName": name, "content": [{"type": "text", "text": text}]}
    return [
        {"type": "message", "message": {"role": "assistant", "model": "m", "content": [call]}},
        {"type": "message", "message": {"role": "toolResult", "isError": False, **answer, **result}},
    ]


def openclaw(*records):
    return lines({"type": "session", "version": 3}, *records)


def claude_line(role, content, **fields):
    return {"parentUuid": None, "type": role, "message": {"role": role, "content": content}, **fields}


def claude_exchange(call_id, name, arguments, text="ok", failed=False, **fields):
    result = {"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": failed}
    return [
        claude_line("assistant", [{"type": "tool_use", "id": call_id, "name": name, "input": arguments}]),
        claude_line("user", [result], **fields),
    ]


def chat_exchange(call_id, name, arguments, text):
    call = {"id": call_id, "function": {"name": name, "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call_id, "content": text},
    ]


def atif_step(call_id, name, arguments, **result):
    return {
        "source": "agent",
        "message": "",
        "tool_calls": [{"tool_call_id": call_id, "function_name": name, "arguments": arguments}],
        "observation": {"results": [{"source_call_id": call_id, "content": "ok", **result}]},
    }


def atif(*steps, **fields):
    return json.dumps({"schema_version": "ATIF-v1.7", "agent": {"name": "a"}, "steps": steps, **fields})


def _ironclaw_call(call_id, name, arguments):
    return {"type": "tool_calls", "tool_calls": [{"id": call_id, "name": name, "arguments": arguments}]}


def _ironclaw_result(call_id, status):
    return {"tool_call_id": call_id, "content": json.dumps({"status": status, "detail": {"preview": "ok"}})}


def _opencode_tool(call_id, name, arguments, **metadata):
    state = {"status": "completed", "input": arguments, "output": "ok", "metadata": metadata}
    return {"type": "tool", "tool": name, "callID": call_id, "state": state}


SAMPLES = {
    "openclaw": openclaw(
        *openclaw_exchange("1", "read", {"file": "a.txt"}),
        *openclaw_exchange("2", "exec", {"command": "false"}, details={"status": "completed", "exitCode": 1}),
        {"type": "message", "message": {"role": "assistant", "content": [{"type": "text", "text": "done"}]}},
    ),
    "claude-code": lines(
        *claude_exchange("1", "Read", {"file_path": "a.txt"}),
        *claude_exchange("2", "Bash", {"command": "false", "description": "Try it"}, "Exit code 1", True),
        claude_line("assistant", [{"type": "text", "text": "done"}]),
    ),
    "openai-chat": json.dumps(
        [
            *chat_exchange("1", "read_file", {"path": "a.txt"}, "ok"),
            *chat_exchange("1", "bash", {"command": "false"}, "Error: exit 1"),
            {"role": "assistant", "content": "done"},
        ],
        indent=2,
    ),
    "atif": atif(
        atif_step("1", "read", {"path": "a.txt"}),
        atif_step("2", "terminal", {"command": "false"}, extra={"tool_result_is_error": True}),
        {"source": "agent", "message": [{"type": "text", "text": "done"}]},
    ),
    "ironclaw": json.dumps(
        {
            "model_name": "m",
            "steps": [
                {"response": _ironclaw_call("1", "builtin__read_file", {"path": "a.txt"})},
                {
                    "expected_tool_results": [_ironclaw_result("1", "success")],
                    "response": _ironclaw_call("2", "builtin.shell", {"command": "false"}),
                },
                {
                    "expected_tool_results": [
                        _ironclaw_result("1", "success"),
                        _ironclaw_result("2", "error"),
                    ],
                    "response": {"type": "text", "content": "done"},
                },
            ],
        }
    ),
    "opencode": json.dumps(
        {
            "messages": [
                {
                    "info": {"role": "assistant"},
                    "parts": [
                        _opencode_tool("1", "read", {"filePath": "a.txt"}),
                        _opencode_tool("2", "bash", {"command": "false"}, exit=1),
                        {"type": "text", "text": "done"},
                    ],
                }
            ]
        }
    ),
}
