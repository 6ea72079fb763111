"""Writes version 5 XML that the official reader takes without loss.

That reader swallows what follows most self-closed elements, the node right after `</global>`,
and everything after a typed step that does not end in `<type></type>`. The text is put together
here, not by a serialiser, to keep clear of all three.
"""

import re
from collections.abc import Iterable

from studio.engines.sigame.model import (
    DEFAULT_ROUND_TYPE,
    DEFAULT_STEP_TYPE,
    NO_INFO,
    NOTHING_UNKNOWN,
    Content,
    Group,
    Info,
    Item,
    NumberSet,
    Package,
    Param,
    Question,
    Ref,
    Round,
    Step,
    Theme,
    Unknown,
    default_placement,
)
from studio.engines.sigame.official.stored import stored_question
from studio.engines.sigame.scalars import format_duration
from studio.engines.sigame.siq.xml_reader import AUTHOR_FIELDS, SOURCE_FIELDS, VERSION

NAMESPACE = "https://github.com/VladimirKhil/SI/blob/master/assets/siq_5.xsd"
UNWRITABLE_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"
_DECLARATION = '\ufeff<?xml version="1.0" encoding="utf-8"?>'


def package_to_xml(package: Package) -> bytes:
    """The `content.xml` of a package."""
    optional = {
        "id": package.id,
        "restriction": package.restriction,
        "date": package.date,
        "publisher": package.publisher,
        "contactUri": package.contact_uri,
        "difficulty": str(package.difficulty),
        "logo": package.logo,
        "language": package.language,
    }
    attributes = _attribute("name", package.name) + _attribute("version", str(VERSION))
    attributes += "".join(_attribute(name, value) for name, value in optional.items() if value)
    body = (
        _texts("tags", "tag", package.tags)
        + _global(package)
        + _wrapped("files", _listed_files(package))
        + _info(package.info)
        + _wrapped("rounds", map(_round, package.rounds))
    )
    root = _element("package", attributes + _attribute("xmlns", NAMESPACE), body, package.unknown)
    return writable(_DECLARATION + root).encode()


def writable(text: str) -> str:
    """Replaces the characters that XML cannot hold."""
    return UNWRITABLE_CHARACTER.sub("\ufffd", text)


def _escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#xD;")
    )


def _attribute(name: str, value: str) -> str:
    escaped = _escape(value).replace('"', "&quot;").replace("\n", "&#xA;").replace("\t", "&#x9;")
    return f' {name}="{escaped}"'


def _element(tag: str, attributes: str, body: str, unknown: Unknown) -> str:
    if unknown is not NOTHING_UNKNOWN:
        for number, (name, value) in enumerate(unknown.attributes):
            namespace, _, local = name.removeprefix("{").rpartition("}")
            if namespace == _XML_NAMESPACE:
                attributes += _attribute(f"xml:{local}", value)
            elif namespace:
                attributes += _attribute(f"xmlns:n{number}", namespace)
                attributes += _attribute(f"n{number}:{local}", value)
            elif f' {name}="' not in attributes:
                attributes += _attribute(name, value)
        body += "".join(unknown.elements)
    return f"<{tag}{attributes}>{body}</{tag}>"


def _wrapped(tag: str, members: Iterable[str]) -> str:
    body = "".join(members)
    return f"<{tag}>{body}</{tag}>" if body else ""


def _texts(wrapper: str, tag: str, texts: tuple[str, ...]) -> str:
    return _wrapped(wrapper, [f"<{tag}>{_escape(text)}</{tag}>" for text in texts]) if texts else ""


def _global(package: Package) -> str:
    authors = [
        _record(
            "Author",
            a.id,
            AUTHOR_FIELDS,
            a.unknown,
            a.name,
            a.second_name,
            a.surname,
            a.country,
            a.city,
        )
        for a in package.authors
    ]
    sources = [
        _record(
            "Source",
            s.id,
            SOURCE_FIELDS,
            s.unknown,
            s.author,
            s.title,
            str(s.year),
            s.publish,
            s.city,
        )
        for s in package.sources
    ]
    records = _wrapped("global", [_wrapped("Authors", authors), _wrapped("Sources", sources)])
    return records and records + "\n"


def _record(tag: str, record_id: str, names: Iterable[str], unknown: Unknown, *values: str) -> str:
    fields = (f"<{n}>{_escape(value)}</{n}>" for n, value in zip(names, values, strict=True))
    return _element(tag, _attribute("id", record_id), "".join(fields), unknown)


def _listed_files(package: Package) -> Iterable[str]:
    for folder, name, blob in package.media:
        if blob.listed_hash:
            path = _attribute("name", f"{folder}/{name}")
            yield f"<file{path}{_attribute('hash', blob.listed_hash)} />"


def _info(info: Info) -> str:
    if info is NO_INFO or info == NO_INFO:
        return ""
    body = (
        _texts("authors", "author", info.authors)
        + _texts("sources", "source", info.sources)
        + _wrapped("comments", [_escape(info.comments)])
        + _wrapped("showmanComments", [_escape(info.showman_comments)])
    )
    return _element("info", "", body, info.unknown)


def _round(round_: Round) -> str:
    attributes = _attribute("name", round_.name)
    if round_.type != DEFAULT_ROUND_TYPE:
        attributes += _attribute("type", round_.type)
    body = _info(round_.info) + _wrapped("themes", map(_theme, round_.themes))
    return _element("round", attributes, body, round_.unknown)


def _theme(theme: Theme) -> str:
    body = _info(theme.info) + _wrapped("questions", map(_question, theme.questions))
    return _element("theme", _attribute("name", theme.name), body, theme.unknown)


def _question(question: Question) -> str:
    question = stored_question(question)
    attributes = f' price="{question.price}"'
    if question.type:
        attributes += _attribute("type", question.type)
    body = (
        _info(question.info)
        + (_wrapped("script", map(_step, question.script)) if question.script else "")
        + _wrapped("params", map(_question_param, question.params))
        + _texts("right", "answer", question.right or ("",))
        + _texts("wrong", "answer", question.wrong)
    )
    return _element("question", attributes, body, question.unknown)


def _step(step: Step) -> str:
    body = "".join(map(_param, step.params))
    if step.type == DEFAULT_STEP_TYPE:
        return _element("step", "", body, step.unknown)
    return _element("step", _attribute("type", step.type), body + "<type></type>", step.unknown)


def _question_param(param: Param) -> str:
    is_blank_theme = param.name == "theme" and param.value == ""
    return (
        _element("param", ' name="theme"', "", param.unknown) if is_blank_theme else _param(param)
    )


def _param(param: Param) -> str:
    value = param.value
    if isinstance(value, Content):
        kind, body = ' type="content"', "".join(map(_item, value.items))
    elif isinstance(value, Group):
        kind, body = ' type="group"', "".join(map(_param, value.params))
    elif isinstance(value, NumberSet):
        limits = f'minimum="{value.minimum}" maximum="{value.maximum}" step="{value.step}"'
        kind, body = ' type="numberSet"', f"<numberSet {limits} />"
    elif isinstance(value, Ref):
        kind, body = ' isRef="True"', _escape(value.name)
    else:
        kind, body = "", _escape(value)
    unknown = param.unknown
    if unknown.elements and not kind.startswith(" type"):  # markup in a text is an error
        unknown = Unknown(unknown.attributes)
    # The game would take a blank parameter for a value: an empty answer hides the right one.
    if not body and not unknown.elements:
        return ""
    return _element("param", _attribute("name", param.name) + kind, body, unknown)


def _item(item: Item) -> str:
    attributes = "" if item.type == "text" else _attribute("type", item.type)
    if item.is_ref:
        attributes += ' isRef="True"'
    # Like the official writer, spell out the placement of audio.
    if item.placement != "screen" or default_placement(item.type) != "screen":
        attributes += _attribute("placement", item.placement)
    if item.duration:
        attributes += f' duration="{format_duration(item.duration)}"'
    if not item.wait:
        attributes += ' waitForFinish="False"'
    return _element("item", attributes, _escape(item.value), item.unknown)
