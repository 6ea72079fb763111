"""The `Details` field: as JSON, whatever a question holds that its plain fields cannot say.

Words stay in the plain fields, so editing those in a spreadsheet works as one expects.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from studio.engines.sigame.exchange.attachments import is_attachable
from studio.engines.sigame.exchange.records import tidy
from studio.engines.sigame.exchange.vocabulary import type_named
from studio.engines.sigame.json_form import (
    Json,
    ShapeError,
    elements,
    expect,
    item_to_json,
    member,
    question_from_json,
    question_to_json,
)
from studio.engines.sigame.model import Item, Question, default_placement, is_blank

VERSION = 1


def parse_details(text: str) -> Json:
    """Raises `ShapeError`."""
    try:
        details = expect(json.loads(text), dict, "details") if text else {}
    except (ValueError, RecursionError) as error:
        raise ShapeError(str(error)) from error
    if member(details, "version", VERSION) != VERSION:
        raise ShapeError(f"“version” must be {VERSION}")
    return details


def details_text(details: Json) -> str:
    if not details:
        return ""
    text = json.dumps({"version": VERSION, **details}, ensure_ascii=False)
    return text if tidy(text) == text else json.dumps({"version": VERSION, **details})


def differences(plain: Question, wanted: Question) -> Json:
    """The details that turn what the plain fields give into the question itself."""
    before, after = question_to_json(plain), question_to_json(wanted)
    details: Json = {"type": wanted.type} if plain.type != wanted.type else {}
    # Even no steps are spelled out, or an import could take a scenario of the type's name.
    if wanted.script or (plain.type and not type_named(plain.type)):
        details["script"] = after["script"]
    params = {
        name: after["params"].get(name)
        for name in after["params"] | before["params"]
        if name != "question" and before["params"].get(name) != after["params"].get(name)
    }
    if params:
        details["params"] = params
    if (layout := _layout(wanted.items())) != _layout(plain.items()):
        details["layout"] = layout
    return details


def with_details(question: Question, details: Json) -> Question:
    """All but the script, which the record has by now. Raises `ShapeError`."""
    extra = question_from_json(details)
    for param in extra.params:
        question = question.with_param(param.name, None if is_blank(param.value) else param.value)
    if "layout" in details:
        items = _laid_out(question, elements(details, "layout", dict))
        question = question.with_items("question", tuple(items))
    return replace(question, type=member(details, "type", question.type))


def _layout(items: Sequence[Item]) -> list[Json]:
    return [_slot(item) for item in items if tidy(item.value)]


def _slot(item: Item) -> Json:
    """An item without its value, and without what goes without saying."""
    usual = item_to_json(Item(is_ref=is_attachable(item) and item.is_ref))
    usual["placement"] = default_placement(item.type)
    slot = {name: value for name, value in item_to_json(item).items() if value != usual[name]}
    if item.type == "text":
        slot["lines"] = tidy(item.value).count("\n") + 1
    if item.type == "text" or is_attachable(item):
        del slot["value"]
    return slot


def _laid_out(question: Question, slots: Sequence[Json]) -> Iterator[Item]:
    """Pours lines and files into the slots. Whatever was added since comes last."""
    lines = iter(question.text.split("\n"))
    files = (item for item in question.items() if item.type != "text")
    shapes = question_from_json({"params": {"question": {"items": list(slots)}}}).items()
    for slot, shape in zip(slots, shapes, strict=True):
        if shape.value:
            yield shape
        elif shape.type != "text":
            yield from (replace(shape, value=f.value, is_ref=f.is_ref) for f in islice(files, 1))
        elif text := "\n".join(islice(lines, min(max(0, member(slot, "lines", 1)), 1 << 30))):
            yield replace(shape, value=text)
    if rest := "\n".join(lines):
        yield Item(rest)
    yield from files
