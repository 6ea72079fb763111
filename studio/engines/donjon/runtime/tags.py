"""What each [tag] prints."""

from collections.abc import Callable

from studio.engines.donjon.commands.replies import usage
from studio.engines.donjon.french.conjugation import conjugate
from studio.engines.donjon.french.words import capitalise, enumeration, fold
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.descriptions import Describer
from studio.engines.donjon.runtime.events import ImageShown, Printed, Waited
from studio.engines.donjon.runtime.exits import describe_blocker, describe_exits
from studio.engines.donjon.runtime.moving import with_quantity
from studio.engines.donjon.runtime.texts import (
    Output,
    RenderContext,
    fills,
    render,
    render_property,
)
from studio.engines.donjon.runtime.values import (
    as_number,
    clock_number,
    current,
    holder_of,
    key_of,
    list_of,
    number_of,
    required,
    thing_of,
)
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import texts as bound
from studio.engines.donjon.world.bound.operands import (
    CLOCK_NAMES,
    AskedQuantity,
    ClockPart,
    Reference,
)
from studio.engines.donjon.world.bound.texts import Tag
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.naming import agreed, is_or_are, name_of, pronoun, title_of
from studio.engines.donjon.world.things import PLAYER, Thing, Value

_MENTIONS = {"@": "vu", "#": "mentionné", "&": "familier"}
_CLOCK_TAGS = [lead + part.value for part in ClockPart for lead in ("", "0")]
# Each takes whether the thing is feminine, and whether it is plural.
_AGREEMENTS: dict[str, Callable[[bool, bool], str]] = {
    "e": lambda feminine, _: "e" * feminine,
    "es": lambda feminine, plural: "e" * feminine + "s" * plural,
    "accord": lambda feminine, plural: "e" * feminine + "s" * plural,
    "il": lambda feminine, plural: ("elle" if feminine else "il") + "s" * plural,
    "pronom": lambda feminine, plural: ("elle" if feminine else "il") + "s" * plural,
    "le": lambda feminine, plural: "les" if plural else "la" if feminine else "le",
    "l'": lambda _, plural: "les " if plural else "l’",
    "lui": lambda feminine, plural: ("lui", "eux", "elle", "elles")[2 * feminine + plural],
    "cest": lambda _, plural: "ce sont" if plural else "c’est",
}


def _argument(tag: Tag) -> Reference:
    if tag.argument is None:
        raise RunError(diagnostics.RUN_NOT_UNDERSTOOD, tag.span)
    return tag.argument


def _subject(context: StepContext, name: Reference) -> Value:
    """`quantitéCeci` is as much of ceci as the player asked for."""
    if type(name) is AskedQuantity and (command := context.scope.command):
        arguments = command.arguments[name.index :]
        if arguments and isinstance(thing := current(context, arguments[0].value), Thing):
            asked = arguments[0].quantity
            return with_quantity(thing, asked if asked >= 0 else 1)
    return required(context, name)


def _gender_and_number(context: StepContext, name: Reference) -> tuple[bool, bool]:
    """A counted resource agrees with its unit: `3 pièces d’or ont été prises`."""
    thing = _subject(context, name)
    if not isinstance(thing, Thing):
        return False, False
    unit = thing.element.unit if type(name) is AskedQuantity else None
    return (unit or thing.element).feminine, thing.plural


@fills(*_AGREEMENTS)
def _agreement(showing: RenderContext, tag: Tag) -> Output:
    feminine, plural = _gender_and_number(showing.context, _argument(tag))
    if tag.head == "cest" and isinstance(it := _subject(showing.context, _argument(tag)), Thing):
        plural = it.quantity != 1 or it.element.always_plural
    word = _AGREEMENTS[tag.head](feminine, plural)
    return capitalise(word) if tag.capital else word


@fills("s")
def _plural_mark(showing: RenderContext, tag: Tag) -> Output:
    subject = _subject(showing.context, _argument(tag))
    number = as_number(subject)
    if number is None:
        return "s" * (isinstance(subject, Thing) and subject.plural)
    return "s" * (abs(number) > 1)


@fills("intitule", "singulier", "pluriel")
def _name(showing: RenderContext, tag: Tag) -> Output:
    subject = _subject(showing.context, _argument(tag))
    name = name_of(subject, plural={"singulier": False, "pluriel": True}.get(tag.head))
    if isinstance(subject, Thing) and tag.head == "intitule":
        showing.context.mention([subject.id])
    return capitalise(name) if tag.capital else name


@fills("nom")
def _own_name(showing: RenderContext, tag: Tag) -> Output:
    """The property that the author has called `nom`, or else the name without its article."""
    subject = _subject(showing.context, _argument(tag))
    if isinstance(subject, Thing) and (pieces := render_property(showing.context, subject, "nom")):
        return pieces
    name = subject.names.label.bare if isinstance(subject, Thing) else name_of(subject)
    return capitalise(name) if tag.capital else name


@fills("c", "memoire")
def _number(showing: RenderContext, tag: Tag) -> Output:
    return name_of(number_of(showing.context, _argument(tag)))


@fills("preposition")
def _preposition(showing: RenderContext, tag: Tag) -> Output:
    return str(required(showing.context, _argument(tag)))


@fills("infinitif")
def _infinitive(showing: RenderContext, _: Tag) -> Output:
    command = showing.context.scope.command
    return command.action.verb if command else ""


@fills(bound.VerbTag)
def _verb(showing: RenderContext, tag: bound.VerbTag) -> Output:
    feminine, plural = _gender_and_number(showing.context, tag.subject)
    return conjugate(tag.verb, tag.tense, plural=plural, feminine=feminine, negation=tag.negation)


@fills(*_MENTIONS)
def _mention(showing: RenderContext, tag: Tag) -> Output:
    context = showing.context
    thing = thing_of(context, _argument(tag))
    context.world.add_states(thing.id, _MENTIONS[tag.head])
    if tag.head != "&":
        context.mention([thing.id])
        context.last_thing = thing.id
    return ""


@fills("horloge", "calendrier", *_CLOCK_TAGS)
def _clock(showing: RenderContext, tag: Tag) -> Output:
    now = showing.now(tag.span)
    if tag.head in ("horloge", "calendrier"):
        return f"{now:%H:%M}"
    number = clock_number(now, ClockPart(tag.head.removeprefix("0")))
    if tag.head in ("jour", "mois"):
        return CLOCK_NAMES[ClockPart(tag.head)][number - 1]
    return f"{number:02}" if tag.head.startswith("0") and tag.head != "0jour" else str(number)


@fills(bound.ImageTag)
def _image(_: RenderContext, tag: bound.ImageTag) -> Output:
    return [ImageShown(tag.span, tag.file)]


@fills("attendre")
def _pause(_: RenderContext, tag: Tag) -> Output:
    return [Waited(tag.span, None)]


@fills(bound.UnknownTag)
def _unknown(_: RenderContext, tag: bound.UnknownTag) -> Output:
    return tag.span.text


@fills(bound.ValueTag)
def _value(showing: RenderContext, tag: bound.ValueTag) -> Output:
    value = required(showing.context, tag.value)
    number = as_number(value)
    return name_of(value if number is None else number, known=False)


@fills(bound.PropertyTag)
def _property(showing: RenderContext, tag: bound.PropertyTag) -> Output:
    context, name, owner = showing.context, tag.name, tag.owner
    thing = thing_of(context, owner)
    if isinstance(number := thing.get(name), int | float):
        return name_of(number)
    if name == "titre" and thing.is_a(kinds.PLACE):
        return title_of(thing)
    if (pieces := render_property(context, thing, name)) is not None:
        return pieces
    if name == "description":
        return [Printed(thing.element.span or owner.span, _plain_description(thing) + "{N}", False)]
    if name == "intitulé":
        return str(thing.names.label)
    if name == "taille" and thing.is_a(kinds.LIST):
        return str(len(thing.items))
    raise RunError(diagnostics.RUN_NO_PROPERTY, owner.span, owner=thing.names.label.bare, name=name)


def _plain_description(thing: Thing) -> str:
    if thing.id == PLAYER:
        return "Vous n’avez pas changé."
    if thing.is_a(kinds.PLACE):
        return f"Vous êtes dans {thing.names.label}."
    if thing.is_a(kinds.CONTAINER) or thing.is_a(kinds.SUPPORT):
        return f"Vous observez {name_of(thing)}."
    return f"Vous observez {name_of(thing)}, sans rien remarquer de particulier."


@fills("apercu")
def _preview(showing: RenderContext, tag: Tag) -> Output:
    context, subject = showing.context, required(showing.context, _argument(tag))
    thing = (
        context.world.towards(subject, kinds.PLACE) if isinstance(subject, Direction) else subject
    )
    if not isinstance(thing, Thing):
        return ""
    pieces = render_property(context, thing, "aperçu") or []
    context.world.add_states(thing.id, "vu")
    context.mention([thing.id])
    return pieces


@fills("statut")
def _status(showing: RenderContext, tag: Tag) -> Output:
    thing = thing_of(showing.context, _argument(tag))
    states, is_open = thing.states, "ouvert" in thing.states
    can_close = thing.is_a(kinds.DOOR) or (thing.is_a(kinds.CONTAINER) and "ouvrable" in states)
    if not can_close and (is_open or not thing.is_a(kinds.CONTAINER)):
        return ""
    status = agreed("ouvert" if is_open else "fermé", thing)
    if not is_open and {"verrouillable", "verrouillé"} <= states:
        status += " à clé"
    return f"{capitalise(pronoun(thing))} {is_or_are(thing)} {status}."


@fills("sorties")
def _exits(showing: RenderContext, tag: Tag) -> Output:
    return describe_exits(showing.context, tag.span)


@fills("obstacle")
def _obstacle(showing: RenderContext, tag: Tag) -> Output:
    context = showing.context
    direction = context.world.direction_of(required(context, _argument(tag)))
    return describe_blocker(context, direction, tag.span)


@fills("aide")
def _help(showing: RenderContext, tag: Tag) -> Output:
    context = showing.context
    verb = key_of(required(context, _argument(tag)))
    actions = context.story.verbs.get(verb, ())
    for key in (verb, *(fold(action.verb) for action in actions)):
        if page := context.story.help.get(key):
            return render(context, page, context.count(page))
    return usage(actions) if actions else "Donnez un seul verbe, comme dans {-aide examiner-}."


@fills(bound.ContentsTag)
def _contents(showing: RenderContext, tag: bound.ContentsTag) -> Output:
    context = showing.context
    mentioned = context.frame.mentioned if tag.skip_mentioned else frozenset()
    describer = Describer(context, tag.span, mentioned)
    styles = {"decrire": describer.describe, "enumerer": describer.enumerate}
    holder = holder_of(context, tag.holder)
    styles.get(tag.style, describer.itemise)(holder, tag.relation, hidden=not tag.skip_hidden)
    context.mention(describer.mentioned)
    return describer.pieces


@fills("lister", "decrire", "enumerer")
def _list(showing: RenderContext, tag: Tag) -> Output:
    thing = list_of(showing.context, _argument(tag))
    items = [_item(item) for item in thing.items]
    if tag.head == "enumerer":
        return enumeration(items)
    if not items:
        return "(vide)"
    return (
        enumeration(items) + "."
        if tag.head == "decrire"
        else "{n}".join(f"{{e}}• {i}" for i in items)
    )


def _item(item: Value) -> str:
    """The official player keeps the quotes round a text."""
    if isinstance(item, str):
        return f'"{item}"'
    return str(item.names.label) if isinstance(item, Thing) else name_of(item)
