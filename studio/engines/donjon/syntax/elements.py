"""Parses the sentences that say what something is, and where."""

from studio.core.problems import Fix
from studio.engines.donjon.french.phrases import INDEFINITE, parse_phrase
from studio.engines.donjon.french.words import singular
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.mistakes import meant_way
from studio.engines.donjon.syntax.phrases import clause, number, position
from studio.engines.donjon.syntax.reporter import certain, inserting, removing, replacing
from studio.engines.donjon.syntax.tree.base import Name, Position
from studio.engines.donjon.syntax.tree.declarations import (
    Attribute,
    Declaration,
    ElementDeclaration,
    KindDeclaration,
    Reach,
    Unit,
)
from studio.engines.donjon.syntax.words import Words

PRONOUNS = ("il", "elle", "ils", "elles", "celui-ci", "celle-ci", "ceux-ci", "celles-ci")

_COPULAS = ("est", "sont", "trouve", "trouvent")
_INITIALISED = "initialisé|initialisée|initialisés|initialisées"
_INITIAL = f"*? {_INITIALISED} à # *?"
_UNITS = ("*? avec l' unité *", "*? exprimé|exprimée|exprimés|exprimées en *")
_PLACING = "*? (à|a|au|aux|en|près|devant|derrière|entre|chez|vers|contre) *"
_SCOPE = "(commun|commune|communs|communes|propre|propres)"


def parse_element(words: Words) -> Declaration | None:
    """`X est un K a, b et c POSITION`, where all that follows the verb is optional."""
    found = clause(words, _COPULAS)
    if found is None or not found.rest or '"' in words.lower:
        return None
    subject, markers = without_markers(found.subject)
    rest, kind = found.rest, None
    if len(rest) > 1 and rest.first in INDEFINITE and not found.negated:
        rest, kind = rest[2:], rest[1:2].bare_name()
    if subject.first in ("un", "une") and not (kind and singular(kind.key) == "ressource"):
        attributes = parse_attributes(rest, negated=found.negated)
        return KindDeclaration(words.span, _checked_name(subject), kind, attributes)
    is_counted = subject.first == "des" or subject.first.isdecimal()
    if is_counted and not (kind and singular(kind.key) == "ressource"):
        words.reporter.report(diagnostics.COUNTED_SUBJECT, subject[:1].span)
    is_pronoun = len(subject) == 1 and subject.first in (*PRONOUNS, "c'", "ce")
    name = None if is_pronoun else _checked_name(subject)
    locates = found.verb.startswith("trouve")
    rest, reach = _take_reach(rest)
    rest, initial = _take_initial(rest)
    rest, unit = _take_unit(rest)
    rest, positions = _take_positions(rest)
    if positions and rest.lower[-1:] == ["ici"]:
        words.reporter.report(
            diagnostics.TWO_POSITIONS, rest[-1:].span, fix=removing(rest[-1:].span)
        )
        rest = rest[:-1]
    if locates and (not positions or (rest and not kind)):
        raise found.rest.error(diagnostics.POSITION_EXPECTED)
    if kind and name:
        rest = _without_garbled_end(rest)
    attributes = parse_attributes(rest, negated=found.negated, strict=bool(kind and name))
    pronoun = subject.first if is_pronoun else ""
    return ElementDeclaration(
        words.span, name, pronoun, markers, kind, attributes, positions, initial, unit, reach,
        introduces=not locates,
    )  # fmt: skip


def parse_attributes(words: Words, *, negated: bool, strict: bool = False) -> tuple[Attribute, ...]:
    """`fermé, fixé et non ouvrable`. Unless `strict`, several words may make one attribute."""
    attributes: list[Attribute] = []
    for edge in (words[:1], words[-1:]):
        if strict and edge.first == "et":
            words.reporter.report(diagnostics.DANGLING_ET, edge.span, fix=removing(edge.span))
    if strict and "," in words.lower and "et" not in words.lower:
        comma = [word for word in words if word.first == ","][-1].span
        words.reporter.report(
            diagnostics.MISSING_LAST_ET, comma, fix=certain(replacing(comma, " et"))
        )
    for item in words.split((",", "et")):
        pieces = _adjectives(item)
        if len(pieces) > 1:
            kind = diagnostics.MISSING_ET if strict else diagnostics.JOINED_ATTRIBUTES
            is_last = len(pieces) == 2 and item.span.end == words.span.end
            fix = inserting(pieces[0].span.end, " et" if is_last else ",")
            words.reporter.report(kind, item.span, fix=fix, words=item.text)
        for piece in pieces if strict else [item]:
            denied = len(piece) > 1 and piece.first == "non"
            attributes.append(Attribute(piece.span, piece[denied:].bare_name(), denied != negated))
    return tuple(attributes)


def parse_unit(words: Words) -> Unit:
    """`pièces (f)` or `la pépite`."""
    words, markers = without_markers(words)
    name = words.name()
    feminine = "f" in markers or ("m" not in markers and name.article in ("la", "une"))
    return Unit(name.span, singular(name.text) if len(name.text) > 2 else name.text, feminine)


def _without_garbled_end(words: Words) -> Words:
    """A faulty position or initial value is one error, and not a row of unknown states."""
    for pattern, kind in (
        (f"*? ({_INITIALISED}) *", diagnostics.INITIAL_VALUE),
        (_PLACING, diagnostics.POSITION_EXPECTED),
        ("*? (dans|sur|sous)", diagnostics.POSITION_EXPECTED),
    ):
        if found := words.match(pattern):
            end = words[len(found[0]) :]
            words.reporter.report(kind, end.span, fix=_mending(end))
            return found[0]
    return words


def _mending(end: Words) -> Fix | None:
    if found := end.match(f"{_INITIALISED} (a) #"):
        return certain(replacing(found[0].span, "à"))
    way = meant_way(end)
    return replacing(end.span, way) if way else None


def _adjectives(item: Words) -> list[Words]:
    """Cut at spaces, but not after `non`."""
    tokens = item.tokens
    cuts = [
        index
        for index in range(1, len(tokens))
        if tokens[index].start > tokens[index - 1].end and tokens[index - 1].word != "non"
    ]
    return [item[start:end] for start, end in zip([0, *cuts], [*cuts, len(item)], strict=True)]


def _checked_name(words: Words) -> Name:
    name = words.name()
    if parse_phrase(words.text) is None:
        words.reporter.report(diagnostics.COMPLEX_NAME, name.span, name=name.text)
    return name


def without_markers(words: Words) -> tuple[Words, tuple[str, ...]]:
    if words.lower[-1] != ")" or "(" not in words.lower[1:]:
        return words, ()
    start = words.lower.index("(", 1)
    return words[:start], tuple(marker.text for marker in words[start + 1 : -1].split((",",)))


def _take_reach(words: Words) -> tuple[Words, Reach | None]:
    state = None
    if found := words.match(f"*? {_SCOPE} dans|aux les? lieux *"):
        state = found[2].bare_name()
    elif not (found := words.match(f"*? {_SCOPE} à tous|chaque les? lieu|lieux")):
        return words, None
    return found[0], Reach(words[len(found[0]) :].span, found[1].first.startswith("c"), state)


def _take_initial(words: Words) -> tuple[Words, int | float | None]:
    found = words.match(_INITIAL)
    if not found or not (initial := number(found[1])):
        return words, None
    if not found[1].first.isdecimal():
        words.reporter.report(diagnostics.INITIAL_VALUE, initial.span)
    return Words(words.source, found[0].tokens + found[2].tokens, words.reporter), initial.value


def _take_unit(words: Words) -> tuple[Words, Unit | None]:
    for pattern in _UNITS:
        if found := words.match(pattern):
            return found[0], parse_unit(found[1])
    return words, None


def _take_positions(words: Words) -> tuple[Words, tuple[Position, ...]]:
    """Take `au nord du salon et à l’est de la cour` off the end."""
    start = next((index for index in range(len(words)) if position(words[index:])), None)
    if start is None:
        return words, ()
    rest, positions = words[start:], []
    for index in range(len(rest) - 2, 0, -1):
        if rest.lower[index] in (",", "et") and (last := position(rest[index + 1 :])):
            positions.append(last)
            rest = rest[:index]
    first = position(rest)
    if first is None:
        raise rest.error(diagnostics.POSITION_EXPECTED)
    return words[:start], (first, *reversed(positions))
