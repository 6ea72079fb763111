"""Parses the [tags] that print something."""

from dataclasses import replace

from studio.engines.donjon.french.conjugation import TENSES
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.keywords import Role, heads
from studio.engines.donjon.syntax.phrases import name_after_de
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.tree.texts import (
    ContentsTag,
    ImageTag,
    Part,
    PropertyTag,
    Tag,
    UnknownTag,
    ValueTag,
    VerbTag,
)
from studio.engines.donjon.syntax.words import Grammar, Words

MENTIONS = ("@", "#", "&")
_CLOCK_UNITS = ("heure", "minute", "seconde", "jour", "date", "mois", "annee")
CLOCK_TAGS = ("horloge", "calendrier", *_CLOCK_UNITS, *("0" + unit for unit in _CLOCK_UNITS))
NAMED_TAGS = heads(Role.TAG)

_TAGS: Grammar[Part] = Grammar()


def parse_tag(span: Span, words: Words) -> Part:
    """Parse what stands between the brackets that `span` takes in."""
    if words.first.startswith(MENTIONS):
        after_sign = tokenize(span.source.text, words.tokens[0].start + 1, span.end - 1)
        if after_sign:
            name = Words(span.source, tuple(after_sign), words.reporter).name()
            return Tag(span, words.first[0], name)
    elif tag := _TAGS.parse(words):
        return tag
    return UnknownTag(span, words.name() if words else None)


def _bracketed(words: Words) -> Span:
    text, inside = words.source.text, words.span
    return Span(words.source, text.rindex("[", 0, inside.start), text.index("]", inside.end) + 1)


@_TAGS.form("(ceci|cela)")
def _variable(words: Words, variable: Words) -> Part:
    return ValueTag(_bracketed(words), variable.name())


@_TAGS.form("_")
def _clock(words: Words, unit: Words) -> Part | None:
    head = unit.key if unit.key in CLOCK_TAGS else unit.key.removesuffix("s")
    return Tag(_bracketed(words), head) if head in CLOCK_TAGS else None


@_TAGS.form("image *")
def _image(words: Words, file: Words) -> Part:
    return ImageTag(_bracketed(words), replace(file.bare_name(), text=file.span.text))


@_TAGS.form("infinitif action")
def _verb_of_command(words: Words) -> Part:
    return Tag(_bracketed(words), "infinitif")


@_TAGS.form("obstacle vers *")
def _obstacle(words: Words, way: Words) -> Part:
    return Tag(_bracketed(words), "obstacle", way.name())


@_TAGS.form(f"v * ({'|'.join(sorted(TENSES))}) (pas|plus|que|ni|jamais)? *")
def _conjugation(words: Words, verb: Words, tense: Words, negation: Words, subject: Words) -> Part:
    infinitive = verb.text.lower().replace("’", "'")
    return VerbTag(_bracketed(words), infinitive, tense.first, negation.first, subject.name())


@_TAGS.form("(décrire|lister|énumérer) objets (sur|sous|dans)? *")
def _contents(words: Words, style: Words, relation: Words, rest: Words) -> Part:
    holder, left_out = rest.match("* sauf *") or (rest, rest[:0])
    return ContentsTag(
        _bracketed(words),
        style.key,
        relation.first or "dans",
        holder.name(),
        skip_hidden="caches" in left_out.key,
        skip_mentioned="mentionnes" in left_out.key,
    )


@_TAGS.form("LE? nombre de|d' *", "LE _ DE *")
def _value(words: Words, *_: Words) -> Part:
    return ValueTag(_bracketed(words), words.name())


@_TAGS.form(f"({'|'.join(NAMED_TAGS)}) *")
def _named(words: Words, head: Words, argument: Words) -> Part:
    return Tag(_bracketed(words), fold(head.first), name_after_de(argument), head.text[0].isupper())


@_TAGS.form("p _ *", "_ *")
def _property(words: Words, name: Words, owner: Words) -> Part:
    if name.key in ("intitule", "nom"):
        return Tag(_bracketed(words), name.key, name_after_de(owner), name.text[0].isupper())
    return PropertyTag(_bracketed(words), name.bare_name(), name_after_de(owner))
