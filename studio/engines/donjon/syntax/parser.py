"""Parses a whole file. Parsing resumes at the sentence after an error, so one pass finds all."""

from collections.abc import Iterator

from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.actions import parse_action
from studio.engines.donjon.syntax.blocks import SentenceReader, indent_of
from studio.engines.donjon.syntax.definitions import parse_definition
from studio.engines.donjon.syntax.reporter import Reporter, removing, replacing
from studio.engines.donjon.syntax.rules import parse_reactions, parse_routine, parse_rule
from studio.engines.donjon.syntax.sentences import Sentence, sentences
from studio.engines.donjon.syntax.source import Source, Span
from studio.engines.donjon.syntax.tree.declarations import Declaration, File
from studio.engines.donjon.syntax.version_one import parse_old_block, with_whole_conversion
from studio.engines.donjon.syntax.words import ParseError

# A file with more is no story at all, and would be slow to refuse.
MAX_FAILED_SENTENCES = 500


def parse(source: Source) -> File:
    """The syntax tree of any text, with its problems."""
    return next(file for file in parsing(source) if file)


def parsing(source: Source) -> Iterator[File | None]:
    """Parse a little at a time: None after each small piece of work, and at last the tree."""
    reporter = Reporter()
    every_sentence = []
    for sentence in sentences(source, reporter):
        every_sentence.append(sentence)
        yield None
    reader = SentenceReader(every_sentence, reporter)
    declarations: list[Declaration] = []
    old_sentences: set[int] = set()
    failures = 0
    while reader.peek():
        sentence, count = reader.take(), len(declarations)
        if failures == MAX_FAILED_SENTENCES:
            reporter.report(diagnostics.GAVE_UP, sentence.span, limit=failures)
            break
        try:
            found = parse_old_block(reader, sentence)
            if found is not None:
                old_sentences.update(range(sentence.end, reader.since(sentence).end + 1))
            declarations += _declarations(reader, sentence) if found is None else found
        except ParseError as error:
            reporter.problems.append(error.problem)
            if _opens_body(reader, sentence):
                _skip_block(reader)
        failures += len(declarations) == count
        yield None
    for sentence in every_sentence:
        if sentence.stop == ";" and sentence.end not in old_sentences:
            span = Span(source, sentence.end - 1, sentence.end)
            reporter.report(diagnostics.SEMICOLON, span, fix=replacing(span, "."))
    yield File(
        Span(source, 0, len(source.text)),
        tuple(declarations),
        tuple(with_whole_conversion(reporter.problems)),
    )


def _declarations(reader: SentenceReader, sentence: Sentence) -> list[Declaration]:
    words = sentence.words
    if sentence.closes is not None:
        fix = removing(sentence.span)
        reader.reporter.report(diagnostics.STRAY_KEYWORD, words.span, fix=fix, words=words.text)
        return []
    found = words.match("(règle|régle|action|routine|réaction|réactions) *")
    if found is None:
        declarations = parse_definition(sentence)
        if not declarations and sentence.stop == ":":
            _skip_block(reader)
        return declarations
    reader.require_colon(sentence)
    keyword, rest = found[0].key, found[1]
    if keyword == "action":
        return [parse_action(reader, sentence, rest, replaces=False)]
    if keyword == "routine":
        return [parse_routine(reader, sentence, rest)]
    if keyword != "regle":
        return [parse_reactions(reader, sentence, rest)]
    if replaced := rest.match("remplacer action? *"):
        return [parse_action(reader, sentence, replaced[0], replaces=True)]
    return [parse_rule(reader, sentence, rest)]


def _opens_body(reader: SentenceReader, sentence: Sentence) -> bool:
    following = reader.peek()
    if sentence.stop != ":" or following is None:
        return False
    return len(indent_of(following)) > len(indent_of(sentence))


def _skip_block(reader: SentenceReader) -> None:
    """After a misspelt heading, its body would otherwise be one error a line."""
    reader.instructions()
    while reader.take_if(lambda upcoming: upcoming.words.fits("phase|concernant|basique *?")):
        reader.instructions()
    reader.take_if(lambda upcoming: upcoming.closes is not None)
