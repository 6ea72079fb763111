"""Conditions and instructions."""

import pytest

from studio.engines.donjon.runtime import events
from tests.support.donjon_play import HALL, Game, after

WORLD = """La cour est un lieu au nord du hall. La grille est une porte fermée au nord du hall.
Le coffre est un contenant fermé et transparent dans le hall. La bague est un objet dedans.
Le banc est un support dans le hall. Le pion est un objet dessus. Son poids vaut 2.
La cape est un objet portable dans l’inventaire. La vie est un compteur initialisé à 5.
Les notes sont une liste. Elle contient "do" et "ré".
L’or est une ressource exprimée en onces. Il y a 8 onces d’or dans le coffre.
"""


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("le coffre est un contenant et fermé mais pas verrouillé", True),
        ("le coffre n’est ni ouvert ni un support", True),
        ("le coffre est soit fermé soit transparent", False),
        ("la bague est visible mais pas accessible", True),
        ("le coffre est ouvert ou si la vie vaut 5 et si la vie dépasse 4", True),
        ("(le coffre est ouvert ou si la vie vaut 5) et que la vie dépasse 5", False),
        ("la vie atteint le poids du pion", True),
        ("la vie n’atteint pas 5", False),
        ("la vie est inférieure à 6", True),
        ("le joueur possède la cape", True),
        ("le joueur porte la cape", False),
        ("le joueur ne possède ni le pion ni la bague", True),
        ("le pion se trouve sur le banc", True),
        ("l’inventaire contient un objet", True),
        ('les notes contiennent "do" mais pas "fa"', True),
        ("la taille des notes vaut 2", True),
        ("une sortie existe vers le nord", True),
        ("aucune sortie accessible n’existe vers le nord", True),
        ("la porte vers le nord est fermée", True),
        ("la cour est adjacente mais pas visitée", True),
        ("un poids existe pour le pion", True),
        ("le jeu est commencé mais pas terminé", True),
        ("ici est la cour ou le hall", True),
        ("un tirage à 3 chances sur 3 échoue", False),
    ],
)
def test_conditions(condition, expected):
    game = after(WORLD, f'si {condition}:\n dire "oui".\nsinon\n dire "non".\nfin si')
    assert game.said == ("oui" if expected else "non")
    assert not game.failures


@pytest.mark.parametrize(
    ("instruction", "key", "where"),
    [
        ("déplacer le pion vers le coffre", "pion", {"dans coffre": 1}),
        ("déplacer la cape vers le banc", "cape", {"sur banc": 1}),
        ("changer le pion se trouve sous le banc", "pion", {"sous banc": 1}),
        ("changer le joueur possède le pion", "pion", {"dans joueur": 1}),
        ("déplacer les objets situés sur le banc vers ici", "pion", {"dans hall": 1}),
        ("déplacer le joueur dans la cour", "joueur", {"dans cour": 1}),
        ("copier 2 pion dans l’inventaire", "pion", {"sur banc": 1, "dans joueur": 2}),
        ("effacer le pion", "pion", {}),
        ("vider l’inventaire", "cape", {}),
        ("créer 3 onces d’or dans le coffre", "or", {"dans coffre": 11}),
        ("consommer 5 onces d’or", "or", {"dans coffre": 3}),
        ("consommer 9 onces d’or", "or", {"dans coffre": 8}),
        (
            "déplacer 3 onces d’or depuis l’intérieur du coffre vers le dessous du banc",
            "or",
            {"dans coffre": 5, "sous banc": 3},
        ),
    ],
)
def test_moves(instruction, key, where):
    game = after(WORLD, instruction + ".")
    assert game.at(key) == where
    assert not game.failures


@pytest.mark.parametrize(
    ("instructions", "value", "expected"),
    [
        ("changer le poids du pion augmente de 3", "le poids du pion", 5),
        ("changer le poids du pion diminue de 0,5", "le poids du pion", 1.5),
        ("changer le poids du pion vaut la vie", "le poids du pion", 5),
        ("changer la vie diminue du poids du pion", "la vie", 3),
        ("changer la vie vaut le nombre d’objets dans le coffre", "la vie", 2),
        ("changer la quantité de l’or diminue de 3", "la quantité de l’or", 5),
        (
            'ajouter "mi" et "fa" à la liste notes. retirer "do" de la liste notes',
            "les notes",
            "ré, mi, fa",
        ),
        ('changer les notes ne contiennent plus "ré"', "les notes", "do"),
        ("vider la liste des notes", "la taille des notes", 0),
        ("ajouter ici à la liste notes", "les notes", "do, ré, ici"),
        ("changer les notes contiennent ici", "les notes", "do, ré, le hall"),
        ("sélectionner un nombre compris entre 4 et 4. changer la vie vaut le nombre", "la vie", 4),
    ],
)
def test_numbers_and_lists(instructions, value, expected):
    assert after(WORLD, instructions + ".").value(value) == expected


def test_a_snapshot_has_only_the_properties_that_differ():
    raised = after(WORLD, "changer le poids du pion augmente de 1.")
    assert raised.world["elements"]["pion"]["properties"] == {"poids": 3}
    same = after(WORLD, "changer le poids du pion vaut 2.")
    assert "properties" not in same.world["elements"]["pion"]


def test_a_new_name_is_what_the_player_types_but_not_what_rules_use():
    game = after(
        WORLD,
        'changer l’intitulé du pion est "le cube rouge". ajouter "bloc" aux synonymes du pion.',
    )
    assert "rien qui s’appelle" in game.type("prendre pion")
    assert game.type("prendre bloc") == "Vous prenez le cube rouge."
    assert game.at("pion") == {"dans joueur": 1}


def test_sound_screens_and_waits_are_events():
    game = after(
        "activer l’audio.",
        "jouer la musique air.mp3 en boucle. jouer le son pas.ogg 2 fois. arrêter la musique. "
        "afficher l’écran secondaire. effacer l’écran. attendre 1,5 seconde. terminer le jeu.",
    )
    music, sound, stop, screen, clear, wait, end = game.events
    assert [(e.music, e.file, e.times) for e in (music, sound)] == [
        (True, "air.mp3", None),
        (False, "pas.ogg", 2),
    ]
    assert (stop.music, screen.screen, wait.seconds) == (True, "secondaire", 1.5)
    assert (type(clear), type(end)) == (events.ScreenCleared, events.Ended)


@pytest.mark.parametrize(
    ("instruction", "code"),
    [
        ("effacer la licorne", "run-unknown-name"),
        ("changer le banc augmente de 1", "run-not-a-number"),
        ("déplacer le coffre dans la bague", "run-inside-itself"),
        ("changer le pion est visible", "run-cannot-change"),
        ('dire "[poids banc]"', "run-no-property"),
        ("exécuter la routine absente", "run-no-routine"),
        ("danser la gigue", "run-not-understood"),
    ],
)
def test_a_run_time_error_names_its_line_and_the_turn_goes_on(instruction, code):
    game = after(WORLD, f'{instruction}.\ndire "Suite.".')
    (failure,) = game.failures
    assert (failure.code, failure.place.line) == (code, 10)
    assert game.said == "Suite."


@pytest.mark.parametrize(
    ("source", "code", "named"),
    [
        (
            "routine a:\n" + " exécuter la routine a." * 2 + "\nfin routine\n"
            "règle avant sauter:\n exécuter la routine a.\nfin règle",
            "endless-recursion",
            "routine a",
        ),
        (
            'règle avant sauter:\n exécuter la commande "sauter".\nfin règle',
            "endless-recursion",
            "règle avant sauter",
        ),
        (
            'Son texte est "[texte ici][texte ici]".\n'
            'règle avant sauter:\n dire "[texte ici]".\nfin règle',
            "endless-text",
            "showing itself",
        ),
    ],
)
def test_endless_recursion_is_stopped_and_named(source, code, named):
    game = Game(HALL + source)
    game.type("sauter")
    (failure,) = game.failures
    assert failure.code == code
    assert named in str(failure)
    assert game.type("attendre") == "Un moment s’écoule."


def test_a_rule_changes_a_property_but_adds_none():
    game = after(
        "Le pot est un objet ici. Son prix vaut 3. Le bol est un objet ici.",
        "changer le prix du bol vaut 1. changer le prix du pot vaut 5.",
    )
    assert [problem.code for problem in game.failures] == ["run-no-property"]
    assert (game.value("le prix du pot"), game.value("le prix du bol")) == (5, None)
