"""Smooth drawing on Pillow, which has no anti-aliasing of its own."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

WIDTH, HEIGHT = 800, 500
NIGHT, PAPER, INK = "#0b1233", "#f7f3e8", "#22293d"
GOLD, CORAL, TEAL, BLUE = "#f2bf4b", "#e8684f", "#2aa79b", "#4a7fe0"
_OVERSAMPLING = 3


class Canvas:
    """Draws larger than asked, and scales down at the end."""

    def __init__(self, ground: str, width: int = WIDTH, height: int = HEIGHT) -> None:
        self._image = Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), ground)
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(_scaled(points), colour)

    def box(self, corner: Point, opposite: Point, colour: str, radius: float = 0) -> None:
        self._draw.rounded_rectangle(_scaled([corner, opposite]), radius * _OVERSAMPLING, colour)

    def line(self, points: Sequence[Point], colour: str, width: float = 3) -> None:
        self._draw.line(_scaled(points), colour, round(width * _OVERSAMPLING), "curve")

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.circle(_scaled([centre])[0], radius * _OVERSAMPLING, colour)

    def ring(self, centre: Point, radii: Point, colour: str, width: float = 3) -> None:
        (x, y), (across, down) = centre, radii
        bounds = _scaled([(x - across, y - down), (x + across, y + down)])
        self._draw.ellipse(bounds, outline=colour, width=round(width * _OVERSAMPLING))

    def text(self, centre: Point, text: str, colour: str, size: float) -> None:
        font = ImageFont.load_default(size * _OVERSAMPLING)
        self._draw.text(_scaled([centre])[0], text, colour, font, anchor="mm")

    def finish(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)


def encoded(image: Image.Image, format_name: str, **options: object) -> bytes:
    output = BytesIO()
    image.save(output, format_name, **options)
    return output.getvalue()


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]
