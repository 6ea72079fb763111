"""What the player types, and the standard actions that answer."""

import pytest

from tests.support.donjon_play import HALL, Game

HOUSE = (
    HALL
    + """La lanterne de cuivre est un objet ici. La clé rouge est un objet ici.
La clé verte est un objet ici. Le banc est un support ici. La cape est un objet portable ici.
Le coffre est un contenant fermé et ouvrable ici. La bague est un objet dedans.
Le pain est un objet mangeable ici. Les noix (f) sont une ressource mangeable. Il y a 5 noix ici.
Le billet est un objet caché sous le banc. Son texte est "Minuit.".
Ada (f) est une personne ici. réaction d’Ada:
  dire "Bonsoir.".
fin réaction
interpréter fanal comme la lanterne de cuivre. L’abréviation pl correspond à "prendre lanterne".
La cour est un lieu au nord du hall. La grille est une porte fermée au nord du hall.
"""
)


@pytest.fixture
def game():
    return Game(HOUSE)


@pytest.mark.parametrize(
    "line",
    [
        "prendre la lanterne de cuivre",
        "  PRENDRE   LANTERNE ",
        "p cuivre",
        "ramasser le fanal",
        "prendre lantrene",
        "pl",
    ],
)
def test_ways_to_name_a_thing(game, line):
    assert game.type(line) == "Vous prenez la lanterne de cuivre."


def test_accents_may_be_left_out(game):
    assert game.type("deplacer cle rouge").startswith("Vous déplacez la clé rouge")


def test_decomposed_accents_are_understood(game):
    assert game.type("parler a\u0300 Ada") == "Bonsoir."


def test_a_real_word_is_no_typo():
    game = Game(HALL + "La poule est un objet ici.")
    assert "rien qui s’appelle" in game.type("prendre la boule")
    assert game.type("prendre la pouel") == "Vous prenez la poule."


def test_several_matches_raise_a_numbered_question(game):
    assert game.type("prendre clé").splitlines()[1:] == [
        "1 − prendre la clé rouge (dans le hall)",
        "2 − prendre la clé verte (dans le hall)",
    ]
    assert (game.world["pending"], game.world["options"]) == ("question", 2)
    game.type("3")
    assert game.world["pending"] == "question"
    assert game.type("2") == "Vous prenez la clé verte."
    assert game.type("prendre clé") == "Vous prenez la clé rouge."


@pytest.mark.parametrize("line", ["montrer pain à garde", "montrer le pain au garde"])
def test_a_question_contracts_its_prepositions(line):
    game = Game(
        HALL + "Le pain est un objet ici. Le garde roux est une personne ici. "
        "Le garde brun est une personne ici."
    )
    assert game.type(line).splitlines()[1] == "1 − montrer le pain au garde roux (dans le hall)"


def test_one_of_many_is_named_in_the_singular():
    game = Game(HALL + "Les gros joyaux précieux sont des objets ici.")
    assert game.type("prendre un joyau") == "Vous prenez un gros joyau précieux."


def test_a_silent_h_elides():
    game = Game(
        HALL + "L’huile (f) est une ressource avec l’unité fiole. Il y a 2 fioles d’huile ici."
        " Le yaourt est un objet ici."
    )
    assert "2 fioles d’huile" in game.opening
    assert game.type("prendre yaourt") == "Vous prenez le yaourt."


def test_a_property_called_nom_is_what_its_tag_prints():
    game = Game(
        HALL + 'Le chat est un animal ici. Son nom est "Minuit". Le bol est un objet ici.\n'
        'action appeler ceci:\n  dire "[nom ceci]".\nfin action'
    )
    assert (game.type("appeler le chat"), game.type("appeler le bol")) == ("Minuit", "bol")


def test_an_empty_answer_is_the_first_and_a_command_drops_the_question(game):
    assert game.type("toucher clé", "").startswith("Vous effleurez la clé rouge")
    assert game.type("toucher clé", "z") == "Un moment s’écoule."
    assert game.world["pending"] == ""


def test_a_misspelt_verb_is_asked_about_but_a_real_one_is_not(game):
    assert game.type("prandre pain").endswith("1 − prendre")
    assert game.type("1") == "Vous prenez le pain."
    assert "ne fait pas partie des verbes" in game.type("ranger pain")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["x cape", "la prendre"], "Vous prenez la cape."),
        (["x pain", "le manger"], "Vous mangez le pain."),
        (["x coffre", "l’ouvrir"], "Vous ouvrez le coffre.\nDedans, vous voyez une bague."),
        (["p pain", "poser ce dernier sur le banc"], "Vous mettez le pain sur le banc."),
        (["regarder Ada", "lui parler"], "Bonsoir."),
        (["regarder Ada", "parler avec elle"], "Bonsoir."),
        (["p pain", "regarder Ada", "lui donner le pain"], "Ada accepte le pain."),
        (["me regarder"], "Vous n’avez pas changé."),
    ],
)
def test_pronouns(game, lines, said):
    assert game.type(*lines) == said


def test_encore_repeats_with_the_same_answer(game):
    said = game.type("toucher clé", "2")
    assert (game.type("g"), game.type("encore")) == (said, said)


def test_quantities(game):
    assert game.type("prendre 9 noix") == "Le compte n’y est pas."
    game.type("prendre 3 noix", "manger 2 noix")
    assert game.at("noix") == {"dans hall": 2, "dans joueur": 1}
    game.type("lâcher les noix")
    assert game.at("noix") == {"dans hall": 3}


def test_an_unlimited_plural_yields_one_at_a_time():
    game = Game(HALL + "Les billes (f) sont des objets ici.")
    assert game.type("prendre les billes") == "Vous prenez une bille."
    assert game.at("billes") == {"dans hall": -1, "dans joueur": 1}


def test_what_is_hidden_must_be_found_first(game):
    assert "rien remarqué" in game.type("lire billet")
    assert game.type("examiner sous le banc") == "Dessous, vous voyez un billet."
    assert game.type("lire billet") == "Minuit."


def test_a_closed_door_bars_the_way(game):
    assert game.type("n") == "La grille est fermée. Impossible de passer."
    game.type("ouvrir grille", "aller dans la cour", "sortir")
    assert (game.world["location"], game.states("cour")) == ("hall", {"visité"})


def test_wearing_shows_in_the_inventory(game):
    assert game.type("enfiler cape", "i") == "Vous transportez :\n- la cape (portée)"
    game.type("poser cape")
    assert "porté" not in game.states("cape")


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("bonjour", "infinitif"),
        ("ouvrir", "ouvrir quelque chose avec quelque chose"),
        ("prendre la licorne", "« licorne »"),
        ("poser le pain", "n’avez pas le pain"),
        ("poser pain sur Ada", "n’avez pas le pain"),
        ("aller à l’est", "Aucun passage"),
        ("aide prendre", "inventaire"),
        ("aide sauter", "sauter ou sauter sur quelque chose"),
        ("aide licorne", "un seul verbe"),
        ("je prends le pain", "un infinitif"),
        ("prendre tout", "un par un"),
        ("prendre le pain et la cape", "un par un"),
        ("prendre le nord", "pas à une direction"),
        ("aller vers le banc", "pas au banc"),
        ("descendre l’escalier", "Tapez simplement descendre"),
    ],
)
def test_a_refusal_says_what_to_do(game, line, hint):
    assert hint in game.type(line)


def test_every_standard_action_answers_without_error(game):
    start = game.state
    for action in game.build.story.actions:
        for this in ("le pain", "Ada", "le coffre", "moi"):
            slots = zip(action.slots, (this, "le banc"), strict=False)
            words = (f"{' '.join(slot.prepositions[:1])} {name}" for slot, name in slots)
            game.state = start
            assert game.type(" ".join([action.verb, *words])), action.verb
            assert not game.failures, action.verb
