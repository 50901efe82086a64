"""Both shells in real kitty under Xvfb, with real key events."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from helpers import rackets

NEEDED = ["kitty", "Xvfb", "xdotool", "setxkbmap"]
A, Z, K, M, P, Q, CAPS_LOCK = "38", "52", "45", "58", "33", "24", "66"

pytestmark = pytest.mark.skipif(not all(map(shutil.which, NEEDED)), reason=f"needs {', '.join(NEEDED)}")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display, folder):
        self.environment = os.environ | {
            "DISPLAY": f":{display}",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "LANG": "C.UTF-8",
        }
        self.socket = f"unix:{folder}/kitty"

    def run(self, *command):
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def text(self):
        # kitty leaves out the line end of a row that is full.
        text = self.run("kitty", "@", "--to", self.socket, "get-text")
        return "\n".join(
            line[start : start + 80] for line in text.splitlines() for start in range(0, len(line), 80)
        )

    def wait_until(self, is_so):
        end = time.monotonic() + 60
        while not is_so(text := self.text()):
            assert time.monotonic() < end, text
        return text


@pytest.fixture
def desktop(shell, tmp_path_factory):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE) as xvfb:
        desktop = Desktop(int(xvfb.stdout.readline()), tmp_path_factory.mktemp("x"))
        settings = ["allow_remote_control=socket-only", "remember_window_size=no", "update_check_interval=0"]
        settings += ["initial_window_width=80c", "initial_window_height=25c"]
        kitty = [
            "kitty",
            "--config=NONE",
            f"--listen-on={desktop.socket}",
            *(f"--override={s}" for s in settings),
        ]
        script = '"$@" --points 99; echo "status $?"; cat'
        with running([*kitty, "sh", "-c", script, "sh", *shell], env=desktop.environment):
            window = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "kitty").split()[
                -1
            ]
            desktop.run("xdotool", "windowfocus", "--sync", window)
            desktop.wait_until(lambda text: "Two players" in text)
            desktop.run("xdotool", "key", "4")
            desktop.wait_until(rackets)
            yield desktop


def test_two_players_hold_keys_at_once_and_each_stops_on_release(desktop):
    desktop.run("xdotool", "keydown", A, "keydown", M)
    desktop.wait_until(lambda text: rackets(text) == (2, 22))
    desktop.run("xdotool", "keyup", A, "keyup", M, "key", CAPS_LOCK)

    desktop.run("xdotool", "keydown", Z, "keydown", K, "sleep", ".1", "keyup", Z)
    left, _ = rackets(desktop.wait_until(lambda text: (rackets(text) or (0, 0))[1] == 2))
    assert 2 < left < 22
    desktop.run("xdotool", "keyup", K, "key", CAPS_LOCK)

    desktop.run("setxkbmap", "ru")
    desktop.run("xdotool", "keydown", M)
    desktop.wait_until(lambda text: rackets(text) == (left, 22))
    desktop.run("xdotool", "keyup", M, "key", P)
    desktop.wait_until(lambda text: "Paused" in text)
    desktop.run("xdotool", "key", Q)
    desktop.wait_until(lambda text: "status" in text)
    assert desktop.text().strip() == "status 0"
