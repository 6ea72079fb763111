"""A small story in two files, for the tests of the inspector."""

from pathlib import Path

from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.engine import Engine
from studio.engines.donjon.saves.steps import Step

ROOT = """\
partie "Le moulin".
chapitre "Les lieux".
La cour est un lieu. "Une clé 🗝 brille[@clé] entre les pavés.".
La clé est un objet dans la cour.
Son poids vaut 2.
Interpréter rossignol comme la clé.
Le moulin est un lieu au nord de la cour.
La grille est une porte fermée et verrouillée au nord de la cour.
Le grenier est un lieu en haut du moulin.
Le meunier est une personne dans le moulin.
Le score est un compteur.
poussiéreux est un état.
Le sac est un contenant poussiéreux dans le grenier.

chapitre "Les règles".
inclure "règles.djn".
"""
RULES = """\
règle après prendre la clé:
  si la grille est verrouillée:
    changer la grille est déverrouillée.
    exécuter la routine compter.
  fin si
  dire "La clé pèse [poids de la clé] livres.".
fin règle

routine compter:
  changer le score augmente du poids de la clé.
fin routine

action moudre:
  exécuter la commande "prendre la clé".
  changer la clé est poussiéreuse.
fin action
"""
WALK = ("prendre la clé", "ouvrir la grille", "nord", "monter")


def write_mill(folder: Path) -> Path:
    (folder / "règles.djn").write_text(RULES, "utf-8")
    (folder / "moulin.djn").write_text(ROOT, "utf-8")
    return folder / "moulin.djn"


def build_of(text):
    build = compile_story(None, text)
    assert build.ok, [str(problem) for problem in build.problems]
    return build


def states_of(story, *commands):
    """The state after the opening, then after each command."""
    engine = Engine(story, "1")
    states = [engine.start()[0]]
    for command in commands:
        states.append(engine.step(states[-1], Step.parse(f"c:{command}"))[0])
    return states
