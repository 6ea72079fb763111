"""Renames something everywhere, and keeps the French around it right."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextEdit
from studio.core.search import Query
from studio.engines.donjon.analysis.search import Edits
from studio.engines.donjon.analysis.symbols import Symbol, SymbolKind
from studio.engines.donjon.compiler.binding.names import ARGUMENTS, VARIABLES
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.french.phrases import NounPhrase, parse_phrase, phrase_of, plain
from studio.engines.donjon.french.words import (
    agree,
    capitalise,
    elides,
    fold,
    is_infinitive,
    keywords,
)
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import walk
from studio.engines.donjon.syntax.tree.instructions import RunCommand
from studio.engines.donjon.world.bound.conditions import Equals
from studio.engines.donjon.world.bound.operands import Argument, Text
from studio.engines.donjon.world.kinds import direction_named, kind_key
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Element

BUILT_IN = ProblemKind(
    Severity.ERROR,
    "rename-built-in",
    QT_TRANSLATE_NOOP("donjon", "“{name}” belongs to the language or to the standard actions."),
)
UNFIT_NAME = ProblemKind(
    Severity.ERROR,
    "rename-unfit",
    QT_TRANSLATE_NOOP("donjon", "The game would not take “{name}” for a name of this sort."),
)
NAME_TAKEN = ProblemKind(
    Severity.ERROR, "rename-taken", QT_TRANSLATE_NOOP("donjon", "“{name}” already has a meaning.")
)

_NOUNS = re.compile(r"[^\W\d](?:[\w'’ ,]|-(?!-))*(?<=\w)")
_ONE_WORD = re.compile(r"[^\W\d]\w*")
_RESERVED = frozenset({*ARGUMENTS, *VARIABLES})
_ARTICLE = re.compile(
    r"(?<![\w-])(?:(?:de |à )?(?:l[ea] +|l['’])|(?:du|au|une?|de) +|d['’])\Z", re.IGNORECASE
)
_GENDER_MARK = re.compile(r" *\(([fm])\)")
_LOOK_BACK = 12


def require_renameable(symbol: Symbol) -> None:
    if not symbol.definitions or any(span.source.stock for span in symbol.definitions):
        raise ProblemError(BUILT_IN.at(name=symbol.name))


def rename(build: Build, symbol: Symbol, name: str) -> Edits:
    """The edits that give a symbol a new name, or `ProblemError`. Prose is left alone.

    A noun may come with its article, which then sets its gender.
    """
    require_renameable(symbol)
    phrase = _checked(build.story, symbol, " ".join(name.split()))
    edits: Edits = defaultdict(list)
    for span in dict.fromkeys(
        [*symbol.uses, *_in_commands(build, symbol), *_in_comparisons(build.story, symbol)]
    ):
        if symbol.category in (SymbolKind.ELEMENT, SymbolKind.KIND):
            edits[span.source] += _noun_edits(symbol, span, phrase)
        elif word := _word_for(symbol, span.text, phrase.bare):
            edits[span.source].append(TextEdit(span.start, span.end, word))
    return {source: changes for source, changes in edits.items() if changes}


def _checked(story: Story, symbol: Symbol, name: str) -> NounPhrase:
    if symbol.category is SymbolKind.ELEMENT:
        phrase = parse_phrase(name) if _NOUNS.fullmatch(name) else None
    else:
        phrase = parse_phrase(name) if symbol.category is SymbolKind.KIND else phrase_of(name)
        is_word = phrase and _ONE_WORD.fullmatch(
            phrase.bare if symbol.category is SymbolKind.KIND else name
        )
        if not is_word or (symbol.category is SymbolKind.VERB and not is_infinitive(name)):
            phrase = None
    if phrase is None:
        raise ProblemError(UNFIT_NAME.at(name=name))
    if phrase.key != fold(symbol.name) and _is_taken(story, symbol.category, phrase):
        raise ProblemError(NAME_TAKEN.at(name=phrase.bare))
    return phrase


def _is_taken(story: Story, category: SymbolKind, phrase: NounPhrase) -> bool:
    key = phrase.key
    match category:
        case SymbolKind.ELEMENT:
            return bool(story.lexicon.element(key) or key in _RESERVED or direction_named(key))
        case SymbolKind.KIND:
            return kind_key(key) in story.kinds
        case SymbolKind.STATE:
            return story.states.find(phrase.bare.lower()) is not None
        case SymbolKind.ROUTINE:
            return key in map(fold, story.routines)
        case SymbolKind.VERB:
            return key in map(fold, story.verbs)


def _in_commands(build: Build, symbol: Symbol) -> Iterator[Span]:
    """Where `exécuter la commande "…"` types the name, which the compiler sees only as text."""
    if symbol.category not in (SymbolKind.ELEMENT, SymbolKind.VERB):
        return
    query = Query(symbol.name, whole_words=True)
    resolved = [span for span, _ in build.references]
    for node in (node for declaration in build.declarations for node in walk(declaration)):
        if isinstance(node, RunCommand) and node.command:
            source, start, _ = node.command.span
            for match in query.find(node.command.span.text):
                span = Span(source, start + match.start(), start + match.end())
                if not _is_part_of_another(build.story, span) and not any(
                    other.source is source and other.start <= span.start < other.end
                    for other in resolved
                ):
                    yield span


def _in_comparisons(story: Story, symbol: Symbol) -> Iterator[Span]:
    """`si ceci vaut "anneau"` holds in the official player only while a thing has that name."""
    for node in story.own_code() if symbol.category is SymbolKind.ELEMENT else ():
        match node:
            case Equals(subject=Argument(), other=Text(span=span, raw=raw)):
                if fold(raw) == fold(symbol.name):
                    start = span.start + span.text.index(raw)
                    yield Span(span.source, start, start + len(raw))


def _is_part_of_another(story: Story, span: Span) -> bool:
    """Whether `porte` here is only the start of `porte rouge`."""
    onwards, name = fold(span.source.text[span.start : span.start + 200]), fold(span.text)
    return any(
        element.key.startswith(f"{name} ") and onwards.startswith(element.key)
        for element in story.elements
    )


def _word_for(symbol: Symbol, written: str, word: str) -> str | None:
    """The new word, agreeing as the old one did. A synonym of a verb stays as it is."""
    if symbol.category is not SymbolKind.STATE:
        return word if fold(written) == fold(symbol.name) else None
    for is_feminine, is_plural in ((False, False), (False, True), (True, False), (True, True)):
        if written.lower() == agree(symbol.name, is_feminine=is_feminine, is_plural=is_plural):
            return agree(word, is_feminine=is_feminine, is_plural=is_plural)
    return word


def _noun_edits(symbol: Symbol, span: Span, phrase: NounPhrase) -> Iterator[TextEdit]:
    old, written = phrase_of(symbol.name), set(keywords(span.text))
    forms = (
        (old, phrase),
        (old.in_plural(), phrase.in_plural()),
        (old.in_singular(), phrase.in_singular()),
    )
    new = next((new for form, new in forms if written <= set(form.keywords)), None)
    if new is None:
        return  # a synonym or a pronoun, which still means the same
    text = span.source.text
    article = _ARTICLE.search(text, max(0, span.start - _LOOK_BACK), span.start)
    is_feminine = _is_feminine(symbol, phrase, article[0] if article else "")
    is_elided = phrase.determiner == "l'" or (
        phrase.determiner not in ("le", "la") and elides(new.bare)
    )
    start, words = span.start, new.bare
    if article:
        start = article.start()
        words = _article_for(article[0], is_feminine=is_feminine, is_elided=is_elided) + words
    yield TextEdit(start, span.end, words)
    if span in symbol.definitions and symbol.category is SymbolKind.ELEMENT:
        if mark := _GENDER_MARK.match(text, span.end):
            yield TextEdit(*mark.span(1), "f" if is_feminine else "m")
        elif (
            is_feminine and (is_elided or not article) and "(" not in text[span.end : span.end + 2]
        ):
            yield TextEdit(span.end, span.end, " (f)")


def _is_feminine(symbol: Symbol, phrase: NounPhrase, old_article: str) -> bool:
    for article in (phrase.determiner, *old_article.lower().split()):
        if article in ("la", "une", "le", "un", "du", "au"):
            return article in ("la", "une")
    return isinstance(symbol.named, Element) and symbol.named.feminine


def _article_for(old: str, *, is_feminine: bool, is_elided: bool) -> str:
    """`du ` becomes `de la ` or `de l’`, and so on."""
    first = plain(old).split()[0]
    apostrophe = "'" if "'" in old else "’"
    definite = f"l{apostrophe}" if is_elided else "la " if is_feminine else "le "
    if first in ("un", "une"):
        new = "une " if is_feminine else "un "
    elif plain(old).strip() in ("de", "d'"):
        new = f"d{apostrophe}" if is_elided else "de "
    elif first in ("de", "du"):
        new = "du " if definite == "le " else f"de {definite}"
    elif first in ("à", "au"):
        new = "au " if definite == "le " else f"à {definite}"
    else:
        new = definite
    return capitalise(new) if old[0].isupper() else new
