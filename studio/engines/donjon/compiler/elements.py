"""Turns element drafts into the elements of a story, and the things that a game starts with."""

from collections.abc import Mapping

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.binder import Binder
from studio.engines.donjon.compiler.collector import DeclarationCollector, ElementDraft
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.compiler.kinds import KindBuilder
from studio.engines.donjon.compiler.layout import WorldLayout
from studio.engines.donjon.compiler.states import StateBuilder
from studio.engines.donjon.french.phrases import NounPhrase, phrase_of
from studio.engines.donjon.french.words import keywords, plural_unit
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Name, Number
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import ValueType
from studio.engines.donjon.world.bound.blocks import Reaction
from studio.engines.donjon.world.bound.texts import Prose
from studio.engines.donjon.world.story import Gauge, Settings
from studio.engines.donjon.world.synonyms import names_for
from studio.engines.donjon.world.things import (
    INVENTORY,
    PLAYER,
    UNLIMITED,
    Element,
    Exit,
    Names,
    PropertyValue,
    Thing,
    Unit,
    Value,
)

_BUILT_IN_STATES = {
    PLAYER: ("vu", "familier", "intact"),
    INVENTORY: ("inaccessible", "perméable"),
}


class WorldBuilder:
    """Ids follow the order of declaration, which is also the order in which things are listed."""

    def __init__(
        self,
        context: CompileContext,
        collector: DeclarationCollector,
        known_kinds: KindBuilder,
        states: StateBuilder,
        settings: Settings,
    ) -> None:
        self._context = context
        self._collector = collector
        self._kinds = known_kinds
        self._states = states
        self._settings = settings
        self._layout = WorldLayout(context, collector)
        self._families: dict[kinds.Kind, int] = {}
        self._ids = {draft: index for index, draft in enumerate(self._with_backdrops())}
        self.elements = tuple(map(self._element, self._ids))
        for draft, element in zip(self._ids, self.elements, strict=True):
            for span in draft.mentions:
                context.refer(span, element)
        self.media_folder = self._layout.media_folder()

    def things(self) -> tuple[Thing, ...]:
        things = [self._thing(draft, self.elements[index]) for draft, index in self._ids.items()]
        for draft, index in self._ids.items():
            if draft.items:
                items = tuple(self._item(item, things) for item in draft.items)
                things[index] = things[index]._replace(items=items)
        return tuple(things)

    def attach(self, binder: Binder, reactions: Mapping[tree.Reaction, Reaction]) -> None:
        """Give the elements their texts and reactions, which could only be bound after them."""
        for draft, element in zip(self._ids, self.elements, strict=True):
            element.reactions.extend(reactions[each] for each in draft.reactions)
            for name in element.properties:
                if isinstance(value := draft.properties[name], Text):
                    element.properties[name] = binder.text(value)

    def previews(self) -> set[Operand]:
        """The `aperçu` of each object, which is shown when its place is described."""
        objects = (draft for draft in self._ids if draft.kind.is_a(kinds.OBJECT))
        return {draft.properties["aperçu"] for draft in objects if "aperçu" in draft.properties}

    def gauges(self) -> tuple[Gauge, ...]:
        gauges: dict[int | None, Gauge] = {None: Gauge(None, top=True, left=True)}
        for draft, display in self._collector.displays:
            if draft and draft not in self._ids:
                continue
            shown, where = self._ids[draft] if draft else None, display.placement
            gauges.pop(shown, None)
            if where:
                options = where.with_title, where.with_unit, display.owned
                gauges[shown] = Gauge(shown, where.top, where.left, *options)
        return tuple(gauges.values())

    def about(self) -> Mapping[str, str]:
        suffixes = {"jeu": "", "licence": " de la licence", "site web": " du site web"}
        return {
            name + suffix: value.raw if isinstance(value, Text) else value.span.text
            for key, suffix in suffixes.items()
            for name, value in self._collector.about[key].properties.items()
        }

    def _with_backdrops(self) -> list[ElementDraft]:
        """Backdrops that each place has of its own come last, one for each place."""
        plain, instances = [], []
        for draft in self._collector.drafts:
            reach = draft.reach
            if reach is None or reach.shared or not draft.kind.is_a(kinds.BACKDROP):
                plain.append(draft)
                continue
            state = reach.state and self._states.resolve(reach.state)
            places = [p for p in self._layout.places if not state or state in self._declared(p)]
            made = self._layout.instances(draft, places)
            if made:
                made[0].mentions = draft.mentions
            instances += made
        return plain + instances

    def _declared(self, draft: ElementDraft) -> frozenset[str]:
        return self._states.apply(self._kinds.initial_states(draft.kind), draft.attributes)

    def _element(self, draft: ElementDraft) -> Element:
        index, reach = self._ids[draft], draft.reach
        ways = self._layout.ways.get(draft, {})
        exits, barriers = (
            tuple(
                Exit(direction, self._ids[target], span)
                for (direction, target), span in ways.items()
                if target.kind.is_a(kind)
            )
            for kind in (kinds.PLACE, kinds.OBSTACLE)
        )
        is_resource = draft.kind.is_a(kinds.RESOURCE)
        return Element(
            index,
            draft.label.key,
            self._names(draft),
            draft.kind,
            draft.span,
            declared_name=draft.label,
            family=self._families.setdefault(draft.kind, index) if is_resource else index,
            feminine=draft.feminine,
            always_plural=draft.always_plural,
            properties={
                name: _property_value(value)
                for name, value in draft.properties.items()
                if name not in ("intitulé", "quantité")
            },
            synonyms=tuple(draft.synonyms),
            exits=exits,
            barriers=barriers,
            unit=Unit(draft.unit.word, draft.unit.feminine) if draft.unit else None,
            everywhere=reach is not None and reach.state is None,
            where=self._states.resolve(reach.state) if reach and reach.state else "",
        )

    def _names(self, draft: ElementDraft) -> Names:
        label, synonyms = draft.label, list(draft.synonyms)
        if isinstance(given := draft.properties.get("intitulé"), Text) and given.raw:
            label = phrase_of(given.raw)
        if draft.unit and draft.kind.is_a(kinds.RESOURCE):
            for unit in (draft.unit.word, plural_unit(draft.unit.word)):
                synonyms += [keywords(unit), keywords(f"{unit} {label.bare}"), label.keywords]
        automatic = self._settings.automatic_synonyms
        if automatic and draft.span and any(word[0].isdigit() for word in label.keywords[1:]):
            self._context.report(diagnostics.NUMBER_IN_NAME, draft.span)
        names = names_for(label, is_plural=draft.plural, synonyms=synonyms, automatic=automatic)
        if draft.span and draft.kind.is_a(kinds.ELEMENT) and ("jeu",) in names.synonyms:
            self._context.report(diagnostics.OPENING_HIJACKED, draft.span, name=label.bare)
        if draft.span and draft.kind.is_a(kinds.OBJECT) and not (label.keywords or names.synonyms):
            self._context.report(diagnostics.NAME_WITHOUT_KEYWORD, draft.span, name=label.bare)
        if draft.always_plural:
            return names._replace(singular=label)
        if draft.other_form:
            other = NounPhrase("", "", draft.other_form)
            return names._replace(singular=other) if draft.plural else names._replace(plural=other)
        return names

    def _thing(self, draft: ElementDraft, element: Element) -> Thing:
        table = self._states.table
        if element.id in _BUILT_IN_STATES:
            own = table.adding(frozenset(), *_BUILT_IN_STATES[element.id])
            states = self._states.apply(own, draft.attributes)
        else:
            states = self._declared(draft)
        relation, held_by = self._layout.holders.get(draft, ("dans", None))
        holder = self._ids.get(held_by) if held_by else None
        quantity = draft.quantity
        if isinstance(given := draft.properties.get("quantité"), Number):
            quantity = int(given.value)
        elif draft.kind.is_a(kinds.RESOURCE) and not draft.locations:
            quantity = 0
        if draft.kind.is_a(kinds.OBJECT) and element.id != PLAYER:
            states = table.adding(states, *_standing(draft, states, quantity, holder, held_by))
            if holder is None and "possédé" in states:
                holder = PLAYER
        plural, value = draft.plural, draft.value
        names = element.names
        return Thing(
            element.id, element, names, states, holder, relation, quantity, plural, value=value
        )

    def _item(self, item: Operand, things: list[Thing]) -> Value:
        if not isinstance(item, Name):
            return item.raw if isinstance(item, Text) else item.value
        draft = self._collector.by_key.get(item.key)
        return things[self._ids[draft]] if draft in self._ids else phrase_of(item.text)


def _standing(
    draft: ElementDraft,
    states: frozenset[str],
    quantity: int,
    holder: int | None,
    held_by: ElementDraft | None,
) -> list[str]:
    """The states that follow from how many of an object there are, its text and its holder."""
    found = ["unique" if quantity == 1 else "multiple"]
    if quantity == UNLIMITED:
        found.append("illimité")
    if "texte" in draft.properties:
        found.append("lisible")
    if holder == PLAYER:
        found += ["possédé"] if "caché" in states else ["possédé", "vu"]
    elif held_by:
        found.append("occupé" if held_by.kind.is_a(kinds.LIVING) else "disponible")
    return found


def _property_value(value: Operand) -> PropertyValue:
    """Words without quotes are a text too. The tags of a quoted text are bound later."""
    if isinstance(value, Number):
        return value.value
    raw = value.text if isinstance(value, Name) else value.raw
    prose = Prose(value.span, raw, not value.span.source.stock)
    return operands.Text(value.span, ValueType.TEXT, raw, (prose,))
