"""Lists a package as lines, so that two versions of it can be compared."""

from collections.abc import Iterator

from studio.engines.sigame.exchange.vocabulary import Field
from studio.engines.sigame.model import Content, Group, Info, Item, Package, Question, Ref, Value
from studio.engines.sigame.scripts.parameters import parameter_label
from studio.engines.sigame.scripts.type_names import LANGUAGES, type_label

_Fact = tuple[Field | str, object]


def package_lines(package: Package, language: str) -> list[str]:
    """Return a line for each fact, which says where it belongs. No media is read."""
    language = language if language in LANGUAGES else "en"
    lines = []
    for place, facts in _sections(package, language):
        for field, value in facts:
            if text := " ".join(str(value).split()):
                label = field.label(language) if isinstance(field, Field) else field
                lines.append(f"{place} · {label}: {text}" if place else f"{label}: {text}")
    return lines


def _sections(package: Package, language: str) -> Iterator[tuple[str, list[_Fact]]]:
    details = [package.date, package.publisher, package.contact_uri, package.restriction]
    details += [package.language, package.logo, f"{package.difficulty}/10", *package.tags]
    heading: list[_Fact] = [(Field.PACKAGE, package.name)]
    heading.append((Field.DETAILS, ", ".join(filter(None, details))))
    heading += [(Field.AUTHOR, f"{each.name} {each.surname}") for each in package.authors]
    heading += [(Field.SOURCE, f"{each.author} {each.title}") for each in package.sources]
    yield "", [*heading, *_info_facts(package.info)]
    for r, round_ in enumerate(package.rounds, start=1):
        kind = round_.type if round_.is_final else ""
        yield "", [(Field.ROUND, round_.name or r)]
        yield round_.name, [(Field.ROUND_TYPE, kind), *_info_facts(round_.info)]
        for t, theme in enumerate(round_.themes, start=1):
            name = theme.name or f"{Field.THEME.label(language)} {t}"
            yield "", [(Field.THEME, theme.name or t)]
            yield name, _info_facts(theme.info)
            for question in theme.questions:
                price = "—" if question.is_empty_cell else question.price
                yield f"{name}, {price}", _question_facts(question, language)
    yield "", [(Field.MEDIA, f"{f.folder}/{f.name} ({f.blob.size})") for f in package.media]


def _question_facts(question: Question, language: str) -> list[_Fact]:
    fields = {"answer": Field.ANSWER, "answerOptions": Field.OPTIONS}
    fields |= {"theme": Field.SECRET_THEME, "price": Field.SECRET_PRICE}
    labels = {p.name: parameter_label(p.name, question.script) for p in question.params}
    return [
        (Field.QUESTION, _value_text(question.param("question") or "—")),
        (Field.TYPE, type_label(question.type, language)),
        *(
            (
                fields.get(param.name, labels[param.name].in_language(language)),
                _value_text(param.value),
            )
            for param in question.params
            if param.name != "question"
        ),
        *((Field.ANSWER, answer) for answer in question.right),
        *((Field.WRONG, answer) for answer in question.wrong),
        *((step.type, _value_text(Group(step.params)) or "—") for step in question.script),
        *_info_facts(question.info),
    ]


def _info_facts(info: Info) -> list[_Fact]:
    return [
        (Field.AUTHOR, ", ".join(info.authors)),
        (Field.SOURCE, ", ".join(info.sources)),
        (Field.COMMENT, info.comments),
        (Field.HOST_COMMENT, info.showman_comments),
    ]


def _value_text(value: Value) -> str:
    if isinstance(value, Content):
        return " / ".join(map(_item_text, value.items))
    if isinstance(value, Group):
        return "; ".join(f"{param.name}: {_value_text(param.value)}" for param in value.params)
    return f"@{value.name}" if isinstance(value, Ref) else str(value)


def _item_text(item: Item) -> str:
    text = item.value if item.type == "text" else f"[{item.value}]"
    timing = f" ({item.duration:g} s)" if item.duration else ""
    return "— " * (item.placement == "replic") + text + timing + " +" * (not item.wait)
