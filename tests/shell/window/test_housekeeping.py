import gc
import weakref

import pytest


@pytest.fixture
def only_deliberate_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("only_deliberate_collections")
def test_garbage_is_collected_even_while_tabs_keep_closing(qtbot, studio, file):
    class Knot:
        pass

    knot = Knot()
    knot.itself = knot
    alive = weakref.ref(knot)
    del knot

    def collected_after_one_more_close():
        assert studio.workspace.close_page(studio.workspace.open(file))
        return alive() is None

    qtbot.waitUntil(collected_after_one_more_close, timeout=30_000)
