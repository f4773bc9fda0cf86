"""Measures the finished files with FFmpeg, prints the figures and fails if any is off."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from paths import IMAGES, MEDIA
from sound.effects import EFFECTS
from sound.fanfares import intro
from sound.music import LOOPS
from sound.score import RATE, Audio

# What was measured, its value, and the least and the most that it may be.
Figure = tuple[str, float, float, float]

LOUDNESS_TOLERANCE = 1
LUMINANCE = (0.2126, 0.7152, 0.0722)


def decode(path: Path, options: str) -> bytes:
    command = ["ffmpeg", "-v", "error", "-i", path, *options.split(), "-"]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def samples(path: Path) -> Audio:
    return np.frombuffer(decode(path, f"-f f64le -ac 2 -ar {RATE}")).reshape(-1, 2)


def decibels(audio: Audio) -> float:
    return 10 * np.log10(np.mean(audio**2) + 1e-12)


def luminance(pixels: np.ndarray) -> np.ndarray:
    """Relative luminance, as WCAG defines it."""
    level = np.arange(256) / 255
    linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return linear[pixels] @ LUMINANCE


def loudness(path: Path, target: float) -> Iterator[Figure]:
    # The padding lets the meter read effects shorter than its 400 ms block.
    meter = "apad=pad_dur=0.5,ebur128=peak=true:framelog=verbose"
    command = ["ffmpeg", "-nostats", "-i", path, "-vn", "-af", meter, "-f", "null", "-"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    lufs = float(re.findall(r"I:\s+(\S+) LUFS", log)[-1])
    yield "LUFS", lufs, target - LOUDNESS_TOLERANCE, target + LOUDNESS_TOLERANCE
    yield "dBTP", float(re.findall(r"Peak:\s+(\S+) dBFS", log)[-1]), -np.inf, -1


def loop_join(path: Path) -> Iterator[Figure]:
    points = json.loads((MEDIA / "loops.json").read_text())[path.stem]
    start, end = (round(points[name] * RATE) for name in ("start", "end"))
    audio, reach = samples(path), RATE // 2
    opening, closing = (audio[point - reach : point + reach] for point in (start, end))
    difference = closing - opening
    yield "join mismatch dB", decibels(difference) - decibels(opening), -np.inf, -40
    # A decoder's delay moves the join; the step that it then makes is the difference there.
    delays = slice(reach - RATE // 20, reach + RATE // 20)
    step = decibels(abs(difference[delays]).max()) - decibels(abs(np.diff(opening, axis=0)).max())
    yield "join step dB", step, -np.inf, -20


def flashes(path: Path) -> float:
    """The most flashes in a second, in any cell of a 4 by 4 grid.

    A flash is a rise and a fall of 0.1 in relative luminance.
    """
    raw = decode(path, "-r 30 -s 160x88 -f rawvideo -pix_fmt rgb24")
    frames = luminance(np.frombuffer(raw, np.uint8).reshape(-1, 4, 22, 4, 40, 3))
    worst = 0
    for cell in frames.mean(axis=(2, 4)).reshape(-1, 16).T:
        swings, direction, low, high = np.zeros(len(cell)), 0, cell[0], cell[0]
        for index, level in enumerate(cell):
            low, high = min(low, level), max(high, level)
            if direction <= 0 and level - low >= 0.1:
                swings[index], direction, high = 1, 1, level
            elif direction >= 0 and high - level >= 0.1:
                swings[index], direction, low = 1, -1, level
        worst = max(worst, np.convolve(swings, np.ones(30)).max())
    return worst / 2


def size(limit_kb: int, *paths: Path) -> Figure:
    return "kB", sum(path.stat().st_size for path in paths) / 1000, 0, limit_kb


def art_figures() -> Iterator[tuple[str, list[Figure]]]:
    yield "emblem.svg", [size(60, IMAGES / "emblem.svg")]
    stage = IMAGES / "stage.jpg"
    contrast = 1.05 / (luminance(np.array(Image.open(stage))).max() + 0.05)
    yield stage.name, [size(250, stage), ("contrast with white", contrast, 4.5, 21)]


def audio_figures() -> Iterator[tuple[str, list[Figure]]]:
    for name, score in (LOOPS | EFFECTS).items():
        path, cue = MEDIA / f"{name}.mp3", score()
        yield path.name, [*loudness(path, cue.lufs), *(loop_join(path) if cue.loops else ())]
    yield "*.mp3", [size(2100, *MEDIA.glob("*.mp3"))]


def video_figures() -> Iterator[tuple[str, list[Figure]]]:
    for path in (MEDIA / "intro.webm", MEDIA / "intro.mp4"):
        opening = ("dBFS in the first 0.5 s", decibels(samples(path)[: RATE // 2]), -30, 0)
        flashing = ("flashes a second", flashes(path), 0, 3)
        yield path.name, [*loudness(path, intro().lufs), opening, flashing, size(1200, path)]


def main(targets: list[str]) -> int:
    groups = {"art": art_figures, "audio": audio_figures, "video": video_figures}
    failures = []
    for target in targets:
        for name, figures in groups[target]():
            print(f"{name:14}", ", ".join(f"{value:.1f} {unit}" for unit, value, *_ in figures))
            failures += [
                f"{name}: {value:.1f} {unit} is outside {least} to {most}"
                for unit, value, least, most in figures
                if not least <= value <= most
            ]
    for failure in failures:
        print(failure, file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
