"""Natural French that the language does not take, and the code that says the same."""

import re
import uuid

from studio.engines.donjon.french.words import capitalise, contracted, fold
from studio.engines.donjon.syntax.phrases import name_after_de
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.words import Grammar, Words

IFID_PLACEHOLDER = "@ifid@"

MEANT_INSTRUCTIONS: Grammar[str] = Grammar()
MEANT_DEFINITIONS: Grammar[str] = Grammar()

_SIGNS = {"=": "vaut", "==": "vaut", "!=": "ne vaut pas", "<>": "ne vaut pas", ">": "dépasse"}
_SIGNS |= {">=": "atteint", "≥": "atteint", "<": "n’atteint pas", "<=": "ne dépasse pas"}
_SIGNS |= {"≤": "ne dépasse pas", "≠": "ne vaut pas"}
_SIGN = re.compile(rf" *({'|'.join(sorted(_SIGNS, key=len, reverse=True))}) *")
_WAYS = {"sous": "en bas", "sur": "en haut", "dans": "à l’intérieur"}
_WAYS |= {"gauche": "à l’ouest", "droite": "à l’est", "devant": "au nord", "derrière": "au sud"}


def meant_sign(words: Words) -> tuple[Span, str, str] | None:
    """A sign such as `>` with the spaces round it, the sign alone, and the words for it."""
    found = _SIGN.search(words.source.text, words.span.start, words.span.end)
    return (Span(words.source, *found.span()), found[1], _SIGNS[found[1]]) if found else None


def meant_possession(words: Words) -> tuple[Span, str] | None:
    """The verb of `le joueur a la clé`, and what the language says for it."""
    if found := words.match("* (n') (a) pas|plus *"):
        return found[1].span.to(found[2].span), "ne possède"
    found = words.match("* (a|tient|détient) *")
    return (found[1].span, "possède") if found else None


def meant_way(position: Words) -> str | None:
    """The direction that `sous la cour` or `à gauche du moulin` comes nearest to."""
    found = position.match("à|a? (sous|sur|dans|gauche|droite|devant|derrière) *")
    if found is None:
        return None
    place = name_after_de(found[1])
    name = f"{place.article} {place.text}".replace("' ", "’").strip()
    way = next(way for word, way in _WAYS.items() if fold(word) == found[0].key)
    return f"{way} {contracted('de', name)}"


@MEANT_INSTRUCTIONS.form('afficher|écrire|répondre "')
def _say(_: Words, text: Words) -> str:
    return f"dire {text.text}"


@MEANT_INSTRUCTIONS.form("(augmenter|diminuer) * de #")
def _count(_: Words, verb: Words, counter: Words, amount: Words) -> str:
    return f"changer {counter.text} {verb.first[:-1]} de {amount.text}"


@MEANT_INSTRUCTIONS.form("fin du|de la? jeu|partie", "finir|arrêter|gagner|perdre le|la jeu|partie")
def _end_game(_: Words) -> str:
    return "terminer le jeu"


@MEANT_INSTRUCTIONS.form("effacer")
def _clear_screen(_: Words) -> str:
    return "effacer l’écran"


@MEANT_INSTRUCTIONS.form("mettre|placer|poser * (dans|sur|sous) *")
def _move(_: Words, subject: Words, relation: Words, holder: Words) -> str:
    return f"déplacer {subject.text} {relation.text} {holder.text}"


@MEANT_DEFINITIONS.form(IFID_PLACEHOLDER)
def _identifier(words: Words) -> str:
    """The engine draws no random numbers, so the identifier comes from the file and its text."""
    identifier = uuid.uuid5(uuid.NAMESPACE_URL, f"{words.source.path}\n{words.source.text}")
    return f'L’identifiant du jeu est "{identifier}"'


@MEANT_DEFINITIONS.form("le joueur possède|a *", "il possède *")
def _carried(_: Words, held: Words) -> str:
    return f"{capitalise(held.text)} se trouve dans l’inventaire"


@MEANT_DEFINITIONS.form("afficher * dans le cartouche")
def _displayed(_: Words, shown: Words) -> str:
    agreement = "e" * (shown.first == "la")
    return f"{capitalise(shown.text)} est affiché{agreement} en haut à droite"


@MEANT_DEFINITIONS.form("ajouter * à la liste *")
def _listed(words: Words, items: Words, target: Words) -> str | None:
    """A list is given its first items right after its declaration."""
    before = words.source.text[: words.span.start].rstrip().rpartition("\n")[2]
    return f"Elle contient {items.text}" if target.key in fold(before) else None


@MEANT_DEFINITIONS.form("* ouvre|déverrouille *")
def _key(_: Words, key: Words, door: Words) -> str:
    """Keys exist only through rules."""
    held = key.text[0].lower() + key.text[1:] if key.name().article else key.text
    agreement = "e" * (door.first == "la")
    return (
        f"règle avant ouvrir {door.text}:\n"
        f"  si le joueur possède {held}, changer {door.text} est déverrouillé{agreement}.\n"
        "fin règle"
    )
