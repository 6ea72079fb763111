"""Writes SIQuester's YAML. Imports PyYAML, so import it on first use."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import yaml

from studio.core.files import save
from studio.core.problems import Problem
from studio.core.progress import Progress
from studio.engines.sigame import model
from studio.engines.sigame.exchange.attachments import unpack_into
from studio.engines.sigame.model import Item, Package, Param, Question, Value
from studio.engines.sigame.official.stored import to_stored
from studio.engines.sigame.scalars import format_duration
from studio.engines.sigame.tree import map_items, map_questions

_Map = dict[str, object]
_VERSION = 5


def write_yaml(package: Package, path: Path, progress: Progress) -> list[Problem]:
    """Media go into `Images`, `Audio`, `Video` and `Html` beside the file."""
    path.parent.stat()  # a mistyped folder must not be made for the media
    names, left_out = unpack_into(path.parent, package.media, progress)

    def renamed(item: Item) -> Item:
        key = item.media_key
        return replace(item, value=names.get(key, item.value)) if key else item

    package = map_questions(to_stored(package), lambda question: map_items(question, renamed))
    if (key := package.logo_key) and key in names:
        package = replace(package, logo=f"@{names[key]}")
    text = yaml.dump(
        _package(package), Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False
    )
    save(path, text.encode())
    return left_out


def _map(**members: object) -> _Map:
    """What is empty, false or zero is left out, as it is by default."""
    return {key: value for key, value in members.items() if value}


def _package(package: Package) -> _Map:
    authors = [
        _map(
            id=a.id,
            name=a.name,
            secondName=a.second_name,
            surname=a.surname,
            country=a.country,
            city=a.city,
        )
        for a in package.authors
    ]
    sources = [
        _map(id=s.id, author=s.author, title=s.title, year=s.year, publish=s.publish, city=s.city)
        for s in package.sources
    ]
    head = _map(
        version=_VERSION,
        id=package.id,
        name=package.name,
        restriction=package.restriction,
        publisher=package.publisher,
        contactUri=package.contact_uri,
        logo=package.logo,
        date=package.date,
        language=package.language,
        hasQualityControl=package.quality_control,
        tags=list(package.tags),
        info=_info(package.info),
        **{"global": _map(authors=authors, sources=sources)},
    )
    return head | {"difficulty": package.difficulty, "rounds": list(map(_round, package.rounds))}


def _round(round_: model.Round) -> _Map:
    themes = [
        _map(name=each.name, info=_info(each.info), questions=list(map(_question, each.questions)))
        for each in round_.themes
    ]
    return _map(name=round_.name, type=round_.type, info=_info(round_.info), themes=themes)


def _question(question: Question) -> _Map:
    steps = [_map(type=step.type, parameters=_params(step.params)) for step in question.script]
    return _map(
        price=question.price,
        typeName=question.type,
        parameters=_params(question.params),
        script=_map(steps=steps),
        right=list(question.right),
        wrong=list(question.wrong),
        info=_info(question.info),
    )


def _params(params: Iterable[Param]) -> _Map:
    return {param.name: _value(param.value) for param in params}


def _value(value: Value) -> _Map:
    match value:
        case model.Content(items):
            return _map(type="content", contentValue=list(map(_item, items)))
        case model.Group(params):
            return _map(type="group", groupValue=_params(params))
        case model.NumberSet(minimum, maximum, step):
            return _map(
                type="numberSet", numberSetValue=_map(minimum=minimum, maximum=maximum, step=step)
            )
        case model.Ref(name):
            return _map(isRef=True, simpleValue=name)
    return {"simpleValue": value}


def _item(item: Item) -> _Map:
    duration = item.duration and format_duration(item.duration)
    shown = _map(
        type=item.type,
        value=item.value,
        isRef=item.is_ref,
        placement=item.placement,
        duration=duration,
    )
    return shown if item.wait else shown | {"waitForFinish": False}


def _info(info: model.Info) -> _Map:
    return _map(
        authors=list(info.authors),
        sources=list(info.sources),
        comments=_map(text=info.comments),
        showmanComments=_map(text=info.showman_comments),
    )
