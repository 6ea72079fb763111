import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from studio.shell.widgets.banner import Banner, FloatingBanner, Tone
from studio.shell.widgets.layouts import column
from tests.support.window import click_button


@pytest.fixture
def banner(qtbot):
    banner = Banner()
    qtbot.addWidget(banner)
    return banner


def test_each_key_has_its_own_notice_and_is_withdrawn_alone(banner):
    banner.show_message("The disk is full.", Tone.ERROR, key="disk")
    banner.show_message("a.txt changed.", key="a")
    banner.show_message("The disk is still full.", Tone.WARNING, key="disk")
    assert banner.text.splitlines() == ["The disk is still full.", "a.txt changed."]
    banner.withdraw("disk")
    banner.withdraw("never shown")
    assert (banner.text, banner.has("disk"), banner.isVisible()) == ("a.txt changed.", False, True)
    banner.withdraw("a")
    assert not banner.isVisible()


def test_a_button_answers_only_its_own_notice(qtbot, banner):
    chosen = []
    for name in "abc":
        choices = {f"Reload {name}": lambda name=name: chosen.append(name)}
        banner.show_message(name, choices=choices, key=name)
    click_button(banner, "Reload b")
    assert (chosen, banner.text) == (["b"], "a\nc")
    qtbot.mouseClick(banner.findChild(QToolButton), Qt.MouseButton.LeftButton)
    assert (chosen, banner.text) == (["b"], "c")


def test_a_floating_banner_moves_nothing_and_follows_its_host(qtbot):
    host, content = QWidget(), QLabel()
    qtbot.addWidget(host)
    column(host, content)
    host.resize(300, 200)
    host.show()
    banner = FloatingBanner(host, at_bottom=True)
    banner.show_message("A notice that is long enough to need a second line. " * 2)
    qtbot.wait(1)
    assert content.geometry() == host.rect()
    host.resize(700, 300)
    qtbot.waitUntil(lambda: banner.geometry().bottomRight() == host.rect().bottomRight())
    assert banner.height() == banner.heightForWidth(banner.width())
