#!/usr/bin/python3
"""Makes the pictures in docs/pictures/ by playing the real program in tmux.

Needs tmux, python3-pil and fonts-dejavu-core. Run it from the top of a built checkout.
"""

import os
import re
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

CELL_WIDTH, CELL_HEIGHT = 9, 18
QUADRANTS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # by bits: upper left, upper right, lower left, lower right
BRAILLE_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]  # by bits
FONTS = [ImageFont.truetype(name, 15) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]


@dataclass(frozen=True)
class Scene:
    name: str
    setup: str
    rounds: int  # played by the computer before the picture is taken
    columns: int = 80
    lines: int = 24
    keys: tuple[str, ...] = ("Up", "Enter")


SCENES = [
    Scene("oddboard", "takojudo", 2, 110, 38),
    Scene("takojudo", "takojudo", 2, keys=("F6",)),
    Scene("ploy", "ploy", 6, 140, 50),
    Scene("chinesecheckers", "chinesecheckers --option players=6", 7, 116, 40),
    Scene("ttcc4", "ttcc4", 5, 100, 34, keys=()),
    Scene("knightthrough", "knightthrough", 2, 128, 38),
]


@dataclass(frozen=True)
class Pen:
    ink: Colour = (218, 218, 218)
    ground: Colour = (28, 28, 28)
    is_bold: bool = False
    is_reversed: bool = False


def palette(number: int) -> Colour:
    """A colour from 16 up of the xterm palette."""
    if number >= 232:
        grey = 8 + 10 * (number - 232)
        return (grey, grey, grey)
    levels = (0, 95, 135, 175, 215, 255)
    number -= 16
    return (levels[number // 36], levels[number // 6 % 6], levels[number % 6])


def restyled(pen: Pen, parameters: str) -> Pen:
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            pen = Pen()
        elif code == 1:
            pen = replace(pen, is_bold=True)
        elif code in (7, 27):
            pen = replace(pen, is_reversed=code == 7)
        elif code in (38, 48):
            next(codes)
            colour = palette(next(codes))
            pen = replace(pen, ink=colour) if code == 38 else replace(pen, ground=colour)
    return pen


def draw_cell(draw: ImageDraw.ImageDraw, left: int, top: int, character: str, pen: Pen) -> None:
    """Blocks, diagonals and Braille fill their cell exactly, as terminals draw them."""
    if pen.is_reversed:
        pen = replace(pen, ink=pen.ground, ground=pen.ink)
    right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
    draw.rectangle((left, top, right, bottom), pen.ground)
    if character in QUADRANTS:
        middle_x, middle_y = left + CELL_WIDTH // 2, top + CELL_HEIGHT // 2
        quarters = [(x, y) for y in ((top, middle_y - 1), (middle_y, bottom))
                    for x in ((left, middle_x - 1), (middle_x, right))]
        for index, (x, y) in enumerate(quarters):
            if QUADRANTS.index(character) >> (3 - index) & 1:
                draw.rectangle((x[0], y[0], x[1], y[1]), pen.ink)
    elif "▁" <= character <= "▇":
        eighths = ord(character) - ord("▁") + 1
        draw.rectangle((left, bottom + 1 - CELL_HEIGHT * eighths // 8, right, bottom), pen.ink)
    elif "▉" <= character <= "▏":
        eighths = ord("▏") - ord(character) + 1
        draw.rectangle((left, top, left - 1 + CELL_WIDTH * eighths // 8, bottom), pen.ink)
    elif "\u2800" <= character <= "\u28ff":
        for index, (x, y) in enumerate(BRAILLE_DOTS):
            if ord(character) >> index & 1:
                x, y = left + 1 + x * CELL_WIDTH // 2, top + 1 + y * CELL_HEIGHT // 4
                draw.ellipse((x, y, x + 2, y + 2), pen.ink)
    elif character in "╱╲":
        ends = (bottom, top) if character == "╱" else (top, bottom)
        draw.line((left, ends[0], right, ends[1]), pen.ink, width=2)
    else:
        draw.text((left, top), character, pen.ink, FONTS[pen.is_bold and character.isascii()])


def render(capture: str, scene: Scene) -> Image.Image:
    pen = Pen()
    image = Image.new("RGB", (scene.columns * CELL_WIDTH, scene.lines * CELL_HEIGHT), pen.ground)
    draw = ImageDraw.Draw(image)
    for y, line in enumerate(capture.splitlines()):
        x = 0
        for match in re.finditer(r"\x1b\[([0-9;]*)m|(.)", line):
            if match[2] is None:
                pen = restyled(pen, match[1])
            else:
                draw_cell(draw, x * CELL_WIDTH, y * CELL_HEIGHT, match[2], pen)
                x += 1
    return image


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def opening(program: str, scene: Scene) -> list[str]:
    """The moves of so many rounds at level 4."""
    setup = shlex.split(scene.setup)
    moves: list[str] = []
    rounds, seat = 0, "seat: 1"
    while rounds < scene.rounds:
        choice = ("--level", "4", "--threads", "1", "--seed", "1")
        moves.append(output_of(program, "best", *setup, *moves, *choice).strip())
        before, seat = seat, output_of(program, "status", *setup, *moves).splitlines()[1]
        rounds += seat == "seat: 1" != before
    return moves


def capture(program: str, scene: Scene, home: str) -> str:
    tmux = ("tmux", "-u", "-S", f"{home}/{scene.name}.socket", "-f", "/dev/null")
    play = ["env", "-i", f"HOME={home}", "TERM=tmux-256color", "LC_ALL=C.UTF-8", program, "play"]
    play += shlex.split(scene.setup) + opening(program, scene)
    size = ("-x", str(scene.columns), "-y", str(scene.lines))
    output_of(*tmux, "new-session", "-d", *size, shlex.join(play))
    try:
        output_of(*tmux, "set", "status", "off", ";", "resize-window", *size)
        for key in scene.keys:
            time.sleep(0.5)
            output_of(*tmux, "send-keys", key)
        time.sleep(1)
        return output_of(*tmux, "capture-pane", "-e", "-N", "-p")
    finally:
        output_of(*tmux, "send-keys", "C-q")
        time.sleep(0.5)


def main() -> None:
    program = os.path.abspath("build/oddboard")
    folder = Path("docs/pictures")
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        for scene in SCENES:
            image = render(capture(program, scene, home), scene)
            image.quantize(128).save(folder / f"{scene.name}.png", optimize=True)


if __name__ == "__main__":
    main()
