"""Names things in French, with the article that suits their number and how well they are known."""

from studio.engines.donjon.french.phrases import NounPhrase, join_words
from studio.engines.donjon.french.words import (
    agree,
    capitalise,
    elides,
    plural_unit,
    with_de,
)
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.operands import Text
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.things import UNLIMITED, Thing, Value


def name_of(value: Value, *, known: bool = True, plural: bool | None = None) -> str:
    """A value in words. A thing that is not `known` is `une clé` until it has been handled."""
    if isinstance(value, Thing):
        if not value.is_a(kinds.ELEMENT) or value.is_a(kinds.PLACE):
            return str(value.names.label)
        return _thing(
            value, known or "familier" in value.states or "intact" not in value.states, plural
        )
    if isinstance(value, Direction):
        return str(value.phrase)
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 1e21 else str(value)
    return str(value)


def title_of(place: Thing) -> str:
    title = place.get("titre")
    return title.raw if isinstance(title, Text) else capitalise(str(place.element.names.label))


def agreed(adjective: str, thing: Thing) -> str:
    return agree(adjective, is_feminine=thing.element.feminine, is_plural=thing.plural)


def pronoun(thing: Thing) -> str:
    return ("elle" if thing.element.feminine else "il") + "s" * thing.plural


def is_or_are(thing: Thing) -> str:
    return "sont" if thing.plural else "est"


def _thing(thing: Thing, known: bool, plural: bool | None) -> str:
    names, feminine = thing.names, thing.element.feminine
    if "indénombrable" in thing.states:
        if thing.element.always_plural:
            return f"des {names.label.bare}"
        vowel = _elides(names.label)
        return join_words(
            ["de l’" if vowel else "de la" if feminine else "du", names.singular.bare]
        )
    several = thing.quantity != 1 if plural is None else plural
    if thing.is_a(kinds.RESOURCE):
        return _resource(thing, several)
    if not several:
        if not names.label.article:
            return names.singular.bare
        if not known or "multiple" in thing.states:
            return f"{'une' if feminine else 'un'} {names.singular.bare}"
        definite = "l’" if _elides(names.label) else "la" if feminine else "le"
        return join_words([definite, names.singular.bare])
    if thing.quantity < 0 or plural:
        return f"{'les' if known else 'des'} {names.plural.bare}"
    return f"{thing.quantity} {names.plural.bare if thing.quantity else names.singular.bare}"


def _resource(thing: Thing, several: bool) -> str:
    names, unit = thing.names, thing.element.unit
    amount = "1" if not several else "des" if thing.quantity <= UNLIMITED else str(thing.quantity)
    if unit is None:
        return f"{amount} {(names.plural if several else names.singular).bare}"
    return (
        f"{amount} {plural_unit(unit.word) if several else unit.word} {with_de(names.label.bare)}"
    )


def _elides(phrase: NounPhrase) -> bool:
    return phrase.determiner == "l'" or elides(phrase.bare)
