"""Reads `activer …` and `désactiver …`."""

from collections.abc import Iterable

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.reporter import Reporter
from studio.engines.donjon.syntax.tree.declarations import Declaration, Setting
from studio.engines.donjon.world.story import Settings

_SPELLINGS = {
    "standard_actions": ("actions de base", "commandes de base"),
    "show_exits": ("affichage des sorties",),
    "show_directions": ("affichage des directions des sorties",),
    "exits_inline": ("affichage des sorties en ligne", "affichage des sorties sur une ligne"),
    "show_unknown_places": ("affichage des lieux inconnus",),
    "show_obstacles": ("affichage des obstacles",),
    "describe_supported": (
        "description des objets sur les supports",
        "description des objets supportés",
    ),
    "audio": ("audio", "son", "sons", "musique", "musiques"),
    "rules_see_destination": ("remplacement de la destination des déplacements",),
    "automatic_synonyms": ("synonymes automatiques", "synonymes auto", "synonymes autos"),
    "automatic_states": (
        "création automatique des états",
        "création auto des états",
        "création des états automatique",
    ),
    "numbered_choices": ("choix numériques", "choix numérotés", "numérotation des choix"),
    "waits": ("attendre",),
    "touch_screen": ("mode mobile", "mode tactile", "interface mobile", "interface tactile"),
}
SETTING_NAMES = tuple(name for names in _SPELLINGS.values() for name in names)
_FIELDS = {fold(name): field for field, names in _SPELLINGS.items() for name in names}


def read_settings(declarations: Iterable[Declaration], reporter: Reporter) -> Settings:
    values = {}
    for setting in declarations:
        if not isinstance(setting, Setting):
            continue
        name = setting.name
        if name.key in _FIELDS:
            values[_FIELDS[name.key]] = setting.enabled
        else:
            reporter.report(
                diagnostics.UNKNOWN_SETTING, name.span, among=SETTING_NAMES, name=name.text
            )
    return Settings(**values)
