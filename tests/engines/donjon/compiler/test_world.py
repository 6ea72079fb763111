"""What declarations make."""

from studio.engines.donjon.runtime.views import status_bar
from tests.support.donjon_play import HALL, Game, after


def test_exits_go_both_ways_and_names_may_come_before_their_declaration():
    game = Game("La soute est un lieu en bas du hall. Le hall est un lieu.")
    assert game.world["location"] == "soute"
    game.type("monter")
    assert game.world["location"] == "hall"
    assert "descendre : La soute" in game.said


def test_a_place_may_lie_two_ways_at_once():
    game = Game(
        HALL + "La cour est un lieu au sud du hall. Le puits est un lieu. "
        "Le puits se trouve à l’est du hall et au nord-est de la cour."
    )
    game.type("s", "ne", "o")
    assert game.world["location"] == "hall"
    assert game.states("puits") == {"visité"}


def test_kinds_hand_down_states_which_a_declaration_can_deny():
    game = Game(
        HALL + "Un coffret est un contenant fermé et ouvrable. Un écrin est un coffret. "
        "La boîte est un écrin ici. Le pot est un écrin non ouvrable ici."
    )
    assert game.states("boite") == {"fermé", "ouvrable"}
    assert game.states("pot") == {"fermé"}
    assert game.value("le nombre de coffrets") == 2


def test_declared_states_toggle_exclude_and_imply():
    states = (
        "humide et sec forment une bascule. neuf, usé et troué se contredisent. "
        "trempé est un état. trempé implique humide. La cape est un objet sec et neuf ici."
    )
    assert after(states, "changer la cape est trempée.").states("cape") == {
        "trempé",
        "humide",
        "neuf",
    }
    assert after(states, "changer la cape n’est plus sèche.").states("cape") == {"humide", "neuf"}
    assert after(states, "changer la cape est trouée.").states("cape") == {"sec", "troué"}


def test_dessus_and_dedans_refer_to_the_element_before():
    game = Game(
        HALL + "Le banc est un support ici. Le pot est un contenant dessus. Le pion est dedans."
    )
    assert (game.at("pot"), game.at("pion")) == ({"sur banc": 1}, {"dans pot": 1})


def test_a_backdrop_is_shared_or_each_places_own():
    game = Game(
        HALL + "La plage est un lieu venteux au sud du hall. "
        'La mer est un fond commun dans les lieux venteux. Son aperçu est "La mer scintille.". '
        'Le pavé est un fond propre à chaque lieu. La description du pavé est "Du sable.". '
        'La description du pavé situé dans le hall est "Du marbre.".'
    )
    assert "scintille" not in game.opening
    assert game.type("x pavé") == "Du marbre."
    assert "La mer scintille." in game.type("s")
    assert game.type("x pavé") == "Du sable."


def test_the_status_bar_follows_counters_resources_and_the_place():
    game = after(
        "La vie est un compteur initialisé à 3 avec l’unité point. Elle est affichée en bas. "
        "L’or est une ressource exprimée en onces (f). Il y a 2 onces d’or ici. "
        "L’or est affiché à gauche sans titre.",
        'changer la vie diminue de 2. changer le titre de la vie est "Santé". '
        "changer le lieu n’est plus affiché.",
    )
    game.type("prendre les onces")
    assert status_bar(game.state) == (("Santé : 1 point", False, False), ("2 onces", True, True))


def test_facts_about_the_story_are_kept_out_of_its_world():
    game = Game(
        'Le titre du jeu est "Essai". Le titre de la licence est "MIT". '
        "Les ressources du jeu se trouvent dans le dossier essai_1. " + HALL
    )
    assert game.build.story.about == {"titre": "Essai", "titre de la licence": "MIT"}
    assert game.build.story.media_folder == "essai_1"
    assert set(game.world["elements"]) == {"joueur", "hall"}


def test_every_use_of_a_name_refers_to_its_declaration():
    game = after(
        "Une arme est un objet. La dague est une arme ici. Le poids de la dague vaut 2.",
        'si le poids de la dague vaut 2, dire "[intitulé dague] [nombre d’armes]".',
    )
    story, references = game.build.story, game.build.references

    def uses(referent):
        return sorted(span.text for span, other in references if other is referent)

    assert uses(story.lexicon.element("dague")) == ["dague"] * 4
    assert uses(story.kinds["arme"]) == ["arme", "arme", "armes"]
