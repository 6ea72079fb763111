"""The animations and videos."""

import math
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import pairwise

import av
from PIL import Image

from tools.samples.sigame.canvas import CORAL, GOLD, INK, PAPER, TEAL, Canvas, Point, encoded
from tools.samples.sigame.drawings import starry_sky
from tools.samples.sigame.music import SAMPLE_RATE, Samples, audio_frame, render

WIDTH, HEIGHT, RATE = 640, 360, 24


def video(frames: Sequence[Image.Image], codec: str, sound: Samples | None = None) -> bytes:
    """An MP4 file; the last frame is held for a second."""
    output = BytesIO()
    with av.open(output, "w", "mp4") as container:
        picture = container.add_stream(codec, RATE, {"crf": "26"}, width=WIDTH, height=HEIGHT)
        if sound is not None:
            track = container.add_stream("aac", SAMPLE_RATE, layout="mono", bit_rate=48_000)
            container.mux(track.encode(audio_frame(sound)) + track.encode(None))
        for frame in [*frames, *[frames[-1]] * RATE]:
            container.mux(picture.encode(av.VideoFrame.from_image(frame)))
        container.mux(picture.encode(None))
    return output.getvalue()


def animation(frames: Sequence[Image.Image], format_name: str) -> bytes:
    times = [700] * (len(frames) - 1) + [2000]
    options = {"append_images": frames[1:], "duration": times, "loop": 0}
    return encoded(frames[0], format_name, save_all=True, **options)


def cycloid() -> bytes:
    """A wheel rolls, and a point of its rim leaves a trace."""
    radius, ground, steps = 42, 240, 5 * RATE
    frames, trace = [], []
    for step in range(steps + 1):
        angle = 2 * math.tau * step / steps
        hub = (56 + radius * angle, ground - radius)
        trace.append((hub[0] - radius * math.sin(angle), hub[1] + radius * math.cos(angle)))
        canvas = Canvas(PAPER, WIDTH, HEIGHT)
        canvas.line([(0, ground + 2), (WIDTH, ground + 2)], INK)
        canvas.line([trace[0], *trace], CORAL, 4)
        canvas.ring(hub, (radius, radius), TEAL, 4)
        canvas.line([hub, trace[-1]], TEAL)
        canvas.disc(trace[-1], 7, CORAL)
        frames.append(canvas.finish())
    return video(frames, "libx264")


def bubble_sort() -> bytes:
    """Bars change places, each comparison with its note. It is in AV1, as many packs now are."""
    scale, hold = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5"], 6
    frames, notes = [], []
    for heights, index in _comparisons([5, 2, 7, 0, 6, 3, 1, 4]):
        canvas = Canvas(PAPER, WIDTH, HEIGHT)
        for place, height in enumerate(heights):
            colour = CORAL if place - index in (0, 1) else TEAL
            canvas.box((68 + 64 * place, 280 - 34 * height), (124 + 64 * place, 325), colour, 6)
        frames += [canvas.finish()] * hold
        notes.append(scale[heights[index + 1]])
    return video(frames, "libsvtav1", render(" ".join(notes), 60 * RATE // hold))


def _comparisons(heights: list[int]) -> Iterator[tuple[list[int], int]]:
    for unsorted in range(len(heights) - 1, 0, -1):
        for index in range(unsorted):
            yield list(heights), index
            heights[index : index + 2] = sorted(heights[index : index + 2])
    yield heights, -2


def annular_eclipse() -> bytes:
    """The Moon crosses the Sun but is too small to cover it."""
    frames, steps, centre = [], 4 * RATE, (WIDTH / 2, HEIGHT / 2)
    for step in range(steps + 1):
        offset = 260 * (1 - step / steps) ** 1.5
        canvas = starry_sky(WIDTH, HEIGHT)
        canvas.disc(centre, 110, GOLD)
        canvas.disc((centre[0] + offset, centre[1] - offset / 5), 100, "#080d26")
        frames.append(canvas.finish())
    return video(frames, "libx264", render("A3:2 C4:2 E4:2 A4:3", 120))


def sierpinski() -> bytes:
    triangles, frames = [[(320.0, 20.0), (135.0, 340.0), (505.0, 340.0)]], []
    for _ in range(6):
        canvas = Canvas(PAPER, WIDTH, HEIGHT)
        for triangle in triangles:
            canvas.polygon(triangle, TEAL)
        frames.append(canvas.finish())
        triangles = [
            [((x + to_x) / 2, (y + to_y) / 2) for x, y in triangle]
            for triangle in triangles
            for to_x, to_y in triangle
        ]
    return animation(frames, "GIF")


def koch_snowflake() -> bytes:
    outline, frames = [320 + 20j, 181 + 260j, 459 + 260j, 320 + 20j], []
    turn = complex(0.5, math.sqrt(3) / 2)
    for _ in range(5):
        canvas = Canvas(INK, WIDTH, HEIGHT)
        points: list[Point] = [(point.real, point.imag) for point in outline]
        canvas.polygon(points, "#cfe8ff")
        frames.append(canvas.finish())
        outline = [
            start + (end - start) / 3 * step
            for start, end in pairwise(outline)
            for step in (0, 1, 1 + turn, 2)
        ] + outline[-1:]
    return animation(frames, "WEBP")
