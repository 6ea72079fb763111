"""Works out, before play, all that one command may do and what decides whether it does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from studio.engines.donjon.commands.readings import readings
from studio.engines.donjon.explorer.facts import (
    NO_FACT,
    PLAYER_KEY,
    PLAYER_POSITION,
    Aspect,
    Effect,
    EffectKind,
    Fact,
    Guard,
    Need,
    negated,
)
from studio.engines.donjon.explorer.guards import GuardReader, Known, Named, can_fill
from studio.engines.donjon.french.phrases import NounPhrase, phrase_of
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound import operands, texts
from studio.engines.donjon.world.bound.base import Instruction, Node, Part, children, walk
from studio.engines.donjon.world.bound.blocks import Action, Block, Pattern, Rule, topic_key
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.states import WORN
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Element

_MENTIONS = {"@": "vu", "#": "mentionné", "&": "familier", "apercu": "vu"}
# What these standard verbs do, another command takes back.
_REVERSIBLE = ("lâcher", "poser", "jeter", "mettre", "donner", "fermer", "enlever")
_NOTHING: Guard = frozenset()


class EffectReader:
    """Collects the effects of one command. It errs on the side of listing too many."""

    def __init__(self, story: Story, guards: GuardReader) -> None:
        self.effects: list[Effect] = []
        self._story, self._guards = story, guards
        self._active: set[tuple[Node, Known]] = set()
        self._refusals: set[Need] = set()
        self._stops: set[Need] = set()
        self._is_refused = self._is_general = False

    def turn(self, action: Action, known: Known, guard: Guard = _NOTHING) -> None:
        """A whole turn: the rules before it, its phases, and the rules after it."""
        outer = self._refusals, self._stops, self._is_refused
        guard |= self._refusals
        self._refusals, self._stops, known = set(), set(), known._replace(verb=action.verb)
        self._rules(action, known, guard, before=True)
        self._refusals |= self._stops
        if action.moves_to is not None and action.span.source.stock:
            self._walk(action, known, guard)
        else:
            self._enter(action.prerequisites, known, guard)
            self.block(action.execution, known, guard)
        if not self._is_refused:
            refusals = set(self._refusals)
            self._rules(action, known, guard, before=False)
            self._refusals = refusals
            if action.moves_to is None or not action.span.source.stock:
                self.block(action.epilogue, known, guard)
        self._refusals, self._stops, self._is_refused = outer

    def block(self, block: Block | None, known: Known, guard: Guard = _NOTHING) -> None:
        """Read a block that may not run, so that what follows it still may."""
        was_refused = self._is_refused
        self._enter(block, known, guard)
        self._is_refused = was_refused

    def _enter(self, block: Block | None, known: Known, guard: Guard) -> None:
        if block is None or self._is_refused or (block, known) in self._active:
            return
        if len(self._active) > 20:  # ceci changes at each call, but only among so many things
            known = Known()
        self._active.add((block, known))
        self._show(block.span, guard)
        self._run(block.instructions, known, guard)
        self._active.discard((block, known))

    def _walk(self, action: Action, known: Known, guard: Guard) -> None:
        self._write(PLAYER_POSITION, None, guard, action.heading, reversible=True)
        place = known.destination.key if known.destination else kinds.PLACE
        self._write(Fact(place, "visité"), True, guard, action.heading)

    def _rules(self, action: Action, known: Known, guard: Guard, *, before: bool) -> None:
        index = self._story.triggers.get((action.verb, before))
        fitting = (
            (each for each in index.triggers if _fits(each.patterns, each.verb, action, known))
            if index
            else ()
        )
        for rule in dict.fromkeys(trigger.rule for trigger in fitting):
            was_general, self._is_general = self._is_general, self._is_general or rule.general
            start = len(self.effects)
            self.block(rule.body, known._replace(rule=rule), guard)
            self._count_firing(rule, guard, start)
            self._is_general = was_general

    def _count_firing(self, rule: Rule, guard: Guard, start: int) -> None:
        if rule in self._guards.firings:
            fact = Fact(rule, Aspect.FIRINGS)
            effect = Effect(
                EffectKind.WRITE, fact, None, guard, rule.span, general=self._is_general
            )
            self.effects.insert(start, effect)

    def _run(self, run: Iterable[Instruction], known: Known, guard: Guard) -> None:
        for instruction in run:
            if self._is_refused:
                return
            match instruction:
                case bound.If():
                    self._branches(instruction.branches, known, guard)
                case bound.Choose():
                    for option in instruction.options:
                        labels = (self._text_reads(each, known) for each in option.labels)
                        self._run(option.instructions, known, guard.union(*labels))
                        self._is_refused = False
                case bound.Refuse(text=text):
                    self._text(text, known, guard)
                    self._refusals |= negated(guard)
                    self._is_refused = True
                case bound.StopAction():
                    self._stops |= negated(guard)
                case _:
                    self._change(instruction, known, guard)
                    self._call(instruction, known, guard)

    def _branches(self, branches: Sequence[bound.Branch], known: Known, guard: Guard) -> None:
        all_refuse = True
        for branch in branches:
            truth = self._guards.truth(branch.condition, known) if branch.condition else None
            value, needs = truth or (True, _NOTHING)
            if value is not False:
                self._run(branch.instructions, known, guard | needs)
                all_refuse, self._is_refused = all_refuse and self._is_refused, False
            if value:
                self._is_refused = all_refuse
                return
            guard |= negated(needs)

    def _change(self, instruction: Instruction, known: Known, guard: Guard) -> None:
        guards, span = self._guards, instruction.span
        reversible = span.source.stock and known.verb in _REVERSIBLE
        match instruction:
            case bound.Say(text=text) | bound.Wait(prompt=text):
                self._text(text, known, guard)
            case bound.EndGame():
                self._add(Effect(EffectKind.END, NO_FACT, None, guard, span))
            case bound.SetStates(subject=name) if subject := guards.subject(name, known):
                guard |= guards.reads(name, known)
                for state in instruction.states:
                    self._set(subject, state, instruction.negated, guard, span, reversible)
            case bound.Assignment():
                self._assign(instruction, known, guard)
            case bound.EditList(target=target, items=items):
                guard = guard.union(*(guards.reads(item, known) for item in items))
                self._write_to(target, Aspect.VALUE, None, known, guard, span)
            case bound.SetSynonyms(subject=target):
                self._write_to(target, Aspect.VALUE, None, known, guard, span)
            case bound.Empty(target=target) if guards.subject(target, known) == PLAYER_KEY:
                self._write(Fact(kinds.OBJECT, Aspect.POSITION), False, guard, span)
            case bound.Empty(target=target):
                self._write_to(target, Aspect.VALUE, None, known, guard, span)
            case bound.Erase(subject=name) | bound.Consume(subject=name):
                for aspect in (Aspect.POSITION, Aspect.EXISTENCE):
                    self._write_to(name, aspect, False, known, guard, span)
            case bound.Move() | bound.Copy() | bound.Create() | bound.Wear():
                self._move(instruction, known, guard, reversible)
            case bound.Pick(low=low, high=high):
                guards.draws[span] = high - low + 1

    def _assign(self, assignment: bound.Assignment, known: Known, guard: Guard) -> None:
        target, value = assignment.target, assignment.value
        owner = target.owner if isinstance(target, operands.PropertyOf) else target
        if not isinstance(value, operands.Text):
            guard |= self._guards.reads(value, known)
        is_quantity = isinstance(assignment, bound.SetQuantity)
        for aspect in (Aspect.POSITION, Aspect.EXISTENCE) if is_quantity else (Aspect.VALUE,):
            self._write_to(owner, aspect, None, known, guard, assignment.span)

    def _move(
        self,
        move: bound.Move | bound.Copy | bound.Create | bound.Wear,
        known: Known,
        guard: Guard,
        reversible: bool,
    ) -> None:
        guards, span = self._guards, move.span
        subject = guards.subject(move.subject, known)
        if subject is None or (subject == PLAYER_KEY and reversible):
            return
        guard |= guards.reads(move.subject, known)
        if isinstance(move, bound.Wear):
            for state in WORN:
                self._write(Fact(subject, state), not move.negated, guard, span, reversible)
            if move.negated or reversible:
                return
            holder: str | Kind | None = PLAYER_KEY
        else:
            holder = guards.subject(move.destination.holder, known)
            guard |= guards.reads(move.destination.holder, known)
        if isinstance(holder, str) and not span.source.stock:
            guards.destinations[subject].add(holder)
        value = None if subject == PLAYER_KEY else holder == PLAYER_KEY
        self._write(Fact(subject, Aspect.POSITION), value, guard, span, reversible)
        if subject != PLAYER_KEY and not reversible:
            self._set(subject, "déplacé", False, guard, span, reversible)

    def _call(self, instruction: Instruction, known: Known, guard: Guard) -> None:
        guards, story = self._guards, self._story
        match instruction:
            case bound.RunRoutine(delay=None, name=name, arguments=arguments):
                this, that, *_ = *(guards.named(each, known) for each in arguments), None, None
                passed = (guards.reads(each, known) for each in arguments)
                routines = story.routines.get(name.lower(), ())
                inner, guard = known._replace(this=this, that=that), guard.union(*passed)
                read = self._enter if len(routines) == 1 else self.block
                for routine in routines:
                    if len(routine.parameters) == len(arguments):
                        read(routine.body, inner, guard)
            case bound.RunRoutine(name=name) | bound.CancelRoutine(name=name):
                self._write(Fact(name.lower(), Aspect.TIMER), None, guard, instruction.span)
            case bound.RunAction(verb=verb, arguments=arguments):
                this, that, *_ = *(guards.named(each, known) for each in arguments), None, None
                for action in story.verbs.get(verb, ()):
                    if len(action.slots) == len(arguments):
                        for block in (action.execution, action.epilogue):
                            self.block(block, known._replace(this=this, that=that), guard)
            case bound.RunReaction():
                self._reaction(instruction, known, guard)
            case bound.RunCommand(command=text):
                self._command(text, known, guard | self._text_reads(text, known))

    def _reaction(self, run: bound.RunReaction, known: Known, guard: Guard) -> None:
        speaker = self._guards.named(run.speaker, known)
        topic = self._guards.named(run.topic, known) if run.topic else ""
        for element in [speaker] if isinstance(speaker, Element) else self._story.elements:
            reactions = element.reactions
            if isinstance(topic, Direction):
                topic = topic.value
            if topic is not None:
                label = topic.names.label if isinstance(topic, Element) else phrase_of(topic)
                wanted = (topic_key(label), "sujet inconnu", "") if topic else ("",)
                reactions = [r for key in wanted for r in reactions if key in r.topics][:1]
            for reaction in reactions:
                self.block(reaction.body, Known(), guard)

    def _command(self, text: operands.Text, known: Known, guard: Guard) -> None:
        """A command whose words are not all known may be any form of its verb, on anything."""
        words = [self._words(part, known) for part in text.parts]
        line = "".join("?" if each is None else each for each in words)
        found = readings(line) if None not in words else ()
        verb = found[0][0].verb if found else line.partition(" ")[0]
        for action in self._story.verbs.get(verb, self._story.actions if "?" in verb else ()):
            forms = [r.complements for r, _ in found if len(r.complements) == len(action.slots)]
            if len(self._active) < 20 and (forms or not found):
                phrases = [each.phrase for each in forms[0]] if len(forms) == 1 else []
                this, that, *_ = *map(self._meaning, phrases), None, None
                pairs = zip(action.slots, (this, that), strict=False)
                if all(named is None or can_fill(slot, named) for slot, named in pairs):
                    self.turn(action, Known(this, that), guard)

    def _words(self, part: Part, known: Known) -> str | None:
        if isinstance(part, texts.Prose):
            return part.markup
        if not isinstance(part, texts.Tag) or part.argument is None:
            return None
        if part.head == "preposition":
            return ""
        if isinstance(name := part.argument, operands.AskedQuantity):
            named = known.that if name.index else known.this
        else:
            named = self._guards.named(name, known)
        if named is None or part.head != "intitule":
            return None
        if isinstance(named, Element):
            return str(named.names.label)
        return named.value if isinstance(named, Direction) else named

    def _meaning(self, phrase: NounPhrase) -> Named | None:
        return kinds.direction_named(phrase.key) or self._story.lexicon.element(phrase.key)

    def _text_reads(self, text: operands.Text | str, known: Known) -> Guard:
        """A text that is used rather than printed depends on whatever chooses its passages."""
        needs: set[Need] = set()
        for node in walk(text) if isinstance(text, operands.Text) else ():
            if isinstance(node, texts.Case) and node.condition:
                found = self._guards.truth(node.condition, known).needs
                needs |= found | negated(found)
            elif isinstance(node, texts.Switch) and not isinstance(node, texts.ByCondition):
                needs.add(Need(Fact("", Aspect.COMMAND), None))
        return frozenset(needs)

    def _text(self, text: object, known: Known, guard: Guard) -> None:
        if not isinstance(text, operands.Text) or (text, known) in self._active:
            return
        self._show(text.span, guard)
        if len(text.parts) > 1 or not all(isinstance(each, texts.Prose) for each in text.parts):
            self._active.add((text, known))
            self._parts(text.parts, known, guard)
            self._active.discard((text, known))

    def _parts(self, parts: Iterable[Part], known: Known, guard: Guard) -> None:
        for part in parts:
            match part:
                case texts.Switch():
                    self._passages(part, known, guard)
                case texts.Tag(head=head, argument=name) if name and head in _MENTIONS:
                    if subject := self._guards.subject(name, known):
                        self._set(subject, _MENTIONS[head], False, guard, part.span, False)
                    if head == "apercu":
                        self._property(name, "aperçu", known, guard)
                case texts.PropertyTag(name=name, owner=owner):
                    self._property(owner, name, known, guard)

    def _passages(self, switch: texts.Switch, known: Known, guard: Guard) -> None:
        if not isinstance(switch, texts.ByCondition) and any(map(_mentions, children(switch))):
            guard |= {Need(Fact("", Aspect.COMMAND), None)}  # showings are not counted
        for case in switch.cases:
            truth = self._guards.truth(case.condition, known) if case.condition else None
            needs = truth.needs if truth else _NOTHING
            if truth is None or truth.value is not False:
                self._show(case.span, guard | needs)
                self._parts(case.parts, known, guard | needs)
            guard |= negated(needs)

    def _property(self, owner: operands.Reference, name: str, known: Known, guard: Guard) -> None:
        subject = self._guards.subject(owner, known)
        if isinstance(subject, Kind):
            owners = [each for each in self._story.elements if each.kind.is_a(subject)]
            guard |= {Need(PLAYER_POSITION, None)}
        else:
            owners = list(self._story.lexicon.namesakes(subject or ""))
        for element in owners:
            self._text(element.properties.get(name), known, guard)
        for text in self._guards.assigned_texts.get(name, ()) if subject else ():
            self._text(text, known, guard | {Need(Fact(subject or "", Aspect.VALUE), None)})

    def _set(
        self,
        subject: str | Kind,
        state: str,
        removed: bool,
        guard: Guard,
        span: Span,
        reversible: bool,
    ) -> None:
        for name, value in self._guards.consequences(state, removed):
            self._write(Fact(subject, name), value, guard, span, reversible)

    def _write_to(
        self,
        name: operands.Reference,
        aspect: Aspect,
        value: bool | None,
        known: Known,
        guard: Guard,
        span: Span,
    ) -> None:
        if subject := self._guards.subject(name, known):
            is_plain = isinstance(name, operands.ElementRef | operands.Argument)
            guard |= _NOTHING if is_plain else self._guards.reads(name, known)
            self._write(Fact(subject, aspect), value, guard, span)

    def _write(
        self, fact: Fact, value: bool | None, guard: Guard, span: Span, reversible: bool = False
    ) -> None:
        self._add(Effect(EffectKind.WRITE, fact, value, guard, span, reversible))

    def _show(self, span: Span, guard: Guard) -> None:
        if not span.source.stock:
            self._add(Effect(EffectKind.SHOW, NO_FACT, None, guard, span))

    def _add(self, effect: Effect) -> None:
        guard = effect.guard | self._refusals if self._refusals else effect.guard
        self.effects.append(effect._replace(guard=guard, general=self._is_general))


def _mentions(node: Node) -> bool:
    return any(isinstance(each, texts.Tag) and each.head in _MENTIONS for each in walk(node))


def _fits(
    patterns: Sequence[Pattern] | None, verb: str | None, action: Action, known: Known
) -> bool:
    if patterns is None:
        return True
    if len(patterns) != len(action.slots):
        return False
    given: list[list[Named | None]] = [[known.this], [known.that]][: len(patterns)]
    if action.moves_to is not None and known.destination:
        given[action.moves_to].append(known.destination)
    orders = [given] if verb else [given, given[::-1]]
    return any(
        all(
            any(_suits(pattern, each) for each in values)
            for pattern, values in zip(patterns, order, strict=True)
        )
        for order in orders
    )


def _suits(pattern: Pattern, named: Named | None) -> bool:
    if named is None or not (pattern.kind or pattern.key):
        return True
    if isinstance(named, Element):
        return named.kind.is_a(pattern.kind) if pattern.kind else named.key == pattern.key
    if isinstance(named, Direction):
        return (
            kinds.DIRECTION.is_a(pattern.kind) if pattern.kind else fold(named.value) == pattern.key
        )
    return pattern.kind is kinds.LABEL or phrase_of(named).key == pattern.key
