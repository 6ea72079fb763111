"""Reads a question of any version from XML."""

from dataclasses import dataclass, field

from studio.core.limits import NESTING_DEPTH
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.sigame.model import (
    DEFAULT_STEP_TYPE,
    EMPTY_PRICE,
    NO_INFO,
    Content,
    Group,
    Info,
    Item,
    NumberSet,
    Param,
    Question,
    Ref,
    Step,
    Storage,
    Value,
    default_placement,
    is_blank,
)
from studio.engines.sigame.official.stored import RECORD, restore
from studio.engines.sigame.scalars import parse_boolean, parse_duration, parse_integer
from studio.engines.sigame.siq.upgrade import Atom, upgrade
from studio.engines.sigame.siq.xml_parsing import Element
from studio.engines.sigame.siq.xml_walker import Walker, line_of, unknown_of

TOO_DEEP = ProblemKind(
    Severity.ERROR,
    "xml-too-deep",
    QT_TRANSLATE_NOOP("sigame", "Parameters are nested deeper than the limit of {limit}."),
)

_QUESTION = dict.fromkeys(
    ("params", "right", "wrong", "answer", "info", "script", "type", "atom", "scenario"), True
)
_INFO = dict.fromkeys(("author", "source", "comments", "showmanComments"), True) | {
    "authors": False,
    "sources": False,
}
_PARAMS = {"param": True}
_STEP = {"param": True, "type": False}  # an empty <type> guards against a fault of the game
_ANSWERS = {"answer": True}
_ITEMS = {"item": True}


@dataclass(slots=True)
class _OldBody:
    type: str | None = None
    params: dict[str, str] = field(default_factory=dict)
    atoms: list[Atom] = field(default_factory=list)


class QuestionReader:
    """Reads questions, and the info blocks that they share with other levels."""

    def __init__(self, walker: Walker, *, is_old: bool) -> None:
        self._walker, self._is_old = walker, is_old
        self.rescued = 0
        """How many questions had an old body although the package says version 5."""
        self.guessed: list[int] = []
        """The `uid`s of stored scenarios in which another editor's change has no certain place."""
        self.unguarded: list[int] = []
        """The `uid`s of the questions whose script makes the official reader lose the rest."""

    def question(self, element: Element) -> Question:
        attributes = dict(element.items())
        price = parse_integer(attributes.pop("price", None)) or 0
        type_name = attributes.pop("type", "")
        params: dict[str, Param] = {}
        right: list[str] = []
        wrong: list[str] = []
        script: list[Step] = []
        kept: list[str] = []
        info, old, is_unguarded = NO_INFO, None, False
        walker = self._walker
        for name, child in walker.children(element, _QUESTION, kept):
            if name == "params":
                walker.ignore_attributes(child)
                self._params(child, _PARAMS, params, kept)
            elif name in ("right", "wrong"):
                walker.ignore_attributes(child)
                answers = right if name == "right" else wrong
                answers += [walker.plain_text(a) for _, a in walker.children(child, _ANSWERS, kept)]
            elif name == "answer":
                right.append(walker.plain_text(child))
            elif name == "info":
                info = self.info(child, info)
            elif name == "script":
                walker.ignore_attributes(child)
                steps = [step for _, step in walker.children(child, {"step": True}, kept)]
                script += map(self._step, steps)
                is_unguarded |= any(map(self._is_unguarded, steps))
            else:
                old = self._old_part(name, child, old or _OldBody(), kept)
        if old is not None:
            type_name = self._upgrade(element, old, price, type_name, params)
        question = Question(
            price,
            type_name,
            tuple(params.values()),
            tuple(right) or ("",),
            tuple(wrong),
            tuple(script),
            info,
            unknown_of(attributes, kept),
            storage=Storage.SCRIPT if script else Storage.NEAREST_TYPE,
        )
        if is_unguarded:
            self.unguarded.append(question.uid)
        if RECORD in params:
            question, _, is_guessed = restore(question)
            self.guessed += [question.uid] * is_guessed
        return question

    def info(self, element: Element, earlier: Info) -> Info:
        lists = {"author": list(earlier.authors), "source": list(earlier.sources)}
        texts = {"comments": earlier.comments, "showmanComments": earlier.showman_comments}
        kept = list(earlier.unknown.elements)
        for name, child in self._walker.children(element, _INFO, kept):
            text = self._walker.plain_text(child)
            if name in lists:
                lists[name].append(text)
            else:
                if texts[name]:
                    self._walker.not_kept(child, texts[name])
                texts[name] = text
        return Info(
            tuple(lists["author"]),
            tuple(lists["source"]),
            texts["comments"],
            texts["showmanComments"],
            unknown_of(dict([*earlier.unknown.attributes, *element.items()]), kept),
        )

    def _is_unguarded(self, step: Element) -> bool:
        return "type" in step.attrib and all(self._walker.names[c.tag] != "type" for c in step)

    def _step(self, element: Element) -> Step:
        attributes = dict(element.items())
        step_type = attributes.pop("type", DEFAULT_STEP_TYPE)
        params: dict[str, Param] = {}
        kept: list[str] = []
        self._params(element, _STEP, params, kept)
        return Step(step_type, tuple(params.values()), unknown_of(attributes, kept))

    def _params(
        self,
        parent: Element,
        roles: dict[str, bool],
        params: dict[str, Param],
        kept: list[str],
        depth: int = 0,
    ) -> None:
        if depth > NESTING_DEPTH:
            raise ProblemError(TOO_DEEP.at(line_of(parent), limit=NESTING_DEPTH))
        for _, element in self._walker.children(parent, roles, kept):
            attributes = dict(element.items())
            name = attributes.pop("name", "")
            own: list[str] = []
            value = self._value(element, attributes, own, depth)
            is_theme = name == "theme" and roles is _PARAMS and not depth
            if is_blank(value) and not own and not (is_theme and value == ""):
                continue
            if name in params and params[name].value != value:
                self._walker.not_kept(parent, name)
            params[name] = Param(name, value, unknown_of(attributes, own))

    def _value(
        self, element: Element, attributes: dict[str, str], kept: list[str], depth: int
    ) -> Value:
        walker = self._walker
        if "isRef" in attributes and parse_boolean(attributes.pop("isRef")):
            return Ref(walker.text(element))
        kind = attributes.pop("type", "simple")
        if kind == "content":
            return Content(
                tuple([self._item(i) for _, i in walker.children(element, _ITEMS, kept)])
            )
        if kind == "group":
            members: dict[str, Param] = {}
            self._params(element, _PARAMS, members, kept, depth + 1)
            return Group(tuple(members.values()))
        if kind == "numberSet":
            for _, numbers in walker.children(element, {"numberSet": True}, kept):
                names = ("minimum", "maximum", "step")
                return NumberSet(*(parse_integer(numbers.get(name)) or 0 for name in names))
            while kept:
                walker.not_kept(element, kept.pop())
            return ""
        if kind != "simple":
            attributes["type"] = kind
        return walker.text(element)

    def _item(self, element: Element) -> Item:
        text = self._walker.text(element)
        attributes = dict(element.items())
        if not attributes:
            return Item(text)
        item_type = attributes.pop("type", "text")
        return Item(
            text,
            item_type,
            parse_boolean(attributes.pop("isRef", "")),
            attributes.pop("placement", default_placement(item_type)),
            parse_duration(attributes.pop("duration")) if "duration" in attributes else 0,
            parse_boolean(attributes.pop("waitForFinish", "true")),
            unknown_of(attributes),
        )

    def _old_part(self, name: str, element: Element, old: _OldBody, kept: list[str]) -> _OldBody:
        walker = self._walker
        if name == "type":
            old.type = element.get("name", "")
            for _, param in walker.children(element, _PARAMS, kept):
                old.params.setdefault(param.get("name", ""), walker.text(param))
        elif name == "scenario":
            for _, atom in walker.children(element, {"atom": True}, kept):
                self._old_part("atom", atom, old, kept)
        else:
            attributes = dict(element.items())
            atom_type = attributes.pop("type", "text")
            time = parse_integer(attributes.pop("time", None)) or 0
            old.atoms.append(Atom(atom_type, walker.text(element), time, unknown_of(attributes)))
        return old

    def _upgrade(
        self, element: Element, old: _OldBody, price: int, type_name: str, params: dict[str, Param]
    ) -> str:
        """Adds what an old body says to `params`, and returns the question's type."""
        upgraded = upgrade(old.type or "", old.params, old.atoms)
        text = " ".join(atom.text for atom in old.atoms).strip()
        is_rescue = "question" not in params and bool(text or (upgraded.type and not type_name))
        applies = price != EMPTY_PRICE and (self._is_old or is_rescue)
        if text and not (applies and upgraded.keeps_atoms):
            self._walker.not_kept(element, text)
        if not applies:
            return "" if self._is_old else type_name
        self.rescued += not self._is_old
        values = upgraded.values.items()
        params.update({n: Param(n, v) for n, v in values if n == "theme" or not is_blank(v)})
        return type_name if old.type is None else upgraded.type
