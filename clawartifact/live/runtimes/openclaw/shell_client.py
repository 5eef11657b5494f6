"""The shell that OpenClaw's `exec` starts. It hands the command to the worker and prints what came of it.

It runs on the sandbox's own Python with nothing but the standard library.
"""

import json
import os
import socket
import sys


def main() -> int:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(f"{sys.argv[0]}.sock")
        request = {"command": sys.argv[-1], "cwd": os.getcwd(), "env": dict(os.environ)}  # noqa: PTH109
        connection.sendall(json.dumps(request).encode() + b"\n")
        code, output = json.load(connection.makefile("rb"))
    sys.stdout.buffer.write(output.encode())
    return int(code)


if __name__ == "__main__":
    sys.exit(main())
