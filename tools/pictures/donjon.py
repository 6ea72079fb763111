"""The pictures of the Donjon guide."""

from collections.abc import Iterator

from studio.core.text import place_of
from studio.editors.donjon import PLUGIN
from studio.editors.donjon.tab import StoryTab
from studio.engines.donjon.replay.watches import Watch
from studio.shell.screenshot import settle
from studio.shell.window.main_window import MainWindow

_CHEST_LOCKED_AGAIN = 11


def pictures(window: MainWindow) -> Iterator[str]:
    _, save, recording = PLUGIN.samples
    tab = window.workspace.open_sample(PLUGIN, save)
    assert isinstance(tab, StoryTab)
    debugger, playback = tab.debugger, tab.session.playback
    playback.seek(_CHEST_LOCKED_AGAIN + 2)
    settle(window)
    debugger.find_last_change(Watch("le coffre est verrouillé"))
    settle(window)
    playback.step_forward()
    yield "why"

    playback.previous_instruction()
    tab.links.toggle_breakpoint()
    tab.inspector.panel.setCurrentWidget(tab.inspector.map)
    yield "paused"

    debugger.breakpoints.clear()
    window.workspace.open_sample(PLUGIN, recording)
    story = tab.live.root
    story.buffer.replace_text(story.text.replace("votre ciré", "votre vieille vareuse"), "")
    tab.live.current()
    playback.seek(9)
    tab.links.show_place(story.path, place_of(story.text, story.text.index("vareuse")))
    yield "recording"
    story.undo_stack.undo()
