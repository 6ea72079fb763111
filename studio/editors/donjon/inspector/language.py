"""Highlighting, folding and completion for the Donjon language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QCoreApplication

from studio.engines.donjon.analysis import (
    OUTER_KEYWORD,
    SegmentKind,
    SuggestionKind,
    ends_in_text,
    folds,
    opens_block,
    scan,
    suggestions,
)
from studio.engines.donjon.world import Story
from studio.engines.donjon.world.kinds import BUILT_IN_KINDS
from studio.shell.code import Completion, Language, Run, Style

_OUTER = OUTER_KEYWORD
_KINDS = "|".join(kind.name for kind in BUILT_IN_KINDS)
# Most keywords are ordinary French words too, so they count only where a sentence opens.
_OPENING = re.compile(
    rf"""(?:^|(?<=[.:,]))\s*(?:
    (?P<HEADING>partie|chapitre|sc[èe]ne)(?=\s*$)
    |(?P<KEYWORD>r[èée]gle\s+(?:avant|apr[èe]s|remplacer)|fin\s*(?:{_OUTER}|si|choisir|choix)
        |{_OUTER}|phase\s+\w+|d[ée]finitions?|ex[ée]cution|si|sinon|sinonsi|choisir(?:\s+librement)?
        |(?:autre\s+)?choix|concernant|basique|inclure)
    |(?P<COMMAND>dire|changer|d[ée]placer|copier|effacer|ex[ée]cuter|refuser|arr[êe]ter|stopper
        |continuer|terminer|attendre|ajouter|retirer|enlever|vider|cr[ée]er|consommer|annuler
        |s[ée]lectionner|jouer|afficher|(?:d[ée])?charger|interpr[ée]ter|(?:d[ée]s)?activer)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_INNER = re.compile(
    rf"""\b(?:(?:est|sont|pas)\s+(?:une?|des)\s+(?P<TYPE>(?:{_KINDS})[sx]?)
    |(?P<NAME>ceci|cela|ici|joueur)|(?P<NUMBER>\d+(?:[.,]\d+)?))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_FORMATTING = re.compile(r"(?P<MARKUP>\{[a-zA-Z<>]\}|\{[-/*_=+@0-7]|[-/*_=+@0-7]\})")
_ZONES = {
    SegmentKind.TEXT: Style.STRING,
    SegmentKind.TAG: Style.MARKUP,
    SegmentKind.COMMENT: Style.COMMENT,
}
_PATTERNS = {SegmentKind.CODE: (_OPENING, _INNER), SegmentKind.TEXT: (_FORMATTING,)}


class DonjonLanguage(Language):
    """Completes names from `story`, the last one that was built."""

    wraps_lines = True
    comment_prefix = "--"

    def __init__(self) -> None:
        self.story: Story | None = None

    def highlight(self, line: str, state: int) -> Iterator[Run]:
        for start, end, zone in scan(line, bool(state)):
            if zone in _ZONES:
                yield Run(start, end, _ZONES[zone])
            for pattern in _PATTERNS.get(zone, ()):
                for match in pattern.finditer(line, start, end):
                    style = match.lastgroup or ""
                    yield Run(*match.span(style), Style[style])

    def state_after(self, line: str, state: int) -> int:
        return ends_in_text(line, bool(state))

    def folds(self, text: str) -> Mapping[int, int]:
        return folds(text)

    def opens_block(self, line: str) -> bool:
        return opens_block(line)

    def completions(self, text: str, offset: int) -> Sequence[Completion]:
        roles = {
            SuggestionKind.KIND: QCoreApplication.translate("DonjonLanguage", "kind"),
            SuggestionKind.STATE: QCoreApplication.translate("DonjonLanguage", "state"),
            SuggestionKind.VERB: QCoreApplication.translate("DonjonLanguage", "action"),
            SuggestionKind.ROUTINE: QCoreApplication.translate("DonjonLanguage", "routine"),
        }
        return [
            Completion(each.start, each.text, each.kind or roles.get(each.role, ""))
            for each in suggestions(self.story, text, offset)
        ]
