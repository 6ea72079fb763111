"""What the player is told when a line cannot be run as it was typed."""

from collections.abc import Sequence

from studio.engines.donjon.commands.abbreviations import stands_alone
from studio.engines.donjon.commands.meaning import Command, Question, Reading, Refusal
from studio.engines.donjon.commands.slots import Candidates, fit, unmet
from studio.engines.donjon.french.phrases import join_words
from studio.engines.donjon.french.words import capitalise, contracted, enumeration, is_infinitive
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.blocks import Action, Slot
from studio.engines.donjon.world.naming import agreed, is_or_are, name_of
from studio.engines.donjon.world.things import PLAYER, Thing, Value
from studio.engines.donjon.world.working_copy import World

_PLACEHOLDERS: dict[kinds.Kind | None, str] = {
    kinds.DIRECTION: "une direction",
    kinds.PLACE: "un lieu",
    kinds.LIVING: "quelqu’un",
    kinds.PERSON: "quelqu’un",
}
_EVERYTHING = ("tout", "tous", "toutes")
_ONE_AT_A_TIME = "Une chose à la fois : désignez les objets un par un."


def not_a_command(line: str) -> Refusal:
    if is_infinitive(line.partition(" ")[0].lower()):
        return Refusal(
            "Faites plus simple : un infinitif et un ou deux objets, comme {-ouvrir la porte-}."
        )
    return Refusal("Commencez par un verbe à l’infinitif, comme {-regarder-}, ou tapez {-aide-}.")


def unknown_verb(verb: str) -> Refusal:
    if stands_alone(verb):
        return Refusal(f"Tapez simplement {{-{verb}-}}, sans complément.")
    return Refusal(
        f"« {verb} » ne fait pas partie des verbes de cette histoire. Essayez {{-aide-}}."
    )


def wrong_form(actions: Sequence[Action], reading: Reading) -> Refusal:
    is_list = any(preposition == "et" for preposition, _ in reading.complements)
    return Refusal(_ONE_AT_A_TIME if is_list else usage(actions))


def usage(actions: Sequence[Action]) -> str:
    """Name the forms that the verb has, without giving away what they apply to."""
    forms = dict.fromkeys(
        " ".join([action.verb, *map(_placeholder, action.slots)]) for action in actions
    )
    return f"Ce verbe s’emploie ainsi : {enumeration([f'{{-{form}-}}' for form in forms], 'ou')}."


def unsuitable(world: World, forms: Sequence[Action], candidates: Sequence[Candidates]) -> Refusal:
    """Explain the first object that the likeliest form of the verb will not take."""

    def takes_objects(action: Action) -> bool:
        return any(slot.kind is kinds.OBJECT for slot in action.slots)

    action = next(filter(takes_objects, forms), forms[-1])
    pairs = zip(action.slots, candidates, strict=True)
    slot, refused = next((s, each) for s, each in pairs if not fit(world, s, each)[1])
    return Refusal(_why_not(world, slot, refused))


def which_reading(choices: Sequence[Reading]) -> Question:
    labels = [
        " ".join([verb, *(f"{preposition} « {phrase} »".strip() for preposition, phrase in parts)])
        for verb, parts in choices
    ]
    return _question("Comment faut-il lire votre commande ?", choices, labels)


def which_verb(choices: Sequence[Reading]) -> Question:
    return _question("De quel verbe s’agit-il ?", choices, [choice.verb for choice in choices])


def which_objects(world: World, choices: Sequence[Command]) -> Question:
    labels = []
    for action, arguments in choices:
        words = [action.verb]
        for index, (value, preposition, _) in enumerate(arguments):
            differs = any(other.arguments[index].value != value for other in choices)
            words += [contracted(preposition, name_of(value)), _whereabouts(world, value) * differs]
        labels.append(join_words(words))
    return _question("Que voulez-vous dire ?", choices, labels)


def _question(prompt: str, answers: Sequence[Command | Reading], labels: list[str]) -> Question:
    listed = tuple((str(number), label) for number, label in enumerate(labels, 1))
    return Question(prompt, tuple(answers), listed)


def _whereabouts(world: World, value: Value) -> str:
    if not isinstance(value, Thing) or value.holder is None:
        return ""
    if value.holder == PLAYER:
        return "(sur vous)"
    return f"({value.relation} {world[value.holder].names.label})"


def _placeholder(slot: Slot) -> str:
    what = _PLACEHOLDERS.get(slot.kind, "quelque chose")
    return " ".join([*slot.prepositions[:1], what])


def _why_not(world: World, slot: Slot, candidates: Candidates) -> str:
    kind = slot.kind
    known = [t for t in candidates.things if "mentionné" in t.states or world.is_visible(t)]
    if not known:
        if candidates.direction:
            return "Ce verbe ne s’applique pas à une direction."
        if candidates.phrase.key in _EVERYTHING or " et " in candidates.phrase.key:
            return _ONE_AT_A_TIME
        return f"Vous ne voyez rien qui s’appelle « {candidates.phrase.bare} »."
    suitable = [thing for thing in known if kind and thing.is_a(kind) and not slot.name]
    if not suitable:
        return f"Ce verbe ne s’applique pas {contracted('à', name_of(known[0]))}."
    thing = suitable[0]
    lacking, name = unmet(world, slot, thing), name_of(thing)
    if thing.is_a(kinds.OBJECT) and thing.id not in world.present:
        return f"Vous ne voyez pas {name} ici."
    if "vu" in lacking or "mentionné" in lacking:
        return "Vous n’avez encore rien remarqué de tel."
    if "possédé" in lacking:
        return f"Vous n’avez pas {name} sur vous."
    if lacking[:1] == ["accessible"]:
        return f"{capitalise(name)} {is_or_are(thing)} hors d’atteinte."
    negation = "ne sont pas" if thing.plural else "n’est pas"
    return f"{capitalise(name)} {negation} {agreed((lacking or ['utilisable'])[0], thing)}."
