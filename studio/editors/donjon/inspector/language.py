"""Highlighting, folding and completion for the Donjon language."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from PySide6.QtCore import QCoreApplication

from studio.engines.donjon.analysis import (
    Suggestion,
    SuggestionKind,
    block_ending,
    ends_in_text,
    folds,
    highlights,
    opens_block,
    suggestions,
)
from studio.engines.donjon.world import Story
from studio.shell.code import Completion, Language, Run, Style


class DonjonLanguage(Language):
    """Completes names from `story`, the last one that was built."""

    wraps_lines = True
    prose_language = "fr"
    comment_prefix = "--"

    def __init__(self) -> None:
        self.story: Story | None = None
        self.describe: Callable[[str, int], Sequence[str]] = lambda text, offset: ()

    def notes(self, text: str, offset: int) -> Sequence[str]:
        return self.describe(text, offset)

    def highlight(self, line: str, state: int) -> Iterator[Run]:
        for start, end, highlight in highlights(line, bool(state)):
            yield Run(start, end, Style[highlight.name])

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
        offers = []
        for each in suggestions(self.story, text, offset):
            offers.append(Completion(each.start, each.text, each.kind or roles.get(each.role, "")))
            offers += self._snippets(each, text, offset)
        return offers

    def _snippets(self, keyword: Suggestion, text: str, offset: int) -> list[Completion]:
        """A keyword that opens a block, alone on its line, is also offered with its ending."""
        margin = text[text.rfind("\n", 0, keyword.start) + 1 : keyword.start]
        rest = text[offset:].partition("\n")[0]
        ending = block_ending(keyword.text) if keyword.role is SuggestionKind.KEYWORD else ""
        if not ending or (margin + rest).strip():
            return []
        closing = f":\n{margin}{self.indent}\n{margin}{ending}"
        return [Completion(keyword.start, f"{keyword.text} ", f"… {ending}", closing)]
