"""Colours the text of a `.zwl` file."""

import re
from collections.abc import Iterator

from studio.engines.zwadrax.formats.entries import scan
from studio.shell.code.language import Language, Run, Style

_IN_A_ROW = {
    re.compile(r"[abx]"): Style.HEADING,
    re.compile(r"[\\/]"): Style.COMMAND,
    re.compile(r'[<>^_="!$]'): Style.TYPE,
    re.compile(r"[*0]"): Style.STRING,
}


class LevelLanguage(Language):
    def highlight(self, line: str, state: int) -> Iterator[Run]:
        entry = next(scan(line), None)
        if entry is None:
            yield Run(0, len(line), Style.COMMENT)
            return
        start = len(entry.key) + 1
        yield Run(0, start, Style.KEYWORD)
        if not isinstance(entry.subject, int):
            yield Run(start, len(line), Style.NUMBER)
            return
        for tiles, style in _IN_A_ROW.items():
            yield from (Run(*found.span(), style) for found in tiles.finditer(line, start))
