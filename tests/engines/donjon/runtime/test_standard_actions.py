"""What the standard actions share, and where a story's rules come between their phases."""

import pytest

from studio.engines.donjon import compile_story
from studio.engines.donjon.compiler.files import standard_actions_path
from tests.support.donjon_play import HALL, Game

ROOM = f"""{HALL}
La statue est un objet fixé ici.
Le vin est un objet liquide et buvable ici.
Le chat est un animal ici.
Le mime est une personne muette ici.
La table est un support ici.
Le coffre est un contenant fermé, ouvrable et verrouillé ici.
La clé est un objet vu dans l’inventaire.
règle après une action quelconque:
  si le jeu est commencé, dire "Ensuite.".
fin règle
"""


def test_the_standard_actions_have_no_error():
    assert compile_story(standard_actions_path()).ok


@pytest.mark.parametrize(
    ("commands", "refusal"),
    [
        ("prendre la statue, jeter la statue, déplacer la statue", "La statue ne bouge pas"),
        ("prendre le vin, jeter le vin", "Cela vous filerait entre les doigts."),
        ("pousser le vin, déplacer le vin", "Cela n’offre aucune prise."),
        ("lâcher 0 clé, poser 0 clé, donner 0 clé au mime", "Vous gardez donc tout."),
        ("jeter 2 clés, poser 2 clés sur la table, boire 2 vins", "Le compte n’y est pas."),
        ("ouvrir le coffre, fermer le coffre", "Le coffre résiste"),
        ("parler au mime, interroger le mime, demander la clé au mime", "Le mime ne répond pas."),
        ("tirer le chat, toucher le chat, secouer le chat", "Mieux vaut garder vos mains"),
        ("me frapper, me tuer, m’assommer", "Ménagez-vous."),
        ("me secouer", "Vous vous ébrouez."),
    ],
)
def test_a_shared_refusal_ends_the_turn(commands, refusal):
    game = Game(ROOM)
    before = game.world
    for command in commands.split(", "):
        assert game.type(command).startswith(refusal), command
        assert "Ensuite" not in game.said
        assert game.world == before
        assert game.failures == []


@pytest.mark.parametrize(
    ("command", "kept"),
    [("lâcher la clé", ""), ("pousser la statue", ""), ("examiner la statue", "Vous observez")],
)
def test_a_rule_afterwards_replaces_a_report_but_not_a_description(command, kept):
    *said, last = Game(ROOM).type(command).split("\n")
    assert last == "Ensuite."
    assert [line[: len(kept)] for line in said] == ([kept] if kept else [])
