"""Small media files, made on the spot."""

from io import BytesIO

import av
import numpy as np
from PIL import ExifTags, Image

from studio.engines.sigame import Blob, Item, MediaFile, Package, Question, Round, Theme
from studio.engines.sigame.media.formats import KINDS

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
FRAME_RATE = 10


def encoded(image, format_name="PNG", **options):
    output = BytesIO()
    image.save(output, format_name, **options)
    return output.getvalue()


def halves(size=(80, 40), left=RED, right=BLUE):
    image = Image.new("RGB", size, right)
    image.paste(left, (0, 0, size[0] // 2, size[1]))
    return image


def png(colour=RED, size=(8, 8)):
    return encoded(Image.new("RGB", size, colour))


def noise(size, seed=1, mode="RGB"):
    """An image that no codec can compress."""
    shape = (size[1], size[0], len(mode))
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, shape, np.uint8))


def _faint_noise(size, seed):
    """A camera's grain, which an encoder drops unless it has bits to spare."""
    return noise(size, seed).point(lambda value: 50 + value // 12)


def turned_photo(format_name="JPEG"):
    """Stored with red on the left, and meant to be seen with red on top."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "the answer"
    return encoded(halves(), format_name, exif=exif.tobytes())


def animation(format_name="GIF", frames=None, **options):
    first, *others = frames or [Image.new("RGB", (80, 40), c) for c in (RED, GREEN, BLUE)]
    options = {"duration": [60, 120, 180][: len(others) + 1], "loop": 0} | options
    return encoded(first, format_name, save_all=True, append_images=others, **options)


def clip(
    container="mp4", *, video=None, audio=None, seconds=3, volumes=(0.2,), layout="mono", **picture
):
    """The picture is red, green and blue for a second each; `volumes` share out the sound."""
    output = BytesIO()
    with av.open(output, "w", container) as file:
        tracks = []
        if video:
            tracks.append(_picture_track(file, video, seconds, **picture))
        if audio:
            tracks.append(_sound_track(file, audio, seconds, volumes, layout))
        for stream, frames in tracks:
            for frame in [*frames, None]:
                file.mux(stream.encode(frame))
    return output.getvalue()


def _picture_track(
    file, codec, seconds, size=(128, 64), noisy=False, rotation=0, pixels="yuv420p", **tags
):
    stream = file.add_stream(
        codec, FRAME_RATE, width=size[0], height=size[1], pix_fmt=pixels, **tags
    )
    if rotation:
        stream.set_display_rotation(rotation)
    images = (
        (_faint_noise if noisy == "softly" else noise)(size, index)
        if noisy
        else halves(size, (RED, GREEN, BLUE)[index // FRAME_RATE % 3], 0)
        for index in range(seconds * FRAME_RATE)
    )
    return stream, [av.VideoFrame.from_image(image) for image in images]


def _sound_track(file, codec, seconds, volumes, layout):
    stream = file.add_stream(codec, 48_000, layout=layout, bit_rate=128_000)
    time = np.arange(48_000 * seconds) / 48_000
    wave = np.sin(2 * np.pi * 440 * time) * np.repeat(volumes, len(time) // len(volumes))
    channels = np.tile(wave.astype(np.float32), (stream.codec_context.layout.nb_channels, 1))
    frame = av.AudioFrame.from_ndarray(channels, "fltp", layout)
    frame.sample_rate, frame.pts = 48_000, 0
    return stream, [frame]


def colour_at(picture, x=0.25, y=0.25):
    """The nearest pure colour at a point of a `Picture`."""
    offset = 4 * (int(y * picture.height) * picture.width + int(x * picture.width))
    return tuple(255 * (channel > 127) for channel in picture.rgba[offset : offset + 3])


def packed(name, data, folder="Images"):
    return MediaFile(folder, name, Blob.from_bytes(data))


def showing(file, price=100):
    item = Item.of_media(KINDS[file.folder], file.name)
    return Question(price, right=("Answer",)).with_items("question", (item,))


def package_of(*questions, media=()):
    return Package("Quiz", (Round("One", (Theme("Birds", questions),)),), media=tuple(media))


def package_using(*files, unused=()):
    """One question for each file."""
    questions = (showing(file, 100 * number) for number, file in enumerate(files, 1))
    return package_of(*questions, media=(*files, *unused))
