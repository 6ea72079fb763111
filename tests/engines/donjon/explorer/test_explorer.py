"""The explorer finds plays that the engine confirms, and claims only what is true."""

import json

import pytest

from studio.core.data import data_path
from studio.engines.donjon import compile_story
from studio.engines.donjon.analysis.reference import recipes
from studio.engines.donjon.explorer import UnreachedKind, Verdict
from tests.support.donjon_cellar import CELLAR, line_of, save_of, write_story
from tests.support.donjon_play import Game
from tests.support.donjon_puzzles import BruteForce, explored, generated_story

GATE = next(each.example for each in recipes() if "grille" in each.example)
KEY_BEHIND_GATE = GATE.replace("objet dans la cour", "objet dans le verger")
WELL = GATE + (
    "Le puits est un objet fixé dans la cour.\n"
    "règle avant jeter la clé dans le puits:\n"
    "  effacer la clé.\n  arrêter l’action.\nfin règle\n"
)
SLIDE = """\
Le toit est un lieu. La rue est un lieu.
La gouttière est un objet fixé dans le toit.
La borne est un objet fixé dans la rue.
Le ticket est un objet dans {}.
règle après toucher la gouttière:
  déplacer le joueur dans la rue.
fin règle
règle après toucher la borne:
  si le joueur possède le ticket, terminer le jeu.
fin règle
"""


def typed(steps):
    return [each.value for each in steps if each.is_typed]


@pytest.mark.parametrize("seed", range(10))
def test_every_claim_agrees_with_brute_force(seed):
    build = generated_story(seed)
    found, truth = explored(build), BruteForce(build)
    assert found.verdict is (Verdict.WINNABLE if truth.alive else Verdict.UNWINNABLE)
    assert all(truth.is_dead_after(each.steps) for each in found.dead_ends)
    assert not (found.has_no_dead_end and truth.reached - truth.alive)


def test_a_walkthrough_holds_only_what_is_needed():
    [ending] = explored(CELLAR).endings
    assert ending.source.place.line == line_of("terminer le jeu")
    assert typed(ending.steps) == ["tirer le levier", "ouvrir la malle", "prendre la bague"]


@pytest.mark.parametrize("recipe", recipes(), ids=lambda each: each.title)
def test_every_ending_of_a_recipe_is_found(recipe):
    found = explored(recipe.example)
    assert found.reached_endings == list(found.endings) != []
    assert not found.dead_ends


def test_the_sample_is_won_from_its_source():
    assert explored(compile_story(data_path("samples", "donjon", "phare.djn"))).reached_endings


def test_an_unwinnable_story_is_explained_link_by_link():
    found = explored(KEY_BEHIND_GATE)
    assert (found.verdict, found.is_exhausted) == (Verdict.UNWINNABLE, True)
    line = line_of("changer la grille", KEY_BEHIND_GATE)
    assert [str(each.message) for each in found.blockers][-3:] == [
        "la grille is never unlocked.",
        f"Line {line} needs la clé.",
        "la clé is in le verger, behind la grille.",
    ]
    assert (UnreachedKind.PLACE, "le verger") in [each[:2] for each in found.unreached]


def test_a_dead_end_stops_at_the_step_that_did_it():
    found = explored(WELL)
    assert [each.command for each in found.dead_ends] == ["jeter la clé vers le puits"]
    assert not found.has_no_dead_end


def test_a_one_way_passage_is_a_trap_only_if_something_can_be_left_behind():
    assert typed(explored(SLIDE.format("le toit")).dead_ends[0].steps) == ["toucher la gouttière"]
    assert explored(SLIDE.format("la rue")).has_no_dead_end


def test_a_save_has_its_point_of_no_return():
    commands = ["prendre la clé", "regarder", "jeter la clé dans le puits", "nord", "regarder"]
    save = save_of(["g:0.5", *(f"c:{each}" for each in commands)])
    assert explored(WELL, save).point_of_no_return == 4
    assert explored(WELL, save_of(["g:0.5", "c:nord"])).point_of_no_return is None


def test_the_chart_joins_independent_moves_where_they_meet():
    story = GATE.replace("possède la clé:", "possède la clé et si la cloche est déplacée:")
    chart = explored(story + "La cloche est un objet dans la cour.").chart
    unlocking = next(each for each in chart if each.command.startswith("déverrouiller"))
    assert [chart[index].needs for index in unlocking.needs] == [(), ()]
    assert unlocking.source.place.line == line_of("changer la grille", story)


def test_nothing_is_proved_of_an_ending_that_reads_the_clock():
    story = "Le pré est un lieu.\n"
    story += "règle après attendre:\n si l’heure vaut 99, terminer le jeu.\nfin règle"
    assert explored(story).verdict is Verdict.UNKNOWN


def test_an_error_that_a_player_can_set_off_comes_with_its_play():
    story = GATE + "routine écho:\n exécuter la routine écho.\nfin routine\n"
    story += "règle après secouer la clé:\n exécuter la routine écho.\nfin règle\n"
    [error] = explored(story).errors
    game = Game(story)
    game.type(*typed(error.steps))
    assert game.failures


def test_the_command_prints_a_line_for_each_story(triptych, tmp_path):
    paths = [write_story(tmp_path, WELL), write_story(tmp_path, KEY_BEHIND_GATE, "autre.djn")]
    result = triptych("donjon", "explore", "--json", "--seconds", 60, *paths)
    trap, unwinnable = map(json.loads, result.out.splitlines())
    assert trap["endings"][0]["steps"][:2] == ["g:0.5", "c:prendre la clé"]
    assert (len(trap["dead_ends"]), unwinnable["exhausted"], unwinnable["endings"]) == (1, True, [])
    assert result.status == 1
    assert "has dead ends" in triptych("donjon", "explore", "--seconds", 60, paths[0]).out
