"""Describes the ways out of a place, and what bars them."""

from studio.engines.donjon.french.words import capitalise, enumeration
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Event, Printed
from studio.engines.donjon.runtime.formatting import without_codes
from studio.engines.donjon.runtime.texts import markup_of, render_property
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.naming import agreed, is_or_are, title_of
from studio.engines.donjon.world.things import Thing

_COMMANDS = {
    Direction.UP: "monter",
    Direction.DOWN: "descendre",
    Direction.IN: "entrer",
    Direction.OUT: "sortir",
}
# One can tell where these lead without having been there.
_OBVIOUS = (Direction.UP, Direction.DOWN, Direction.IN)


def describe_exits(context: StepContext, span: Span) -> str:
    settings, exits = context.story.settings, context.world.visible_exits()
    if not settings.show_exits:
        return ""
    if not exits:
        return "Vous ne voyez aucune issue."
    lines = [_place(context, way, place) + _remark(context, way, span) for way, place in exits]
    if settings.exits_inline and not settings.show_directions:
        return f"Issues : {enumeration(lines)}."
    return "Issues :" + "".join("{n}{i}- " + line for line in lines)


def describe_blocker(context: StepContext, direction: Direction | None, span: Span) -> list[Event]:
    thing = context.world.blocker(direction)
    if thing is None:
        return []
    name = capitalise(str(thing.names.label))
    if thing.is_a(kinds.DOOR):
        text = f"{name} {is_or_are(thing)} {agreed('fermé', thing)}."
        text = "Vous ne trouvez pas d’accès." if "invisible" in thing.states else text
    elif (preview := render_property(context, thing, "aperçu")) is None:
        text = f"{name} vous barre{'nt' * thing.plural} la route."
    else:
        context.world.add_states(thing.id, "vu")
        return [] if without_codes(markup_of(preview)).strip() == "-" else preview
    return [Printed(span, text, authored=False)]


def _place(context: StepContext, direction: Direction, place: Thing) -> str:
    settings = context.story.settings
    if not settings.show_directions:
        return str(place.names.label) if settings.exits_inline else title_of(place)
    is_known = settings.show_unknown_places or "visité" in place.states or direction in _OBVIOUS
    title = f"{{+{title_of(place)}+}}" if is_known else "?"
    return f"{_COMMANDS.get(direction, direction.value)} : {title}"


def _remark(context: StepContext, direction: Direction, span: Span) -> str:
    if not context.story.settings.show_obstacles or not describe_blocker(context, direction, span):
        return ""
    blocker = context.world.blocker(direction)
    is_unseen = blocker and blocker.is_a(kinds.DOOR) and "invisible" in blocker.states
    return " ({/pas d’accès/})" if is_unseen else " ({/obstrué/})"
