import sys
from functools import cache

import pytest
from PySide6.QtCore import QPoint, Qt

from studio.editors.sigame.media import ImageView, MediaPlayer, MediaView, Thumbnails
from studio.engines.sigame import Blob
from tests.support import sigame_media
from tests.support.sigame_media import BLUE, GREEN, RED, animation, encoded, halves, turned_photo

LEFT = Qt.MouseButton.LeftButton
clip = cache(sigame_media.clip)


def shown(image):
    """The pure colour nearest to the image's upper left."""
    if image.isNull():
        return None
    colour = image.pixelColor(image.width() // 4, image.height() // 4)
    return tuple(255 * (channel > 127) for channel in colour.getRgb()[:3])


@pytest.fixture
def show(qtbot):
    def show_widget(widget):
        qtbot.addWidget(widget)
        widget.resize(400, 300)
        widget.show()
        return widget

    return show_widget


@pytest.fixture
def player(show):
    player = show(MediaPlayer())
    yield player
    player.stop()


@pytest.mark.parametrize(
    ("make", "colour"),
    [
        (lambda: encoded(halves(), "AVIF"), RED),
        (lambda: clip(video="libsvtav1"), GREEN),
        (lambda: b'<svg viewBox="0 0 2 1"><rect width="2" height="1" fill="blue"/></svg>', BLUE),
    ],
    ids=["AVIF", "AV1", "SVG"],
)
def test_a_thumbnail_comes_later_and_is_remembered(qtbot, make, colour):
    thumbnails, blob = Thumbnails(), Blob.from_bytes(make())
    with qtbot.waitSignal(thumbnails.ready):
        assert thumbnails.pixmap(blob, 16, 2.0) is None
    pixmap = thumbnails.pixmap(blob, 16, 2.0)
    assert (pixmap.width(), pixmap.height(), shown(pixmap.toImage())) == (32, 16, colour)
    assert thumbnails.pixmap(blob, 16, 2.0) is pixmap


def test_a_damaged_file_holds_up_no_other_thumbnail(qtbot):
    thumbnails = Thumbnails()
    broken, fine = Blob.from_bytes(encoded(halves())[:40]), Blob.from_bytes(encoded(halves()))
    assert thumbnails.pixmap(broken, 16) is None
    qtbot.waitUntil(lambda: thumbnails.pixmap(fine, 16) is not None)
    assert thumbnails.pixmap(broken, 16) is None


def test_an_animation_runs_round_and_round(qtbot, show):
    view = show(ImageView())
    view.set_blob(Blob.from_bytes(animation("WEBP")))
    for colour in (RED, BLUE, GREEN):
        qtbot.waitUntil(lambda colour=colour: shown(view.image) == colour)


def test_an_image_that_cannot_be_shown_says_why(qtbot, show):
    view = show(ImageView())
    view.set_blob(Blob.from_bytes(encoded(halves())[:60]))
    qtbot.waitUntil(lambda: "damaged" in view.message)


def test_a_point_is_picked_on_the_upright_image_by_mouse_or_keys(qtbot, show):
    view, points = show(ImageView()), []
    view.picked.connect(lambda x, y: points.append((round(x, 2), round(y, 2))))
    view.set_pickable(True)
    with qtbot.waitSignal(view.loaded):
        view.set_blob(Blob.from_bytes(turned_photo()))
    qtbot.mouseClick(view, LEFT, pos=QPoint(20, 150))  # beside the picture
    qtbot.mouseClick(view, LEFT, pos=QPoint(155, 225))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return):
        qtbot.keyClick(view, key)
    assert (view.aspect(), points) == (0.5, [(0.2, 0.75), (0.51, 0.49)])


def test_av1_plays_to_its_end_with_its_sound(qtbot, player):
    heard = []
    player.playback.speaker.reached.connect(heard.append)
    with qtbot.waitSignal(player.finished, timeout=30_000):
        player.play(Blob.from_bytes(clip(video="libsvtav1", audio="aac", seconds=2)), "video")
    qtbot.waitUntil(lambda: shown(player.picture.image) == GREEN)
    assert (max(heard) > 0, player.message) == (True, "")


def test_a_paused_video_shows_the_frame_that_is_sought(qtbot, player):
    player.load(Blob.from_bytes(clip(video="libx264")), "video")
    qtbot.waitUntil(lambda: shown(player.picture.image) == RED)
    player.playback.seek(2.5)
    qtbot.waitUntil(lambda: shown(player.picture.image) == BLUE)
    assert (player.playback.is_playing, player.playback.position) == (False, 2.5)


def test_the_button_plays_and_hiding_pauses(qtbot, player):
    with qtbot.waitSignal(player.playback.opened):
        player.load(Blob.from_bytes(clip("mp3", audio="libmp3lame", seconds=30)), "audio")
    qtbot.mouseClick(player.play_button, LEFT)
    qtbot.waitUntil(lambda: player.playback.position > 0.05)
    assert player.play_button.text() == "Pause"
    player.hide()
    assert not player.playback.is_playing


# Qt says this whenever a load is abandoned in time, which is what the test does.
@pytest.mark.qt_log_ignore(".*Immediate exit requested", extend=True)
def test_clips_can_be_changed_while_they_load_and_leave_no_files(qtbot, player):
    paths = []
    for _ in range(8):
        with qtbot.waitSignal(player.playback.opened):
            player.play(Blob.from_bytes(clip("mp3", audio="libmp3lame")), "audio")
        paths.append(player.playback.clip.path)
    assert [path.exists() for path in paths[:-1]] == [False] * 7


def test_without_qt_multimedia_the_picture_still_plays(qtbot, player, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    with qtbot.waitSignal(player.finished, timeout=30_000):
        player.play(Blob.from_bytes(clip(video="libx264", audio="aac", seconds=1)), "video")
    qtbot.waitUntil(lambda: shown(player.picture.image) == RED)
    assert "no sound" in player.message


def test_a_clip_that_cannot_play_gives_a_message(qtbot, player):
    with qtbot.waitSignal(player.failed):
        player.play(Blob.from_bytes(b"not a clip at all"), "video")
    assert "unknown format" in player.message
    assert not player.play_button.isEnabled()


def test_a_web_page_is_shown_as_its_source(show):
    view = show(MediaView())
    view.set_media(Blob.from_bytes(b"<b>Hi</b>"), "html")
    assert view.currentWidget().toPlainText() == "<b>Hi</b>"
