"""Packages, questions and scripts as JSON values: for `dump`, play cases and scenario files."""

from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

from studio.core.limits import NESTING_DEPTH
from studio.engines.sigame.model import (
    DEFAULT_STEP_TYPE,
    MEDIA_FOLDERS,
    Content,
    Group,
    Info,
    Item,
    NumberSet,
    Package,
    Param,
    Question,
    Ref,
    Script,
    Step,
    Value,
    default_placement,
    is_blank,
)

Json: TypeAlias = dict[str, Any]
_Kind = TypeVar("_Kind")

_KIND_NAMES: Mapping[type, str] = {
    str: "a text",
    int: "an integer",
    float: "a number",
    bool: "true or false",
    list: "an array",
    dict: "an object",
}


class ShapeError(ValueError):
    """A JSON value is not what its place needs."""


def package_to_json(package: Package) -> Json:
    return {
        "name": package.name,
        "id": package.id,
        "restriction": package.restriction,
        "date": package.date,
        "publisher": package.publisher,
        "contactUri": package.contact_uri,
        "difficulty": package.difficulty,
        "logo": package.logo,
        "language": package.language,
        "qualityControl": package.quality_control,
        "tags": package.tags,
        "info": _info(package.info),
        "globalAuthors": [
            {"id": a.id, "name": a.name, "secondName": a.second_name, "surname": a.surname}
            | {"country": a.country, "city": a.city}
            for a in package.authors
        ],
        "globalSources": [
            {"id": s.id, "author": s.author, "title": s.title, "year": s.year}
            | {"publish": s.publish, "city": s.city}
            for s in package.sources
        ],
        "media": {
            folder: sorted(file.name for file in package.media if file.folder == folder)
            for folder in MEDIA_FOLDERS.values()
        },
        "rounds": [
            {
                "name": round_.name,
                "type": round_.type,
                "info": _info(round_.info),
                "themes": [
                    {
                        "name": theme.name,
                        "info": _info(theme.info),
                        "questions": [question_to_json(q) for q in theme.questions],
                    }
                    for theme in round_.themes
                ],
            }
            for round_ in package.rounds
        ],
    }


def question_to_json(question: Question) -> Json:
    return {
        "price": question.price,
        "type": question.type,
        "info": _info(question.info),
        "params": _params(question.params),
        "script": script_to_json(question.script),
        "right": question.right,
        "wrong": question.wrong,
    }


def script_to_json(script: Script) -> list[Json]:
    return [{"type": step.type, "params": _params(step.params)} for step in script]


def item_to_json(item: Item) -> Json:
    return {
        "type": item.type,
        "value": item.value,
        "isRef": item.is_ref,
        "placement": item.placement,
        "duration": item.duration,
        "waitForFinish": item.wait,
    }


def range_to_json(numbers: NumberSet) -> list[int]:
    return [numbers.minimum, numbers.maximum, numbers.step]


def _info(info: Info) -> Json:
    members = {
        "authors": info.authors,
        "sources": info.sources,
        "comments": info.comments,
        "showmanComments": info.showman_comments,
    }
    return {name: value for name, value in members.items() if value}


def _params(params: tuple[Param, ...]) -> Json:
    return {param.name: value_to_json(param.value) for param in params if not is_blank(param.value)}


def value_to_json(value: Value) -> Json | str:
    if isinstance(value, Content):
        return {"items": [item_to_json(item) for item in value.items]}
    if isinstance(value, Group):
        return {"group": [{"name": n, "value": v} for n, v in _params(value.params).items()]}
    if isinstance(value, NumberSet):
        return {"numberSet": range_to_json(value)}
    return {"ref": value.name} if isinstance(value, Ref) else value


def expect(value: object, kind: type[_Kind], name: str) -> _Kind:
    """`value`, if it is of this JSON type; `name` says where it was found."""
    if kind is float and type(value) is int:
        value = float(value)
    if isinstance(value, kind) and type(value) is kind:
        return value
    raise ShapeError(f"“{name}” must be {_KIND_NAMES[kind]}")


def member(holder: Json, name: str, default: _Kind) -> _Kind:
    """A member of the same JSON type as its default."""
    value = holder.get(name)
    return default if value is None else expect(value, type(default), name)


def elements(holder: Json, name: str, kind: type[_Kind]) -> tuple[_Kind, ...]:
    return tuple(expect(value, kind, f"{name}[]") for value in member(holder, name, list[Any]()))


def question_from_json(data: Json) -> Question:
    """Defaults may be left out. Raises `ShapeError`."""
    return Question(
        member(data, "price", 0),
        member(data, "type", ""),
        _params_from(data),
        elements(data, "right", str) or ("",),
        elements(data, "wrong", str),
        script_from_json(data, "script"),
    )


def script_from_json(holder: Json, name: str) -> Script:
    steps = elements(holder, name, dict)
    return tuple(Step(member(s, "type", DEFAULT_STEP_TYPE), _params_from(s)) for s in steps)


def _params_from(holder: Json) -> tuple[Param, ...]:
    params = member(holder, "params", dict[str, Any]())
    return tuple(Param(name, value_from_json(value, name)) for name, value in params.items())


def value_from_json(data: object, name: str, depth: int = 0) -> Value:
    if data is None or isinstance(data, str):
        return data or ""
    holder = expect(data, dict, name)
    if depth > NESTING_DEPTH:
        raise ShapeError(f"“{name}” is nested deeper than {NESTING_DEPTH}")
    if "ref" in holder:
        return Ref(member(holder, "ref", ""))
    if "numberSet" in holder:
        if len(numbers := elements(holder, "numberSet", int)) != 3:
            raise ShapeError("“numberSet” must be [minimum, maximum, step]")
        return NumberSet(*numbers)
    if "group" in holder:
        named = ((member(m, "name", ""), m.get("value")) for m in elements(holder, "group", dict))
        return Group(tuple(Param(n, value_from_json(value, n, depth + 1)) for n, value in named))
    return Content(tuple(map(_item_from, elements(holder, "items", dict))))


def _item_from(data: Json) -> Item:
    item_type = member(data, "type", "text")
    return Item(
        member(data, "value", ""),
        item_type,
        member(data, "isRef", False),
        member(data, "placement", default_placement(item_type)),
        member(data, "duration", 0.0),
        member(data, "waitForFinish", True),
    )
