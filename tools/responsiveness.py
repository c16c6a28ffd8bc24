#!/usr/bin/python3
"""Measures how quickly the full screen answers, on a pseudo-terminal.

Run it from the top of a built checkout, on a machine that is otherwise idle.
"""

import fcntl
import os
import pty
import select
import signal
import statistics
import struct
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PROGRAM = os.path.abspath("build/oddboard")
LAUNCHES = 30
IDLE_SECONDS = 5
THINKS = 5
KEYS_PER_THINK = 40
FRAMES = 100
FRAME_SETUPS = ("takojudo", "takojudo --option size=26", "takojudo --option players=4", "ploy",
                "ploy --option variant=four", "chinesecheckers --option players=6", "ttcc4",
                "knightthrough")


@dataclass(frozen=True)
class Running:
    pid: int
    terminal: int

    def wait_for(self, wanted: bytes) -> None:
        seen = b""
        while wanted not in seen:
            if not select.select([self.terminal], [], [], 10)[0]:
                raise TimeoutError(f"{wanted!r} never appeared")
            seen += os.read(self.terminal, 65536)

    def drain(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if select.select([self.terminal], [], [], left)[0]:
                os.read(self.terminal, 65536)

    def processor_time(self) -> int:
        """In nanoseconds, over all threads."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads)


@contextmanager
def running(*arguments: str, columns: int = 80, lines: int = 24) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as home:
        pid, terminal = pty.fork()
        if pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
            environment = {"HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
            os.execve(PROGRAM, [PROGRAM, *arguments], environment)
        try:
            yield Running(pid, terminal)
        finally:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(terminal)


def report(what: str, seconds: list[float]) -> None:
    median, worst = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"{what}: median {median:.1f} ms, worst {worst:.1f} ms of {len(seconds)}")


def first_screen() -> float:
    start = time.monotonic()
    with running() as program:
        program.wait_for(b"Open")
        return time.monotonic() - start


def idle_time() -> int:
    with running("play", "ploy") as program:
        program.wait_for(b"Actions")
        program.drain(0.5)
        before = program.processor_time()
        program.drain(IDLE_SECONDS)
        return program.processor_time() - before


def echoes_while_thinking() -> list[float]:
    """Level 8 thinks for two seconds; the keys are typed within the first one and a half."""
    delays = []
    with running("play", "ploy", "--seats", "8,human") as program:
        program.wait_for(b"is thinking")
        for _ in range(KEYS_PER_THINK):
            program.drain(0.025)
            start = time.monotonic()
            os.write(program.terminal, b"~")
            program.wait_for(b"~")
            delays.append(time.monotonic() - start)
    return delays


def frame_time(setup: str, has_overlay: bool) -> float:
    """Processor time from an arrow key to the end of the frame that it causes, in milliseconds."""
    with running("play", *setup.split(), columns=200, lines=55) as program:
        program.wait_for(b"Actions")
        os.write(program.terminal, b"\x1b[17~" if has_overlay else b"")
        program.drain(0.3)
        before = program.processor_time()
        for frame in range(FRAMES):
            os.write(program.terminal, b"\x1bOA" if frame % 2 else b"\x1bOB")
            program.wait_for(b"\x1b")
            program.drain(0.005)
        return (program.processor_time() - before) / FRAMES / 1e6


def main() -> None:
    report("launch to the whole menu", [first_screen() for _ in range(LAUNCHES)])
    print(f"processor time in {IDLE_SECONDS} s of waiting for a human: {idle_time()} ns")
    delays = [delay for _ in range(THINKS) for delay in echoes_while_thinking()]
    report("key to echo while level 8 thinks on every core", delays)
    for setup in FRAME_SETUPS:
        print(f"a frame of {setup} at 200x55: {frame_time(setup, False):.1f} ms, "
              f"{frame_time(setup, True):.1f} ms with the overlay")


if __name__ == "__main__":
    main()
