"""Holds the compiler to what Donjon FI 3.11.1 was seen to do with our own small stories."""

import random

import pytest

from studio.engines.donjon import compile_story
from tests.support.donjon_play import fixed
from tools.donjon_oracle.frames import Experiment
from tools.donjon_oracle.grammar import experiments
from tools.donjon_oracle.table import Verdict, compare, read_table, read_untold

TABLE = read_table()


def test_the_table_has_every_experiment_of_the_grammar():
    assert list(TABLE) == experiments()
    assert read_untold() <= set(TABLE)


@pytest.mark.parametrize("seed", range(4))
def test_a_sample_of_the_experiments_plays_the_same_or_is_warned_of(seed):
    sample = random.Random(seed).sample(list(TABLE), 50)
    silent = {each for each in sample if compare(each, TABLE[each]).verdict is Verdict.SILENT}
    assert silent <= read_untold()


@pytest.mark.parametrize(
    ("sort", "context", "code", "effect", "spelling"),
    [
        ("instruction", "action", "déplacer la bague ici", "fails", "déplacer la bague vers ici"),
        ("instruction", "action", "changer le score est 2", "fails", "changer le score vaut 2"),
        ("instruction", "number", "changer le score augmente de ceci", "skips", "de valeur ceci"),
        ("instruction", "action", "deplacer la pomme dans la cave", "fails", "déplacer la pomme"),
        ("instruction", "action", "changer la reinette est cassé", "fails", "la pomme est cassé"),
        (
            "condition",
            "action",
            "le coffre contient la pomme",
            "fails",
            "la pomme se trouve dans le",
        ),
        ("condition", "action", "le score n'est pas 5", "misjudges", "le score ne vaut pas 5"),
        ("condition", "words", 'ceci vaut "sésame"', "misjudges", "ceci vaut sésame"),
        ("tag", "action", "[c le score]", "misprints", "[c score]"),
        ("tag", "dice", "[c nombre]", "misprints", "[mémoire nombre]"),
        (
            "story",
            "",
            "Le vase est un objet dans le salon. | Ses piles valent 2.",
            "refuses",
            "Son p",
        ),
    ],
)
def test_a_difference_is_told_with_the_spelling_that_works(sort, context, code, effect, spelling):
    experiment = Experiment(sort, context, code)
    assert compare(experiment, TABLE[experiment]).verdict is Verdict.TOLD
    (problem,) = official_problems(experiment.scenario)
    assert problem.code == f"official-{effect}"
    assert problem.is_error == (effect == "refuses")
    mended = fixed(experiment.scenario, problem)
    assert spelling in mended
    assert not official_problems(mended)


def test_a_combination_that_was_never_tried_is_warned_of():
    source = Experiment("instruction", "action", "déplacer le score dans le carnet").scenario
    assert [each.code for each in official_problems(source)] == ["official-lacks"]


def official_problems(source):
    return [p for p in compile_story(None, source).problems if p.code.startswith("official-")]
