"""Whatever is typed in a story or at its prompt, nothing raises."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from studio.engines.donjon import Engine, Step, StepKind, compile_story, snapshot
from studio.engines.donjon.runtime.views import status_bar

STORY = """Le titre du jeu est "Essai". activer l’audio. tendu et lâche forment une bascule.
Le hall est un lieu. "[1ère fois]Neuf[puis]Connu[fin] [@clé].". La cour est un lieu au nord du hall.
La grille est une porte fermée au nord du hall. Un outil est un objet tendu.
La clé (f) est un outil ici. Son prix vaut 3. Le sac est un contenant ouvrable dans l’inventaire.
L’or est une ressource exprimée en onces (f). Il y a 3 onces d’or ici. L’or est affiché en bas.
Le vent est un fond commun à tous les lieux. Le plancher est un fond propre à chaque lieu.
Le score est un compteur initialisé à 1. Le carnet est une liste. Elle contient "a" et "b".
Jo est une personne ici. interpréter Joe comme Jo.
réactions de Jo:
  concernant la clé ou le sac:
    choisir:
      choix "oui":
        changer le joueur possède la clé.
      autre choix:
        annuler 1 tour.
    fin choisir
fin réactions
routine payer:
  définitions:
    ceci est un nombre.
  exécution:
    consommer 2 onces d’or. changer le score augmente de ceci.
fin routine
action laver ceci avec cela:
  définitions:
    ceci est un objet visible prioritairement tendu.
  phase prérequis:
    si ceci n’est ni tendu ni le sac et si (un tirage à 1 chance sur 2 réussit), refuser "Non.".
  phase exécution:
    déplacer les objets situés dans le sac vers cela. copier 2 ceci dans le sac.
    changer le prix de ceci diminue du score. ajouter ceci à la liste carnet. effacer ceci.
    exécuter la routine payer avec 2. exécuter la routine payer avec le score dans 2 secondes.
    dire "[Intitulé ceci] [v être ipr ceci]".
    dire "[prix ceci] [lister carnet] [heure] [décrire objets ici]".
fin action
règle après aller vers ceci ou prendre un outil:
  continuer l’action avant.
  si la règle se déclenche pour la première fois, dire "[nombre d’outils dans le sac]".
fin règle
"""
PIECES = re.findall(r"\w+|\W", STORY)
COMMANDS = (
    *("prendre la clé", "laver clé avec sac", "parler de clé avec Jo", "a", "b", "ouvrir grille"),
    *("n", "s", "annuler", "g", "i", "prendre 2 pièces", "1", "mettre sac dans sac", "le poser"),
    *("recommencer", "laver sac avec Jo", "x ciel", "jeter or sur Jo"),
)

edits = st.tuples(
    st.integers(0, len(PIECES) - 1),
    st.integers(0, 6),
    st.sampled_from(["", *sorted(set(PIECES))]) | st.text(max_size=3),
)
lines = st.sampled_from(COMMANDS) | st.text(max_size=12)


def mutated(changes):
    pieces = list(PIECES)
    for start, length, replacement in changes:
        pieces[start : start + length] = [replacement]
    return "".join(pieces)


def play(source, typed):
    build = compile_story(None, source)
    for problem in build.problems:
        assert str(problem)
    assert all(node.span.source.text for node in build.coverable)
    engine = Engine(build.story)
    state, _ = engine.start()
    for line in typed:
        before = snapshot(state)
        following, _ = engine.step(state, Step(StepKind.COMMAND, line))
        assert snapshot(state) == before
        assert not following.frames
        status_bar(following)
        state = following


def test_the_story_to_mutate_is_sound():
    assert compile_story(None, STORY).ok


@settings(max_examples=150)
@given(st.lists(edits, max_size=4), st.lists(lines, max_size=12))
def test_a_mutated_story_compiles_and_plays(changes, typed):
    play(mutated(changes), [*COMMANDS[:4], *typed])
