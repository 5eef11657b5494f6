"""What a scenario's command is inside the sandbox: it forwards the call, and opens files for the service.

It runs on the sandbox's own Python with nothing but the standard library.
"""

import json
import os
import socket
import sys

MAX_CHARACTERS = 1 << 20


def main() -> int:
    folder, name = os.path.split(sys.argv[0])
    stdin = sys.stdin.read(MAX_CHARACTERS) if "-" in sys.argv else ""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(f"{folder}/../service.sock")
        stream = connection.makefile("rw", encoding="utf-8")
        reply: object = [name, *sys.argv[1:]]
        while True:
            print(json.dumps(reply), file=stream, flush=True)
            action, subject, text = json.loads(stream.readline())
            if action == "exit":
                print(
                    text,
                    file=sys.stderr if subject else sys.stdout,
                    end="" if text[-1:] in ("", "\n") else "\n",
                )
                return int(subject)
            try:
                reply = {"text": stdin if subject == "-" else _file(action, subject, text)}
            except (OSError, ValueError) as error:
                reply = {"error": f"{subject}: {getattr(error, 'strerror', 'not UTF-8 text')}"}


def _file(action: str, path: str, text: str) -> str:
    if action == "read":
        with open(path, encoding="utf-8-sig") as source:  # noqa: PTH123
            return source.read(MAX_CHARACTERS)
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)  # noqa: PTH103, PTH120
    with open(path, "w", encoding="utf-8") as target:  # noqa: PTH123
        target.write(text)
    return ""


if __name__ == "__main__":
    sys.exit(main())
