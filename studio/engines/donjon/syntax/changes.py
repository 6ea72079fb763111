"""Parses `changer …`, whose meaning depends on the verb of its clause."""

from studio.engines.donjon.syntax.phrases import (
    Clause,
    clause,
    name_after_de,
    number,
    placement,
    position,
)
from studio.engines.donjon.syntax.texts import parse_operand, parse_text
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.syntax.tree.base import Position
from studio.engines.donjon.syntax.words import Words

MENU = "courante|courantes|complémentaire|complémentaires|principale|principales|secondaire"
MENU += "|secondaires"

_FORMS = {
    "être": "est sont",
    "valoir": "vaut valent",
    "augmenter": "augmente augmentent",
    "diminuer": "diminue diminuent",
    "posséder": "possède",
    "porter": "porte",
    "contenir": "contient contiennent inclut incluent",
    "se trouver": "trouve trouvent",
}
_VERBS = {form: verb for verb, forms in _FORMS.items() for form in forms.split()}


def parse_change(words: Words, change: Words) -> tree.Instruction | None:
    if change.fits(f"LE action|actions {MENU} *") or change.fits(f"* comme action|actions {MENU}"):
        return tree.NoEffect(words.span)
    found = clause(change, _VERBS)
    if found is None or not found.rest:
        return None
    span, subject, rest = words.span, found.subject.name(), found.rest
    match _VERBS[found.verb]:
        case "être":
            return _is(words, found)
        case "valoir":
            return tree.SetValue(span, subject, 0, parse_operand(rest))
        case "augmenter" | "diminuer":
            sign = 1 if found.verb.startswith("a") else -1
            return tree.SetValue(span, subject, sign, number(rest[1:]) or name_after_de(rest))
        case "posséder" if subject.key == "joueur" and not found.negated:
            return tree.Move(span, rest.name(), Position(subject.span, "dans", subject))
        case "porter" if subject.key == "joueur":
            return tree.Wear(span, rest.name(), found.negated)
        case "se trouver" if (destination := position(rest)) and not found.negated:
            return tree.Move(span, subject, destination)
        case "contenir":
            return tree.EditList(span, subject, (parse_operand(rest),), found.negated)
    return None


def _is(words: Words, found: Clause) -> tree.Instruction:
    span, subject, rest = words.span, found.subject.name(), found.rest
    if owner := found.subject.match("les? synonymes *"):
        texts = tuple(parse_text(item) for item in rest if item.first == '"')
        return tree.SetSynonyms(span, name_after_de(owner[0]), texts, replace=True)
    if rest.lower == ['"'] or number(rest):
        return tree.SetValue(span, subject, 0, parse_operand(rest))
    if where := placement(rest):
        return tree.SetDisplay(span, subject, None if found.negated else where)
    if not found.negated and (destination := position(rest)):
        return tree.Move(span, subject, destination)
    states = tuple(state.bare_name() for state in rest.split((",", "et")))
    return tree.SetStates(span, subject, states, found.negated)
