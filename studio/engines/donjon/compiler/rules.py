"""Works out which commands fire each rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from studio.engines.donjon.commands.meaning import Reading
from studio.engines.donjon.commands.readings import form_score, readings
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.blocks import BlockBinder
from studio.engines.donjon.compiler.binding.names import type_of_element, type_of_kind, type_of_slot
from studio.engines.donjon.french.phrases import NounPhrase, phrase_of, plain, split_words
from studio.engines.donjon.french.vocabulary import COMMON_VERBS
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.words import words_of
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.base import ValueType
from studio.engines.donjon.world.bound.blocks import Action, Pattern, Slot, Trigger
from studio.engines.donjon.world.kinds import direction_named

_ANYTHING = ("ceci", "cela")


class RuleBuilder:
    """Rules by verb, in source order. Those for any verb are under None."""

    def __init__(self, binder: BlockBinder, verbs: Mapping[str, tuple[Action, ...]]) -> None:
        self._binder = binder
        self._context = binder.context
        self._lexicon = binder.lexicon
        self._verbs = verbs

    def build(
        self, declarations: Iterable[tree.Declaration]
    ) -> dict[str | None, tuple[Trigger, ...]]:
        triggers: dict[str | None, list[Trigger]] = defaultdict(list)
        for declaration in declarations:
            if isinstance(declaration, tree.RuleDeclaration):
                found = list(filter(None, map(self._trigger, declaration.triggers)))
                rule = self._binder.rule(declaration, [self._types(*each) for each in found])
                for verb, patterns in found:
                    triggers[verb].append(Trigger(rule, verb, patterns))
        general = [trigger.rule for trigger in triggers[None] if trigger.patterns is None]
        for before in (True, False):
            for shadowed in [rule for rule in general if rule.before is before][:-1]:
                self._context.report(diagnostics.RULE_SHADOWED, shadowed.body.span)
        return {verb: tuple(found) for verb, found in triggers.items()}

    def _trigger(
        self, trigger: tree.Trigger
    ) -> tuple[str | None, tuple[Pattern, ...] | None] | None:
        if trigger.verb is None:
            phrases = [phrase_of(f"{name.article} {name.text}") for name in trigger.words]
            patterns = tuple(map(self._pattern, phrases, trigger.words, (True, True)))
            return None, patterns or None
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
                not any(_takes_any_words(action.slots[index]) for action in actions),
            )
            for index, (_, phrase) in enumerate(reading.complements)
        )
        return verb, patterns

    def _types(
        self, verb: str | None, patterns: tuple[Pattern, ...] | None
    ) -> tuple[ValueType, ...] | None:
        """The types of a trigger's objects. One left open has that of the verb's actions."""
        if verb is None or patterns is None:
            return None
        actions = [each for each in self._verbs.get(verb, ()) if len(each.slots) == len(patterns)]
        types = []
        for index, pattern in enumerate(patterns):
            taken = {type_of_slot(action.slots[index], self._lexicon) for action in actions}
            if any(action.moves_to == index for action in actions):
                types.append(ValueType.ANY)  # the rule names the place, but ceci may be the way
            elif element := self._lexicon.element(pattern.key):
                types.append(type_of_element(element))
            elif pattern.kind or len(taken) != 1:
                types.append(type_of_kind(pattern.kind))
            else:
                types.append(taken.pop())
        return tuple(types)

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
        fitting = [action for action in known if len(action.slots) == objects]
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
            return Pattern(words.span)
        if phrase.determiner in ("un", "une") and (kind := self._lexicon.kind(phrase.noun)):
            self._context.refer(words.span, kind)
            return Pattern(words.span, kind=kind)
        if element := self._lexicon.element(phrase.key):
            self._context.refer(words.span, element)
        elif must_exist and not direction_named(phrase.key):
            among = self._lexicon.names()
            self._context.report(
                diagnostics.RULE_ON_NOTHING, words.span, among=among, name=words.text
            )
        return Pattern(words.span, phrase.key)


def _takes_any_words(slot: Slot) -> bool:
    return bool(slot.name) or slot.kind is kinds.LABEL


def _locate(phrase: NounPhrase, within: Name) -> Name:
    """The words of a rule's heading that a phrase was read from."""
    words, length = words_of(within), len(split_words(phrase.bare))
    windows = (words[start : start + length] for start in range(len(words)))
    return next((window.bare_name() for window in windows if window.key == phrase.key), within)
