"""Parses the declarations that fit in one sentence."""

from studio.core.problems import Fix
from studio.engines.donjon.french.spelling import is_typo
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.changes import MENU
from studio.engines.donjon.syntax.elements import (
    PRONOUNS,
    parse_element,
    parse_unit,
    without_markers,
)
from studio.engines.donjon.syntax.instructions import EXAMPLES
from studio.engines.donjon.syntax.keywords import Role, folded_heads, heads
from studio.engines.donjon.syntax.mistakes import IFID_PLACEHOLDER, MEANT_DEFINITIONS
from studio.engines.donjon.syntax.phrases import (
    SHOWN,
    clause,
    name_after_de,
    number,
    placement,
    position,
    verb,
)
from studio.engines.donjon.syntax.reporter import certain, removing, replacing
from studio.engines.donjon.syntax.sentences import Sentence
from studio.engines.donjon.syntax.texts import parse_operand, parse_text
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Name, Placement, Position
from studio.engines.donjon.syntax.tree.declarations import Declaration, StateRelation
from studio.engines.donjon.syntax.tree.instructions import Block, Say
from studio.engines.donjon.syntax.words import Grammar, Words

_SECTIONS = folded_heads(Role.SECTION)
_KEYWORDS = (*heads(Role.SETTING, Role.SECTION, Role.BLOCK), "réaction")
_PRONOUN = "|".join(PRONOUNS)
_POSSESSIVE = "son|sa|ses|leur|leurs"
_COPULAS = ("est", "sont", "vaut", "valent")
_PROSE_PROPERTIES = ("description", "aperçu", "intitulé")
_OPENING_QUOTES, _CLOSING_QUOTES = ("«", "“", "'", "‘"), ("»", "”", "'", "’")
_OWNED = "possédé|possédée|possédés|possédées|disponible|disponibles"

DEFINITIONS: Grammar[Declaration] = Grammar()


def parse_definition(sentence: Sentence) -> list[Declaration]:
    """Parse a sentence, or raise `ParseError`."""
    words = sentence.words
    if found := words.match('inclure "'):
        return [tree.Include(sentence.span, parse_text(found[0]).span.text.strip('"').strip())]
    if found := words.match("inclure *"):
        words.reporter.report(diagnostics.UNQUOTED_FILE, found[0].span, fix=_quoting(found[0]))
        return []
    is_instruction = words.first in (*EXAMPLES, "si", "sinon", "sinonsi", "choisir")
    if declaration := DEFINITIONS.parse(words) or (not is_instruction and parse_element(words)):
        return [declaration]
    if not is_instruction and (found := words.match('* "')) and (it := parse_element(found[0])):
        return [it, tree.Description(found[1].span, parse_text(found[1]))]
    if meant := MEANT_DEFINITIONS.parse(words):
        fix = replacing(sentence.span, meant + "." * (not meant.endswith("fin règle")))
        if words.first == IFID_PLACEHOLDER:
            words.reporter.report(diagnostics.IFID_MISSING, words.span, fix=certain(fix))
        else:
            example = " ".join(meant.split())
            words.reporter.report(
                diagnostics.MEANT_DEFINITION, words.span, fix=fix, example=example
            )
        return []
    if is_instruction:
        raise words.error(diagnostics.INSTRUCTION_OUTSIDE_BLOCK)
    if len(words.first) > 5 and words.first not in _KEYWORDS:
        first = words[:1]
        words.reporter.report(
            diagnostics.UNKNOWN_KEYWORD, first.span, among=_KEYWORDS, word=first.text
        )
        return []
    raise words.error(diagnostics.DEFINITION_EXPECTED)


@DEFINITIONS.form('"')
def _description(words: Words, text: Words) -> Declaration:
    return tree.Description(words.span, parse_text(text))


@DEFINITIONS.form('(partie|chapitre|scène) "?')
def _section(words: Words, level: Words, title: Words) -> Declaration:
    return tree.Section(words.span, _SECTIONS.index(level.key) + 1, title.text.strip('" '))


@DEFINITIONS.form("(activer|désactiver) *")
def _setting(words: Words, switch: Words, name: Words) -> Declaration:
    return tree.Setting(words.span, name.name(), switch.first == "activer")


@DEFINITIONS.form("l' aide pour LE action|commande * est \"")
def _help(words: Words, action: Words, text: Words) -> Declaration:
    return tree.Help(words.span, action.bare_name(), parse_text(text))


@DEFINITIONS.form("interpréter * comme *")
def _synonyms(words: Words, names: Words, target: Words) -> Declaration:
    if (last := names[-1:]).first == "et":
        words.reporter.report(diagnostics.DANGLING_ET, last.span, fix=removing(last.span))
    for quoted in (name for name in names if name.first == '"'):
        fix = certain(replacing(quoted.span, quoted.text.strip('"')))
        words.reporter.report(diagnostics.QUOTED_SYNONYM, quoted.span, fix=fix)
    return tree.Synonyms(words.span, tuple(name.name() for name in names.items()), target.name())


@DEFINITIONS.form("* a|ont aussi * comme synonyme|synonymes")
def _more_synonyms(words: Words, target: Words, names: Words) -> Declaration | None:
    return _synonyms(words, names, target)


@DEFINITIONS.form("l' abréviation _ correspond à \"")
def _abbreviation(words: Words, short: Words, command: Words) -> Declaration:
    return tree.Abbreviation(words.span, short.first, parse_text(command).raw)


@DEFINITIONS.form("LE action|actions masquée|masquées EST *", "l' action * est masquée")
def _hidden_verbs(words: Words, verbs: Words) -> Declaration:
    return tree.VerbMenu(words.span, tuple(map(verb, verbs.items())), hidden=True)


@DEFINITIONS.form(
    f"LE action|actions {MENU} *? EST *", f"* a|ont aussi * comme action|actions {MENU}"
)
def _verb_menu(words: Words, _target: Words, verbs: Words) -> Declaration:
    return tree.VerbMenu(words.span, tuple(map(verb, verbs.items())))


@DEFINITIONS.form(f"ajouter * aux actions {MENU} *")
def _longer_verb_menu(words: Words, verbs: Words, target: Words) -> Declaration | None:
    return _verb_menu(words, target, verbs)


def _state_form(pattern: str, relation: StateRelation) -> None:
    @DEFINITIONS.form(pattern)
    def build(words: Words, *lists: Words) -> Declaration:
        states = tuple(state.bare_name() for names in lists for state in names.items())
        return tree.StateDeclaration(words.span, relation, states)


_state_form("_ est un état", StateRelation.SIMPLE)
_state_form("_ et _ forment une bascule", StateRelation.TOGGLE)
_state_form("* se contredisent", StateRelation.GROUP)
_state_form("_ implique *", StateRelation.IMPLIES)
_state_form("_ exclut *", StateRelation.EXCLUDES)


@DEFINITIONS.form("(ne)? pas? afficher le titre? du? (lieu) dans le cartouche du? (haut|bas)?")
def _display_place(words: Words, negation: Words, place: Words, row: Words) -> Declaration:
    where = Placement(words.span, top=row.first != "bas", left=True)
    return tree.Display(words.span, place.name(), None if negation else where)


@DEFINITIONS.form(f"* ({_OWNED})? EST {SHOWN} *?")
def _display(words: Words, subject: Words, scope: Words, _corner: Words) -> Declaration | None:
    where = placement(words[len(subject) + len(scope) + 1 :])
    name = None if subject.fits(_PRONOUN) else subject.name()
    is_owned = not scope.first.startswith("disponible")
    return tree.Display(words.span, name, where, is_owned) if where else None


@DEFINITIONS.form("il y a *")
def _pile(words: Words, rest: Words) -> Declaration:
    for index in range(2, len(rest)):
        if where := position(rest[index:]):
            amount, _ = without_markers(rest[:index])
            return tree.Pile(words.span, amount.name(), where)
    raise rest.error(diagnostics.POSITION_EXPECTED)


@DEFINITIONS.form(f"{_PRONOUN} contient|contiennent|inclut|incluent *")
def _list_contents(words: Words, items: Words) -> Declaration:
    return tree.ListContents(words.span, tuple(map(parse_operand, items.split((",", "et")))))


@DEFINITIONS.form(f"{_PRONOUN} permet|permettent de|d' *")
def _capability(words: Words, _verb: Words) -> Declaration:
    return tree.Capability(words.span)


@DEFINITIONS.form("par rapport à|au|aux * , * se trouve|trouvent *")
def _relative_place(words: Words, origin: Words, subject: Words, ways: Words) -> Declaration:
    positions = tuple(
        Position(way.span, fold(way.lower[-1]), origin.name()) for way in ways.split((",", "et"))
    )
    return tree.ElementDeclaration(
        words.span, subject.name(), positions=positions, introduces=False
    )


@DEFINITIONS.form(f'{_POSSESSIVE} réaction *? est "', 'la réaction * est "')
def _short_reaction(words: Words, about: Words, text: Words) -> Declaration:
    speaker, topics = split_reaction_heading(about)
    say = Say(text.span, parse_text(text))
    heading = words[:-2]
    reaction = tree.Reaction(words.span, topics, Block(heading.span, heading.text, (say,)))
    name = _owner(speaker) if speaker else None
    return tree.ReactionsDeclaration(words.span, name, (reaction,))


def split_reaction_heading(words: Words) -> tuple[Words, tuple[Name, ...]]:
    """`du berger concernant la brebis ou le loup`."""
    found = words.match("*? concernant *") or words.match("*? à|au propos|sujet *")
    if not found:
        return words, ()
    return found[0], tuple(name_after_de(topic) for topic in found[1].items())


@DEFINITIONS.form(f"{_POSSESSIVE} _ EST|vaut|valent *")
def _own_property(words: Words, name: Words, value: Words) -> Declaration:
    return _property(words, name, None, value)


@DEFINITIONS.form("LE _ DE *")
def _named_property(words: Words, name: Words, _rest: Words) -> Declaration | None:
    found = clause(words[2:], _COPULAS)
    if found is None or not found.rest or len(found.subject) < 2:
        return None
    # Otherwise it is an element's name, as in `Le bout de papier est caché`.
    if found.verb.startswith("va") or found.rest.first == '"' or number(found.rest):
        if found.verb == "est" and found.rest.first != '"' and len(found.rest.first) > 1:
            copula = words[-2:-1].span
            words.reporter.report(
                diagnostics.NUMBER_WITH_EST, copula, fix=certain(replacing(copula, "vaut"))
            )
        return _property(words, name, _owner(found.subject), found.rest)
    return None


def _owner(words: Words) -> Name:
    if not words.fits("du|des *") and not words.fits("de la|l' *"):
        words.reporter.report(diagnostics.OWNER_WITHOUT_ARTICLE, words.span)
    return name_after_de(words)


def _property(words: Words, name: Words, owner: Name | None, value: Words) -> Declaration:
    if value.first == '"' and len(value) > 1:
        raise value[:1].error(diagnostics.MISSING_STOP)
    _check_property(name, value)
    is_unit = name.key == "unite" and value.first != '"'
    parsed = parse_unit(value) if is_unit else parse_operand(value)
    return tree.PropertyDeclaration(words.span, name.bare_name(), owner, parsed)


def _check_property(name: Words, value: Words) -> None:
    """The official compiler takes any word for a property, and any words for its value."""
    report, prose = name.reporter.report, [fold(each) for each in _PROSE_PROPERTIES]
    if any(is_typo(name.key, each) for each in prose):
        report(diagnostics.MISSPELT_PROPERTY, name.span, among=_PROSE_PROPERTIES, name=name.text)
    if value.first != '"' and (name.key in prose or value.first.startswith(_OPENING_QUOTES)):
        report(diagnostics.UNQUOTED_TEXT, value.span, fix=_quoting(value))


def _quoting(words: Words) -> Fix | None:
    """None if a full stop has parted these words from their closing quote."""
    text = words.span.text
    if text.startswith(_OPENING_QUOTES):
        if not text.endswith(_CLOSING_QUOTES):
            return None
        text = text[1:-1].strip()
    return replacing(words.span, f'"{text}"')
