"""Parses `action …:` and `règle remplacer …:`."""

from dataclasses import replace

from studio.engines.donjon.french.phrases import ARTICLES, INDEFINITE
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.blocks import SentenceReader
from studio.engines.donjon.syntax.phrases import is_verb, verb_length
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.sentences import Sentence
from studio.engines.donjon.syntax.tree.base import Name, Node
from studio.engines.donjon.syntax.tree.declarations import ActionDeclaration, Slot
from studio.engines.donjon.syntax.tree.instructions import Block
from studio.engines.donjon.syntax.words import ParseError, Words

DEFINITIONS_HEADING = "phase? définition|définitions"
SLOT_NAMES = ("ceci", "cela")

_PREPOSITIONS = frozenset(
    {"à", "au", "aux", "avec", "concernant", "contre", "dans", "de", "du", "des", "en", "hors"}
    | {"par", "pour", "sous", "sur", "vers", "et"}
)
# These seldom join the parts of one name, so they part two objects.
_SEPARATORS = _PREPOSITIONS - {"à", "au", "aux", "de", "du", "des", "en", "et"}
_PHASES = {"prerequis": "prérequis", "execution": "exécution", "epilogue": "épilogue"}
_MOVES = ("l' action déplace le joueur vers _", "le joueur est déplacé vers _")


def parse_action(
    reader: SentenceReader, heading: Sentence, form: Words, *, replaces: bool, closed: bool = True
) -> ActionDeclaration:
    """Read an action whose `form` is its verb and objects. Version 1 actions are not `closed`."""
    length = verb_length(form)
    if not is_verb(form[:length]) or form.lower[-1] in ARTICLES:
        word = form[length - 1 : length]
        fix = (
            replacing(word.span, f"{word.text}r")
            if word.first.endswith("e") and not is_verb(word)
            else None
        )
        reader.reporter.report(diagnostics.ACTION_HEADING, form.span, fix=fix)
    action = _ActionParser(reader, heading.words.text, _slots(form[length:]))
    action.read_phase("execution", heading.words)
    while section := reader.take_if(_opens_section):
        action.read_section(section.words)
    keywords = ("action", "règle") if replaces else ("action",)
    return ActionDeclaration(
        reader.close(heading, *keywords) if closed else reader.since(heading),
        Node(heading.words.span),
        form[:length].bare_name(),
        tuple(action.slots),
        replaces,
        action.moves_to,
        *(action.phases.get(phase) for phase in _PHASES),
    )


def _opens_section(sentence: Sentence) -> bool:
    return sentence.words.first == "phase" or sentence.words.fits(DEFINITIONS_HEADING)


def _slots(words: Words) -> list[Slot]:
    if not words:
        return []
    lower = words.lower
    if "ceci" in lower[:-2]:
        cut = lower.index("ceci") + 1
    elif lower[-1] in SLOT_NAMES and len(lower) > 2:
        cut = len(lower) - 2
    else:
        cut = next((i for i in range(1, len(lower) - 1) if lower[i] in _SEPARATORS), len(lower))
    return [_slot(part, index) for index, part in enumerate((words[:cut], words[cut:])) if part]


def _slot(words: Words, index: int) -> Slot:
    is_open = words.lower[-1] in SLOT_NAMES
    has_preposition = len(words) > 1 and (is_open or index or words.first in _PREPOSITIONS)
    slot = Slot(words.span, (words.first,) if has_preposition else ())
    if is_open and words.lower[-1] != SLOT_NAMES[index]:
        words.reporter.report(diagnostics.SLOT_ORDER, words.span)
    return slot if is_open else _taking(slot, words[len(slot.prepositions) :])


def _taking(slot: Slot, words: Words) -> Slot:
    """`le fauteuil`, `un objet vu et visible prioritairement lisible`, `prioritairement porté`."""
    if found := words.match("*? prioritairement *"):
        words, preferred = found
        slot = replace(
            slot, preferred=_states(preferred), any_preferred="et" not in preferred.lower
        )
    if len(words) > 1 and words.first in INDEFINITE:
        states, kind = words[2:], words[1:2].bare_name()
        return replace(slot, kind=kind, states=_states(states), any_state="et" not in states.lower)
    return replace(slot, name=words.name()) if words else slot


def _states(words: Words) -> tuple[Name, ...]:
    return tuple(state.bare_name() for state in words.items())


class _ActionParser:
    def __init__(self, reader: SentenceReader, title: str, slots: list[Slot]) -> None:
        self._reader = reader
        self._title = title
        self.slots = slots
        self.phases: dict[str, Block] = {}
        self.moves_to = ""

    def read_section(self, heading: Words) -> None:
        reader = self._reader
        if heading.fits(DEFINITIONS_HEADING):
            while sentence := reader.take_if(lambda upcoming: not reader.ends_run(upcoming)):
                try:
                    self._define(sentence.words)
                except ParseError as error:
                    reader.reporter.problems.append(error.problem)
            return
        phase = heading[1:].key
        if phase not in _PHASES:
            span = (heading[1:] or heading).span
            reader.reporter.report(diagnostics.UNKNOWN_PHASE, span, among=_PHASES.values())
        self.read_phase(phase if phase in _PHASES else "execution", heading)

    def read_phase(self, phase: str, heading: Words) -> None:
        instructions = self._reader.instructions()
        if earlier := self.phases.get(phase):
            self.phases[phase] = replace(earlier, instructions=earlier.instructions + instructions)
        elif instructions:
            title = f"{self._title}, phase {_PHASES[phase]}"
            self.phases[phase] = Block(heading.span, title, instructions)

    def _define(self, words: Words) -> None:
        if found := words.match("(ceci|cela) EST *"):
            index = self._index_of(found[0])
            self.slots[index] = _taking(self.slots[index], found[1])
        elif found := words.match("préposition|prépositions (ceci|cela) _"):
            self._define_prepositions(*found)
        elif found := words.match(_MOVES[0]) or words.match(_MOVES[1]):
            self.moves_to = SLOT_NAMES[self._index_of(found[0])]
        else:
            raise words.error(diagnostics.SLOT_DEFINITION)

    def _define_prepositions(self, slot: Words, likelihood: Words) -> None:
        listed = self._reader.take_if(lambda upcoming: not self._reader.ends_run(upcoming))
        index = self._index_of(slot)
        if listed is None or not likelihood.fits("probable|probables|possible|possibles"):
            raise likelihood.error(diagnostics.SLOT_DEFINITION)
        prepositions = tuple(item.text.lower() for item in listed.words.items())
        if likelihood.first.startswith("probable"):
            self.slots[index] = replace(self.slots[index], prepositions=prepositions)
        else:
            self.slots[index] = replace(self.slots[index], other_prepositions=prepositions)

    def _index_of(self, word: Words) -> int:
        if word.first not in SLOT_NAMES[: len(self.slots)]:
            raise word.error(diagnostics.ABSENT_SLOT, word=word.text)
        return SLOT_NAMES.index(word.first)
