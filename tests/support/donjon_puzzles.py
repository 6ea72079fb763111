"""Small generated stories with many kinds of lock and trap, and their truth by brute force."""

import random
from collections import defaultdict
from itertools import count

from studio.engines.donjon import Engine, Step, compile_story
from studio.engines.donjon.explorer import explore

ROOMS = ("hall", "salon", "cellier")
ITEMS = ("jeton", "biscuit")
LEVERS = ("levier", "bouton", "cordon")


def explored(story, save=None):
    """The explorer's last word. Its clock counts its own readings, so no machine is too slow."""
    build = compile_story(None, story) if isinstance(story, str) else story
    assert build.ok, [str(each) for each in build.problems]
    *_, found = explore(build, 400, clock=count().__next__, save=save)
    return found


def _condition(rng):
    item, lever, room = rng.choice(ITEMS), rng.choice(LEVERS), rng.choice(ROOMS)
    return rng.choice(
        [
            f"le joueur possède le {item}",
            f"le joueur possède le {item}",
            f"le joueur ne possède pas le {item}",
            f"le {item} se trouve dans le {room}",
            f"le {lever} est armé",
            f"le {lever} est armé",
            f"le {lever} n’est pas armé",
            f"le score vaut {rng.randrange(3)}",
            "le portail est ouvert",
        ]
    )


def _effect(rng):
    item, lever, room = rng.choice(ITEMS), rng.choice(LEVERS), rng.choice(ROOMS)
    return rng.choice(
        [
            "changer le portail n’est plus verrouillé.",
            "changer le portail n’est plus verrouillé.",
            f"changer le {lever} est armé.",
            f"changer le {lever} est armé.",
            f"changer le {lever} n’est plus armé.",
            f"effacer le {item}.",
            f"déplacer le {item} dans le {room}.",
            f"déplacer le joueur dans le {room}.",
            "si le score ne vaut pas 2, changer le score augmente de 1.",
            "changer le portail est fermé. changer le portail est verrouillé.",
        ]
    )


def generated_story(seed):
    rng = random.Random(seed)
    lines = [
        "Le hall est un lieu. Le salon est un lieu au nord du hall.",
        "Le cellier est un lieu" + rng.choice([" au nord du salon.", " à l’est du hall.", "."]),
        "Armé est un état. Le score est un compteur.",
        "Le portail est une porte fermée"
        + rng.choice([" et verrouillée", ""])
        + rng.choice([" au nord du hall.", " au nord du salon.", " au sud du salon."]),
        *(f"Le {item} est un objet dans le {rng.choice(ROOMS)}." for item in ITEMS),
        *(f"Le {lever} est un objet fixé dans le {rng.choice(ROOMS[:2])}." for lever in LEVERS),
        f"Le gong est un objet fixé dans le {rng.choice(ROOMS)}.",
    ]
    triggers = [f"tirer le {lever}" for lever in LEVERS]
    others = [f"prendre le {ITEMS[0]}", f"lâcher le {ITEMS[1]}", "aller dans le salon"]
    for trigger in triggers + [each for each in others if rng.random() < 0.15]:
        body = " ".join(_effect(rng) for _ in range(rng.choice([1, 1, 2])))
        if rng.random() < 0.4:
            otherwise = f"sinon\n{_effect(rng)}\n" if rng.random() < 0.3 else ""
            body = f"si {_condition(rng)}:\n{body}\n{otherwise}fin si"
        lines.append(f"règle après {trigger}:\n{body}\nfin règle")
    if rng.random() < 0.3:
        gate = f"si {_condition(rng)}, arrêter l’action."
        lines.append(f"règle avant aller dans le {rng.choice(ROOMS)}:\n{gate}\nfin règle")
    goal = " et si ".join(_condition(rng) for _ in range(rng.choice([1, 2])))
    lines.append(f"règle après toucher le gong:\nsi {goal}, terminer le jeu.\nfin règle")
    return compile_story(None, "\n".join(lines))


class BruteForce:
    """Every state that the commands of a generated story can reach."""

    COMMANDS = (
        *("nord", "sud", "est", "ouest", "regarder", "toucher le gong"),
        *("ouvrir le portail", "fermer le portail"),
        *(f"{verb} le {item}" for verb in ("prendre", "lâcher") for item in ITEMS),
        *(f"tirer le {lever}" for lever in LEVERS),
    )

    def __init__(self, build):
        self._engine = Engine(build.story, "0.5")
        states, parents, self.alive = [self._engine.start()[0]], defaultdict(set), set()
        self.reached = {self._key(states[0])}
        for state in states:
            here = self._key(state)
            for command in self.COMMANDS:
                after = self._engine.probe(state, Step.parse(f"c:{command}"))[0]
                if after.finished:
                    self.alive.add(here)
                    continue
                parents[key := self._key(after)].add(here)
                if key not in self.reached:
                    self.reached.add(key)
                    states.append(after._replace(past=None))
        pending = list(self.alive)
        while pending:
            new = parents[pending.pop()] - self.alive
            self.alive |= new
            pending += new

    def is_dead_after(self, steps):
        state, _ = self._engine.start()
        for step in steps:
            state, _ = self._engine.step(state, step)
        return not state.finished and self._key(state) not in self.alive

    @staticmethod
    def _key(state):
        def kept(thing):
            is_seen = "vu" in thing.states and thing.element.key in (*ITEMS, *LEVERS, "gong")
            return is_seen, thing.states & {"armé", "ouvert", "verrouillé"}

        things = state.things.values()
        return tuple((each.holder, each.erased, each.value, kept(each)) for each in things)
