"""Reads SIQuester's YAML. Imports PyYAML, so import it on first use."""

import re
from collections.abc import Iterator
from dataclasses import replace

import yaml

from studio.core.problems import Problem, ProblemError, TextPlace
from studio.engines.sigame import model
from studio.engines.sigame.exchange import problems
from studio.engines.sigame.exchange.attachments import Finder
from studio.engines.sigame.exchange.records import tidy
from studio.engines.sigame.model import Item, Package, Param, Question, Value
from studio.engines.sigame.official.stored import from_stored
from studio.engines.sigame.scalars import parse_boolean, parse_duration, parse_integer
from studio.engines.sigame.tree import map_items, map_questions

_DEEPEST = 40
_NUMBER_SET = re.compile(r"(\d+)|\[(\d+);(\d+)\](?:/(\d+))?")


def read_yaml(text: str, finder: Finder) -> tuple[Package, list[Problem]]:
    """Every scalar is read as text, so that `No` and `007` stay what they are."""
    maps: list[_Map] = []
    package = _package(_Map(_compose(text), maps))
    notices = [problem for each in maps for problem in each.unread()]
    if not package.rounds:
        raise ProblemError(problems.NO_QUESTIONS.at(TextPlace(1)))

    def resolved(item: Item) -> Item:
        key = item.media_key
        return finder.resolve(replace(item, value="/".join(key)), notices) if key else item

    package = map_questions(package, lambda question: map_items(question, resolved))
    if key := package.logo_key:
        package = replace(package, logo="@" + resolved(Item.of_media("image", key[1])).value)
    return from_stored(replace(package, media=tuple(finder.files.values()))), notices


def _compose(text: str) -> yaml.Node | None:
    """Aliases and deep nesting are refused, since a small file could fill the memory with them."""
    depth = 0
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > _DEEPEST:
                raise _bad(event.start_mark, "*" if depth <= _DEEPEST else "[[[…")
        node: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise _bad(getattr(error, "problem_mark", None), cause) from error
    return node


def _bad(mark: object, cause: str) -> ProblemError:
    return ProblemError(problems.BAD_YAML.at(TextPlace(getattr(mark, "line", 0) + 1), cause=cause))


class _Map:
    """A mapping that knows which of its keys were never asked for."""

    def __init__(self, node: yaml.Node | None, everyone: list["_Map"]) -> None:
        if node is not None and node.value and not isinstance(node, yaml.MappingNode):
            raise _bad(node.start_mark, "key: value")
        self._left = {_text(key): value for key, value in (node.value if node else ())}
        self._everyone = everyone
        everyone.append(self)

    def unread(self) -> Iterator[Problem]:
        for key, node in self._left.items():
            if node.value:
                yield problems.IGNORED_KEY.at(TextPlace(node.start_mark.line + 1), name=key)

    def has_text(self, key: str) -> bool:
        return isinstance(self._left.get(key), yaml.ScalarNode)

    def text(self, key: str, default: str = "") -> str:
        node = self._left.pop(key, None)
        return default if node is None else _text(node) or default

    def integer(self, key: str, default: int = 0) -> int:
        node = self._left.get(key)
        if (number := parse_integer(self.text(key, str(default)))) is None:
            raise _bad(node.start_mark if node else None, f"{key}: 100")
        return number

    def map(self, key: str) -> "_Map":
        return _Map(self._left.pop(key, None), self._everyone)

    def members(self) -> list[tuple[str, "_Map"]]:
        return [(key, self.map(key)) for key in list(self._left)]

    def maps(self, key: str) -> list["_Map"]:
        return [_Map(node, self._everyone) for node in self._list(key)]

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(map(_text, self._list(key)))

    def _list(self, key: str) -> list[yaml.Node]:
        node = self._left.pop(key, None)
        if node is None or not node.value:
            return []
        return list(node.value) if isinstance(node, yaml.SequenceNode) else [node]


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise _bad(node.start_mark, "key: text")
    return tidy(node.value)


def _package(data: _Map) -> Package:
    records = data.map("global")
    data.text("version")
    return Package(
        data.text("name"),
        tuple(map(_round, data.maps("rounds"))),
        id=data.text("id"),
        restriction=data.text("restriction"),
        date=data.text("date"),
        publisher=data.text("publisher"),
        contact_uri=data.text("contactUri"),
        difficulty=data.integer("difficulty", model.DEFAULT_DIFFICULTY),
        logo=data.text("logo"),
        language=data.text("language"),
        quality_control=parse_boolean(data.text("hasQualityControl")),
        tags=data.texts("tags"),
        info=_info(data),
        authors=tuple(map(_author, records.maps("authors"))),
        sources=tuple(map(_source, records.maps("sources"))),
    )


def _author(data: _Map) -> model.Author:
    text = data.text
    return model.Author(
        text("id"), text("name"), text("secondName"), text("surname"), text("country"), text("city")
    )


def _source(data: _Map) -> model.Source:
    text = data.text
    return model.Source(
        text("id"),
        text("author"),
        text("title"),
        data.integer("year"),
        text("publish"),
        text("city"),
    )


def _round(data: _Map) -> model.Round:
    themes = tuple(map(_theme, data.maps("themes")))
    return model.Round(
        data.text("name"), themes, data.text("type", model.DEFAULT_ROUND_TYPE), _info(data)
    )


def _theme(data: _Map) -> model.Theme:
    return model.Theme(
        data.text("name"), tuple(map(_question, data.maps("questions"))), _info(data)
    )


def _question(data: _Map) -> Question:
    steps = data.map("script").maps("steps")
    return Question(
        data.integer("price"),
        data.text("typeName"),
        _params(data.map("parameters")),
        data.texts("right") or ("",),
        data.texts("wrong"),
        tuple(
            model.Step(each.text("type", model.DEFAULT_STEP_TYPE), _params(each.map("parameters")))
            for each in steps
        ),
        _info(data),
    )


def _params(data: _Map) -> tuple[Param, ...]:
    return tuple(Param(name, _value(each)) for name, each in data.members())


def _value(data: _Map) -> Value:
    kind, text = data.text("type"), data.text("simpleValue")
    if parse_boolean(data.text("isRef")):
        return model.Ref(text)
    if items := data.maps("contentValue"):
        return model.Content(tuple(map(_item, items)))
    if kind == "numberSet":
        return _number_set(data)
    if group := _params(data.map("groupValue")):
        return model.Group(group)
    return text


def _number_set(data: _Map) -> model.NumberSet:
    if not data.has_text("numberSetValue"):
        numbers = data.map("numberSetValue")
        return model.NumberSet(*map(numbers.integer, ("minimum", "maximum", "step")))
    if (found := _NUMBER_SET.fullmatch(text := data.text("numberSetValue"))) is None:
        raise ProblemError(problems.BAD_RANGE.at(text=text))
    return model.NumberSet(
        *(
            parse_integer(each) or 0
            for each in (found[1] or found[2], found[1] or found[3], found[4])
        )
    )


def _item(data: _Map) -> Item:
    kind = data.text("type", "text")
    return Item(
        data.text("value"),
        kind,
        parse_boolean(data.text("isRef")),
        data.text("placement", model.default_placement(kind)),
        parse_duration(data.text("duration")),
        parse_boolean(data.text("waitForFinish", "true")),
    )


def _info(owner: _Map) -> model.Info:
    data = owner.map("info")

    def comment(key: str) -> str:
        return data.text(key) if data.has_text(key) else data.map(key).text("text")

    return model.Info(
        data.texts("authors"),
        data.texts("sources"),
        comment("comments"),
        comment("showmanComments"),
    )
