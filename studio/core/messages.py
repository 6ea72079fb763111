"""Texts made without Qt, which the window translates when it shows them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce


@dataclass(frozen=True, slots=True)
class Text:
    """An English template with `{name}` fields, and its context in the Qt catalogues."""

    context: str
    source: str

    def __str__(self) -> str:
        return self.source


@dataclass(frozen=True, slots=True)
class TranslatedText(Text):
    """A text that brings its own translations, because files need them without Qt."""

    translations: tuple[tuple[str, str], ...]

    def in_language(self, language: str) -> str:
        return dict(self.translations).get(language, self.source)


def QT_TRANSLATE_NOOP(context: str, source: str) -> Text:  # noqa: N802 (lupdate seeks this name)
    """Mark a literal for translation."""
    return Text(context, source)


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """A text with its parameters. A parameter may itself be a `Text` or a `Message`."""

    text: Text
    parameters: Mapping[str, object]

    def __init__(self, text: Text, /, **parameters: object) -> None:
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "parameters", parameters)

    def render(self, translate: Callable[[Text], str]) -> str:
        """Fill in the template, in the language that `translate` gives."""

        def shown(value: object) -> object:
            if isinstance(value, Message):
                return value.render(translate)
            return translate(value) if isinstance(value, Text) else value

        values = {name: shown(value) for name, value in self.parameters.items()}
        return translate(self.text).format_map(values)

    def __str__(self) -> str:
        return self.render(str)

    def __hash__(self) -> int:
        return hash((self.text, *self.parameters))


_PAIR = QT_TRANSLATE_NOOP("core", "{first}, {second}")


def listed(first: object, *others: object) -> object:
    """Join values with commas, as one parameter whose parts stay translatable."""
    return reduce(lambda head, last: Message(_PAIR, first=head, second=last), others, first)
