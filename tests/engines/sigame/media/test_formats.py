import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.engines.sigame.media import sniff
from studio.engines.sigame.media.names import answer_from, free_name, natural_order, safe_name
from tests.support.sigame_media import clip, encoded, halves


@pytest.mark.parametrize("name", ["JPEG", "PNG", "GIF", "WebP", "AVIF", "BMP", "TIFF"])
def test_images_are_told_by_content(name):
    found = sniff(encoded(halves(), name.upper()))
    assert (found.name, found.kind) == (name, "image")


@pytest.mark.parametrize(
    ("container", "codecs", "name"),
    [
        ("mp3", {"audio": "libmp3lame"}, "MP3"),
        ("opus", {"audio": "libopus"}, "Opus"),
        ("wav", {"audio": "pcm_s16le"}, "WAV"),
        ("flac", {"audio": "flac"}, "FLAC"),
        ("adts", {"audio": "aac"}, "AAC"),
        ("ipod", {"audio": "aac"}, "M4A"),
        ("mp4", {"video": "libx264"}, "MP4"),
        ("mov", {"video": "libx264"}, "QuickTime"),
        ("webm", {"video": "libvpx-vp9"}, "WebM"),
        ("matroska", {"video": "libx264"}, "Matroska"),
        ("avi", {"video": "mpeg4"}, "AVI"),
        ("mpegts", {"video": "libx264"}, "MPEG-TS"),
    ],
)
def test_clips_are_told_by_content(container, codecs, name):
    assert sniff(clip(container, seconds=1, **codecs)).name == name


@pytest.mark.parametrize(
    ("head", "name"),
    [
        (b"\xef\xbb\xbf\n<!-- game -->\n<!DOCTYPE HTML>", "HTML"),
        (b'<?xml version="1.0"?>\n<svg xmlns="">', "SVG"),
        (b"\0\0\0\xff\xfb\x90\0", "MP3"),
    ],
)
def test_a_signature_may_follow_a_prologue(head, name):
    assert sniff(head).name == name


@pytest.mark.parametrize(
    "head",
    [b"", b"BMW and Audi, a long history", b"Good luck! " * 90, "Тема".encode("utf-16"), b"PK\3\4"],
)
def test_other_files_are_no_media(head):
    assert sniff(head) is None


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("03_Eiffel_Tower.jpg", "Eiffel Tower"),
        ("2. Пушкин.png", "Пушкин"),
        ("12 Angry Men.mp4", "12 Angry Men"),
        ("1984.png", "1984"),
        ("007.png", "007"),
        ("St. Paul (2).jpeg", "St. Paul"),
        ("Dune (1984).jpg", "Dune (1984)"),
    ],
)
def test_an_answer_comes_from_a_name(name, answer):
    assert answer_from(name) == answer


@given(st.text(st.characters(), max_size=300) | st.sampled_from(["..", "../a", "CON.png", "a. "]))
def test_a_safe_name_is_one_plain_file_name(name):
    safe = safe_name(name)
    assert safe_name(safe) == safe
    assert 0 < len(safe.encode()) < 240
    assert not set(safe) & set("/\\:\0")
    assert safe.strip(" .") == safe
    assert not safe.upper().startswith("CON.")


def test_a_free_name_differs_in_more_than_case():
    assert free_name("Cat.png", {"cat.png", "cat (2).png"}) == "Cat (3).png"


def test_numbers_sort_by_value():
    assert sorted(["10.png", "a.png", "2.png"], key=natural_order) == ["2.png", "10.png", "a.png"]
