"""The pictures of the zwadrax guide."""

from collections.abc import Iterator

from studio.editors.zwadrax import PLUGIN
from studio.editors.zwadrax.tab import LevelTab
from studio.engines.zwadrax import Cell, Tile
from studio.engines.zwadrax.editing import paint
from studio.shell.screenshot import settle
from studio.shell.window.main_window import MainWindow

_TELEPORT_SWITCH, _ON_THE_LADDER = Cell(7, 6), Cell(6, 0)


def pictures(window: MainWindow) -> Iterator[str]:
    sample = window.workspace.open_sample(PLUGIN, PLUGIN.samples[0])
    assert isinstance(sample, LevelTab)
    folder = sample.document.suggested_path.parent
    tab = window.workspace.open(folder / "12-the-long-way.solution.zws")
    assert isinstance(tab, LevelTab)
    window.workspace.close_page(sample)
    drawing, playback = tab.drawing, tab.plays.playback
    drawing.toolbox.activate(drawing.toolbox.wire)
    playback.seek(len(playback.inputs) // 2)
    yield "editor"

    drawing.show_cell(_TELEPORT_SWITCH)
    drawing.options.text.trigger()
    drawing.options.walkable.trigger()
    tab.playing.hint.trigger()
    settle(window)
    yield "text"

    for action in (drawing.options.text, drawing.options.walkable, tab.playing.hint):
        action.trigger()
    drawing.state.update(selected_wire=None)
    drawing.state.commit("", paint(drawing.state.level, [_ON_THE_LADDER], Tile.WALL))
    settle(window)
    tab.reveal(tab.store.check({})[0])
    yield "broken"
    tab.document.undo_stack.undo()
