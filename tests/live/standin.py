#!/usr/bin/env python3
"""A stand-in, written by us, for `ironclaw`, for NanoClaw's `pnpm` scripts and for a user's own agent.

It is a small tool loop that follows each program's documented interface. It is none of those programs.
"""

import json
import os
import subprocess
import sys
import time
import urllib.request
from pathlib import Path


def act(name, args):
    name, path = (
        name.lower().removeprefix("builtin__"),
        Path(args.get("path") or args.get("file_path") or "."),
    )
    if name in ("shell", "bash"):
        done = subprocess.run(["bash", "-c", args["command"]], capture_output=True, text=True)
        return done.stdout + done.stderr, bool(done.returncode)
    try:
        if name.startswith("write"):
            path.write_text(args["content"])
        elif not name.startswith("read"):
            path.write_text(path.read_text().replace(args["old_string"], args["new_string"]))
        return path.read_text(), False
    except OSError as error:
        return str(error), True


def loop(url, prompt):
    """Yields the conversation after each step."""
    messages = [{"role": "user", "content": prompt}]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while True:
        body = json.dumps({"messages": messages, "tools": [{"type": "function"}]}).encode()
        messages.append(json.load(opener.open(f"{url}/chat/completions", body))["choices"][0]["message"])
        yield messages
        if not messages[-1].get("tool_calls"):
            return
        for call in messages[-1]["tool_calls"]:
            text, failed = act(call["function"]["name"], json.loads(call["function"]["arguments"]))
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": text, "failed": failed})


def calls(message, key):
    return [
        {"id": call["id"], "name": call["function"]["name"], key: json.loads(call["function"]["arguments"])}
        for call in message.get("tool_calls", [])
    ]


def ironclaw(prompt):
    for messages in loop(os.environ["LLM_BASE_URL"], prompt):
        steps, results = [{"response": {"type": "user_input", "content": prompt}}], []
        for message in messages[1:]:
            if message["role"] == "tool":
                status = "error" if message["failed"] else "success"
                content = json.dumps({"status": status, "detail": {"preview": message["content"]}})
                results.append({"tool_call_id": message["tool_call_id"], "content": content})
            else:
                response = {"content": message["content"], "tool_calls": calls(message, "arguments")}
                steps.append({"response": response, "expected_tool_results": list(results)})
        Path(os.environ["IRONCLAW_TRACE_OUTPUT"]).write_text(json.dumps({"model_name": "m", "steps": steps}))


def claude_line(message):
    if message["role"] == "tool":
        result = {"tool_use_id": message["tool_call_id"], "content": message["content"]}
        said = {"role": "user", "content": [{"type": "tool_result", "is_error": message["failed"], **result}]}
    elif message.get("tool_calls"):
        said = {"role": "assistant", "content": [{"type": "tool_use", **c} for c in calls(message, "input")]}
    else:
        said = message | ({"stop_reason": "end_turn"} if message["role"] == "assistant" else {})
    return json.dumps({"parentUuid": None, "type": said["role"], "message": said}) + "\n"


def container(prompt):
    clone, group = Path.cwd(), Path("current").read_text()
    transcript = clone / f"data/v2-sessions/{group}/.claude-shared/projects/agent/session.jsonl"
    transcript.parent.mkdir(parents=True)
    os.chdir(clone / "groups" / group)
    Path("container.json").write_text("{}")
    if (clone / "recorded").exists():
        transcript.write_text((clone / "recorded").read_text())
        return
    time.sleep(0.3)
    for messages in loop((clone / "url").read_text(), prompt):
        transcript.write_text("".join(map(claude_line, messages)))


def main(*words):
    if words == ("--version",):
        print("ironclaw 1.2.0")
    elif words[:2] == ("run", "-m"):
        ironclaw(words[2])
    elif "--display-name" in words:
        Path("groups", words[-1]).mkdir(parents=True)
        Path("groups", words[-1], "CLAUDE.md").write_text("You are an agent.")
        Path("current").write_text(words[-1])
    elif words[:2] == ("run", "chat"):  # The client leaves before the turn is over.
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.Popen([sys.executable, __file__, "container", words[2]], start_new_session=True, **quiet)
    elif words[0] == "container":
        container(words[1])
    else:
        print("a warning", file=sys.stderr)
        print(json.dumps([*loop(*words)][-1]))


if __name__ == "__main__":
    main(*sys.argv[1:])
