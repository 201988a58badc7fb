"""Crops and thins an SVG path, so that a 65 KB court card becomes a portrait of a few kilobytes."""

import re
from collections.abc import Iterator
from itertools import pairwise

_COMMAND = re.compile(r"([a-zA-Z])([^a-zA-Z]*)")
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4}
_CURVE_STEPS = 6
_TOLERANCE = 0.55  # in steps of the output grid


def cropped(path: str, corner: complex, size: complex, zoom: float) -> str:
    """The part of a filled path inside a box, as polygons on a grid `zoom` times finer. A point is x + yj."""
    written = []
    for outline in _outlines(path):
        # Pressing outside points on to the box's edge leaves the fill inside it as it was.
        inside = [_clamped(point - corner, size) * zoom for point in outline]
        points = [complex(round(point.real), round(point.imag)) for point in _thinned(inside)]
        if abs(sum((start.conjugate() * end).imag for start, end in pairwise([*points, points[0]]))) > 3:
            steps = " ".join(_pair(end - start) for start, end in pairwise(points) if start != end)
            written.append(f"M{_pair(points[0])}l{steps}z")
    return "".join(written).replace(" -", "-")


def _pair(point: complex) -> str:
    return f"{int(point.real)} {int(point.imag)}"


def _clamped(point: complex, size: complex) -> complex:
    return complex(min(max(point.real, 0), size.real), min(max(point.imag, 0), size.imag))


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in _COMMAND.findall(path):
        numbers = [float(number) for number in _NUMBER.findall(text)]
        if letter in "zZ":
            yield "z", []
            continue
        count = _ARGUMENTS[letter.lower()]
        for at in range(0, len(numbers), count):
            yield {"m": "l", "M": "L"}.get(letter, letter) if at else letter, numbers[at : at + count]


def _outlines(path: str) -> list[list[complex]]:
    outlines: list[list[complex]] = []
    here = handle = 0j
    for letter, numbers in _commands(path):
        kind, origin = letter.lower(), here if letter.islower() else 0j
        points = [origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if kind == "z":
            points = outlines[-1][:1]
        elif kind == "h":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif kind == "v":
            points = [complex(here.real, origin.imag + numbers[0])]
        elif kind == "s":
            points.insert(0, 2 * here - handle)
        elif kind == "m":
            outlines.append([])
        is_curve = len(points) > 1
        outlines[-1] += _curve(here, *points) if is_curve else points
        here, handle = points[-1], points[-2 if is_curve else -1]
    return outlines


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    times = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d for t in times]


def _thinned(points: list[complex]) -> list[complex]:
    """Ramer-Douglas-Peucker: keep only the points that stray from a straight line."""
    kept = {0, len(points) - 1}
    spans = [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        start, chord = points[first], points[last] - points[first]
        turn = chord.conjugate() / abs(chord) if chord else 0
        strays = [abs(((point - start) * turn).imag if turn else point - start) for point in points[first + 1 : last]]
        if strays and max(strays) > _TOLERANCE:
            farthest = first + 1 + strays.index(max(strays))
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return [points[at] for at in sorted(kept)]
