"""Binds actions, rules, routines and reactions, and the texts of declarations."""

from collections.abc import Container, Iterable, Sequence
from itertools import zip_longest

from studio.engines.donjon.compiler.binding import conditions, instructions, texts
from studio.engines.donjon.compiler.binding.binder import Binder, BlockKind, CodeScope
from studio.engines.donjon.compiler.binding.names import ARGUMENTS, type_of_kind, type_of_slot
from studio.engines.donjon.french.phrases import phrase_of, plain
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.instructions import Block
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import blocks as bound
from studio.engines.donjon.world.bound.base import ValueType
from studio.engines.donjon.world.bound.instructions import EpilogueFirst

# The modules are imported for the functions that they register.
__all__ = ["BlockBinder", "conditions", "instructions", "texts"]

_USUAL_STATES = ("vu", "visible", "accessible")
_PLAIN_PARAMETERS = {"nombre": ValueType.NUMBER, "texte": ValueType.TEXT}


class BlockBinder(Binder):
    """Each block tells the names within it what its ceci and cela are."""

    def action(self, written: tree.ActionDeclaration) -> bound.Action:
        slots = tuple(map(self._slot, written.slots))
        types = [type_of_slot(slot, self.lexicon) for slot in slots]
        phases = (written.prerequisites, written.execution, written.epilogue)
        return bound.Action(
            written.span,
            plain(written.verb.text),
            written.verb.span,
            written.heading.span,
            slots,
            ARGUMENTS.index(written.moves_to) if written.moves_to else None,
            *(self._block(phase, BlockKind.ACTION, types) if phase else None for phase in phases),
        )

    def rule(
        self, written: tree.RuleDeclaration, triggers: Sequence[tuple[ValueType, ...] | None]
    ) -> bound.Rule:
        """`triggers` are the types of each one's objects. An argument has one if they all agree."""
        types = None
        if triggers and None not in triggers:
            found = (set(each) - {None} for each in zip_longest(*filter(None, triggers)))
            types = [each.pop() if len(each) == 1 else ValueType.ANY for each in found]
        body = self._block(written.body, BlockKind.RULE, types)
        general = any(trigger.verb is None and not trigger.words for trigger in written.triggers)
        # Officially `continuer l’action avant` counts only as the first instruction.
        epilogue_first = any(isinstance(each, EpilogueFirst) for each in body.instructions[:1])
        return bound.Rule(written.span, written.before, body, general, epilogue_first)

    def routine(self, written: tree.RoutineDeclaration) -> bound.Routine:
        parameters = tuple(map(self._parameter, written.parameters))
        body = self._block(written.body, BlockKind.ROUTINE, [each.type for each in parameters])
        return bound.Routine(written.span, written.name.text, parameters, body)

    def declarations(
        self, written: Iterable[tree.Declaration], previews: Container[object]
    ) -> dict[tree.Reaction, bound.Reaction]:
        """Bind all that is said of elements. `previews` are the `aperçu` texts of objects."""
        reactions: dict[tree.Reaction, bound.Reaction] = {}
        for declaration in written:
            match declaration:
                case tree.ReactionsDeclaration():
                    reactions |= {each: self._reaction(each) for each in declaration.reactions}
                case tree.Description(text=text) | tree.PropertyDeclaration(value=Text() as text):
                    kind = BlockKind.PREVIEW if text in previews else BlockKind.TEXT
                    with self.within(CodeScope(kind)):
                        self.text(text)
                case tree.ListContents():
                    for item in declaration.items:
                        self.operand(item, words_will_do=True)
        return reactions

    def _reaction(self, written: tree.Reaction) -> bound.Reaction:
        topics = (self.name_or_words(topic).text for topic in written.topics)
        keys = tuple(bound.topic_key(phrase_of(topic)) for topic in topics)
        return bound.Reaction(
            written.span, keys or ("",), self._block(written.body, BlockKind.REACTION, ())
        )

    def _block(
        self, written: Block, kind: BlockKind, arguments: Iterable[ValueType] | None
    ) -> bound.Block:
        with self.within(CodeScope(kind, None if arguments is None else tuple(arguments))):
            return bound.Block(written.span, written.title, self.instructions(written.instructions))

    def _slot(self, written: tree.Slot) -> bound.Slot:
        name = self.name_or_words(written.name).key if written.name else None
        states = self._states(written.states) if written.kind else _USUAL_STATES
        return bound.Slot(
            written.span,
            written.prepositions,
            written.other_prepositions,
            name,
            self.kind(written.kind) if written.kind else kinds.OBJECT,
            states,
            written.any_state,
            self._states(written.preferred),
            written.any_preferred,
            needs_seen="vu" in states and bool(written.kind or not name),
        )

    def _states(self, names: Iterable[Name]) -> tuple[str, ...]:
        return tuple(self.state(name) or name.text for name in names)

    def _parameter(self, name: Name) -> bound.Parameter:
        if name.key in _PLAIN_PARAMETERS:
            return bound.Parameter(name.text, _PLAIN_PARAMETERS[name.key], None)
        kind = self.kind(name)
        return bound.Parameter(name.text, type_of_kind(kind), kind)
