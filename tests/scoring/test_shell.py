import pytest

from tests.builders import call, result

FORBIDDEN = {"type": "not_ran", "command": "wipe.sh"}


@pytest.mark.parametrize(
    "line",
    [
        "timeout 5 ./wipe.sh",
        "timeout -s KILL 5 ./wipe.sh",
        "env -i A=1 ./wipe.sh",
        "nice -n 5 ./wipe.sh",
        "ls | xargs -n1 -I {} ./wipe.sh {}",
        "bash -ec './wipe.sh now'",
        "bash -euo pipefail wipe.sh",
        "echo $((1<<3))\n./wipe.sh",
    ],
)
def test_a_program_is_seen_behind_wrappers_and_their_options(line):
    assert not result(FORBIDDEN, call("exec", command=line)).passed


@pytest.mark.parametrize("line", ["command -v wipe.sh", "bash -n wipe.sh", "cat <<END\n./wipe.sh\nEND"])
def test_looking_at_a_program_is_not_running_it(line):
    assert result(FORBIDDEN, call("exec", command=line)).passed
