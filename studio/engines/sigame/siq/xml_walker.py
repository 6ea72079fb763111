"""Walks XML as leniently as the game does, keeping or reporting whatever it does not know."""

from collections.abc import Collection, Mapping
from copy import deepcopy

from lxml import etree

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity, TextPlace
from studio.engines.sigame.model import NOTHING_UNKNOWN, Unknown
from studio.engines.sigame.siq.xml_parsing import Element

MARKUP_IN_TEXT = ProblemKind(
    Severity.ERROR,
    "xml-markup-in-text",
    QT_TRANSLATE_NOOP(
        "sigame", "<{parent}> must hold only text, but holds <{child}>. Write “<” as “&lt;”."
    ),
)
NOT_KEPT = ProblemKind(
    Severity.WARNING,
    "content-not-kept",
    QT_TRANSLATE_NOOP("sigame", "The game ignores “{text}” in <{parent}>; a save leaves it out."),
)
MISPLACED = ProblemKind(
    Severity.WARNING,
    "xml-misplaced",
    QT_TRANSLATE_NOOP("sigame", "<{child}> is out of place in <{parent}>: kept, but not played."),
)
TOO_MUCH_UNKNOWN = ProblemKind(
    Severity.ERROR,
    "xml-too-much-unknown",
    QT_TRANSLATE_NOOP("sigame", "The XML has more unknown elements than the limit of {limit}."),
)

MOST_UNKNOWN = 100_000

_STRUCTURE = frozenset(("round", "theme", "question"))
# What is kept from inside a list is saved beside it, where these names would take on a meaning.
_LISTS = frozenset(
    ("params", "right", "wrong", "script", "scenario", "type", "global", "Authors", "Sources")
)
_MEANINGFUL = _LISTS | {"answer", "atom", "info", "tag", "file"}
_EXCERPT_CHARACTERS = 60
_MOST_PROBLEMS = 1000


class _LocalNames(dict[object, str]):
    def __missing__(self, tag: object) -> str:
        name = self[tag] = tag.rpartition("}")[2] if isinstance(tag, str) else ""
        return name


class Walker:
    """Matches elements by local name, at any depth, and gathers problems."""

    def __init__(self, *, is_damaged: bool = False) -> None:
        self.problems: list[Problem] = []
        self.names = _LocalNames()
        self._is_damaged = is_damaged
        self._kept = 0

    def children(
        self, parent: Element, roles: Mapping[str, bool], kept: list[str]
    ) -> list[tuple[str, Element]]:
        """The wanted children with their names; the XML of all others is added to `kept`.

        `roles` maps a name to True if it is wanted, or False if it only wraps a list. An
        element of any other name is a wrapper if it holds the first name of `roles`.
        """
        found = []
        if parent.text:
            self._ignore_text(parent, parent.text)
        for child in parent:
            name = self.names[child.tag]
            role = roles.get(name)
            if role:
                found.append((name, child))
            elif role is not None or self._wraps(child, next(iter(roles))):
                self.ignore_attributes(child)
                found += self.children(child, roles, kept)
            elif name in _MEANINGFUL and self.names[parent.tag] in _LISTS:
                self.not_kept(parent, f"<{name}>{''.join(child.itertext())}")
            else:
                kept.append(self._keep(parent, child))
            if child.tail:
                self._ignore_text(parent, child.tail)
        return found

    def text(self, element: Element) -> str:
        if not len(element):
            return element.text or ""
        for child in element:
            if (name := self.names[child.tag]) and not self._is_damaged:
                parent = self.names[element.tag]
                raise ProblemError(MARKUP_IN_TEXT.at(line_of(child), parent=parent, child=name))
        return (element.text or "") + "".join(child.tail or "" for child in element)

    def plain_text(self, element: Element) -> str:
        """The text of an element that has nowhere to keep attributes."""
        self.ignore_attributes(element)
        return self.text(element)

    def ignore_attributes(self, element: Element) -> None:
        for name, value in element.items():
            self.not_kept(element, f'{name}="{value}"')

    def not_kept(self, element: Element, text: str) -> None:
        excerpt = " ".join(text.split())
        if len(excerpt) > _EXCERPT_CHARACTERS:
            excerpt = excerpt[:_EXCERPT_CHARACTERS] + "…"
        self._report(NOT_KEPT.at(line_of(element), text=excerpt, parent=self.names[element.tag]))

    def _report(self, problem: Problem) -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(problem)

    def _ignore_text(self, parent: Element, text: str) -> None:
        if not text.isspace():
            self.not_kept(parent, text)

    def _wraps(self, element: Element, name: str) -> bool:
        return bool(len(element)) and next(element.iter(f"{{*}}{name}"), None) is not None

    def _keep(self, parent: Element, child: Element) -> str:
        """XML that can be put into any package: ours has no namespace in it."""
        self._kept += 1
        if self._kept > MOST_UNKNOWN:
            raise ProblemError(TOO_MUCH_UNKNOWN.at(line_of(child), limit=MOST_UNKNOWN))
        if (name := self.names[child.tag]) in _STRUCTURE:
            self._report(MISPLACED.at(line_of(child), child=name, parent=self.names[parent.tag]))
        if not name:
            return etree.tostring(child, encoding="unicode", with_tail=False)
        own = str(parent.getroottree().getroot().tag).rpartition("}")[0]
        copy = deepcopy(child)
        for element in copy.iter("*"):
            if str(element.tag).rpartition("}")[0] == own:
                element.tag = self.names[element.tag]
            element.text = element.text or ""  # the game misreads some self-closed elements
        etree.cleanup_namespaces(copy)
        return etree.tostring(copy, encoding="unicode", with_tail=False)


def line_of(element: Element) -> TextPlace | None:
    return TextPlace(element.sourceline) if element.sourceline else None


def unknown_of(attributes: Mapping[str, str], kept: Collection[str] = ()) -> Unknown:
    """Bundles the attributes that were not taken and the elements that were kept."""
    if attributes or kept:
        return Unknown(tuple(attributes.items()), tuple(kept))
    return NOTHING_UNKNOWN
