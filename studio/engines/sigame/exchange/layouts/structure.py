"""Finds where each question begins, and which of the lines before it are headings."""

import re
from collections.abc import Iterator, Sequence

from studio.engines.sigame.exchange.layouts.lines import HEADINGS, Line, field_line
from studio.engines.sigame.exchange.vocabulary import Field

_OPTION = re.compile(r"\(?([^\W\d_])[.):]\s*(\S.*)")
_ALPHABETS = ("abcdefgh", "абвгдежз")
_LOOK_ALIKE = str.maketrans("асеАСЕ", "aceACE")
_ROUND = re.compile(
    r"(?i)(?:\w+(?:-\w+)?\s+)?(?:раунд|тур|бой|round|manche)\b(?:\s*№?\s*(?:\d+|[IVX]+|\w+$))?[.:]?(?:\s.{1,40})?"
)
_LIST_OF_THEMES = re.compile(r"(?i)(?:список )?(?:темы|тем|themes|thèmes|categories)(?: \w+)*\s?:?")
_THEMES_IN_A_LINE = re.compile(r"(?i)(?:темы|themes|thèmes|categories)\s?:\s*\S.*")
_CREDIT = re.compile(r"(.+?)\s*\(([^()]+)\)\.?")
_AUTHOR = re.compile(r"(?i)(?:авторы?|authors?|by|auteurs?|par)\b[\s:–—-]*(.+)")
_COUNTED = re.compile(r"\d{1,3}[.)]\s+(\S.*)")
_LONGEST_TITLE = 60


def with_structure(lines: list[Line]) -> list[Line]:
    """Each answer ends a *stretch*: the notes on the last question, headings, and a question."""
    stretches = list(_stretches(lines))
    numbers = [
        found for each, _ in stretches if (found := [line.value for line in each if line.value])
    ]
    is_priced = 2 * sum(any(n % 10 == 0 for n in each) for each in numbers) >= len(numbers) > 0
    is_bulleted = (
        2 * sum(any(line.is_bullet for line in each) for each, _ in stretches)
        > len(stretches)
        > len(numbers)
    )
    last, themes = 0, list[Line]()
    for index, (stretch, answer) in enumerate(stretches):
        bullets = (n for n, line in enumerate(stretch) if line.is_bullet and is_bulleted)
        start = next(bullets, _question_start(stretch, last, is_priced=is_priced))
        if start is None:
            continue
        question = stretch[start]
        restarts = index == 0 or (question.value or 0) <= last
        if restarts:
            themes += _settle_headings(stretch[:start], question, is_first=index == 0)
        _settle_question(stretch[start:], answer)
        last = question.value or 0
    _drop_counts(themes)
    credits = dict(_credits(themes))
    return [part for line in lines for part in (line, credits.get(line.number)) if part]


def _stretches(lines: Sequence[Line]) -> Iterator[tuple[list[Line], Line]]:
    stretch: list[Line] = []
    for line in lines:
        if line.field is Field.ANSWER:
            yield stretch, line
            stretch = []
        else:
            stretch.append(line)


def _question_start(stretch: Sequence[Line], last: int, *, is_priced: bool) -> int | None:
    headings = [
        n for n, line in enumerate(stretch) if line.field in HEADINGS and _stands_apart(stretch, n)
    ]
    rest = range(headings[-1] + 1 if headings else 0, len(stretch))
    numbered = [n for n in rest if stretch[n].value is not None]
    if is_priced:
        priced = [n for n in numbered if (stretch[n].value or 0) % 10 == 0]
        # Of several prices, the earlier ones are questions that lack an answer, or this is a year.
        return next((n for n in priced[::-1] if n == priced[0] or stretch[n].after_blank), None)
    if numbered:
        return _counted_start(stretch, numbered, last)
    if labelled := [n for n in rest if stretch[n].field is Field.QUESTION]:
        return labelled[0]
    bare = [n for n in rest if stretch[n].is_bare and not _OPTION.fullmatch(stretch[n].typed)]
    starts = [n for n in bare if stretch[n].is_bullet or stretch[n].after_blank] or bare[:1]
    if not starts or any(line.figure for line in stretch):
        return None
    is_under_title = (
        starts[-1] + 1 in bare
        and _is_title(stretch[starts[-1]])
        and not stretch[starts[-1]].is_bullet
    )
    return starts[-1] + is_under_title


def _stands_apart(stretch: Sequence[Line], index: int) -> bool:
    """Inside a question, a line such as `Round 2` is text."""
    later = stretch[index + 1 :]
    return not any(line.figure for line in stretch[:index]) or any(line.figure for line in later)


def _counted_start(stretch: Sequence[Line], numbered: Sequence[int], last: int) -> int:
    """Questions are counted from 1, as themes, sources and lists may be too."""
    ones = [n for n in numbered if stretch[n].value == 1]
    following = [n for n in numbered if stretch[n].value == last + 1]
    if following and last:
        first = next((n for n in following if stretch[n].after_blank), following[-1])
        is_heading = _is_title(stretch[first]) and ones and ones[-1] == numbered[-1] > first
        return ones[-1] if is_heading else first
    return (ones or numbered)[-1]


def _is_title(line: Line) -> bool:
    name = found[1] if (found := _CREDIT.fullmatch(line.text)) else line.text
    return 0 < len(name) <= _LONGEST_TITLE and not name.removesuffix("...").endswith(
        (".", "?", ",", ";")
    )


def _settle_question(lines: Sequence[Line], answer: Line) -> None:
    first, others = lines[0], lines[1:]
    first.settle(Field.QUESTION)
    options = _options(others)
    for line, option in options:
        line.settle(Field.OPTIONS, f"{option[1].upper()}. {option[2]}")
    for line in others:
        if line.field is not None and line.field not in HEADINGS:
            break
        if line.figure:
            line.settle(None)
    chosen = re.fullmatch(r"\(?(\w)(?:[.)]\s*.*)?", answer.text)
    for _, option in options if chosen else ():
        if chosen and _same_letter(chosen[1], option[1]):
            answer.settle(Field.ANSWER, option[1].upper())


def _options(lines: Sequence[Line]) -> list[tuple[Line, re.Match[str]]]:
    """The last lines of a question are options if their letters follow the alphabet."""
    bare = [(line, _OPTION.fullmatch(line.typed)) for line in lines if line.is_bare]
    start = max((n + 1 for n, (_, found) in enumerate(bare) if found is None), default=0)
    options = [(line, found) for line, found in bare[start:] if found]
    letters = "".join(found[1] for _, found in options)
    is_in_order = any(_same_letter(letters, each[: len(letters)]) for each in _ALPHABETS)
    return options if len(options) > 1 and is_in_order else []


def _same_letter(one: str, other: str) -> bool:
    return one.translate(_LOOK_ALIKE).lower() == other.translate(_LOOK_ALIKE).lower()


def _settle_headings(before: Sequence[Line], question: Line, *, is_first: bool) -> list[Line]:
    """Settle what stands before the first question of a theme, and return its heading, if any."""
    lines = list(before if is_first else _after_notes(before, question))
    _settle_lists(lines)
    free = [line for line in lines if line.field is None and not line.is_settled]
    for line in free:
        if line.is_bare and _ROUND.fullmatch(line.text) and line is not free[-1]:
            line.settle(Field.ROUND, line.text.rstrip(".:"))
    named = [n for n, line in enumerate(lines) if line.field in HEADINGS]
    theme = lines[named[-1]] if named and lines[named[-1]].field is Field.THEME else None
    if theme is None and (theme := _likely_theme(lines[named[-1] + 1 if named else 0 :])):
        theme.settle(Field.THEME, (theme.text if theme.figure else theme.typed).rstrip(":"))
        for line in lines[lines.index(theme) + 1 :]:
            if line.field is None:
                line.settle(Field.COMMENT, line.typed)
    if is_first and theme and lines[0].is_bare and not lines[0].is_settled and _is_title(lines[0]):
        lines[0].settle(Field.PACKAGE)
    return [theme] if theme else []


def _after_notes(before: Sequence[Line], question: Line) -> Sequence[Line]:
    """Leave out the lines that still belong to the last answer: its comment, its sources."""
    for index, line in enumerate(before):
        is_value = index > 0 and before[index - 1].field is not None and not before[index - 1].text
        is_last = line is before[-1] and bool(question.figure) and len(line.text) <= _LONGEST_TITLE
        is_paragraph = line.after_blank and line.field is None and not is_value
        if line.field in HEADINGS or (is_paragraph and (_is_title(line) or line.figure or is_last)):
            return before[index:]
    is_last_a_title = before and before[-1].field is None and _is_title(before[-1])
    is_listed = len(before) > 1 and bool(before[-2].figure or not before[-2].text)
    return before[-1:] if is_last_a_title and question.figure and not is_listed else ()


def _settle_lists(lines: Sequence[Line]) -> None:
    """A list of the coming themes, numbered from 1, is a comment on its round."""
    for line in lines:
        if line.is_bare and _THEMES_IN_A_LINE.fullmatch(line.typed):
            line.settle(Field.COMMENT, line.typed)
    numbered = [line for line in lines if line.figure]
    is_listed = len(numbered) > 1 and numbered[0].value == 1
    if not is_listed:
        return
    has_heading = any(line.field is Field.THEME and line.text for line in lines)
    repeats = numbered[-1].value != len(numbered)
    for line in numbered[:-1] if repeats and not has_heading else numbered:
        line.figure = ""
        line.settle(Field.COMMENT, line.typed)
    for line in lines:
        if _LIST_OF_THEMES.fullmatch(line.typed):
            line.settle(Field.COMMENT, line.typed)


def _likely_theme(lines: Sequence[Line]) -> Line | None:
    free = [line for line in lines if line.field is None and not line.is_settled]
    if numbered := [line for line in free if line.figure]:
        return numbered[-1] if (numbered[-1].value or 0) % 10 or _is_title(numbered[-1]) else None
    paragraphs = [line for line in free if line.after_blank or line is free[0]]
    titles = [line for line in paragraphs if _is_title(line)]
    short = [line for line in paragraphs if len(line.text) <= _LONGEST_TITLE]
    return next(reversed(titles or short), None)


def _drop_counts(themes: Sequence[Line]) -> None:
    """`3. Birds` is the theme `Birds`, if most themes are counted so."""
    counted = [(line, found) for line in themes if (found := _COUNTED.fullmatch(line.text))]
    for line, found in counted if len(counted) > max(len(themes) / 2, 1) else ():
        line.settle(Field.THEME, found[1])


def _credits(themes: Sequence[Line]) -> Iterator[tuple[int, Line]]:
    """Brackets after a theme hold its author if they say so, or if most themes have them."""
    found = [(line, credit) for line in themes if (credit := _CREDIT.fullmatch(line.text))]
    is_usual = len(found) > max(len(themes) / 2, 1)
    for line, credit in found:
        if (author := _AUTHOR.fullmatch(credit[2])) or is_usual:
            name = author[1] if author else credit[2]
            line.settle(Field.THEME, credit[1])
            yield line.number, field_line(line.number, Field.AUTHOR, name)
