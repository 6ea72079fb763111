import pytest

from studio.engines.donjon.syntax.parser import parse
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.tokens import TokenKind, tokenize
from studio.engines.donjon.syntax.tree import declarations, instructions
from studio.engines.donjon.syntax.tree.base import walk


def texts_of(source):
    return [token.text for token in tokenize(source)]


def test_elisions_are_tokens_and_file_names_are_whole():
    assert texts_of("jouer l’air a.mp3 1,5 fois.") == [
        "jouer",
        "l’",
        "air",
        "a.mp3",
        "1,5",
        "fois",
        ".",
    ]


def test_a_string_may_hold_lines_dashes_and_a_quoted_tag():
    string = '"a -- b\n[si l’historique contient "x"]c[fin]"'
    assert texts_of(f"dire {string}. -- note") == ["dire", string, ".", "-- note"]


def test_a_forgotten_quote_costs_one_line():
    tokens = tokenize('dire "Un.\ndire "Deux.".')
    kinds = [token.kind for token in tokens if token.word == '"']
    assert kinds == [TokenKind.UNCLOSED_STRING, TokenKind.STRING]


def test_a_comment_ends_an_unfinished_sentence():
    file = parse(Source(None, "Le hall est un lieu -- ici\nLa cour est un lieu."))
    assert [each.subject.text for each in file.declarations] == ["hall", "cour"]
    assert not file.problems


def test_spans_give_lines_and_columns():
    file = parse(Source(None, "Le hall est un lieu.\n  La clé (f) est un objet caché ici."))
    key = file.declarations[1]
    assert (key.subject.span.place.line, key.subject.span.place.column) == (2, 6)
    assert [attribute.span.text for attribute in key.attributes] == ["caché"]
    assert key.markers == ("f",)


def test_blocks_nest_and_walk_in_source_order():
    source = """règle après sauter:
      si le score vaut 1:
        dire "un".
      sinonsi le score vaut 2:
        choisir:
          choix "a":
            dire "deux".
        fin choisir
      sinon
        dire "trois".
      fin si
    fin règle"""
    (rule,) = parse(Source(None, source)).declarations
    assert isinstance(rule, declarations.RuleDeclaration)
    assert rule.span.text == source
    says = [node.text.raw for node in walk(rule) if isinstance(node, instructions.Say)]
    assert says == ["un", "deux", "trois"]


@pytest.mark.parametrize(
    "body",
    ["si a est b:\n" * 500, 'dire "' + "[si a est b]" * 500 + '".', "si " + "(" * 200 + "a:"],
)
def test_deep_nesting_is_refused(body):
    file = parse(Source(None, f"routine a:\n{body}\nfin routine"))
    assert "deep-nesting" in {problem.code for problem in file.problems}
