"""Works out which commands fire each rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from studio.engines.donjon.commands.meaning import Reading
from studio.engines.donjon.commands.readings import form_score, readings
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.french.phrases import NounPhrase, phrase_of, plain, split_words
from studio.engines.donjon.french.vocabulary import COMMON_VERBS
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import (
    Declaration,
    RuleDeclaration,
    Slot,
    Trigger,
)
from studio.engines.donjon.syntax.words import words_of
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import direction_named
from studio.engines.donjon.world.lexicon import Lexicon
from studio.engines.donjon.world.story import Action, Pattern, Rule

_ANYTHING = ("ceci", "cela")


class RuleBuilder:
    """Rules by verb, in source order. Those for any verb are under None."""

    def __init__(
        self, context: CompileContext, lexicon: Lexicon, verbs: Mapping[str, tuple[Action, ...]]
    ) -> None:
        self._context = context
        self._lexicon = lexicon
        self._verbs = verbs

    def build(self, declarations: Iterable[Declaration]) -> dict[str | None, tuple[Rule, ...]]:
        rules: dict[str | None, list[Rule]] = defaultdict(list)
        for declaration in declarations:
            if isinstance(declaration, RuleDeclaration):
                for trigger in declaration.triggers:
                    if rule := self._rule(declaration, trigger):
                        rules[rule.verb].append(rule)
        for before in (True, False):
            general = [rule.declaration for rule in rules[None] if rule.patterns is None]
            for shadowed in [rule for rule in general if rule.before is before][:-1]:
                self._context.report(diagnostics.RULE_SHADOWED, shadowed.body.span)
        return {verb: tuple(found) for verb, found in rules.items()}

    def _rule(self, declaration: RuleDeclaration, trigger: Trigger) -> Rule | None:
        if trigger.verb is None:
            phrases = [phrase_of(f"{name.article} {name.text}") for name in trigger.words]
            patterns = tuple(map(self._pattern, phrases, trigger.words, (True, True)))
            return Rule(declaration, None, patterns or None)
        verb = plain(trigger.verb.text)
        found = readings(" ".join([verb, *(name.text for name in trigger.words)]))
        if not found:
            self._context.report(diagnostics.TRIGGER_FORM, trigger.span)
            return None
        reading, _ = max(found, key=lambda each: self._score(each[0]) + each[1])
        actions = self._actions(trigger.verb, len(reading.complements))
        patterns = tuple(
            self._pattern(
                phrase,
                _locate(phrase, trigger.words[0]),
                not any(_takes_any_words(action.declaration.slots[index]) for action in actions),
            )
            for index, (_, phrase) in enumerate(reading.complements)
        )
        return Rule(declaration, verb, patterns)

    def _score(self, reading: Reading) -> int:
        known = [self._is_known(phrase) for _, phrase in reading.complements]
        objects = 100 if all(known) else 30 * any(known)
        return objects + form_score(reading, self._verbs.get(reading.verb, ()))

    def _is_known(self, phrase: NounPhrase) -> bool:
        if phrase.determiner in ("un", "une") and self._lexicon.kind(phrase.bare):
            return True
        key = phrase.key
        return bool(key in _ANYTHING or self._lexicon.element(key) or direction_named(key))

    def _actions(self, verb: Name, objects: int) -> list[Action]:
        known = self._verbs.get(plain(verb.text), ())
        fitting = [action for action in known if len(action.declaration.slots) == objects]
        own = [action for action in fitting if action.verb == plain(verb.text)]
        if own:
            self._context.refer(verb.span, own[0])
        elif fitting:
            fix = replacing(verb.span, fitting[0].verb)
            self._context.report(diagnostics.RULE_ON_SYNONYM, verb.span, fix=fix, verb=verb.text)
        else:
            verbs = (actions[0].verb for actions in self._verbs.values() if actions)
            among = None if known or verb.key in COMMON_VERBS else verbs
            self._context.report(diagnostics.UNKNOWN_ACTION, verb.span, among=among, verb=verb.text)
        return fitting

    def _pattern(self, phrase: NounPhrase, words: Name, must_exist: bool) -> Pattern:
        if phrase.key in _ANYTHING:
            return Pattern(words)
        if phrase.determiner in ("un", "une") and (kind := self._lexicon.kind(phrase.noun)):
            self._context.refer(words.span, kind)
            return Pattern(words, kind=kind)
        if element := self._lexicon.element(phrase.key):
            self._context.refer(words.span, element)
        elif must_exist and not direction_named(phrase.key):
            among = self._lexicon.names()
            self._context.report(
                diagnostics.RULE_ON_NOTHING, words.span, among=among, name=words.text
            )
        return Pattern(words, phrase.key)


def _takes_any_words(slot: Slot) -> bool:
    return bool(slot.name or (slot.kind and kinds.kind_key(slot.kind.text) == "intitule"))


def _locate(phrase: NounPhrase, within: Name) -> Name:
    """The words of a rule's heading that a phrase was read from."""
    words, length = words_of(within), len(split_words(phrase.bare))
    windows = (words[start : start + length] for start in range(len(words)))
    return next((window.bare_name() for window in windows if window.key == phrase.key), within)
