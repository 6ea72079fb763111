"""Tells a file's format from its first bytes: in real packages, extensions often lie."""

import re
from dataclasses import dataclass
from typing import Final

from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.model import MEDIA_FOLDERS

KINDS: Final = {folder: kind for kind, folder in MEDIA_FOLDERS.items()}
"""The item type of each archive folder."""


@dataclass(frozen=True, slots=True)
class Format:
    """A file format. For a container, `plays_in_browsers` also takes the right codecs."""

    name: str
    kind: str
    extensions: tuple[str, ...]
    """Lower case, without the dot; the usual one first."""
    plays_in_browsers: bool = True


JPEG: Final = Format("JPEG", "image", ("jpg", "jpeg", "jpe"))
PNG: Final = Format("PNG", "image", ("png",))
GIF: Final = Format("GIF", "image", ("gif",))
WEBP: Final = Format("WebP", "image", ("webp",))
AVIF: Final = Format("AVIF", "image", ("avif",))
SVG: Final = Format("SVG", "image", ("svg",))
MP3: Final = Format("MP3", "audio", ("mp3",))
OPUS: Final = Format("Opus", "audio", ("opus",))
MP4: Final = Format("MP4", "video", ("mp4",))
M4A: Final = Format("M4A", "audio", ("m4a",))
HTML: Final = Format("HTML", "html", ("html", "htm"))

_PROLOGUE = rb"(?:\xef\xbb\xbf)?\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.*?-->\s*+){0,8}+"
_SIGNATURES: Final = (
    (rb"\xff\xd8\xff", JPEG),
    (rb"\x89PNG\r\n", PNG),
    (rb"GIF8[79]a", GIF),
    (rb"RIFF....WEBP", WEBP),
    (rb"....ftyp(?:avi[fs]|m[is]f1.{4,24}?avi[fs])", AVIF),
    (rb"....ftyp(?:he[iv][cxms]|m[is]f1)", Format("HEIC", "image", ("heic", "heif"), False)),
    (rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0", Format("BMP", "image", ("bmp",))),
    (rb"II\*\0|MM\0\*", Format("TIFF", "image", ("tif", "tiff"), False)),
    (rb"....ftypM4[ABP] ", M4A),
    (rb"....(?:ftypqt  |moov|mdat|wide)", Format("QuickTime", "video", ("mov",), False)),
    (rb"....ftyp", MP4),
    (rb"\x1a\x45\xdf\xa3.{0,60}?webm", Format("WebM", "video", ("webm",))),
    (rb"\x1a\x45\xdf\xa3", Format("Matroska", "video", ("mkv", "mka"), False)),
    (rb"RIFF....AVI ", Format("AVI", "video", ("avi",), False)),
    (rb"RIFF....WAVE", Format("WAV", "audio", ("wav",))),
    (rb"FORM....AIF[FC]", Format("AIFF", "audio", ("aiff", "aif"), False)),
    (rb"OggS.{0,400}?\x80theora", Format("Theora", "video", ("ogv",), False)),
    (rb"OggS.{0,400}?OpusHead", OPUS),
    (rb"OggS", Format("Ogg", "audio", ("ogg", "oga"))),
    (rb"fLaC", Format("FLAC", "audio", ("flac",))),
    (rb"#!AMR", Format("AMR", "audio", ("amr",), False)),
    (rb"\x30\x26\xb2\x75\x8e\x66", Format("Windows Media", "video", ("wmv", "wma", "asf"), False)),
    (rb"FLV\x01", Format("Flash Video", "video", ("flv",), False)),
    (rb"\0\0\x01[\xba\xb3]", Format("MPEG", "video", ("mpg", "mpeg", "vob"), False)),
    (rb"(?:G[\0-\x1f\x40-\x5f].{186}){4}", Format("MPEG-TS", "video", ("ts", "mts"), False)),
    (rb"\xff[\xf0\xf1\xf8\xf9]", Format("AAC", "audio", ("aac",))),
    (rb"ID3[\x02-\x04]|\0*+\xff[\xe2\xe3\xf2-\xf5\xfa-\xfd]", MP3),
    (_PROLOGUE + rb"(?i:<svg\b|<!doctype svg)", SVG),
    (_PROLOGUE + rb"(?i:<!doctype html|<(?:html|head|body|meta|script|style|div|p|h1)\b)", HTML),
)

EXTENSIONS: Final = {
    extension: format_.kind for _, format_ in _SIGNATURES for extension in format_.extensions
} | {"jfif": "image", "m4v": "video", "3gp": "video", "mka": "audio", "wma": "audio"}
"""The kind that each known extension suggests, for file dialogs."""


def sniff(head: bytes) -> Format | None:
    """The format of a file that begins so. A video container may turn out to hold only sound."""
    return next((found for sign, found in _SIGNATURES if re.match(sign, head, re.DOTALL)), None)


def format_of(blob: Blob) -> Format | None:
    """The format of a blob; None if it is unknown or cannot be read."""
    try:
        return sniff(blob.head())
    except OSError:
        return None
