"""Turns an experiment, which is one doubtful piece of code, into a story and its steps."""

from typing import NamedTuple

WORLD = """\
Le salon est un lieu.
Son étage vaut 1.
La cave est un lieu en bas du salon.
Son aperçu est "Un trou noir.".
La cour est un lieu au nord du salon.
La grille est une porte fermée au nord du salon.
Un fruit est un objet.
La table est un support dans le salon.
Le coffre est un contenant ouvrable dans le salon.
La pomme est un fruit mangeable sur la table.
Son prix vaut 3.
Sa couleur est "verte".
Interpréter reinette comme la pomme.
La bague est un objet portable et précieux dans le coffre.
Son prix vaut 8.
Sa couleur est "jaune".
La clé de fer est un objet dans l'inventaire.
Son prix vaut 5.
Les gants sont un objet dans le salon.
Le vieux marin est une personne dans le salon.
Son âge vaut 70.
Sa réaction est "‹Bonjour.›".
La tempête est un concept.
Le bois est une ressource.
Il y a 5 unités de bois dans l'inventaire.
Le score est un compteur initialisé à 5.
Le bonus est un compteur initialisé à 3.
Les points de vie sont un compteur initialisé à 5.
Le carnet est une liste.
Il contient "un" et "deux".
Le butin est une liste.
Il contient la pomme.
Le loto est une liste.
Il contient 5 et 7.
"""

# Changes whatever a condition or a tag may read, so that each is seen both ways.
_UPHEAVAL = """\
action remuer:
  changer le score vaut 1.
  changer le bonus vaut 8.
  changer le prix de la pomme vaut 5.
  changer la couleur de la pomme est "rouge".
  changer la pomme n'est plus mangeable.
  changer la grille est ouverte.
  changer le salon est inondé.
  déplacer la pomme dans le coffre.
  déplacer la clé de fer dans le vieux marin.
  déplacer les gants dans la cave.
  changer le joueur porte la bague.
  vider le carnet.
  vider le butin.
  vider le loto.
fin action
"""

CODE = {
    "condition": 'si {}:\n dire "‹oui›".\n sinon\n dire "‹non›".\n fin si',
    "inline": 'dire "‹[si {}]oui[sinon]non[fin]›".',
    "instruction": '{}.\n dire "‹fait›".',
    "tag": 'dire "‹{}›".',
    "listing": 'dire "⟦{}⟧".',
}
"""How each sort of code is made observable. What a story prints between ‹ and › is compared."""


class Context(NamedTuple):
    """Where the code stands, a command that runs it, and one that runs it on other things."""

    template: str
    first: tuple[str, ...]
    second: tuple[str, ...]


def _action(definitions: str) -> str:
    return f"action essayer ceci:\n définitions:\n {definitions}.\n phase épilogue:\n @\nfin action"


def _routine(parameter: str, first: str, second: str) -> Context:
    calls = "".join(
        f"action {verb}:\n exécuter la routine agir avec {argument}.\nfin action\n"
        for verb, argument in (("essayer", first), ("retenter", second))
    )
    routine = (
        f"routine agir:\n définitions:\n ceci est un {parameter}.\n exécution:\n @\nfin routine"
    )
    return Context(calls + routine, ("essayer",), ("retenter",))


CONTEXTS = {
    "action": Context(
        "action essayer ceci sur cela:\n définitions:\n ceci est un objet.\n cela est un objet.\n"
        " phase épilogue:\n @\nfin action",
        ("essayer la pomme sur la table",),
        ("essayer la bague sur le coffre",),
    ),
    "words": Context(_action("ceci est un intitulé"), ("essayer sésame",), ("essayer pomme",)),
    "concept": Context(_action("ceci est un concept"), ("essayer tempête",), ("essayer tempête",)),
    "going": Context(
        "règle avant aller vers un lieu ou aller vers une direction:\n"
        " @\n arrêter l'action.\nfin règle",
        ("descendre",),
        ("aller au nord",),
    ),
    "answer": Context(
        'action essayer:\n choisir librement:\n choix "non":\n dire "Non.".\n autre choix:\n @\n'
        " fin choisir\nfin action",
        ("essayer", "sésame"),
        ("essayer", "1999"),
    ),
    "choice": Context(
        'action essayer:\n choisir:\n choix "sésame":\n dire "Un.".\n choix "non":\n '
        'dire "Deux.".\n fin choisir\n @\nfin action',
        ("essayer", "a"),
        ("essayer", "b"),
    ),
    "dice": Context(
        "action essayer:\n sélectionner un nombre compris entre 2 et 6.\n @\nfin action",
        ("essayer",),
        ("essayer",),
    ),
    "number": _routine("nombre", "5", "2"),
    "text": _routine("texte", '"sésame"', '"non"'),
    "counter": _routine("compteur", "le score", "le bonus"),
    "thing": _routine("objet", "la pomme", "la bague"),
    "rule": Context("règle avant attendre:\n @\nfin règle", ("attendre",), ("attendre",)),
    "opening": Context("règle avant commencer le jeu:\n @\nfin règle", (), ()),
    "routine": Context("routine agir:\n @\nfin routine", ("d:agir",), ("d:agir",)),
    "reaction": Context(
        "Le mousse est une personne dans le salon.\nréactions du mousse:\n basique:\n @\n"
        "fin réactions",
        ("parler au mousse",),
        ("parler au mousse",),
    ),
    "description": Context(
        "Le tableau est un objet dans le salon.\nSa description est @",
        ("examiner le tableau",),
        ("examiner le tableau",),
    ),
    "preview": Context(
        "Le tableau est un objet dans le salon.\nSon aperçu est @", (), ("regarder",)
    ),
}
_TEXTS = ("description", "preview")
STORY = "story"
_SEED = "g:0.31415"


class Experiment(NamedTuple):
    """Some code of one sort, in one context.

    The sort `story` is top-level code, where | ends a line and each » starts a command.
    """

    sort: str
    context: str
    code: str

    @property
    def control(self) -> "Experiment":
        """The same story without the doubtful code."""
        harmless = {"condition": "le score vaut 0", "inline": "le score vaut 0", STORY: ""}
        return self._replace(code=harmless.get(self.sort, 'dire ""' * (self.sort == "instruction")))

    @property
    def scenario(self) -> str:
        code = self.code.partition(" » ")[0].replace(" | ", "\n")
        if self.sort == STORY:
            return f"{WORLD}{code}\n"
        code = CODE[self.sort].format(code)
        if self.context in _TEXTS:
            code = code.removeprefix("dire ")
        upheaval = "" if self.sort == "instruction" else _UPHEAVAL
        return f"{WORLD}{upheaval}{CONTEXTS[self.context].template.replace('@', code)}\n"

    @property
    def steps(self) -> list[str]:
        commands = self.code.split(" » ")[1:]
        if self.sort != STORY:
            context = CONTEXTS[self.context]
            again = () if self.sort == "instruction" else ("remuer", *context.second)
            commands = [*context.first, *again, *commands]
        return [_SEED, *(each if each[1:2] == ":" else f"c:{each}" for each in commands)]
