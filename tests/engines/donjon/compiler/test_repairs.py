"""Taking the fixes that are offered leads to a story that works."""

import re

import pytest

from studio.core.fixes import fix_all
from studio.core.problems import apply_edits
from studio.core.text_fixes import TextTarget
from studio.engines.donjon import compile_story
from studio.engines.donjon.analysis import export_path, rename, roots_in, symbol_at
from studio.engines.donjon.replay import saves_of, story_beside, story_problems, unused_save_path
from tests.support.donjon_play import HALL, Game, fixed, problems_of

WORLD = HALL + "La clé est un objet ici. Le score est un compteur. Le sac est une liste.\n"
OLD = """\
Le pré est un lieu.
  La pelle est un objet dans le pré.
  avant prendre la pelle:
    dire "Trop lourde.";
    arrêter l'action.
  Le seau est un objet dans le pré.
  Le joueur peut siffler:
    dire "Fui.".
vendre ceci est une action qui concerne un objet visible.
refuser vendre ceci:
  si ceci est le seau, dire "Il fuit.".
exécuter vendre ceci:
  effacer ceci.
terminer vendre ceci:
  dire "Vendu.".
"""


def repaired(source):
    def check(texts):
        return story_problems(compile_story(None, texts[None]))

    steps = fix_all(TextTarget(lambda: {None: source}, check, print))
    with pytest.raises(StopIteration) as stop:  # noqa: PT012 (the result comes with the stop)
        while True:
            next(steps)
    assert check(stop.value.value.after) == []
    return stop.value.value.after[None]


def rule(body):
    return f"règle avant sauter:\n{body}\nfin règle"


@pytest.mark.parametrize(
    ("mistake", "meant"),
    [
        ("Le mot est un objet ici. Son texte est « Viens. Vite. ».", 'est "Viens. Vite.".'),
        (rule("dire “Hop”."), 'dire "Hop".'),
        (rule('si le joueur a la clé, dire "a".'), "si le joueur possède la clé,"),
        (rule('si le joueur n’a pas la clé, dire "a".'), "si le joueur ne possède pas la clé,"),
        (rule('si le score>0, dire "a".'), "si le score dépasse 0,"),
        (rule('dire "[si le score >= 2]a[fin]".'), "[si le score atteint 2]"),
        (rule('dire "[score] [sac] [clé]".'), "[c score] [énumérer sac] [intitulé clé]"),
        (rule('choisir:\nchoix "a":\nfin du jeu.\nfin choisir'), "\nterminer le jeu.\nfin choisir"),
        (rule('si le score vaut 1 et la clé est lue, dire "a".'), "et si la clé est lue"),
        (rule('ajouter au sac : "a" et "b".'), 'ajouter "a" et "b" à la liste sac.'),
        ("La vie est un compteur initialisé a 0.", "initialisé à 0."),
        ("La cave est une pièce en bas du hall.", "La cave est un lieu en bas"),
        ("La cave est un lieu sous le hall.", "en bas du hall."),
        ("La cave est un lieu à gauche du hall.", "à l’ouest du hall."),
        ("Il y a une orange ici.", "L’orange (f) est un objet ici."),
        (
            "Le hall sud est un lieu au sud du hall. Le hall sud est obscur.",
            "Le hall-sud est obscur",
        ),
        ("interpréter observer et scruter comme examiner.", "interpréter scruter comme"),
    ],
)
def test_a_mistake_is_fixed(mistake, meant):
    assert meant in repaired(WORLD + mistake)


def test_a_key_gets_the_rule_that_makes_it_one():
    door = "Le coffre est un contenant fermé, ouvrable et verrouillé ici.\nLa clé ouvre le coffre."
    game = Game(repaired(WORLD + door))
    game.type("ouvrir le coffre")
    assert "fermé" in game.states("coffre")
    game.type("prendre la clé", "ouvrir le coffre")
    assert "ouvert" in game.states("coffre")


def test_the_identifier_is_filled_in():
    source = repaired(f"@IFID@\n{HALL}")
    assert re.fullmatch(r"[0-9a-f-]{36}", compile_story(None, source).story.about["identifiant"])


def test_one_fix_converts_a_whole_story_from_version_one():
    game = Game(fixed(OLD, problems_of(OLD)[0]))
    assert not game.build.problems
    replies = [game.type(each) for each in ("p pelle", "siffler", "vendre seau", "vendre pelle")]
    assert replies == ["Trop lourde.", "Fui.", "Il fuit.", "Vendu."]


SPACED = HALL + 'routine sonner l’alarme:\ndire "Dring.".\nfin routine\n'
SPACED += rule(
    "exécuter la routine sonner l’alarme dans 2 secondes.\nannuler la routine sonner l’alarme."
)


def test_a_routine_with_spaces_in_its_name_is_fixed_or_renamed_everywhere():
    assert repaired(SPACED).count("sonner_l_alarme") == 3
    build = compile_story(None, SPACED)
    source = build.files[0].span.source
    edits = rename(build, symbol_at(build, source, SPACED.index("alarme")), "tinter")
    assert [edit.text for edit in edits[source]] == ["tinter"] * 3


def test_an_empty_story_says_once_that_it_needs_a_place():
    game = Game("")
    assert [each.code for each in story_problems(game.build)] == ["no-place"]
    assert (game.opening, game.failures) == ("Cette histoire n’a pas encore de lieu.", [])


def test_default_names_keep_saves_and_exports_with_their_story(tmp_path):
    story, other = tmp_path / "phare.djn", tmp_path / "phare-nord.djn"
    for path in (story, export_path(story)):
        path.write_text(HALL, "utf-8")
    assert roots_in(tmp_path) == [story]
    other.write_text(HALL, "utf-8")
    for _ in range(2):
        unused_save_path(story, ".sol").write_text("{}")
    assert [each.name for each in saves_of(story)] == ["phare-2.sol", "phare.sol"]
    assert story_beside(tmp_path / "phare-2.sol") == story
    assert story_beside(tmp_path / "phare-nord-2.sol") == other


def test_a_displayed_counter_with_an_adjective_gets_a_hyphen_everywhere():
    source = HALL + "Le poids total est un compteur. Le poids total est affiché en bas à gauche.\n"
    assert [each.code for each in problems_of(source)] == ["official-refuses"]
    assert repaired(source).count("poids-total") == 2


def test_renaming_a_thing_renames_a_password_that_works_by_naming_it():
    source = WORLD + 'action taper un intitulé:\n  si ceci vaut "clé", dire "Clic.".\nfin action\n'
    build = compile_story(None, source)
    file = build.files[0].span.source
    [edits] = rename(build, symbol_at(build, file, source.index("clé")), "plume").values()
    assert 'vaut "plume"' in apply_edits(source, edits)
