"""Turns the state of a game into the rows of the world view."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QObject

from studio.editors.donjon.inspector.outline import ICONS
from studio.editors.donjon.inspector.rows import LazyRows, Row
from studio.editors.donjon.names import with_carried
from studio.engines.donjon import Node, Span, State, describe, fold
from studio.engines.donjon.analysis import block_heading
from studio.engines.donjon.replay import Aspect, Subject, changes, inflected_state, value_of
from studio.engines.donjon.world import (
    INVENTORY,
    PLAYER,
    Action,
    Routine,
    Rule,
    Story,
    Thing,
    kinds,
)


class WorldRows(QObject):
    """The rows for one story. What the last step changed is highlighted."""

    def __init__(self, story: Story) -> None:
        super().__init__()
        self.story = story
        self._groups = {
            kinds.PLACE: (self.tr("Places"), "home"),
            kinds.LIVING: (self.tr("People and animals"), "person"),
            kinds.OBJECT: (self.tr("Things"), "clone"),
            kinds.CONCEPT: (self.tr("Concepts"), "info"),
            kinds.COUNTER: (self.tr("Counters"), "chart"),
            kinds.LIST: (self.tr("Lists"), "list"),
        }
        self._blocks = list(self._block_groups())
        self._known: dict[int, tuple[Thing, object, Row]] = {}

    def of(self, state: State, previous: State | None) -> list[Row]:
        changed: defaultdict[int, set[Subject]] = defaultdict(set)
        for change in changes(previous, state) if previous else ():
            if not change.is_bookkeeping:
                changed[change.subject.thing].add(change.subject)
        members = defaultdict(list)
        for thing in state.things.values():
            if thing.id not in (PLAYER, INVENTORY) and not thing.is_a(kinds.SPECIAL):
                kind = next((k for k in thing.element.kind.lineage if k in self._groups), None)
                members[kind or kinds.CONCEPT].append(self._row(state, thing, changed[thing.id]))
        player = self._row(state, state.things[PLAYER], changed[PLAYER])
        groups = [
            _group(title, icon, members[kind], is_open=True)
            for kind, (title, icon) in self._groups.items()
        ]
        groups += [self._states(state), *self._blocks]
        return [player._replace(icon="person"), *(group for group in groups if group.children)]

    def _row(self, state: State, thing: Thing, changed: set[Subject]) -> Row:
        # A step leaves most things as they were, and scrubbing shows many steps a second.
        held = tuple(state.things[each] for each in state.contents.get(thing.id, ()))
        around = (changed, [each.names for each in held], [each.id for each in held])
        known = self._known.get(thing.id)
        if known is None or known[0] is not thing or known[1] != around:
            details: tuple[Row, ...] | LazyRows = ()
            if thing.is_a(kinds.CONCEPT) or thing.items:
                details = LazyRows(lambda: _stressing(self._details(state, thing, held), changed))
            summary = self._summary(state, thing)
            name, span = thing.element.names.label.bare, thing.element.span
            row = Row(name, summary, span, details, Subject(thing.id), is_stressed=bool(changed))
            known = self._known[thing.id] = thing, around, row
        return known[2]

    def _summary(self, state: State, thing: Thing) -> str:
        if thing.erased:
            return self.tr("erased")
        if thing.is_a(kinds.COUNTER) or thing.is_a(kinds.LIST):
            return value_of(state, Subject(thing.id, Aspect.VALUE))
        place, states = (
            value_of(state, Subject(thing.id, a)) for a in (Aspect.PLACE, Aspect.STATE)
        )
        quantity = value_of(state, Subject(thing.id, Aspect.QUANTITY))
        parts = (f"× {quantity}" if thing.quantity != 1 else "", place, states)
        return with_carried(" · ".join(filter(None, parts)))

    def _details(self, state: State, thing: Thing, held: tuple[Thing, ...]) -> Iterator[Row]:
        element = thing.element

        def fact(name: str, aspect: Aspect, key: str = "", span: Span | None = None) -> Row:
            subject = Subject(thing.id, aspect, key)
            value = with_carried(value_of(state, subject))
            return Row(name, value, span or element.span, subject=subject)

        if thing.is_a(kinds.LIST):
            yield from (Row(str(n), describe(item)) for n, item in enumerate(thing.items, 1))
        if not thing.is_a(kinds.CONCEPT):
            return
        yield Row(self.tr("Kind"), element.kind.name, element.kind.span)
        if thing.names.label != element.names.label:
            yield fact(self.tr("Current name"), Aspect.NAME)
        if thing.is_a(kinds.OBJECT) or thing.id == PLAYER:
            yield fact(self.tr("Position"), Aspect.PLACE)
        if thing.quantity != 1 or thing.is_a(kinds.RESOURCE):
            yield fact(self.tr("Quantity"), Aspect.QUANTITY)
        states = tuple(
            fact(
                inflected_state(thing, name), Aspect.STATE, name, self.story.states[name].span
            )._replace(value="")
            for name in sorted(thing.states, key=fold)
        )
        yield fact(self.tr("States"), Aspect.STATE)._replace(children=states)
        if held:
            contents = tuple(_link(each, each.relation) for each in held)
            names = ", ".join(row.name for row in contents)
            yield Row(self.tr("Contents"), names, children=contents)
        for direction, target, span in (*element.exits, *element.barriers):
            yield Row(f"→ {direction.value}", self.story.elements[target].names.label.bare, span)
        for name in sorted({*element.properties, *thing.changes}, key=fold):
            value = thing.get(name)
            yield fact(name, Aspect.PROPERTY, name, value.span if isinstance(value, Node) else None)

    def _states(self, state: State) -> Row:
        """The story's own states, each with the things that are in it."""
        rows = []
        for rules in self.story.states:
            if rules.span is not None and not rules.span.source.stock:
                things = [
                    t for t in state.things.values() if rules.name in t.states and not t.erased
                ]
                bearers = tuple(_link(thing) for thing in things)
                rows.append(
                    Row(rules.name, ", ".join(b.name for b in bearers), rules.span, bearers)
                )
        return _group(self.tr("States"), "check", rows)

    def _block_groups(self) -> Iterator[Row]:
        story = self.story
        rules = dict.fromkeys(each.rule for some in story.rules.values() for each in some)
        actions = story.actions
        own = [each for each in actions if not each.span.source.stock]
        routines = [routine for forms in story.routines.values() for routine in forms]
        yield _blocks(self.tr("Rules"), [rule for rule in rules if not rule.span.source.stock])
        yield _blocks(self.tr("Routines"), [r for r in routines if not r.span.source.stock])
        yield _blocks(self.tr("Actions"), own)
        yield _blocks(self.tr("Standard actions"), [a for a in actions if a.span.source.stock])


def _group(title: str, icon: str, rows: Iterable[Row], *, is_open: bool = False) -> Row:
    children = tuple(sorted(rows, key=lambda row: fold(row.name)))
    is_stressed = any(row.is_stressed for row in children)
    return Row(title, "", None, children, None, icon, is_open, is_stressed)


def _blocks(title: str, declarations: Iterable[Rule | Action | Routine]) -> Row:
    headings = list(filter(None, map(block_heading, declarations)))
    rows = [Row(heading.title, _where(heading.span), heading.span) for heading in headings]
    return _group(title, ICONS[headings[0].topic] if headings else "", rows)


def _where(span: Span) -> str:
    return f"{span.path.name if span.path else ''}:{span.line}".removeprefix(":")


def _link(thing: Thing, note: str = "") -> Row:
    return Row(thing.element.names.label.bare, note, thing.element.span, subject=Subject(thing.id))


def _stressing(rows: Iterable[Row], changed: set[Subject]) -> Iterator[Row]:
    subjects = changed | {subject._replace(name="") for subject in changed}
    return (row._replace(is_stressed=row.subject in subjects) for row in rows)
