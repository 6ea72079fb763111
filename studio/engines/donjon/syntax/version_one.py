"""Recognises blocks in version 1 of the language, and rewrites them in today's.

There, semicolons parted the instructions of a block, and the first full stop ended it.
"""

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, ProblemKind, TextEdit, TextEdits
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.actions import parse_action
from studio.engines.donjon.syntax.blocks import SentenceReader, indent_of
from studio.engines.donjon.syntax.definitions import split_reaction_heading
from studio.engines.donjon.syntax.rules import parse_rule
from studio.engines.donjon.syntax.sentences import Sentence
from studio.engines.donjon.syntax.tree.declarations import Declaration

_REWRITE = QT_TRANSLATE_NOOP("donjon", "Rewrite in today’s syntax")


def parse_old_block(reader: SentenceReader, heading: Sentence) -> list[Declaration] | None:
    """Read a version 1 block, as far as it can still be of use. None if this is not one."""
    words = heading.words
    if words.fits("* est une action *?"):
        reader.reporter.report(diagnostics.OLD_ACTION, words.span)
        return []
    if heading.stop != ":":
        return None
    if words.fits("avant|après *"):
        body = _rewritten(
            reader, heading, diagnostics.OLD_RULE, f"règle {words.span.text}", "règle"
        )
        return [parse_rule(body, heading, words, closed=False)]
    if found := words.match("le joueur peut *"):
        body = _rewritten(
            reader, heading, diagnostics.OLD_ACTION, f"action {found[0].text}", "action"
        )
        return [parse_action(body, heading, found[0], replaces=False, closed=False)]
    if found := words.match("la réaction * est"):
        speaker, topics = split_reaction_heading(found[0])
        opening = f"réaction {speaker.text}"
        if topics:
            opening += f":\n{indent_of(heading)}  {found[0][len(speaker) :].text}"
        _rewritten(reader, heading, diagnostics.OLD_REACTION, opening, "réaction")
        return []
    if words.fits("refuser|exécuter|terminer *"):
        _take_body(reader)
        reader.reporter.report(diagnostics.OLD_ACTION, words.span)
        return []
    return None


def _rewritten(
    reader: SentenceReader, heading: Sentence, kind: ProblemKind, opening: str, keyword: str
) -> SentenceReader:
    """Report the block with its fix, and return a reader of its body alone."""
    body = _take_body(reader)
    span = heading.words.span
    edits = [TextEdit(span.start, span.end, opening)]
    edits += [TextEdit(s.end - 1, s.end, ".") for s in body if s.stop == ";"]
    if not reader.take_if(lambda upcoming: upcoming.closes is not None):
        end = reader.since(heading).end
        edits.append(TextEdit(end, end, f"\n{indent_of(heading)}fin {keyword}"))
    reader.reporter.report(kind, span, fix=Fix(Message(_REWRITE), TextEdits(edits)))
    inner = SentenceReader([heading, *body], reader.reporter)
    inner.take()
    return inner


def _take_body(reader: SentenceReader) -> list[Sentence]:
    """The indented sentences, or those up to a full stop. Half-converted stories have both."""
    body: list[Sentence] = []

    def belongs(sentence: Sentence) -> bool:
        if sentence.closes not in (None, "si", "choisir"):
            return False
        return not body or body[-1].stop in (";", ":") or bool(indent_of(sentence))

    while sentence := reader.take_if(belongs):
        body.append(sentence)
    return body
