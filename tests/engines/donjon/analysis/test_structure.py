import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.engines.donjon.analysis.completion import suggestions
from studio.engines.donjon.analysis.folding import folds, opens_block
from studio.engines.donjon.analysis.headings import outline
from studio.engines.donjon.analysis.lexical import SegmentKind, lines, scan, segment_before
from studio.engines.donjon.compiler.build import compile_story
from tests.support.donjon_mill import RULES, write_mill


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return compile_story(write_mill(tmp_path_factory.mktemp("mill")))


def test_a_line_is_cut_into_code_text_tags_and_comment():
    line = 'dire "a -- [si x vaut "b"]c". -- "d'
    assert [(line[start:end], zone.name) for start, end, zone in scan(line, False)] == [
        ("dire ", "CODE"),
        ('"a -- ', "TEXT"),
        ('[si x vaut "b"]', "TAG"),
        ('c"', "TEXT"),
        (". ", "CODE"),
        ('-- "d', "COMMENT"),
    ]


@given(st.text('a "[]-\\', max_size=30), st.booleans())
def test_the_pieces_of_any_line_make_it_up(line, in_text):
    assert "".join(line[start:end] for start, end, _ in scan(line, in_text)) == line


@settings(max_examples=500)
@given(st.text('a"[]-\\\n', max_size=30))
def test_the_short_cut_to_the_cursor_agrees_with_reading_line_by_line(text):
    *_, (_, _, in_text) = lines(text + "\n")
    assert (segment_before(text + "\n", len(text) + 1).zone is SegmentKind.TEXT) == in_text


def test_blocks_fold_from_heading_to_end():
    assert folds(RULES) == {1: 7, 2: 5, 9: 11, 13: 16}


def test_a_section_folds_up_to_the_next_of_its_rank():
    text = 'partie "a".\nchapitre "b".\nx.\n\nchapitre "c".\n"d\ne".\n\npartie "f".'
    assert folds(text) == {1: 7, 2: 3, 5: 7}


def test_prose_a_short_si_and_a_missing_end_do_not_upset_folding():
    text = 'règle avant a:\nsi b, dire "c:\nfin règle".\nsi d:\nfin règle\n'
    text += "action e:\naction f:\nfin action"
    assert folds(text) == {1: 5, 7: 8}


@pytest.mark.parametrize(
    ("line", "opens"),
    [
        ("si a: -- b", True),
        ("  sinon", True),
        ("choisir", True),
        ('dire "a:', False),
        ("-- note:", False),
    ],
)
def test_what_opens_a_block(line, opens):
    assert opens_block(line) is opens


def test_the_outline_nests_across_files(build):
    def shape(headings):
        return [(h.title, shape(h.children)) if h.children else h.title for h in headings]

    places, rules = ["cour", "moulin", "grenier"], ["après prendre la clé", "compter", "moudre"]
    assert shape(outline(build)) == [("Le moulin", [("Les lieux", places), ("Les règles", rules)])]


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("  cha", "  changer"),
        ("fin r", "fin règle"),
        ("changer la gri", "changer la grille"),
        ("si la cle", "si la clé"),
        ("changer le sac n’est plus pous", "changer le sac n’est plus poussiéreux"),
        ("Le four est un con", "Le four est un concept"),
        ("exécuter la routine ", "exécuter la routine compter"),
        ("règle avant mou", "règle avant moudre"),
        ("si le sac est vide, ref", "si le sac est vide, refuser"),
        ('dire "a\nb [au h', 'dire "a\nb [au hasard'),
        ('dire "[intitulé meu', 'dire "[intitulé meunier'),
        ('dire "[@meu', 'dire "[@meunier'),
        ("activer au", "activer audio"),
        ("Inter", "Interpréter"),
    ],
)
def test_the_best_completion(build, typed, completed):
    best = suggestions(build.story, typed + "\nsuite", len(typed))[0]
    assert typed[: best.start] + best.text == completed


@pytest.mark.parametrize("typed", ['dire "la gri', "-- la gri", 'dire "[fin] la gri', "la zzz"])
def test_nothing_is_offered_in_prose_or_for_an_unknown_word(build, typed):
    assert suggestions(build.story, typed, len(typed)) == []


def test_keywords_are_offered_before_the_first_build():
    assert [each.text for each in suggestions(None, "refu", 4)] == ["refuser"]
