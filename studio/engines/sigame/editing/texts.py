"""Visits the prose of a package: what the author wrote, never names that the game looks up."""

from collections.abc import Callable, Collection, Generator
from dataclasses import replace
from operator import is_
from typing import Any, NamedTuple, TypeAlias, TypeVar

from studio.engines.sigame.editing.answers import has_written_answers
from studio.engines.sigame.model import (
    Content,
    Group,
    Info,
    Item,
    Package,
    Param,
    Question,
    Step,
)
from studio.engines.sigame.tree import Address, Node

_KEYWORD_PARAMS = frozenset(
    {"selectionMode", "answerType", "answerDeviation", "answerDuration", "price", "kind"}
)
_HolderT = TypeVar("_HolderT", bound=Any)
_OwnerT = TypeVar("_OwnerT", bound=Package | Node)


class TextLocation(NamedTuple):
    """One text of a node: the field that holds it, and which of that field's texts it is."""

    field: str
    ordinal: int = 0


Rewrite: TypeAlias = Callable[[TextLocation, str], str]


def own_texts(owner: Package | Node) -> list[tuple[TextLocation, str]]:
    """The texts of a node itself, without those of its children."""
    found: list[tuple[TextLocation, str]] = []

    def note(spot: TextLocation, text: str) -> str:
        found.append((spot, text))
        return text

    rewrite_own(owner, note)
    return found


def rewrite_own(owner: _OwnerT, rewrite: Rewrite) -> _OwnerT:
    """Rewrites the texts of a node itself; returns the same object if none changes."""
    visit = _Visit(rewrite)
    if isinstance(owner, Question):
        return _with(owner, **visit.question(owner), info=visit.info(owner.info))
    changes: dict[str, object] = {"name": visit.text("name", owner.name)}
    if isinstance(owner, Package):
        changes["publisher"] = visit.text("publisher", owner.publisher)
        changes["tags"] = visit.texts("tags", owner.tags)
    return _with(owner, **changes, info=visit.info(owner.info))


def rewrite_package(
    package: Package, rewrite: Rewrite, within: Collection[Address] = ((),)
) -> Generator[float, None, Package]:
    """Rewrites the texts at and under some addresses, a theme at a time."""
    chosen = set(within)

    def visited(owner: _OwnerT, address: Address) -> _OwnerT:
        is_chosen = any(address[:length] in chosen for length in range(len(address) + 1))
        return rewrite_own(owner, rewrite) if is_chosen else owner

    rounds = []
    for r, round_ in enumerate(package.rounds):
        themes = []
        for t, theme in enumerate(round_.themes):
            questions = [visited(q, (r, t, i)) for i, q in enumerate(theme.questions)]
            themes.append(
                _with(visited(theme, (r, t)), questions=_shared(theme.questions, questions))
            )
            yield r / len(package.rounds)
        rounds.append(_with(visited(round_, (r,)), themes=_shared(round_.themes, themes)))
    return _with(visited(package, ()), rounds=_shared(package.rounds, rounds))


class _Visit:
    def __init__(self, rewrite: Rewrite) -> None:
        self._rewrite = rewrite
        self._seen: dict[str, int] = {}

    def text(self, field: str, text: str) -> str:
        ordinal = self._seen[field] = self._seen.get(field, -1) + 1
        changed = self._rewrite(TextLocation(field, ordinal), text) if text else text
        return text if changed == text else changed

    def texts(self, field: str, texts: tuple[str, ...]) -> tuple[str, ...]:
        return _mapped(texts, lambda text: self.text(field, text))

    def info(self, info: Info) -> Info:
        if not (info.authors or info.sources or info.comments or info.showman_comments):
            return info
        return _with(
            info,
            authors=_mapped(info.authors, lambda text: self._credit("authors", text)),
            sources=_mapped(info.sources, lambda text: self._credit("sources", text)),
            comments=self.text("comments", info.comments),
            showman_comments=self.text("showman_comments", info.showman_comments),
        )

    def _credit(self, field: str, text: str) -> str:
        is_link = text.startswith("@")  # to a record of the package
        changed = self.text(field, "" if is_link else text)
        return text if is_link else changed

    def question(self, question: Question) -> dict[str, object]:
        changes: dict[str, object] = {"params": _mapped(question.params, self._param)}
        if has_written_answers(question):
            changes["right"] = self.texts("right", question.right)
        changes["wrong"] = self.texts("wrong", question.wrong)
        changes["script"] = _mapped(question.script, self._step)
        return changes

    def _step(self, step: Step) -> Step:
        def in_param(param: Param) -> Param:
            is_keyword = isinstance(param.value, str) and param.name != "content"
            return param if is_keyword else self._param(param, "script")

        return _with(step, params=_mapped(step.params, in_param))

    def _param(self, param: Param, field: str = "") -> Param:
        field, value = field or param.name, param.value
        if isinstance(value, Content):
            value = _with(value, items=_mapped(value.items, lambda item: self._item(field, item)))
        elif isinstance(value, Group):
            value = _with(value, params=_mapped(value.params, lambda p: self._param(p, field)))
        elif isinstance(value, str) and param.name not in _KEYWORD_PARAMS:
            value = self.text(field, value)
        return _with(param, value=value)

    def _item(self, field: str, item: Item) -> Item:
        return _with(item, value=self.text(field, item.value)) if item.type == "text" else item


def _mapped(
    values: tuple[_HolderT, ...], change: Callable[[_HolderT], _HolderT]
) -> tuple[_HolderT, ...]:
    return _shared(values, [*map(change, values)])


def _shared(before: tuple[_HolderT, ...], after: list[_HolderT]) -> tuple[_HolderT, ...]:
    return before if all(map(is_, before, after)) else tuple(after)


def _with(holder: _HolderT, **changes: object) -> _HolderT:
    for name, value in changes.items():
        if getattr(holder, name) is not value:
            return replace(holder, **changes)
    return holder
