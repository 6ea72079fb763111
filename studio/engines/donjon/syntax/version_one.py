"""Recognises blocks in version 1 of the language, and rewrites them in today's.

There, semicolons parted the instructions of a block, and the first full stop ended it.
"""

from dataclasses import replace

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, TextEdit, TextEdits
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.actions import parse_action
from studio.engines.donjon.syntax.blocks import SentenceReader, indent_of
from studio.engines.donjon.syntax.definitions import split_reaction_heading
from studio.engines.donjon.syntax.rules import parse_rule
from studio.engines.donjon.syntax.sentences import Sentence
from studio.engines.donjon.syntax.tree.declarations import Declaration
from studio.engines.donjon.syntax.words import Words

_REWRITE = QT_TRANSLATE_NOOP("donjon", "Rewrite in today’s syntax")
_CONVERT = QT_TRANSLATE_NOOP("donjon", "Convert the whole file from version 1")
_PHASES = {"refuser": "prérequis", "executer": "exécution", "terminer": "épilogue"}
_OLD_KINDS = (
    *(diagnostics.OLD_RULE, diagnostics.OLD_ACTION),
    *(diagnostics.OLD_REACTION, diagnostics.SEMICOLON),
)


def parse_old_block(reader: SentenceReader, heading: Sentence) -> list[Declaration] | None:
    """Read a version 1 block, as far as it can still be of use. None if this is not one."""
    words = heading.words
    if found := words.match("* est une action *?"):
        _phased_action(reader, heading, *found)
        return []
    if heading.stop != ":":
        return None
    if words.fits("avant|après *"):
        body = _rewritten(reader, heading, diagnostics.OLD_RULE, f"règle {words.span.text}")
        return [parse_rule(body, heading, words, closed=False)]
    if found := words.match("le joueur peut *"):
        body = _rewritten(reader, heading, diagnostics.OLD_ACTION, f"action {found[0].text}")
        return [parse_action(body, heading, found[0], replaces=False, closed=False)]
    if found := words.match("la réaction * est"):
        speaker, topics = split_reaction_heading(found[0])
        opening = f"réaction {speaker.text}"
        if topics:
            opening += f":\n{indent_of(heading)}  {found[0][len(speaker) :].text}"
        _rewritten(reader, heading, diagnostics.OLD_REACTION, opening).instructions()
        return []
    if _is_phase(heading):
        _take_body(reader, heading)
        reader.reporter.report(diagnostics.OLD_ACTION, words.span)
        return []
    return None


def with_whole_conversion(problems: list[Problem]) -> list[Problem]:
    """Offer, on each block of version 1, to convert all of them at once."""
    codes = {kind.code for kind in _OLD_KINDS}
    old = [each for each in problems if each.code in codes and each.fixes]
    if len(old) < 2:
        return problems
    changes = (each.fixes[0].change for each in old)
    edits = [edit for change in changes if isinstance(change, TextEdits) for edit in change]
    whole, converted = Fix(Message(_CONVERT), TextEdits(edits)), set(map(id, old))
    return [replace(p, fixes=(whole, *p.fixes)) if id(p) in converted else p for p in problems]


def _rewritten(
    reader: SentenceReader, heading: Sentence, kind: ProblemKind, opening: str
) -> SentenceReader:
    """Report the block with its fix, and return a reader of its body alone."""
    body, span = _take_body(reader, heading), heading.words.span
    edits = [TextEdit(span.start, span.end, opening), *_full_stops(body)]
    if not reader.take_if(lambda upcoming: upcoming.closes is not None):
        edits.append(_closing(reader, heading, opening.split(maxsplit=1)[0]))
    reader.reporter.report(kind, span, fix=Fix(Message(_REWRITE), TextEdits(edits)))
    return _reader_of(heading, body, reader)


def _phased_action(reader: SentenceReader, heading: Sentence, form: Words, objects: Words) -> None:
    """`acheter ceci est une action qui concerne un objet.` and the blocks of its three phases."""
    indent = indent_of(heading)
    opening = f"action {form.text}:"
    if concerned := objects.match("qui concerne *"):
        both = concerned[0].match("* et (un|une) *")
        slots = [both[0].text, f"{both[1].text} {both[2].text}"] if both else [concerned[0].text]
        opening += f"\n{indent}définitions:"
        for name, taken in zip(("ceci", "cela"), slots, strict=False):
            opening += f"\n{indent}  {name} est {taken}."
    edits = [TextEdit(heading.span.start, heading.end, opening)]
    while phase := reader.take_if(lambda s: _is_phase(s) and s.words[1:].key == form.key):
        body, name = _take_body(reader, phase), _PHASES[phase.words[:1].key]
        edits += [TextEdit(*phase.words.span[1:], f"phase {name}"), *_full_stops(body)]
        if name == "prérequis":  # there, saying anything was a refusal
            said = (token for each in body for token in each.words.tokens if token.word == "dire")
            edits += [TextEdit(token.start, token.end, "refuser") for token in said]
        _reader_of(phase, body, reader).instructions()
    edits.append(_closing(reader, heading, "action"))
    fix = Fix(Message(_REWRITE), TextEdits(edits))
    reader.reporter.report(diagnostics.OLD_ACTION, heading.words.span, fix=fix)


def _is_phase(sentence: Sentence) -> bool:
    return sentence.stop == ":" and len(sentence.words) > 1 and sentence.words[:1].key in _PHASES


def _full_stops(body: list[Sentence]) -> list[TextEdit]:
    return [TextEdit(each.end - 1, each.end, ".") for each in body if each.stop == ";"]


def _closing(reader: SentenceReader, heading: Sentence, keyword: str) -> TextEdit:
    end = reader.since(heading).end
    return TextEdit(end, end, f"\n{indent_of(heading)}fin {keyword}")


def _reader_of(heading: Sentence, body: list[Sentence], outer: SentenceReader) -> SentenceReader:
    inner = SentenceReader([heading, *body], outer.reporter)
    inner.take()
    return inner


def _take_body(reader: SentenceReader, heading: Sentence) -> list[Sentence]:
    """The sentences up to a full stop. A half-converted block goes on while it is indented."""
    body: list[Sentence] = []
    margin = len(indent_of(heading))

    def belongs(sentence: Sentence) -> bool:
        if sentence.closes not in (None, "si", "choisir"):
            return False
        if not body or body[-1].stop in (";", ":"):
            return True
        is_declaration = sentence.words.fits("LE|UN * EST un|une|des *")
        return len(indent_of(sentence)) > margin and not is_declaration

    while sentence := reader.take_if(belongs):
        body.append(sentence)
    return body
