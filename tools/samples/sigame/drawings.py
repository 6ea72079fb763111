"""The still pictures. They hold no words, so both languages can use them."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from tools.samples.sigame.canvas import (
    BLUE,
    CORAL,
    GOLD,
    HEIGHT,
    INK,
    NIGHT,
    PAPER,
    TEAL,
    WIDTH,
    Canvas,
    Point,
)


def logo() -> Image.Image:
    canvas = Canvas(NIGHT, 480, 300)
    for index, colour in enumerate((CORAL, GOLD, TEAL)):
        left, inset = 45 + 135 * index, 0 if index == 1 else 25
        canvas.box((left, 40 + inset), (left + 120, 260 - inset), colour, 14)
        canvas.text((left + 60, 150), "?", NIGHT, 130 - inset)
    return canvas.finish()


def stripes(*colours: str, upright: bool = False) -> Image.Image:
    canvas, share = Canvas(colours[0], 600, 400), 1 / len(colours)
    for index, colour in enumerate(colours):
        corner = (600 * share * index, 0) if upright else (0, 400 * share * index)
        canvas.box(corner, (600, 400), colour)
    return canvas.finish()


def disc_flag(ground: str, colour: str, x: float, radius: float, height: int) -> Image.Image:
    """The disc's place and radius are fractions of the flag's width and height."""
    canvas = Canvas(ground, 600, height)
    canvas.disc((600 * x, height / 2), height * radius, colour)
    return canvas.finish()


def nordic_cross(ground: str, colour: str, grid: tuple[int, int, int, int]) -> Image.Image:
    """`grid` is the official width, height, distance from the hoist and thickness."""
    width, height, hoist, arm = (40 * units for units in grid)
    canvas = Canvas(ground, width, height)
    canvas.box((hoist, 0), (hoist + arm, height), colour)
    canvas.box((0, (height - arm) / 2), (width, (height + arm) / 2), colour)
    return canvas.finish()


def jamaica() -> Image.Image:
    canvas = Canvas("#009b3a", 720, 360)
    for edge in (0, 720):
        canvas.polygon([(edge, 0), (360, 180), (edge, 360)], "black")
    canvas.line([(-40, -20), (760, 380)], "#fed100", 60)
    canvas.line([(-40, 380), (760, -20)], "#fed100", 60)
    return canvas.finish()


def czechia() -> Image.Image:
    canvas = Canvas("white", 600, 400)
    canvas.box((0, 200), (600, 400), "#d7141a")
    canvas.polygon([(0, 0), (300, 200), (0, 400)], "#11457e")
    return canvas.finish()


def seychelles() -> Image.Image:
    canvas = Canvas("#003f87", 720, 360)
    rays = {"#fcd856": (240, 0), "#d62828": (480, 0), "white": (720, 120), "#007a3d": (720, 240)}
    for colour, (x, y) in rays.items():
        canvas.polygon([(0, 360), (x, y), (720, y), (720, 360)], colour)
    return canvas.finish()


@dataclass(frozen=True)
class Constellation:
    """Stars as right ascension in hours, declination in degrees, and magnitude."""

    stars: Sequence[tuple[float, float, float]]
    paths: Sequence[Sequence[int]]

    def places(self) -> list[Point]:
        """As seen from the ground with north up, filling most of the picture."""
        hours, latitude, _ = self.stars[len(self.stars) // 2]
        flat = [_projected(star[0] - hours, star[1], latitude) for star in self.stars]
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*flat, strict=True))
        scale = 0.76 * min(WIDTH / (right - left), HEIGHT / (bottom - top))
        middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
        return [
            (WIDTH / 2 + (x - middle_x) * scale, HEIGHT / 2 + (y - middle_y) * scale)
            for x, y in flat
        ]

    def draw(self) -> Image.Image:
        canvas, places = starry_sky(), self.places()
        for path in self.paths:
            canvas.line([places[index] for index in path], "#3f549c", 2)
        for place, (_, _, magnitude) in zip(places, self.stars, strict=True):
            canvas.disc(place, 14 - 2 * magnitude, "#27356f")
            canvas.disc(place, 9 - 1.6 * magnitude, "#fff8e1")
        return canvas.finish()


def _projected(hours: float, declination: float, centre: float) -> Point:
    turn, up, tilt = math.radians(hours * 15), math.radians(declination), math.radians(centre)
    north = math.cos(tilt) * math.sin(up) - math.sin(tilt) * math.cos(up) * math.cos(turn)
    return -math.cos(up) * math.sin(turn), -north


PLOUGH = Constellation(
    [(11.06, 61.75, 1.8), (11.03, 56.38, 2.4), (11.90, 53.69, 2.4), (12.26, 57.03, 3.3),
     (12.90, 55.96, 1.8), (13.40, 54.93, 2.2), (13.79, 49.31, 1.9)],
    [(3, 0, 1, 2, 3, 4, 5, 6)],
)  # fmt: skip
CASSIOPEIA = Constellation(
    [(0.15, 59.15, 2.3), (0.68, 56.54, 2.2), (0.95, 60.72, 2.4), (1.43, 60.24, 2.7),
     (1.91, 63.67, 3.4)],
    [(0, 1, 2, 3, 4)],
)  # fmt: skip
ORION = Constellation(  # Betelgeuse first
    [(5.92, 7.41, 0.5), (5.42, 6.35, 1.6), (5.68, -1.94, 1.8), (5.60, -1.20, 1.7),
     (5.53, -0.30, 2.2), (5.80, -9.67, 2.1), (5.24, -8.20, 0.1), (5.59, 9.93, 3.4)],
    [(0, 7, 1, 4, 6, 5, 2, 0), (2, 3, 4)],
)  # fmt: skip


def starry_sky(width: int = WIDTH, height: int = HEIGHT) -> Canvas:
    canvas, chance = Canvas(NIGHT, width, height), random.Random(7)
    for _ in range(110):
        place = chance.uniform(0, width), chance.uniform(0, height)
        canvas.disc(place, chance.uniform(0.5, 1.2), "#6572a8")
    return canvas


PLANETS = {
    "Mercury": (115, 7, "#a8a29a"),
    "Venus": (168, 13, "#e6c88f"),
    "Earth": (228, 14, BLUE),
    "Mars": (286, 10, CORAL),
    "Jupiter": (375, 46, "#d3a477"),
    "Saturn": (515, 37, "#e5cf94"),
    "Uranus": (645, 25, "#9fdde3"),
    "Neptune": (738, 24, "#4868d6"),
}
"""The x, radius and colour of each planet in `planets`."""


def planets() -> Image.Image:
    canvas, y = starry_sky(), HEIGHT / 2
    canvas.disc((-150, y), 225, GOLD)
    canvas.ring((PLANETS["Saturn"][0], y), (68, 15), "#b7a578", 5)
    for x, radius, colour in PLANETS.values():
        canvas.disc((x, y), radius, colour)
    canvas.ring((PLANETS["Jupiter"][0] + 14, y + 17), (10, 6), "#b5573b", 6)
    return canvas.finish()


def right_triangle(base: int, height: int) -> Image.Image:
    """Its two short sides are labelled, and the long one is asked for."""
    canvas, unit = Canvas(PAPER), min(560 / base, 340 / height)
    left, bottom = (WIDTH - base * unit) / 2, (HEIGHT + height * unit) / 2 - 15
    right, top = left + base * unit, bottom - height * unit
    canvas.polygon([(left, bottom), (right, bottom), (left, top)], TEAL)
    canvas.line([(left, bottom - 30), (left + 30, bottom - 30), (left + 30, bottom)], PAPER)
    canvas.text((WIDTH / 2, bottom + 40), str(base), INK, 48)
    canvas.text((left - 40, (top + bottom) / 2), str(height), INK, 48)
    canvas.text((WIDTH / 2 + 35, (top + bottom) / 2 - 45), "?", CORAL, 64)
    return canvas.finish()
