"""The package tree. Every node is immutable, so an edit shares all that it does not touch."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import count
from typing import NamedTuple, Self, TypeAlias
from urllib.parse import unquote

from studio.engines.sigame.blobs import Blob

EMPTY_PRICE = -1
"""The price of an empty table cell."""
MEDIA_FOLDERS = {"image": "Images", "audio": "Audio", "video": "Video", "html": "Html"}
"""The archive folder of each item type that can be a packed file."""
THEME_LIST_ROUNDS = ("final", "themeList")
DEFAULT_ROUND_TYPE = "standart"  # sic: the official spelling
DEFAULT_STEP_TYPE = "showContent"
DEFAULT_DIFFICULTY = 5

new_uid = count(1).__next__


@dataclass(frozen=True, slots=True)
class Unknown:
    """Attributes and child elements (as XML text) that mean nothing to us but survive a save."""

    attributes: tuple[tuple[str, str], ...] = ()
    elements: tuple[str, ...] = ()


NOTHING_UNKNOWN = Unknown()


@dataclass(frozen=True, slots=True)
class Item:
    """One piece of content: a text, a packed file (`is_ref`) or a link."""

    value: str = ""
    type: str = "text"
    is_ref: bool = False
    placement: str = "screen"
    duration: float = 0
    """Seconds; 0 is automatic."""
    wait: bool = True
    """False plays the item together with the next one."""
    unknown: Unknown = NOTHING_UNKNOWN

    @classmethod
    def of_media(cls, item_type: str, name: str) -> Self:
        """An item that shows a packed file in its usual place."""
        return cls(name, item_type, True, default_placement(item_type))

    @property
    def media_key(self) -> tuple[str, str] | None:
        """The folder and name of the packed file, if the item refers to one."""
        folder = MEDIA_FOLDERS.get(self.type) if self.is_ref else None
        return (folder, self.value) if folder else None


def default_placement(item_type: str) -> str:
    return "background" if item_type == "audio" else "screen"


@dataclass(frozen=True, slots=True)
class Content:
    items: tuple[Item, ...] = ()


@dataclass(frozen=True, slots=True)
class Group:
    """Named values in a meaningful order, such as answer options."""

    params: "tuple[Param, ...]" = ()


@dataclass(frozen=True, slots=True)
class NumberSet:
    minimum: int = 0
    maximum: int = 0
    step: int = 0

    def __str__(self) -> str:
        return f"{self.minimum}…{self.maximum}" + (f" / {self.step}" if self.step else "")

    def corrected(self) -> "NumberSet":
        """The range as the game plays it."""
        if self.maximum < 0:
            return NumberSet()
        if self.minimum < 0:
            return NumberSet(0, self.maximum)
        if self.maximum < self.minimum:
            return NumberSet(self.minimum, self.minimum)
        if not 0 <= self.step <= self.maximum - self.minimum:
            return NumberSet(self.minimum, self.maximum)
        return self


@dataclass(frozen=True, slots=True)
class Ref:
    """In a step: stands for the question's parameter of this name."""

    name: str


Value: TypeAlias = str | Content | Group | NumberSet | Ref


@dataclass(frozen=True, slots=True)
class Param:
    name: str
    value: Value
    unknown: Unknown = NOTHING_UNKNOWN


def is_blank(value: Value) -> bool:
    """A value with no text, items or members counts as absent."""
    if isinstance(value, Content):
        return not value.items
    if isinstance(value, Group):
        return not value.params
    if isinstance(value, Ref):
        return not value.name
    return value == ""


def find_param(params: tuple[Param, ...], name: str) -> Value | None:
    """The named value, or None if it is absent or blank."""
    for param in params:
        if param.name == name:
            return None if is_blank(param.value) else param.value
    return None


def set_param(params: tuple[Param, ...], name: str, value: Value | None) -> tuple[Param, ...]:
    """Replaces a value in its place, appends a new one, or removes it (None)."""
    if value is None:
        return tuple(param for param in params if param.name != name)
    if all(param.name != name for param in params):
        return (*params, Param(name, value))
    return tuple(replace(p, value=value) if p.name == name else p for p in params)


def items_in(params: tuple[Param, ...]) -> Iterator[Item]:
    for param in params:
        if isinstance(param.value, Content):
            yield from param.value.items
        elif isinstance(param.value, Group):
            yield from items_in(param.value.params)


@dataclass(frozen=True, slots=True)
class Step:
    type: str = DEFAULT_STEP_TYPE
    params: tuple[Param, ...] = ()
    unknown: Unknown = NOTHING_UNKNOWN

    def param(self, name: str) -> Value | None:
        return find_param(self.params, name)

    def with_param(self, name: str, value: Value | None) -> Self:
        return replace(self, params=set_param(self.params, name, value))


Script: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Info:
    authors: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    comments: str = ""
    showman_comments: str = ""
    unknown: Unknown = NOTHING_UNKNOWN


NO_INFO = Info()


class Storage(Enum):
    """How a question's own steps are written into a package."""

    NEAREST_TYPE = auto()
    """As the nearest built-in type, with the steps in a parameter that the official tools keep."""
    ACCEPTED_TYPE = auto()
    """The same, and the author knows how the official game plays it."""
    SCRIPT = auto()
    """As a `<script>`, which the official game plays and its editors damage."""


@dataclass(frozen=True, slots=True)
class Question:
    price: int = 0
    type: str = ""
    """Empty means the round's default type."""
    params: tuple[Param, ...] = ()
    right: tuple[str, ...] = ("",)
    wrong: tuple[str, ...] = ()
    script: Script = ()
    """The question's own steps; they win over those of its type."""
    info: Info = NO_INFO
    unknown: Unknown = NOTHING_UNKNOWN
    uid: int = field(default_factory=new_uid, compare=False, repr=False)
    storage: Storage = field(default=Storage.NEAREST_TYPE, compare=False)

    @classmethod
    def of_text(cls, price: int, text: str, answer: str) -> Self:
        params = (Param("question", Content((Item(text),))),) if text else ()
        return cls(price, params=params, right=(answer,))

    @property
    def is_empty_cell(self) -> bool:
        return self.price == EMPTY_PRICE

    @property
    def has_blank_theme(self) -> bool:
        """The game announces the board's theme for a blank `theme`, and none for an absent one."""
        return any(param.name == "theme" and param.value == "" for param in self.params)

    @property
    def text(self) -> str:
        """The text items of the question's content, a line each."""
        return "\n".join(item.value for item in self.items() if item.type == "text")

    @property
    def answer(self) -> str:
        """The first right answer."""
        return self.right[0] if self.right else ""

    def param(self, name: str) -> Value | None:
        return find_param(self.params, name)

    def text_param(self, name: str) -> str:
        value = self.param(name)
        return value if isinstance(value, str) else ""

    def with_param(self, name: str, value: Value | None) -> Self:
        return replace(self, params=set_param(self.params, name, value))

    def items(self, name: str = "question") -> tuple[Item, ...]:
        """The items of one content parameter."""
        value = self.param(name)
        return value.items if isinstance(value, Content) else ()

    def with_items(self, name: str, items: tuple[Item, ...]) -> Self:
        return self.with_param(name, Content(items) if items else None)

    def all_items(self) -> Iterator[Item]:
        """Every item: of the content, the answer, the options and the script."""
        yield from items_in(self.params)
        for step in self.script:
            yield from items_in(step.params)


@dataclass(frozen=True, slots=True)
class Theme:
    name: str = ""
    questions: tuple[Question, ...] = ()
    info: Info = NO_INFO
    unknown: Unknown = NOTHING_UNKNOWN
    uid: int = field(default_factory=new_uid, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Round:
    name: str = ""
    themes: tuple[Theme, ...] = ()
    type: str = DEFAULT_ROUND_TYPE
    info: Info = NO_INFO
    unknown: Unknown = NOTHING_UNKNOWN
    uid: int = field(default_factory=new_uid, compare=False, repr=False)

    @property
    def is_final(self) -> bool:
        """Whether themes are deleted until one is left, rather than picked from a table."""
        return self.type in THEME_LIST_ROUNDS


@dataclass(frozen=True, slots=True)
class Author:
    id: str = ""
    name: str = ""
    second_name: str = ""
    surname: str = ""
    country: str = ""
    city: str = ""
    unknown: Unknown = NOTHING_UNKNOWN


@dataclass(frozen=True, slots=True)
class Source:
    id: str = ""
    author: str = ""
    title: str = ""
    year: int = 0
    publish: str = ""
    city: str = ""
    unknown: Unknown = NOTHING_UNKNOWN


class MediaFile(NamedTuple):
    """A packed file under its plain (not percent-encoded) name."""

    folder: str
    name: str
    blob: Blob

    @property
    def key(self) -> tuple[str, str]:
        return self.folder, self.name


class OtherEntry(NamedTuple):
    """An archive entry that means nothing to the game but survives a save."""

    name: str
    blob: Blob


@dataclass(frozen=True, slots=True)
class Package:
    name: str = ""
    rounds: tuple[Round, ...] = ()
    id: str = ""
    restriction: str = ""
    date: str = ""
    publisher: str = ""
    contact_uri: str = ""
    difficulty: int = DEFAULT_DIFFICULTY
    logo: str = ""
    """`@name` of a packed image, or a URL."""
    language: str = ""
    quality_control: bool = False
    tags: tuple[str, ...] = ()
    info: Info = NO_INFO
    authors: tuple[Author, ...] = ()
    """Global records, which an info's `@id` points at; so are `sources`."""
    sources: tuple[Source, ...] = ()
    media: tuple[MediaFile, ...] = ()
    other_entries: tuple[OtherEntry, ...] = ()
    unknown: Unknown = NOTHING_UNKNOWN

    @property
    def logo_key(self) -> tuple[str, str] | None:
        return (MEDIA_FOLDERS["image"], self.logo[1:]) if self.logo.startswith("@") else None

    def questions(self) -> Iterator[Question]:
        return (q for round_ in self.rounds for theme in round_.themes for q in theme.questions)

    def blobs(self) -> Iterator[Blob]:
        yield from (file.blob for file in self.media)
        yield from (entry.blob for entry in self.other_entries)

    def blob(self, folder: str, name: str) -> Blob | None:
        """The packed file that the game would find under this name."""
        for wanted in (name, unquote(name)):
            for file in self.media:
                if file.name == wanted and file.folder == folder:
                    return file.blob
        return None

    def blob_of(self, item: Item) -> Blob | None:
        key = item.media_key
        return self.blob(*key) if key else None
