"""Parses conditions.

`et si` and `ou si` start a new condition, while a bare `et`, `ou`, `ni`, `soit` or `mais pas` goes
on with the subject and verb before it: `ceci est un contenant et ouvert mais pas vide`.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from studio.engines.donjon.french.phrases import DEFINITE
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.mistakes import meant_possession, meant_sign
from studio.engines.donjon.syntax.phrases import clause, whole_number
from studio.engines.donjon.syntax.reporter import certain, inserting, problem_at, replacing
from studio.engines.donjon.syntax.tree.base import Condition, Name
from studio.engines.donjon.syntax.tree.conditions import (
    Chance,
    Comparison,
    Existence,
    Firing,
    Junction,
    Link,
    Operand,
    Verb,
)
from studio.engines.donjon.syntax.words import Grammar, ParseError, Words

DEEPEST_BRACKETS = 12

_VERB_FORMS = {
    Verb.IS: "est sont",
    Verb.EQUALS: "vaut valent",
    Verb.EXCEEDS: "dépasse dépassent",
    Verb.REACHES: "atteint atteignent",
    Verb.OWNS: "possède possèdent",
    Verb.WEARS: "porte portent",
    Verb.CONTAINS: "contient contiennent inclut incluent",
    Verb.IS_LOCATED: "trouve trouvent",
    Verb.STARTS_WITH: "commence",
    Verb.ENDS_WITH: "termine",
    Verb.REACTS: "réagit réagissent",
}
_VERBS = {form: verb for verb, forms in _VERB_FORMS.items() for form in forms.split()}
_ORDINALS = ("première", "deuxième", "troisième")


class _Operator(NamedTuple):
    spellings: tuple[tuple[str, ...], ...]
    link: Link
    starts_new_clause: bool = False


# From the loosest to the tightest.
_OPERATORS = (
    _Operator((("ou", "si"), ("ou", "que"), ("ou", "qu'")), Link.ANY, starts_new_clause=True),
    _Operator((("et", "si"), ("et", "que"), ("et", "qu'")), Link.ALL, starts_new_clause=True),
    _Operator((("ainsi", "que"), ("mais",)), Link.ALL),
    _Operator((("soit",),), Link.EXACTLY_ONE),
    _Operator((("ni",),), Link.ALL),
    _Operator((("ou",),), Link.ANY),
    _Operator((("et",),), Link.ALL),
)
_OPERATOR_WORDS = frozenset(words[0] for operator in _OPERATORS for words in operator.spellings)

OperandParser: TypeAlias = Callable[[Words], Operand]


class _Opening(NamedTuple):
    """The subject and verb that later complements share."""

    subject: Name
    verb: Verb
    negated: bool


def parse_condition(words: Words, operand: OperandParser) -> Condition:
    """Parse non-empty words, or raise `ParseError`."""
    depth = 0
    for index, word in enumerate(words.lower):
        if word == "qu'" and words.lower[index - 1] in ("et", "ou"):
            span = words[index : index + 1].span
            words.reporter.report(diagnostics.ELIDED_QUE, span, fix=certain(replacing(span, "si ")))
        depth += (word == "(") - (word == ")")
        if depth > DEEPEST_BRACKETS:
            raise words.error(diagnostics.DEEP_NESTING, limit=DEEPEST_BRACKETS)
        if depth < 0:
            break
    if depth:
        raise words.error(diagnostics.UNBALANCED_BRACKETS)
    return _ConditionParser(words, operand).parse(words, fresh=True, negated=None)


class _ConditionParser:
    def __init__(self, whole: Words, operand: OperandParser) -> None:
        self._whole = whole
        self._operand = operand
        self._opening: _Opening | None = None

    def parse(self, words: Words, *, fresh: bool, negated: bool | None) -> Condition:
        """`negated` overrides the negation that a complement would take over from its verb."""
        words = _unwrapped(words)
        if not words:
            raise self._whole.error(diagnostics.CONDITION_EXPECTED)
        if not _OPERATOR_WORDS.isdisjoint(words.lower):
            for operator in _OPERATORS:
                if len(parts := _cut(words, operator)) > 1:
                    return self._junction(words, operator, parts, fresh, negated)
        if fresh:
            return _SPECIAL.parse(words) or self._comparison(words, negated)
        if (
            self._opening
            and clause(words, _VERBS)
            and words.first in DEFINITE | {"ceci", "cela", "ici"}
        ):
            fix = inserting(words.span.start, "si ")
            words.reporter.report(diagnostics.MISSING_SI, words.span, fix=fix)
        return self._continuation(words, words, negated)

    def _junction(
        self,
        words: Words,
        operator: _Operator,
        parts: list[Words],
        fresh: bool,
        negated: bool | None,
    ) -> Condition:
        keyword = operator.spellings[-1][0]
        if keyword in ("ni", "soit"):
            # What stands before the first one is the subject and the verb.
            lead, *parts = parts
            if lead and fresh:
                self._open(lead)
            fresh, negated = False, keyword == "ni"
        conditions = [self.parse(parts[0], fresh=fresh, negated=negated)]
        for part in parts[1:]:
            if operator.starts_new_clause:
                conditions.append(self.parse(part, fresh=True, negated=None))
            elif keyword == "mais" and part.first in ("pas", "plus", "bien"):
                conditions.append(self.parse(part[1:], fresh=False, negated=part.first != "bien"))
            else:
                conditions.append(self.parse(part, fresh=False, negated=negated))
        return Junction(words.span, operator.link, tuple(conditions))

    def _open(self, words: Words) -> Words:
        """Take the subject and the verb, and return what is left."""
        found = clause(words, _VERBS)
        if found is None:
            raise _no_verb(words)
        self._opening = _Opening(found.subject.name(), _VERBS[found.verb], found.negated)
        return found.rest

    def _comparison(self, words: Words, negated: bool | None) -> Condition:
        return self._continuation(words, self._open(words), negated)

    def _continuation(self, words: Words, rest: Words, negated: bool | None) -> Condition:
        if self._opening is None:
            raise words.error(diagnostics.CONDITION_EXPECTED)
        subject, verb, inherited = self._opening
        negated = inherited if negated is None else negated
        if verb is Verb.REACTS:
            return Comparison(words.span, subject, verb, negated, None)
        relation = rest.first if rest.first in ("dans", "sur", "sous") and len(rest) > 1 else ""
        rest = rest[bool(relation) or rest.first == "par" :]
        if verb is Verb.IS and len(rest) > 2 and rest.lower[1] in ("à", "au", "aux"):
            order = rest.key[:9]
            if order in ("superieur", "inferieur"):
                verb = Verb.EXCEEDS if order == "superieur" else Verb.REACHES
                better = "dépasse" if order == "superieur" else "n’atteint pas"
                words.reporter.report(
                    diagnostics.OFFICIAL_IGNORES, rest[:2].span, words=rest[:2].text, better=better
                )
                negated, rest = negated != (order == "inferieur"), rest[2:]
        if not rest:
            raise words.error(diagnostics.CONDITION_EXPECTED)
        return Comparison(words.span, subject, verb, negated, self._operand(rest), relation)


def _no_verb(words: Words) -> ParseError:
    if sign := meant_sign(words):
        span, written, verb = sign
        fix = replacing(span, f" {verb} ")
        return ParseError(
            problem_at(diagnostics.SIGN_IN_CONDITION, span, fix=fix, words=verb, sign=written)
        )
    if possession := meant_possession(words):
        fix = replacing(*possession)
        return ParseError(problem_at(diagnostics.AVOIR_IN_CONDITION, possession[0], fix=fix))
    return words.error(diagnostics.CONDITION_EXPECTED)


def _unwrapped(words: Words) -> Words:
    """Without a leading `si`, or brackets round the whole."""
    while words.first == "si" or (words.first == "(" and _outside(words) == [len(words) - 1]):
        words = words[1:] if words.first == "si" else words[1:-1]
    return words


def _outside(words: Words) -> list[int]:
    """The indexes at which no bracket is left open."""
    depth, indexes = 0, []
    for index, word in enumerate(words.lower):
        depth += (word == "(") - (word == ")")
        if depth == 0:
            indexes.append(index)
    return indexes


def _cut(words: Words, operator: _Operator) -> list[Words]:
    parts, start = [], 0
    for index in _outside(words):
        for spelling in operator.spellings:
            if index >= start and tuple(words.lower[index : index + len(spelling)]) == spelling:
                parts.append(words[start:index])
                start = index + len(spelling)
    return [*parts, words[start:]]


_SPECIAL: Grammar[Condition] = Grammar()


@_SPECIAL.form("un|1 tirage à|de? _ chance|chances sur _ (réussit|échoue)")
def _chance(words: Words, chances: Words, total: Words, result: Words) -> Condition:
    wins, out_of = whole_number(chances), whole_number(total)
    if not wins or not out_of or not 0 < wins <= out_of:
        raise words.error(diagnostics.CONDITION_EXPECTED)
    return Chance(words.span, wins, out_of, negated=result.key == "echoue")


@_SPECIAL.form(f"la? règle ne? se déclenche (pas|plus)? pour la ({'|'.join(_ORDINALS)}) fois")
def _firing(words: Words, negation: Words, ordinal: Words) -> Condition:
    time = [word[0] for word in _ORDINALS].index(ordinal.first[0]) + 1
    return Firing(words.span, time, bool(negation))


@_SPECIAL.form("(UN|aucun|aucune) * n'? existe? pour|vers *")
def _existence(words: Words, article: Words, what: Words, subject: Words) -> Condition | None:
    if len(what) > 2 or (what.lower[-1] in _VERBS and len(what) > 1):
        return None
    return Existence(words.span, what.bare_name(), subject.name(), article.first.startswith("au"))
