"""Turns a step's trace into a tree of reasons that an author can read."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.donjon.replay.outputs import readable
from studio.engines.donjon.runtime import trace
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.instructions import If

_UNDERSTOOD = QT_TRANSLATE_NOOP("donjon.replay", "Understood: {verb}")
_UNDERSTOOD_ONE = QT_TRANSLATE_NOOP("donjon.replay", "Understood: {verb}, ceci = {this}")
_UNDERSTOOD_TWO = QT_TRANSLATE_NOOP(
    "donjon.replay", "Understood: {verb}, ceci = {this}, cela = {that}"
)
_NOT_UNDERSTOOD = QT_TRANSLATE_NOOP("donjon.replay", "No action fits, so no rule ran: {reason}")
_VERDICTS = {
    trace.RuleVerdict.RUNS: QT_TRANSLATE_NOOP("donjon.replay", "{rule}: applies"),
    trace.RuleVerdict.OTHER_OBJECTS: QT_TRANSLATE_NOOP(
        "donjon.replay", "{rule}: about other objects"
    ),
    trace.RuleVerdict.OUTRANKED: QT_TRANSLATE_NOOP("donjon.replay", "{rule}: a closer rule wins"),
}
_TRUE = QT_TRANSLATE_NOOP("donjon.replay", "{condition}: true")
_FALSE = QT_TRANSLATE_NOOP("donjon.replay", "{condition}: false")
_DREW = QT_TRANSLATE_NOOP("donjon.replay", "Random draw {draw}: gives {result}")
_DREW_SUCCESS = QT_TRANSLATE_NOOP("donjon.replay", "Random draw {draw}: succeeds")
_DREW_FAILURE = QT_TRANSLATE_NOOP("donjon.replay", "Random draw {draw}: fails")
_REFUSED = QT_TRANSLATE_NOOP("donjon.replay", "Stopped here, by {title}")
_MORE = QT_TRANSLATE_NOOP("donjon.replay", "Left out of this list: {count} more")

_LONGEST = 2000


class ReasonKind(Enum):
    """The kind of a line in an explanation."""

    UNDERSTOOD = auto()
    RULE_APPLIES = auto()
    RULE_SKIPPED = auto()
    BLOCK = auto()
    INSTRUCTION = auto()
    TRUE = auto()
    FALSE = auto()
    DRAW = auto()
    REFUSAL = auto()


@dataclass(slots=True)
class Reason:
    """One line of an explanation. A plain string is the story's own words.

    `instruction` is the index of the instruction that it belongs to.
    """

    role: ReasonKind
    text: Message | str
    span: Span | None
    instruction: int | None = None
    children: list[Reason] = field(default_factory=list)

    @property
    def is_stock(self) -> bool:
        """Whether it comes from the standard actions."""
        return self.span is not None and self.span.source.stock

    @property
    def is_notable(self) -> bool:
        """Whether the author would look here: their own code, chance, or what stopped the turn."""
        is_own = not self.is_stock or self.role in (ReasonKind.REFUSAL, ReasonKind.DRAW)
        return is_own or any(child.is_notable for child in self.children)


def explain(entries: tuple[trace.TraceEntry, ...]) -> list[Reason]:
    """The reasons of a step in order, each block holding what happened in it."""
    roots: list[Reason] = []
    blocks: list[tuple[int, Reason]] = []
    begun, untested = 0, None
    for entry in entries[:_LONGEST]:
        begun += isinstance(entry, trace.Executing)
        reason = _reason(entry)
        if reason is None:
            continue
        opens = isinstance(entry, trace.Entered)
        is_between_blocks = opens or isinstance(entry, trace.RuleTried)
        while blocks and blocks[-1][0] + is_between_blocks > entry.depth:
            blocks.pop()
        if begun and isinstance(entry, trace.Executing | trace.Tested | trace.Drew | trace.Refused):
            reason.instruction = begun - 1
        siblings = blocks[-1][1].children if blocks else roots
        if isinstance(entry, trace.Tested) and siblings and siblings[-1] is untested:
            siblings.pop()  # the conditions, with their values, say more than the `si` itself
        if isinstance(entry, trace.Entered):
            _absorb_verdict(reason, entry.title, siblings)
        if isinstance(entry, trace.Executing) and isinstance(entry.instruction, If):
            untested = reason
        siblings.append(reason)
        if opens:
            blocks.append((entry.depth, reason))
    if len(entries) > _LONGEST:
        roots.append(
            Reason(ReasonKind.INSTRUCTION, Message(_MORE, count=len(entries) - _LONGEST), None)
        )
    return roots


def first_line(span: Span | None) -> str:
    """The source of an instruction, as far as one line shows it."""
    first, _, rest = ("" if span is None else span.text).strip().partition("\n")
    return first.rstrip() + " …" * bool(rest)


def _absorb_verdict(block: Reason, title: str, siblings: list[Reason]) -> None:
    """A rule that applies, and then runs, takes one row."""
    verdict = Message(_VERDICTS[trace.RuleVerdict.RUNS], rule=title)
    for number, sibling in enumerate(siblings):
        if sibling.text == verdict and not sibling.children:
            block.role, block.text = sibling.role, siblings.pop(number).text
            return


def _reason(entry: trace.TraceEntry) -> Reason | None:
    text: Message | str
    match entry:
        case trace.Understood(verb=verb, objects=objects):
            template = (_UNDERSTOOD, _UNDERSTOOD_ONE, _UNDERSTOOD_TWO)[min(len(objects), 2)]
            named = dict(zip(("this", "that"), objects, strict=False))
            role, text = ReasonKind.UNDERSTOOD, Message(template, verb=verb, **named)
        case trace.NotUnderstood(reason=reason):
            role, text = ReasonKind.REFUSAL, Message(_NOT_UNDERSTOOD, reason=readable(reason))
        case trace.RuleTried(title=title, verdict=verdict):
            role = (
                ReasonKind.RULE_APPLIES
                if verdict is trace.RuleVerdict.RUNS
                else ReasonKind.RULE_SKIPPED
            )
            text = Message(_VERDICTS[verdict], rule=title)
        case trace.Entered(title=title):
            role, text = ReasonKind.BLOCK, title
        case trace.Executing():
            role, text = ReasonKind.INSTRUCTION, first_line(entry.span)
        case trace.Tested(condition=condition, value=value):
            role = ReasonKind.TRUE if value else ReasonKind.FALSE
            text = Message(_TRUE if value else _FALSE, condition=condition)
        case trace.Drew(draw=draw, result=result):
            chance = _DREW_SUCCESS if result else _DREW_FAILURE
            template = chance if isinstance(result, bool) else _DREW
            role, text = ReasonKind.DRAW, Message(template, draw=f"{draw:.3f}", result=result)
        case trace.Refused(title=title):
            role, text = ReasonKind.REFUSAL, Message(_REFUSED, title=title)
        case _:
            return None
    return Reason(role, text, entry.span)
