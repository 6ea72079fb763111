"""Finds slips of typing in an author's texts."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Fix, ProblemKind, Severity
from studio.engines.sigame.checks.findings import Finding, node_fix
from studio.engines.sigame.editing.texts import TextLocation, own_texts, rewrite_own
from studio.engines.sigame.tree import Node

DOUBLED_WORD = ProblemKind(
    Severity.WARNING, "doubled-word", QT_TRANSLATE_NOOP("sigame", "“{word}” is written twice.")
)
MIXED_ALPHABETS = ProblemKind(
    Severity.WARNING,
    "mixed-alphabets",
    QT_TRANSLATE_NOOP("sigame", "The Russian word “{word}” has a Latin letter in it."),
)
UNBALANCED = ProblemKind(
    Severity.WARNING, "unbalanced", QT_TRANSLATE_NOOP("sigame", "The sign {sign} has no pair.")
)
_WRITE = QT_TRANSLATE_NOOP("sigame", "Write “{word}”")

_DOUBLED = re.compile(r"(?<![\w'’-])([^\W\d_]+) (\1)(?![\w'’-])", re.IGNORECASE)
_RIGHTLY_DOUBLED = frozenset({"that", "had", "nous", "vous", "faire"})
_LATIN, _CYRILLIC = "aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ"
_MIXED = re.compile(rf"\b(?=\w*[А-яЁё])[А-яЁё]*[{_LATIN}][А-яЁё{_LATIN}]*\b")
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_NOT_A_BRACKET = re.compile(r"""[:;=]-?[()]+|(?<=\d)"(?![^"]*")|\){2,}$""")
_LIST_MARK = re.compile(r"(?<![^\s])\w{1,2}\)")
_SIGN = re.compile(r'[()\[\]«»"]')
_PAIRS = ("()", "[]", "«»")
_NOT_PROSE = ("authors", "sources", "wrong")
_INFO = ("comments", "showman_comments")


def check_prose(node: Node) -> Iterator[Finding]:
    """A quotation may run over several items of a field, so signs are paired in the whole field."""
    fields: dict[str, list[str]] = {}
    for spot, text in own_texts(node):
        if spot.field not in _NOT_PROSE:
            fields.setdefault(spot.field, []).append(text)
            yield from _check_words(text, _shown(spot.field), partial(_fix, node, spot))
    for field, texts in fields.items():
        if sign := _unpaired("\n".join(texts)):
            yield Finding(UNBALANCED.at(sign=sign), _shown(field))


def _shown(field: str) -> str:
    return "info" if field in _INFO else field


def _check_words(text: str, field: str, fix: Callable[[str, str], Fix]) -> Iterator[Finding]:
    for found in _DOUBLED.finditer(text):
        # With a capital it is a name, such as Bora Bora.
        if found[2].islower() and found[2] not in _RIGHTLY_DOUBLED:
            yield Finding(DOUBLED_WORD.at(word=found[2], fixes=[fix(found[0], found[1])]), field)
    for word in () if text.isascii() else dict.fromkeys(_MIXED.findall(text)):
        right = fix(word, word.translate(_TO_CYRILLIC))
        yield Finding(MIXED_ALPHABETS.at(word=word, fixes=[right]), field)


def _unpaired(text: str) -> str:
    if not _SIGN.search(text) or len(text) < 3:
        return ""
    plain = _NOT_A_BRACKET.sub("", text)
    for opening, closing in (tuple(pair) for pair in _PAIRS):
        if text.count(opening) != text.count(closing):
            extra = plain.count(opening) - plain.count(closing)
            # Russian closes nested quotations with one sign, and `1)` opens nothing.
            is_nested = opening == "«" and closing in plain
            if extra > 0 and not is_nested:
                return opening
            if extra < (-len(_LIST_MARK.findall(plain)) if closing == ")" else 0):
                return closing
    return '"' if text.count('"') % 2 and plain.count('"') == 1 else ""


def _fix(node: Node, spot: TextLocation, wrong: str, right: str) -> Fix:
    def rewrite(where: TextLocation, text: str) -> str:
        return re.sub(rf"\b{re.escape(wrong)}\b", right, text) if where == spot else text

    return node_fix(node, lambda each: rewrite_own(each, rewrite), _WRITE, word=right)
