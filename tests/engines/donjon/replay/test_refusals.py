"""Why a command was not understood, and what testers tried in vain."""

import pytest

from studio.engines.donjon.replay import FailureKind, FailureReport, Replayer, why_not
from tests.support.donjon_cellar import build_of, replay, save_of
from tests.support.donjon_play import Game

ATTIC = """\
Le grenier est un lieu. La cour est un lieu au sud du grenier.
Le bouton est un objet secret dans le grenier.
La bêche est un objet dans la cour.
Le coffre est un contenant fermé et ouvrable dans le grenier.
La bille est un objet dans le coffre.
La lampe est un objet dans le grenier.
règle après secouer la lampe:
  changer la lampe est invisible.
fin règle
"""


def steps(*commands):
    return ["g:0.5", *(f"c:{each}" for each in commands)]


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        (["pousser le bouton"], "le bouton is here, but “secret” since line 2."),
        (["secouer la lampe", "sud", "nord", "pousser la lampe"], "“invisible” since line 8."),
        (["prendre la bêche"], "la bêche is not here, but dans la cour."),
        (["prendre la bille"], "la bille is here, but in le coffre, which is closed."),
        (["lâcher la lampe"], "la lampe is here, but not “possédée”."),
        (["prendre la licorne"], "Nothing has that name or that synonym."),
        (["prendre la cour"], "la cour is not of the kind “objet”."),
        (["tricoter"], "No action or synonym is named “tricoter”."),
        (["bonjour madame"], "The line does not start with an infinitive."),
    ],
)
def test_a_refused_command_is_explained(commands, reason):
    replayer, timeline = replay(steps(*commands), ATTIC)
    reasons = why_not(replayer, timeline.frame(len(commands) + 1), timeline.frame)
    assert any(reason in str(each.text) for top in reasons for each in (top, *top.children))


def test_a_command_that_ran_has_no_such_explanation():
    replayer, timeline = replay(steps("prendre la lampe"), ATTIC)
    assert why_not(replayer, timeline.frame(2), timeline.frame) == []


def test_failures_are_ranked_by_testers_with_what_they_meant():
    report, build = FailureReport(), build_of(ATTIC)
    saves = {
        "a": steps("prendre la lanterne", "prendre la lampe", "tricoter", "tricoter", "tricoter"),
        "b": steps("regarder", "x lanterne", "x lampe", "prendre la bêche"),
    }
    for name, save in saves.items():
        list(report.add(name, Replayer(build, save_of(save)), save_of(save).steps))
    assert [(f.kind, f.words, f.count, f.saves, f.likely_meaning) for f in report.ranked] == [
        (FailureKind.NAME, "lanterne", 2, {"a": 2, "b": 3}, "la lampe"),
        (FailureKind.VERB, "tricoter", 3, {"a": 4}, None),
        (FailureKind.COMMAND, "prendre la bêche", 1, {"b": 5}, None),
    ]


@pytest.mark.parametrize("command", ["x bouto", "prendre bêch", "x bill", "prendre tout"])
def test_a_reply_names_no_secret_or_unmet_thing(command):
    game = Game(ATTIC)
    game.type(command)
    assert game.said
    assert not any(name in game.said for name in ("bouton", "bêche", "bille"))
