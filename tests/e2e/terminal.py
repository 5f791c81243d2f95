"""Runs the program on a real terminal, and talks to it."""
import fcntl
import os
import pty
import select
import subprocess
import termios
import time

from support import PROGRAM, environment


class Terminal:
    def __init__(self, project, *words, **env):
        self.keyboard, device = pty.openpty()
        # As its controlling terminal, so that Ctrl-C reaches it.
        self.process = subprocess.Popen(
            [PROGRAM, *words], cwd=project.root, stdin=device, stdout=device, stderr=device,
            env=environment(**{"TERM": "xterm", "NO_COLOR": "1", **env}), start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(device)
        self.unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def read_more(self, seconds):
        """Whether there was more within that time."""
        try:
            ready = select.select([self.keyboard], [], [], max(seconds, 0))[0]
            piece = os.read(self.keyboard, 65536) if ready else b""
        except OSError:
            return False  # how Linux says that the other end has closed
        self.unread += piece
        return bool(piece)

    def until(self, words):
        """All that is shown up to and including these words."""
        deadline = time.monotonic() + 60
        while words.encode() not in self.unread:
            assert self.read_more(deadline - time.monotonic()), f"no {words!r} in {self.unread!r}"
        shown, _, self.unread = self.unread.partition(words.encode())
        return shown.decode() + words

    def rest(self):
        """All that is shown until the program ends."""
        while self.read_more(60):
            pass
        self.process.wait()
        return self.unread.decode()


def on_terminal(project, *words, **env):
    with Terminal(project, *words, **{"NO_COLOR": "", **env}) as terminal:
        return terminal.rest()
