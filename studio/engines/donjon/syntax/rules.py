"""Parses rules, routines and reactions."""

import re

from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.actions import DEFINITIONS_HEADING, SLOT_NAMES
from studio.engines.donjon.syntax.blocks import SentenceReader
from studio.engines.donjon.syntax.phrases import is_verb, name_after_de, verb_length
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.sentences import Sentence
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import (
    Reaction,
    ReactionsDeclaration,
    RoutineDeclaration,
    RuleDeclaration,
    Trigger,
)
from studio.engines.donjon.syntax.tree.instructions import Block
from studio.engines.donjon.syntax.words import Words

_ROUTINE_NAME = re.compile(r"[^\W\d]\w*")
_RESERVED = frozenset(
    {"routine", "executer", "execution", "definition", "definitions", "fin", "ceci", "cela", "avec"}
    | {"et", "dans", "le", "la", "les", "un", "une", "des", "tour", "seconde", "minute", "heure"}
)


def parse_rule(
    reader: SentenceReader, heading: Sentence, timing: Words, *, closed: bool = True
) -> RuleDeclaration:
    """Read a rule whose `timing` is `avant …` or `après …`. Version 1 rules are not `closed`."""
    triggers = [_trigger(words) for words in timing[1:].split((",", "ou"))]
    if not timing.fits("avant|après|aprés *"):
        span = (timing[:1] or heading.words).span
        reader.reporter.report(
            diagnostics.RULE_HEADING, span, among=("avant", "après", "remplacer")
        )
    elif not any(triggers):
        word = timing[1:2]
        reader.reporter.report(diagnostics.VERB_EXPECTED, word.span, word=word.text)
    body = _block(reader, heading.words, heading.words.text)
    span = reader.close(heading, "règle") if closed else reader.since(heading)
    return RuleDeclaration(span, timing.first == "avant", tuple(filter(None, triggers)), body)


def _trigger(words: Words) -> Trigger | None:
    if words.fits("une? action quelconque"):
        return Trigger(words.span, None, ())
    if found := words.match("une? action impliquant *"):
        return Trigger(words.span, None, tuple(name.name() for name in found[0].split(("et",))))
    verb, rest = words[: verb_length(words)], words[verb_length(words) :]
    if not is_verb(verb):
        return None
    return Trigger(words.span, verb.bare_name(), (rest.bare_name(),) if rest else ())


def parse_routine(reader: SentenceReader, heading: Sentence, name: Words) -> RoutineDeclaration:
    if not _ROUTINE_NAME.fullmatch(name.text) or name.key in _RESERVED:
        reader.reporter.report(diagnostics.ROUTINE_NAME, name.span)
    parameters: list[Name] = []
    if definitions := reader.take_if(lambda upcoming: upcoming.words.fits(DEFINITIONS_HEADING)):
        while sentence := reader.take_if(lambda upcoming: not reader.ends_run(upcoming)):
            found = sentence.words.match("_ EST UN _")
            if found and (found[0].first,) == SLOT_NAMES[len(parameters) :][:1]:
                parameters.append(found[1].bare_name())
            else:
                reader.reporter.report(diagnostics.PARAMETER_DEFINITION, sentence.words.span)
        if reader.since(definitions) == definitions.span:
            reader.reporter.report(diagnostics.PARAMETER_DEFINITION, definitions.words.span)
    reader.take_if(lambda upcoming: upcoming.words.fits("phase? exécution"))
    body = _block(reader, heading.words, heading.words.text)
    span = reader.close(heading, "routine")
    return RoutineDeclaration(span, name.bare_name(), tuple(parameters), body)


def parse_reactions(
    reader: SentenceReader, heading: Sentence, speaker: Words
) -> ReactionsDeclaration:
    title = heading.words.text
    opening = _block(reader, heading.words, title)
    reactions = [Reaction(opening.span, (), opening)] if opening.instructions else []
    while label := reader.take_if(lambda s: s.words.first in ("basique", "concernant")):
        topics = tuple(topic.name() for topic in label.words[1:].items())
        if label.words.first == "concernant" and not topics:
            span = label.words.span
            reader.reporter.report(diagnostics.TOPIC_EXPECTED, span, fix=replacing(span, "basique"))
        body = _block(reader, label.words, f"{title}, {label.words.text}")
        reactions.append(Reaction(reader.since(label), topics, body))
    span = reader.close(heading, "réaction")
    return ReactionsDeclaration(span, name_after_de(speaker), tuple(reactions))


def _block(reader: SentenceReader, heading: Words, title: str) -> Block:
    return Block(heading.span, title, reader.instructions())
