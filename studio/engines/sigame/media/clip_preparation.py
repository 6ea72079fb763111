"""Decides how a clip is rewritten: what is copied, what is encoded, and at what rate."""

from dataclasses import replace
from pathlib import Path

from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.media.clips import ClipInfo, probe
from studio.engines.sigame.media.errors import CANNOT_FIT, NOTHING_TO_PLAY
from studio.engines.sigame.media.recipe import Recipe, fitted
from studio.engines.sigame.media.sound import TARGET_LUFS, loudness
from studio.engines.sigame.media.transcoding import Encoding, transcode

_LEVEL_ENOUGH_DB = 1.0  # nobody hears less, and every encoding loses a little
_MAX_GAIN_DB = 30.0
_MEASURING_SHARE = 0.25  # of the progress bar
_PAYLOAD_SHARE = 0.94  # of a file; the rest is the container and the encoder's overshoot
_ATTEMPTS = 4
_WELL_TIMED = ("mov", "matroska")  # containers whose packets MP4 takes as they are
_MP3_RATES = (192_000, 160_000, 128_000, 112_000, 96_000, 80_000, 64_000)
_LOWEST_AUDIO_RATE, _LOWEST_VIDEO_RATE = 12_000, 24_000
_SIDE_FOR_RATE = ((2_500_000, 1920), (900_000, 1280), (400_000, 854), (150_000, 640), (0, 426))


def prepare_clip(
    source: Path, target: Path, kind: str, recipe: Recipe, progress: Progress, *, rewrite: bool
) -> bool:
    """Writes the changed clip; False if it follows the recipe and `rewrite` does not insist."""
    info = probe(source)
    if kind == "audio":
        info = replace(info, video_codec="", is_hdr=False)
    end = info.seconds if recipe.end is None else min(recipe.end, info.seconds)
    if end <= recipe.start or not (info.audio_codec or info.video_codec):
        raise ProblemError(NOTHING_TO_PLAY.at())
    gain = _gain(source, recipe, lambda done: progress(done * _MEASURING_SHARE))
    plays = info.audio_plays_in_browsers and info.video_plays_in_browsers and not info.is_hdr
    changes = gain or recipe.trims or _shrinks(info, recipe) or (recipe.convert and not plays)
    if not (rewrite or changes):
        return False

    def encoding_progress(done: float) -> None:
        begun = _MEASURING_SHARE * recipe.level
        progress(begun + (1 - begun) * done)

    encoding = Encoding(recipe.start, end, gain, fade=min(recipe.fade, (end - recipe.start) / 2))
    max_bytes = recipe.max_bytes
    rate = max_bytes * 8 * _PAYLOAD_SHARE / (end - recipe.start) if max_bytes else None
    may_copy = not max_bytes or source.stat().st_size <= max_bytes
    for _ in range(_ATTEMPTS):
        if info.video_codec:
            chosen = _for_video(encoding, info, recipe, rate, may_copy=may_copy)
        else:
            chosen = _for_audio(encoding, info, rate)
        if chosen is None:
            break
        transcode(source, target, chosen, encoding_progress)
        size = target.stat().st_size
        if not max_bytes or not rate or size <= max_bytes:
            return True
        rate, may_copy = rate * _PAYLOAD_SHARE * max_bytes / size, False
    raise ProblemError(CANNOT_FIT.at(kilobytes=(max_bytes or 0) // 1024))


def _gain(source: Path, recipe: Recipe, progress: Progress) -> float:
    measured = loudness(source, recipe.start, recipe.end, progress) if recipe.level else None
    if measured is None or abs(TARGET_LUFS - measured) < _LEVEL_ENOUGH_DB:
        return 0
    return min(_MAX_GAIN_DB, TARGET_LUFS - measured)


def _shrinks(info: ClipInfo, recipe: Recipe) -> bool:
    return bool(info.video_codec) and fitted(*info.size, recipe.max_side) != info.size


def _for_audio(encoding: Encoding, info: ClipInfo, rate: float | None) -> Encoding | None:
    """MP3, which everything plays; Opus where it was so already, or where MP3 would be poor."""
    wanted = min(rate or _MP3_RATES[0], max(info.audio_bit_rate or 128_000, 96_000))
    if wanted < _LOWEST_AUDIO_RATE:
        return None
    if wanted < _MP3_RATES[-1] or info.audio_codec == "opus":
        opus_rate = round(min(wanted, 96_000))
        return replace(encoding, container="opus", audio_codec="libopus", audio_rate=opus_rate)
    mp3_rate = next(each for each in _MP3_RATES if each <= wanted)
    return replace(encoding, container="mp3", audio_codec="libmp3lame", audio_rate=mp3_rate)


def _for_video(
    encoding: Encoding, info: ClipInfo, recipe: Recipe, rate: float | None, *, may_copy: bool
) -> Encoding | None:
    """H.264 and AAC in MP4. A track that needs no change is copied, and so loses nothing."""
    may_copy = may_copy and not recipe.trims and info.container in _WELL_TIMED
    if info.audio_codec == "aac" and may_copy and not (encoding.gain or encoding.fade):
        encoding = replace(encoding, audio_codec="copy", audio_rate=info.audio_bit_rate)
    elif info.audio_codec:
        audio_rate = round(min(128_000, max(32_000, rate / 6))) if rate else 128_000
        encoding = replace(encoding, audio_codec="aac", audio_rate=audio_rate)
    fits_mp4 = info.video_codec in ("h264", "av1") and info.video_plays_in_browsers
    if may_copy and fits_mp4 and not info.is_hdr and not _shrinks(info, recipe):
        return replace(encoding, video_codec="copy")
    encoding = replace(encoding, video_codec="libx264", max_side=recipe.max_side)
    if rate is None:
        return encoding
    video_rate = round(rate) - encoding.audio_rate
    if video_rate < _LOWEST_VIDEO_RATE:
        return None
    side = next(side for least, side in _SIDE_FOR_RATE if video_rate >= least)
    side = min(side, recipe.max_side or side)
    return replace(encoding, video_rate=video_rate, max_side=side, spends_rate=recipe.fills)
