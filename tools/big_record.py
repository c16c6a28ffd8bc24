#!/usr/bin/python3
"""Measures how long a record full of variations takes to open, and in how much memory.

Run it from the top of a built checkout.
"""

import os
import re
import subprocess
import tempfile
from pathlib import Path

PROGRAM = os.path.abspath("build/oddboard")
MEBIBYTE = 1 << 20
RUNS = 3

# Each with enough random games to fill the largest record.
SETUPS = [
    ("ploy", "variant=two", 1600),
    ("chinesecheckers", "players=6", 1400),
    ("knightthrough", "", 10000),
]


def random_games(game: str, options: str, count: int) -> list[str]:
    seats = ",".join("1" * (6 if options == "players=6" else 2))
    with tempfile.TemporaryDirectory() as folder:
        call = ["match", game, "--seats", seats, "--games", str(count), "--seed", "1", "--records", folder]
        subprocess.run([PROGRAM, *call, *(["--option", options] if options else [])], check=True, capture_output=True)
        bodies = (path.read_text().split("\n\n", 1)[1] for path in sorted(Path(folder).iterdir()))
        return [re.sub(r"\d+\. ", "", body).replace("\n", " ").strip() for body in bodies]


def record(game: str, options: str, games: list[str], size: int) -> str:
    """Every game is a variation of the first move."""
    parts = [f'[Game "{game}"]\n[Format "2"]\n[Options "{options}"]\n\n{games[0].split()[0]}\n']
    used = len(parts[0])
    for moves in games:
        used += len(moves) + len("()\n")
        if used <= size:
            parts.append(f"({moves})\n")
    return "".join(parts)


def cost(arguments: list[str], home: str) -> tuple[float, float]:
    """Processor seconds and peak megabytes."""
    process = subprocess.Popen(
        [PROGRAM, *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env={"HOME": home}
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(f"oddboard {' '.join(arguments)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main() -> None:
    for game, options, count in SETUPS:
        games = random_games(game, options, count)
        for size in (1, 2, 4):
            with tempfile.TemporaryDirectory() as home:
                path = Path(home, "large.odd")
                path.write_text(record(game, options, games, size * MEBIBYTE))
                seconds, megabytes = min(cost(["replay", str(path)], home) for _ in range(RUNS))
                print(f"{game} {options}, {path.stat().st_size / MEBIBYTE:.1f} MiB: {seconds:.2f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
