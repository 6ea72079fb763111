import pytest

from studio.core.problems import ProblemError, apply_edits
from studio.core.search import Query
from studio.engines.donjon.analysis.export import flatten
from studio.engines.donjon.analysis.renaming import rename
from studio.engines.donjon.analysis.search import find_all, replace_all
from studio.engines.donjon.analysis.symbols import symbol_at
from studio.engines.donjon.compiler.build import compile_story
from tests.support.donjon_mill import build_of, write_mill


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return compile_story(write_mill(tmp_path_factory.mktemp("mill")))


def symbol(build, words):
    source = next(f.span.source for f in build.files if words in f.span.source.text)
    return symbol_at(build, source, source.text.index(words) + 1)


def where(spans):
    return [(span.path.stem, span.line) for span in spans]


def renamed(build, words, name):
    flat = build_of(flatten(build))
    (edits,) = rename(flat, symbol(flat, words), name).values()
    text = apply_edits(flatten(flat), edits)
    assert build_of(text).problems == ()
    return text


@pytest.mark.parametrize(
    ("words", "definition"),
    [
        ("clé:", ("moulin", 4)),
        ("clé] entre", ("moulin", 4)),
        ("compter.", ("règles", 9)),
        ("poussiéreuse", ("moulin", 12)),
    ],
)
def test_a_use_leads_to_its_definition(build, words, definition):
    assert where(symbol(build, words).definitions) == [definition]


def test_a_standard_verb_leads_into_the_standard_actions(build):
    assert symbol(build, "prendre la clé:").definitions[0].source.stock


def test_uses_come_in_reading_order_and_leave_out_prose(build):
    assert where(symbol(build, "grille").uses) == [("moulin", 8), ("règles", 2), ("règles", 3)]
    assert symbol(build, "pavés") is None


def test_a_new_gender_changes_the_articles_but_not_the_prose(build):
    text = renamed(build, "clé:", "le passe doré")
    for expected in (
        "Le passe doré est un objet",
        "Une clé 🗝 brille[@passe doré]",
        "Interpréter rossignol comme le passe doré.",
        '"La clé pèse [poids du passe doré] livres."',
        "du poids du passe doré.",
        'commande "prendre le passe doré"',
    ):
        assert expected in text


def test_an_elided_article_keeps_the_gender_by_a_mark(build):
    text = renamed(build, "cour est", "allée")
    assert "L’allée (f) est un lieu." in text
    assert "au nord de l’allée." in text
    assert "L’allée (f)" not in renamed(build_of(text), "allée (f)", "le parc")


def test_a_state_still_agrees(build):
    text = renamed(build, "poussiéreuse", "blanc")
    assert "blanc est un état" in text
    assert "la clé est blanche." in text


@pytest.mark.parametrize(("old", "new", "count"), [("compter", "noter", 2), ("moudre", "piler", 1)])
def test_a_routine_or_a_verb_is_renamed(build, old, new, count):
    text = renamed(build, old, new)
    assert (text.count(old), text.count(new)) == (0, count)


def test_a_kind_and_a_resource_are_renamed_in_both_numbers():
    build = build_of(
        "La cour est un lieu. Un outil est un objet. La scie est un outil ici.\n"
        "Les pommes sont une ressource. Il y a 3 pommes ici.\n"
        'règle avant prendre un outil: dire "a". fin règle\n'
        'règle avant manger une pomme: dire "b". fin règle'
    )
    assert renamed(build, "outil", "la lame").count("ne lame") == 3
    text = renamed(build, "pommes", "poires")
    assert (text.count("poires"), text.count("une poire:"), text.count("pomme")) == (2, 1, 0)


@pytest.mark.parametrize(
    ("words", "name", "code"),
    [
        ("clé:", "la grille", "rename-taken"),
        ("clé:", "ceci", "rename-taken"),
        ("clé:", 'a". b', "rename-unfit"),
        ("clé:", "", "rename-unfit"),
        ("compter.", "deux mots", "rename-unfit"),
        ("moudre", "farine", "rename-unfit"),
        ("moudre", "prendre", "rename-taken"),
        ("poussiéreuse", "ouverte", "rename-taken"),
        ("verrouillée", "close", "rename-built-in"),
        ("prendre la clé:", "saisir", "rename-built-in"),
    ],
)
def test_a_rename_that_would_break_the_story_is_refused(build, words, name, code):
    with pytest.raises(ProblemError) as refusal:
        rename(build, symbol(build, words), name)
    assert refusal.value.problem.code == code


def test_a_replaced_action_is_still_a_standard_one():
    build = build_of('La cour est un lieu. règle remplacer sauter: dire "Hop". fin action')
    with pytest.raises(ProblemError):
        rename(build, symbol(build, "sauter"), "bondir")


def test_search_covers_every_file_but_the_standard_actions(build):
    assert where(find_all(build, Query("prendre"))) == [("règles", 1), ("règles", 14)]
    assert [len(edits) for edits in replace_all(build, Query("grille"), "x").values()] == [1, 2]
