"""A game as an animated GIF. It needs only a `QGuiApplication`."""

from collections.abc import Generator, Iterator, Sequence
from io import BytesIO

from PIL import Image
from PySide6.QtGui import QImage, QPainter

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.editors.zwadrax.display.colours import LIGHT
from studio.editors.zwadrax.display.sprites import draw_moving_parts
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.engines.zwadrax import Key, Level, Play, Tile, start, step
from studio.engines.zwadrax.animation import LONGEST_MILLISECONDS, AnimationFrame, StepAnimation
from studio.engines.zwadrax.editing import Area

MOST_KEYS = 1000
TOO_LONG = ProblemKind(
    Severity.ERROR,
    "animation-too-long",
    QT_TRANSLATE_NOOP("zwadrax", "An animated picture can show at most {limit} moves."),
)

_LONGEST_SIDE, _LARGEST_CELL = 560, 40
_FRAME_MS, _SHORTEST_MOVE_MS, _PAUSE_MS = 40, 120, 1200
_MOST_FRAMES = 1200  # all are in memory while they are encoded


def draw_game(level: Level, keys: Sequence[Key]) -> Generator[float, None, list[Image.Image]]:
    """Yield the progress, and return frames that each know their duration."""
    if len(keys) > MOST_KEYS:
        raise ProblemError(TOO_LONG.at(limit=MOST_KEYS))
    size = min(_LARGEST_CELL, _LONGEST_SIDE // max(level.height, level.width))
    palette, images = _palette(size), []
    for done, play, frame, milliseconds in _frames(level, keys):
        image = _drawn(frame, size, play).quantize(palette=palette, dither=Image.Dither.NONE)
        image.info["duration"] = milliseconds
        images.append(image)
        yield done / max(len(keys), 1)
    return images


def encode_gif(frames: Sequence[Image.Image]) -> bytes:
    output, durations = BytesIO(), [frame.info["duration"] for frame in frames]
    frames[0].save(
        output, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    return output.getvalue()


def _frames(level: Level, keys: Sequence[Key]) -> Iterator[tuple[int, Play, AnimationFrame, int]]:
    play, _ = start(level)
    yield 0, play, AnimationFrame.of(play), _PAUSE_MS
    for done, key in enumerate(keys):
        before, (play, events) = play, step(play, key)
        animation = StepAnimation(before, events)
        length = min(max(animation.milliseconds, _SHORTEST_MOVE_MS), LONGEST_MILLISECONDS)
        count = min(length // _FRAME_MS, max(1, 2 * _MOST_FRAMES // len(keys)))
        for index in range(1, count + 1):
            yield (
                done,
                play,
                animation.frame_at(animation.milliseconds * index / count),
                length // count,
            )
    yield len(keys), play, AnimationFrame.of(play), _PAUSE_MS


def _palette(size: int) -> Image.Image:
    """One palette for all frames, taken from every tile, keeps the still parts from flickering."""
    return _drawn(AnimationFrame(("".join(Tile),), {}), size, None).quantize(
        dither=Image.Dither.NONE
    )


def _drawn(frame: AnimationFrame, size: int, play: Play | None) -> Image.Image:
    height, width = len(frame.rows), len(frame.rows[0])
    image = QImage(width * size, height * size, QImage.Format.Format_RGBX8888)
    image.fill(LIGHT.background)
    with QPainter(image) as painter:
        grid = GridPainter(painter, size)
        grid.draw_rows(frame.rows, Area(0, 0, height, width))
        if play is not None:
            draw_moving_parts(grid, play, frame)
    pixels = bytes(image.constBits())
    return Image.frombytes("RGB", (image.width(), image.height()), pixels, "raw", "RGBX")
