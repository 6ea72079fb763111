"""What the pointer's rest on a word of the source tells."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from studio.editors.donjon.names import shown_value
from studio.engines.donjon import Build, State
from studio.engines.donjon.analysis import Symbol, article_at, symbol_at
from studio.engines.donjon.replay import Subject, value_of
from studio.engines.donjon.world import Element, Story

_FORMS_SHOWN = 4


def hover_notes(
    build: Build | None, shown: tuple[Story, State] | None, text: str, offset: int
) -> list[str]:
    """A name's declaration and its value in the `shown` game, or else a keyword's form."""
    sources = (file.span.source for file in (build.files if build else ()))
    source = next((each for each in sources if each.text == text), None)
    if build and source and (symbol := symbol_at(build, source, offset)) and symbol.definitions:
        return [*_declarations(symbol), *_value(symbol, shown)]
    article = article_at(text, offset)
    return [article.form, article.summary] if article else []


def _declarations(symbol: Symbol) -> list[str]:
    spans = symbol.definitions[:_FORMS_SHOWN]
    return [span.source.text.split("\n")[span.line - 1].strip() for span in spans]


def _value(symbol: Symbol, shown: tuple[Story, State] | None) -> list[str]:
    if shown is None or not isinstance(symbol.named, Element):
        return []
    story, state = shown
    if (element := story.lexicon.element(symbol.named.key)) is None:
        return []
    value = shown_value(value_of(state, Subject(element.id)))
    return [QCoreApplication.translate("Hover", "Now: {value}").format(value=value)]
