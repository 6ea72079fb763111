"""The names that the JSON layouts use."""

from typing import Final

from studio.engines.donjon.saves.model import Layout

STEPS: Final = {
    Layout.GAME: "etapesSauvegarde",
    Layout.MANUAL: "partie",
    Layout.RECORDING: "etapes",
    Layout.TEST: "etapesTest",
    Layout.OCTOBER_2024: "commandesGrainesDeclenchementsReponses",
    Layout.COMMANDS: "commandes",
}
TYPES: Final = {Layout.GAME: "sauvegarde", Layout.RECORDING: "enregistrement", Layout.TEST: "test"}

TYPE: Final = "type"
VERSION: Final = "version"
MANUAL_VERSION: Final = "versionDonjon"
STORY_VERSION: Final = "versionJeu"
SCENARIO: Final = "scenario"
SEED: Final = "graine"
PENDING: Final = "declenchementsFuturs"
PENDING_ROUTINE: Final = "routine"
PENDING_TIME: Final = "tempsMs"
CLOCKS: Final = "horlogesSauvegarde"
OPENING_CLOCK: Final = "horlogeIntro"
OPENING_OUTPUT: Final = "sortieIntro"

VALUE: Final = "valeur"
OUTPUT: Final = "sortie"
CLOCK: Final = "horloge"

OURS: Final = "triptych"
"""Marks a recording, and each of its steps, as made here. The official engine ignores it."""
OUR_VERSION: Final = 2
DIGEST: Final = "digest"
TEXT_HASH: Final = "text"
CHANGES: Final = "changes"
TIMEZONE: Final = "timezone"

ANSWER_MARK: Final = "Ð"
COMMAND_SEPARATOR: Final = "@;@"
