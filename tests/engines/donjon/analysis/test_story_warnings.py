import pytest

from studio.engines.donjon.analysis.checks import story_warnings
from studio.engines.donjon.compiler.build import compile_story
from tests.support.donjon_mill import build_of, write_mill

ISLAND = "Le quai est un lieu.\nL’île (f) est un lieu.\nLe phare est un lieu au nord de l’île.\n"


def warnings(text):
    return [(problem.code, problem.place.line) for problem in story_warnings(build_of(text))]


def test_a_sound_story_has_none(tmp_path):
    assert story_warnings(compile_story(write_mill(tmp_path))) == []


def test_places_with_no_way_in():
    assert warnings(ISLAND) == [("unreachable-place", 2), ("unreachable-place", 3)]
    assert warnings(ISLAND + "Le joueur se trouve dans le phare.") == [("unreachable-place", 1)]


@pytest.mark.parametrize(
    "action",
    [
        "action ramer: déplacer le joueur vers l’île. fin action",
        "action ramer: changer le joueur se trouve dans le phare. fin action",
        "règle avant aller vers un lieu: déplacer le joueur dans destination. fin règle",
        "action voler vers ceci: définitions: ceci est un lieu.\n"
        "phase exécution: déplacer le joueur vers ceci. fin action",
    ],
)
def test_a_rule_can_be_the_way_in(action):
    assert warnings(ISLAND + action) == []


def test_moving_a_thing_is_no_way_in():
    action = (
        "Le sac est un objet dans le quai.\naction ramer: déplacer le sac vers l’île. fin action"
    )
    assert len(warnings(ISLAND + action)) == 2


def test_routines_that_only_call_each_other_are_never_called():
    text = (
        "Le quai est un lieu.\n"
        "routine tic: exécuter la routine tac. fin routine\n"
        "routine tac: exécuter la routine tic dans 2 secondes. fin routine\n"
    )
    assert warnings(text) == [("unused-routine", 2), ("unused-routine", 3)]
    assert warnings(text + "action ramer: exécuter la routine tic. fin action") == []


@pytest.mark.parametrize(
    ("instruction", "is_loadable"),
    [
        ("jouer le son vague_2.mp3", True),
        ("jouer la musique vague.v2.mp3", False),
        ("afficher l’image quai.v2.png", False),
        ('dire "[image vieux-quai.v2.png]"', True),
        ('dire "[image île.png]"', False),
    ],
)
def test_media_names(instruction, is_loadable):
    found = warnings(f"Le quai est un lieu.\naction ramer: {instruction}. fin action")
    assert found == ([] if is_loadable else [("unloadable-media", 2)])


def test_a_story_with_errors_gets_no_false_alarm():
    assert story_warnings(compile_story(None, ISLAND + "action ramer: déplcer le joueur")) == []
