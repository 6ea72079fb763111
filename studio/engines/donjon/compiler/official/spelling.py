"""The keywords and states that the official engine knows in one spelling only."""

import re
from collections.abc import Iterator, Mapping

from studio.engines.donjon.compiler.context import Referent
from studio.engines.donjon.compiler.official.differences import (
    FAILS,
    MISREADS,
    REFUSES,
    Difference,
    respelt,
)
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tokens import TokenKind, scan
from studio.engines.donjon.syntax.tree.base import Name, Node, walk
from studio.engines.donjon.syntax.tree.declarations import File
from studio.engines.donjon.syntax.tree.texts import Literal, Part, Text
from studio.engines.donjon.world.states import StateRules

_REFUSED = {
    "abreviation": "abréviation",
    "desactiver": "désactiver",
    "initialise": "initialisé",
    "initialisee": "initialisée",
    "interpreter": "interpréter",
    "reussit": "réussit",
    "echoue": "échoue",
    "scene": "scène",
    "theme": "thème",
}
_FAILING = {
    "decharger": "décharger",
    "declenche": "déclenche",
    "decrire": "décrire",
    "deplacer": "déplacer",
    "deuxieme": "deuxième",
    "ecran": "écran",
    "enumerer": "énumérer",
    "executer": "exécuter",
    "premiere": "première",
    "reaction": "réaction",
    "troisieme": "troisième",
}
_SHOUTED = ("EST", "SONT", "ET", "OU", "UN", "UNE", "DANS", "SUR", "SOUS", "VAUT")
_SUSPECT = re.compile(rf"\b(?:(?i:{'|'.join([*_REFUSED, *_FAILING])})|{'|'.join(_SHOUTED)})\b")
_AGREEMENT = re.compile(r"(?<=.)e?s?$")


def keyword_differences(file: File) -> Iterator[Difference]:
    """One search of the text is much quicker than a look at every keyword, and hits are rare."""
    source = file.span.source
    for found in _SUSPECT.finditer(source.text):
        span, word = Span(source, *found.span()), found[0].lower()
        declaration = next((each for each in file.declarations if _holds(each, span)), None)
        if declaration is None:
            continue
        holders = (each for each in walk(declaration) if _holds(each, span))
        node = min(holders, key=lambda each: each.span.end - each.span.start)
        if not _is_keyword(node, span):
            continue
        if found[0] in _SHOUTED:
            yield respelt(MISREADS, span, word)
        elif word != "reaction" or _is_short_reaction(declaration):
            refused = word in _REFUSED or node.span.text.lower().startswith("afficher")
            spelling = (_REFUSED | _FAILING)[word]
            spelling = spelling.capitalize() if found[0][0].isupper() else spelling
            yield respelt(REFUSES if refused else FAILS, span, spelling)


def state_differences(references: Mapping[Span, Referent]) -> Iterator[Difference]:
    """A state that no sentence declares is known only by its first spelling, less an e or an s."""
    for span, state in references.items():
        if not isinstance(state, StateRules):
            continue
        written = span.text
        if written != written.lower() and span != state.span:
            if state.span is None or state.span.text != written:
                yield respelt(MISREADS, span, written.lower())
        elif not state.declared and _stem(written.lower()) != _stem(state.name):
            yield respelt(MISREADS, span, state.name)


def _stem(adjective: str) -> str:
    return _AGREEMENT.sub("", adjective, count=1)


def _holds(node: Node, word: Span) -> bool:
    return node.span.start <= word.start < node.span.end


def _is_keyword(node: Node, word: Span) -> bool:
    if isinstance(node, Name | Literal | Text):
        return False
    if isinstance(node, Part):
        return True
    tokens = scan(word.source.text, node.span.start, node.span.end)
    token = next((each for each in tokens if each.end > word.start), None)
    return token is not None and token.kind is TokenKind.WORD and token.text == word.text


def _is_short_reaction(declaration: Node) -> bool:
    """A block's heading may lack the accent, but not `Sa réaction est …`."""
    return not declaration.span.text.lower().startswith(("reaction", "réaction"))
