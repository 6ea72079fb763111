"""Tells a story tab's fixer what its fixes act on."""

from __future__ import annotations

from functools import partial

from studio.core.problems import Problem
from studio.core.text_fixes import Texts, TextTarget
from studio.editors.donjon.live_build import LiveBuild
from studio.engines.donjon.replay import ConvertToUtf8
from studio.shell.code import replace_together
from studio.shell.problems import Fixer


def add_story_fixes(fixer: Fixer, live: LiveBuild) -> None:
    fixer.add_target(TextTarget(live.texts, live.problems_with, partial(_write, live)))

    def convert_to_utf8(problem: Problem, _request: ConvertToUtf8) -> None:
        if (document := live.document_at(problem.path)) is not None:
            fixer.applying.emit(problem)
            document.convert_to_utf8()
            live.current()

    fixer.add_handler(ConvertToUtf8, convert_to_utf8)


def _write(live: LiveBuild, texts: Texts, title: str) -> None:
    documents = ((live.document_at(path), text) for path, text in texts.items())
    replace_together({document.buffer: text for document, text in documents if document}, title)
    live.current()
