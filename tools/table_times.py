#!/usr/bin/python3
"""Measures a table on the loopback address, between full screens on pseudo-terminals of 80x24.

Run it from the top of a built checkout, on a machine that is otherwise idle.
"""

import os
import re
import select
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from responsiveness import IDLE_SECONDS, PROGRAM, Running, report, running

MOVES = 40
WATCHERS = 32
SETTLING_SECONDS = 0.6


def invitation_of(host: Running) -> str:
    seen = b""
    while not (found := re.search(rb"127\.0\.0\.1:\d+/\w{26}", seen)):
        seen += os.read(host.terminal, 65536)
    return found.group().decode()


def await_drawing(screen: Running) -> None:
    if not select.select([screen.terminal], [], [], 10)[0]:
        raise TimeoutError("the move never came")


def time_moves(players: list[Running]) -> list[float]:
    """From Enter at one screen to the first byte that the other draws."""
    moves: list[str] = []
    times = []
    for number in range(MOVES):
        call = [PROGRAM, "moves", "chinesecheckers", "--option", "players=2", *moves]
        legal = subprocess.run(call, capture_output=True, text=True, check=True).stdout.split()
        moves.append(legal[number * 7 % len(legal)])
        mover, other = players[number % 2], players[1 - number % 2]
        os.write(mover.terminal, moves[-1].encode())
        for player in players:
            player.drain(SETTLING_SECONDS)
        start = time.perf_counter()
        os.write(mover.terminal, b"\r")
        await_drawing(other)
        times.append(time.perf_counter() - start)
    return times


def resident_megabytes(program: Running) -> float:
    status = Path(f"/proc/{program.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def main() -> None:
    with ExitStack() as stack:
        setup = ["chinesecheckers", "--option", "players=2", "--listen", "127.0.0.1:0"]
        host = stack.enter_context(running("host", *setup))
        invitation = invitation_of(host)
        guest = stack.enter_context(running("join", invitation, "--names", "Bo"))
        guest.wait_for(b"Chinese Checkers")
        report("a move, from Enter to the other screen", time_moves([host, guest]))

        joins = []
        for _ in range(WATCHERS):
            start = time.perf_counter()
            watcher = stack.enter_context(running("join", invitation, "--watch"))
            watcher.wait_for(b"Chinese Checkers")
            joins.append(time.perf_counter() - start)
            for player in (host, guest, watcher):
                player.drain(0.02)
        report("joining, from launch to the board", joins)

        host.drain(1)
        before = host.processor_time()
        host.drain(4 * IDLE_SECONDS)
        used = (host.processor_time() - before) / 1e6
        print(f"idle for {4 * IDLE_SECONDS} s with {WATCHERS} watchers: {used:.1f} ms of processor")
        print(f"the host's memory at its peak: {resident_megabytes(host):.1f} MB")


if __name__ == "__main__":
    main()
