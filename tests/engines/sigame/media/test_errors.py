import io

import av
import pytest

from studio.core.problems import ProblemError
from studio.engines.sigame.media import images
from studio.engines.sigame.media.clips import probe
from tests.support.sigame_author import write_picture
from tests.support.sigame_media import clip


def code_of(action):
    with pytest.raises(ProblemError) as caught:
        action()
    return caught.value.problem.code


def test_a_wrong_call_of_ours_is_logged_and_not_blamed_on_the_clip(monkeypatch, caplog):
    sound, real_open = clip("mp3", audio="libmp3lame"), av.open
    monkeypatch.setattr(av, "open", lambda *given, **named: real_open(*given, **named, gone=1))
    assert code_of(lambda: probe(io.BytesIO(sound))) == "internal-error"
    assert "TypeError" in caplog.text


def test_a_fault_of_ours_is_not_blamed_on_the_image(monkeypatch, caplog, tmp_path):
    data = write_picture(tmp_path / "a.png").read_bytes()
    assert code_of(lambda: list(images.pictures(io.BytesIO(data[:60]), 9))) == "media-undecodable"
    assert not caplog.text
    monkeypatch.setattr(images, "fitted", lambda *_: int("many"))
    assert code_of(lambda: list(images.pictures(io.BytesIO(data), 9))) == "internal-error"
    assert "ValueError" in caplog.text


def test_tags_that_are_not_utf_8_do_not_stop_a_clip():
    tag = b"TAG" + "Песня".encode("cp1251").ljust(30, b"\0") + bytes(95)
    sound = clip("mp3", audio="libmp3lame")
    assert probe(io.BytesIO(sound[sound.index(b"\xff") :] + tag)).audio_codec == "mp3"
