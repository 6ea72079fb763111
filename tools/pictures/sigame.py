"""The pictures of the SIGame guide."""

from collections.abc import Callable, Iterator

from studio.editors.sigame import PLUGIN
from studio.editors.sigame.tab import PackageTab
from studio.engines.sigame import Decision, Do, Question, walk_questions
from studio.engines.sigame.editing.answers import AnswerKind, kind_of
from studio.shell.samples import preferred_sample
from studio.shell.window.main_window import MainWindow


def pictures(window: MainWindow) -> Iterator[str]:
    tab = window.workspace.open_sample(PLUGIN, preferred_sample(PLUGIN))
    assert isinstance(tab, PackageTab)

    def select(wanted: Callable[[Question], object]) -> None:
        questions = walk_questions(tab.session.package)
        tab.session.select(next(address for address, *_, question in questions if wanted(question)))

    select(lambda question: any(item.type == "image" for item in question.items()))
    for decision in (Decision(Do.PRESS, 1), Decision(Do.WRONG, 1), Decision(Do.PRESS, 2)):
        tab.game.playback.play(decision)
    yield "board"

    select(lambda question: kind_of(question) is AnswerKind.OPTIONS)
    yield "options"

    select(lambda question: question.type == "stake")
    tab.pages.inspector.show_step(1)
    yield "scenario"

    tab.pages.show_page(tab.pages.library)
    tab.pages.library.content.select(tab.session.package.media[0].key)
    yield "media"
