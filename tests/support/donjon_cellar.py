"""A small story, and ways to replay saves on it."""

import json

from studio.core.timeline import Timeline
from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.replay.replayer import Replayer
from studio.engines.donjon.saves.model import Save
from studio.engines.donjon.saves.steps import Step

CELLAR = """\
La cave est un lieu.
Sa description est "Une cave voûtée où dorment des tonneaux.".
La malle est un contenant fermé, ouvrable et verrouillé dans la cave.
Sa description est "Une malle cerclée de fer.
  Son cadenas est tout rouillé.".
La bague est un objet dans la malle.
Le levier est un objet fixé dans la cave.
Le score est un compteur.
Le score est affiché en haut à droite.

règle après tirer le levier:
  si la malle est verrouillée:
    changer la malle n'est plus verrouillée.
    changer le score augmente de 5.
    dire "Le cadenas de la malle saute.".
  sinon
    changer la malle est verrouillée.
    dire "Le cadenas de la malle se referme.".
  fin si
fin règle

règle avant prendre la bague:
  dire "La bague glisse à votre doigt. Vous avez gagné !".
  terminer le jeu.
  arrêter l'action.
fin règle

action sonner:
  dire "Vous agitez la clochette.".
  exécuter la routine écho avec "ding" dans 30 secondes.
fin action

routine écho:
  définitions:
    ceci est un texte.
  exécution:
    dire "Un écho répond : [ceci].".
fin routine

action parier:
  dire "Pile ou face ?".
  choisir:
    choix "pile":
      si un tirage à 1 chance sur 2 réussit, dire "La pièce vous sourit.".
    choix "face":
      dire "La pièce roule sous un tonneau.".
  fin choisir
fin action

action consulter:
  dire "La montre indique [horloge].".
fin action
"""
MULTIPLYING_TIMERS = """\
La serre est un lieu.

action semer:
  exécuter la routine germer dans 1 seconde.
fin action

routine germer:
  exécuter la routine germer dans 1 seconde.
  exécuter la routine germer dans 1 seconde.
fin routine
"""
WINNING = ["g:0.5", "c:tirer le levier", "c:ouvrir la malle", "c:prendre la bague"]


def line_of(words, text=CELLAR):
    return text[: text.index(words)].count("\n") + 1


def build_of(text=CELLAR):
    build = compile_story(None, text)
    assert build.ok, [str(problem) for problem in build.problems]
    return build


def save_of(steps):
    return Save.of(map(Step.parse, steps))


def replay(steps, text=CELLAR):
    """A replayer, and a timeline of these steps with its cursor at the end."""
    save = save_of(steps)
    replayer = Replayer(build_of(text), save)
    timeline = Timeline(replayer, save.steps)
    timeline.seek(len(steps))
    return replayer, timeline


def write_story(folder, text=CELLAR, name="cave.djn"):
    path = folder / name
    path.write_text(text, "utf-8")
    return path


def write_save(folder, steps=WINNING, name="cave.sol", **fields):
    path = folder / name
    save = {"type": "sauvegarde", "version": 31101, "etapesSauvegarde": list(steps), **fields}
    path.write_text(json.dumps(save, ensure_ascii=False), "utf-8")
    return path


def read_json(path):
    return json.loads(path.read_text("utf-8"))
