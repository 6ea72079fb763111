"""The declarations that the official compiler refuses, or reads otherwise."""

from collections.abc import Iterable, Iterator

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.donjon.compiler.official.differences import (
    FAILS,
    MISREADS,
    REFUSES,
    SKIPS,
    Difference,
    respelt,
)
from studio.engines.donjon.compiler.official.names import find_word, tokens_of
from studio.engines.donjon.french.phrases import INDEFINITE, phrase_of
from studio.engines.donjon.french.words import capitalise, fold
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Name, Number
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.operands import PropertyOf
from studio.engines.donjon.world.story import Story

_ONE_SUBJECT = QT_TRANSLATE_NOOP("donjon", "Use one sentence for each element.")
_ONE_WAY = QT_TRANSLATE_NOOP("donjon", "Each direction needs a sentence of its own.")
_PARTITIVE = QT_TRANSLATE_NOOP("donjon", "Examining it fails. Declare it with “le”, “la” or “les”.")
_ARTICLE = QT_TRANSLATE_NOOP("donjon", "A name is declared with “le”, “la”, “les”, or no article.")
_NEGATION = QT_TRANSLATE_NOOP("donjon", "A declaration denies a state with “est non …”.")
_ONE_WORD_KIND = QT_TRANSLATE_NOOP("donjon", "The name of a kind is one word.")
_MIXED_LIST = QT_TRANSLATE_NOOP(
    "donjon", "A list starts with texts, numbers or names, not a mixture."
)
_NOT_PLACED = QT_TRANSLATE_NOOP("donjon", "Only places and objects have a position.")
_ONLY_BACKDROPS = QT_TRANSLATE_NOOP("donjon", "Only a “fond” can be in several places.")
_HELP = QT_TRANSLATE_NOOP("donjon", "It keeps its own help for a standard action.")
_INVOLVING = QT_TRANSLATE_NOOP("donjon", "“impliquant” takes names, and no kinds.")
_ACCENTED_VERB = QT_TRANSLATE_NOOP(
    "donjon",
    "It cannot replace a verb that has an accent. Use “règle avant” and “arrêter l’action”.",
)
_ONE_NAME = QT_TRANSLATE_NOOP(
    "donjon", "An action takes one name or one kind. Declare it once for each."
)
_LEADING_ADJECTIVE = QT_TRANSLATE_NOOP(
    "donjon",
    "It never runs a rule on a name that starts with an adjective. Put the adjective after the "
    "noun, or join the two with a hyphen.",
)
_DISPLAYED_ADJECTIVE = QT_TRANSLATE_NOOP(
    "donjon", "It cannot display a counter whose name has an adjective. Join them with a hyphen."
)
_COUNTED_PILE = QT_TRANSLATE_NOOP("donjon", "Write a number before the resource.")

_WITH_HELP = (
    *("afficher", "aller", "boire", "demander", "donner", "effacer", "examiner", "fermer"),
    *(
        "interroger",
        "jeter",
        "manger",
        "mettre",
        "montrer",
        "ouvrir",
        "parler",
        "prendre",
        "regarder",
    ),
)
_PARTITIVES = ("du", "de la", "de l'")
_DEMONSTRATIVES = ("ce", "cet", "cette", "ces")
_LONG_PRONOUNS = {"celui-ci": "Il", "celle-ci": "Elle", "ceux-ci": "Ils", "celles-ci": "Elles"}
_POSSESSIVES = {"ses": "Son", "leurs": "Leur"}


def declaration_differences(
    declarations: Iterable[tree.Declaration], story: Story
) -> Iterator[Difference]:
    computed = {each.name for each in story.own_code() if isinstance(each, PropertyOf)}
    for declaration in declarations:
        match declaration:
            case tree.ElementDeclaration():
                yield from _element(declaration, story)
            case tree.KindDeclaration(name=name):
                yield from _negation(declaration)
                if len(name.tokens) > 1:
                    yield Difference(REFUSES, name.span, _ONE_WORD_KIND)
            case tree.PropertyDeclaration():
                yield from _property(declaration, computed)
            case tree.Help(verb=verb) if verb.key in _WITH_HELP and story.settings.standard_actions:
                yield Difference(SKIPS, verb.span, _HELP)
            case tree.ListContents(items=items) if len(set(map(type, items))) > 1:
                yield Difference(REFUSES, declaration.span, _MIXED_LIST)
            case tree.Pile(name=name) if name.article in _PARTITIVES:
                yield Difference(REFUSES, name.span, _COUNTED_PILE)
            case tree.Display(subject=Name() as name):
                yield from _displayed(name, story)
            case tree.RuleDeclaration(triggers=triggers):
                yield from (found for each in triggers for found in _involving(each))
            case tree.ActionDeclaration():
                yield from _action(declaration)
            case tree.ReactionsDeclaration(reactions=reactions):
                topics = (topic for reaction in reactions for topic in reaction.topics)
                yield from (found for topic in topics for found in _topic(topic, story))
    yield from _rules_on_names(story)


def _displayed(name: Name, story: Story) -> Iterator[Difference]:
    element = story.lexicon.element(name.key)
    if element and element.kind.is_a(kinds.COUNTER):
        declared = element.declared_name
        if declared.before or declared.after:
            yield Difference(REFUSES, name.span, _DISPLAYED_ADJECTIVE)


def _first_word(declaration: tree.Declaration) -> Span:
    first = tokens_of(declaration.span)[0]
    return Span(declaration.span.source, first.start, first.end)


def _element(declaration: tree.ElementDeclaration, story: Story) -> Iterator[Difference]:
    name, positions = declaration.subject, declaration.positions
    yield from _negation(declaration)
    if declaration.pronoun in _LONG_PRONOUNS:
        yield respelt(MISREADS, _first_word(declaration), _LONG_PRONOUNS[declaration.pronoun])
    elif declaration.pronoun not in ("", "c'", "ce") and declaration.kind:
        yield respelt(MISREADS, _first_word(declaration).to(_verb_of(declaration)), "C’est")
    if len(positions) > 1 and declaration.introduces:
        rest = Span(declaration.span.source, positions[0].span.end, positions[-1].span.end)
        sentences = "".join(f". Il est {each.span.text}" for each in positions[1:])
        yield Difference(REFUSES, rest, _ONE_WAY, sentences)
    if name is None:
        return
    if " et l" in name.key and (conjunction := find_word(name.span, "et")):
        if not declaration.kind or declaration.kind.key.endswith("s"):
            yield Difference(REFUSES, conjunction, _ONE_SUBJECT)
    elif name.article in _PARTITIVES and declaration.kind and declaration.kind.key != "ressource":
        yield Difference(FAILS, name.span, _PARTITIVE)
    elif not name.article and name.tokens[0].word in _DEMONSTRATIVES:
        yield Difference(REFUSES, name.span, _ARTICLE)
    element = story.lexicon.element(name.key)
    if declaration.reach and element and not element.kind.is_a(kinds.BACKDROP):
        yield Difference(REFUSES, declaration.reach.span, _ONLY_BACKDROPS)
    if positions and element and not element.kind.is_a(kinds.ELEMENT):
        yield Difference(SKIPS, positions[0].span, _NOT_PLACED)


def _verb_of(declaration: tree.Declaration) -> Span:
    return find_word(declaration.span, "est", "sont") or declaration.span


def _negation(declaration: tree.ElementDeclaration | tree.KindDeclaration) -> Iterator[Difference]:
    if not any(each.negated for each in declaration.attributes):
        return
    negation, adverb = (
        find_word(declaration.span, "ne", "n'"),
        find_word(declaration.span, "pas", "plus"),
    )
    is_named = isinstance(declaration, tree.ElementDeclaration) and declaration.subject
    if negation and adverb and not (is_named and adverb.text == "pas"):
        is_simple = (
            isinstance(declaration, tree.ElementDeclaration) and len(declaration.attributes) == 1
        )
        spelling = f"{_verb_of(declaration).text} non" if is_simple else None
        yield Difference(REFUSES, negation.to(adverb), _NEGATION, spelling)


def _property(declaration: tree.PropertyDeclaration, computed: set[str]) -> Iterator[Difference]:
    """After `est` a number is a text, which matters if the property is `computed` with."""
    name, value, source = declaration.name, declaration.value, declaration.span.source
    first = source.text[declaration.span.start : name.span.start].strip().lower()
    if first in _POSSESSIVES:
        yield respelt(REFUSES, _first_word(declaration), _POSSESSIVES[first])
    if name.text == capitalise(name.text) != name.text.lower():
        yield respelt(MISREADS, name.span, name.text.lower())
    if isinstance(value, Number):
        between = Span(source, (declaration.owner or name).span.end, value.span.start)
        if name.text in computed and (copula := find_word(between, "est", "sont")):
            yield respelt(MISREADS, copula, "vaut")
        elif "," in value.span.text:
            yield respelt(MISREADS, value.span, str(value.value))


def _involving(trigger: tree.Trigger) -> Iterator[Difference]:
    if trigger.verb is None:
        for name in trigger.words:
            if name.article in INDEFINITE:
                yield Difference(REFUSES, name.span, _INVOLVING)


def _action(declaration: tree.ActionDeclaration) -> Iterator[Difference]:
    verb = declaration.verb
    if declaration.replaces and verb.text.lower() != fold(verb.text):
        yield Difference(REFUSES, verb.span, _ACCENTED_VERB)
    for slot in declaration.slots:
        if slot.name and " ou " in slot.name.key:
            yield Difference(REFUSES, slot.name.span, _ONE_NAME)


def _topic(topic: Name, story: Story) -> Iterator[Difference]:
    if topic.text.startswith('"'):
        yield respelt(REFUSES, topic.span, topic.text.strip('"'))
    elif element := story.lexicon.element(topic.key):
        wanted = element.declared_name._replace(before="").bare
        if phrase_of(topic.text).before or topic.text.lower() == fold(wanted) != wanted.lower():
            yield respelt(SKIPS, topic.span, wanted)


def _rules_on_names(story: Story) -> Iterator[Difference]:
    triggers = (each for some in story.rules.values() for each in some)
    for pattern in (each.patterns[0] for each in triggers if each.patterns):
        element = story.lexicon.element(pattern.key)
        if element is None or pattern.span.source.stock:
            continue
        if element.declared_name.before:
            yield Difference(SKIPS, pattern.span, _LEADING_ADJECTIVE)
        elif (
            pattern.span.source.text[pattern.span.start - 8 : pattern.span.start]
            .rstrip()
            .endswith((" un", " une"))
        ):
            yield Difference(SKIPS, pattern.span, _ARTICLE)
