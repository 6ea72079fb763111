import hashlib
import json
import random

from studio.engines.donjon import snapshot
from studio.engines.donjon.runtime.snapshots import SnapshotTracker
from tests.support.donjon_play import HALL, Game

STORY = f"""{HALL}Le coffre est un contenant ouvert et ouvrable ici. La clé est un objet dedans.
La cour est un lieu au nord du hall. La pomme est un objet ici.
L’or est une ressource exprimée en pépites. Il y a 5 pépites d’or dans le hall.
Le score est un compteur. Le journal est une liste.
action semer:
  copier la pomme dans le coffre.
  créer 2 pépites d’or dans l’inventaire.
fin action
action noter:
  changer le score augmente de 1.
  changer le journal contient la clé.
fin action
action payer:
  consommer 2 pépites d’or.
fin action
action broyer:
  effacer le coffre.
fin action
action renommer:
  changer l’intitulé du coffre est "la malle".
fin action"""
LINES = ["semer", "noter", "payer", "renommer", "n", "s", "annuler", "prendre pomme", "prendre clé"]
LINES += ["prendre or", "poser or", "fermer coffre", "ouvrir coffre", "mettre pomme dans coffre"]


def released_digest(state):
    """What the recordings of version 1 store."""
    text = json.dumps(snapshot(state), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_following_the_changes_gives_the_digest_of_the_whole_snapshot():
    chance, states = random.Random(1), []
    for _ in range(2):
        game = Game(STORY)
        for line in [*chance.choices(LINES, k=50), "broyer", *chance.choices(LINES, k=10)]:
            game.type(line)
            states.append(game.state)
    tracker, pairs = SnapshotTracker(), set()
    for state in states + chance.sample(states, len(states)):
        assert tracker.digest(state) == released_digest(state)
        pairs.add((tracker.digest(state), tracker.fingerprint(state)))
    digests, fingerprints = map(set, zip(*pairs, strict=True))
    assert len(digests) == len(fingerprints) == len(pairs) > 30
