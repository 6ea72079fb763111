"""A music box and a Morse key. The tunes that they play are long out of copyright."""

from io import BytesIO

import av
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

SAMPLE_RATE = 48_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_OVERTONES = (1, 0.4, 0.22, 0.08, 0.05)
_RING_SECONDS = 0.35
_PEAK = 0.5


def render(score: str, tempo: int) -> Samples:
    """Plays notes such as `F#4:2` (two beats), `Bb4` (one) and `-` (a rest)."""
    notes = [note.partition(":")[::2] for note in score.split()]
    lengths = [float(beats or 1) * 60 / tempo for _, beats in notes]
    track, start = np.zeros(round((sum(lengths) + 2 * _RING_SECONDS) * SAMPLE_RATE)), 0
    for (name, _), seconds in zip(notes, lengths, strict=True):
        if name != "-":
            tone = _struck(_frequency(name), seconds + _RING_SECONDS)
            track[start : start + len(tone)] += tone
        start += round(seconds * SAMPLE_RATE)
    return track * _PEAK / abs(track).max()


def morse(code: str) -> Samples:
    """Keys dots and dashes; a space parts letters."""
    keying = "".join({".": "10", "-": "1110", " ": "00"}[sign] for sign in f" {code} ")
    key = np.repeat([float(unit) for unit in keying], SAMPLE_RATE // 9)
    softened = np.convolve(key, np.ones(240) / 240, "same")  # or each beep would click
    return 0.3 * softened * np.sin(2 * np.pi * 660 * np.arange(len(key)) / SAMPLE_RATE)


def audio_frame(samples: Samples) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "fltp", "mono")
    frame.sample_rate, frame.pts = SAMPLE_RATE, 0
    return frame


def recorded(samples: Samples, extension: str) -> bytes:
    """An `mp3` or `opus` file."""
    codec, bit_rate = {"mp3": ("libmp3lame", 48_000), "opus": ("libopus", 24_000)}[extension]
    output = BytesIO()
    with av.open(output, "w", extension) as container:
        stream = container.add_stream(codec, SAMPLE_RATE, layout="mono", bit_rate=bit_rate)
        container.mux(stream.encode(audio_frame(samples)) + stream.encode(None))
    return output.getvalue()


def _frequency(name: str) -> float:
    semitone = _SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def _struck(frequency: float, seconds: float) -> Samples:
    time = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    tone = sum(
        strength * np.sin(2 * np.pi * frequency * number * time) * np.exp(-time * (1.5 + number))
        for number, strength in enumerate(_OVERTONES, 1)
    )
    return tone * np.minimum(1, time / 0.004) * np.minimum(1, (seconds - time) / _RING_SECONDS) ** 2
