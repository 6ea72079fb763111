"""Gathers what the sentences of a story say about each element, in the order they come."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from studio.engines.donjon.compiler import mistakes
from studio.engines.donjon.compiler.context import Context
from studio.engines.donjon.compiler.kinds import KindBuilder
from studio.engines.donjon.french.phrases import NounPhrase, join_words, phrase_of
from studio.engines.donjon.french.words import fold, keywords, plural_unit, singular
from studio.engines.donjon.syntax.phrases import name_after_de
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree import declarations as tree
from studio.engines.donjon.syntax.tree.base import Name, Position
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.words import words_of
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Kind
from studio.engines.donjon.world.things import UNLIMITED, Keywords

ABOUT = ("le jeu", "la licence", "le site web", "les ressources du jeu")
"""Subjects that describe the story, and are no part of its world."""

_LOCATOR = "* situé|située|situés|situées dans? *"
_FEMININE = ("la", "une", "de la", "elle", "elles", "celle-ci", "celles-ci")
_MASCULINE = ("le", "un", "il", "ils", "celui-ci", "ceux-ci")


class Spot(NamedTuple):
    """A position, and what it refers to if that was `ici`, `dessus` or the like."""

    position: Position
    holder: Sketch | None


@dataclass(eq=False)
class Sketch:
    """An element while it is being declared."""

    label: NounPhrase
    span: Span | None
    kind: Kind = kinds.OBJECT
    feminine: bool = False
    plural: bool = False
    always_plural: bool = False
    other_form: str = ""
    quantity: int = 1
    value: int | float = 0
    unit: tree.Unit | None = None
    reach: tree.Reach | None = None
    attributes: list[tree.Attribute] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    properties: dict[str, Operand] = field(default_factory=dict)
    local_properties: list[tuple[Spot, str, Operand]] = field(default_factory=list)
    synonyms: list[Keywords] = field(default_factory=list)
    reactions: list[tree.Reaction] = field(default_factory=list)
    items: list[Operand] = field(default_factory=list)
    mentions: list[Span] = field(default_factory=list)


class Sketcher:
    """Reads the declarations of elements. `Il`, `Sa` and `ici` refer back, so order matters."""

    def __init__(self, context: Context, known_kinds: KindBuilder) -> None:
        self._context = context
        self._kinds = known_kinds
        self._last: Sketch | None = None
        self._last_place: Sketch | None = None
        self._missing: list[Name] = []
        self.sketches = [
            Sketch(phrase_of("le joueur"), None, kinds.LIVING, synonyms=[("moi",)]),
            Sketch(phrase_of("l’inventaire"), None, kinds.SPECIAL),
        ]
        about = [Sketch(phrase_of(name), None, kinds.SPECIAL) for name in ABOUT]
        self.about = {sketch.label.key: sketch for sketch in about}
        self.by_key = {sketch.label.key: sketch for sketch in (*self.sketches, *about)}
        self.displays: list[tuple[Sketch | None, tree.Display]] = []

    def read(self, declarations: Iterable[tree.Declaration]) -> None:
        for declaration in declarations:
            self._read(declaration)
        for name in self._missing:
            if name.key in self.by_key:
                self._context.report(mistakes.DECLARED_LATER, name.span, name=name.text)
            else:
                among = self.names()
                self._context.report(mistakes.UNDECLARED, name.span, among=among, name=name.text)

    def names(self) -> Iterable[str]:
        return (sketch.label.bare for sketch in self.by_key.values())

    def _read(self, declaration: tree.Declaration) -> None:
        span = declaration.span
        match declaration:
            case tree.ElementDeclaration():
                self._element(declaration)
            case tree.Pile():
                self._pile(declaration)
            case tree.PropertyDeclaration():
                self._property(declaration)
            case tree.Description(text=text) if sketch := self._find(None, span):
                sketch.properties["description"] = text
            case tree.ListContents(items=items) if sketch := self._find(None, span):
                if not sketch.kind.is_a(kinds.LIST):
                    self._context.report(mistakes.NOT_A_LIST, span, name=sketch.label.bare)
                sketch.items += items
            case tree.ReactionsDeclaration() if sketch := self._find(declaration.speaker, span):
                sketch.reactions += declaration.reactions
            case tree.Synonyms() if not declaration.is_for_verb:
                if sketch := self._find(declaration.target, span):
                    sketch.synonyms += [keywords(name.text) for name in declaration.names]
            case tree.Display(subject=Name(key="lieu")):
                self.displays.append((None, declaration))
            case tree.Display() if sketch := self._find(declaration.subject, span):
                self.displays.append((sketch, declaration))

    def _find(self, name: Name | None, sentence: Span) -> Sketch | None:
        """What a name or a pronoun refers to, among the elements declared so far."""
        if name is None:
            if self._last is None:
                self._context.report(mistakes.NO_ANTECEDENT, sentence)
            return self._last
        sketch = self._in_either_number(name)
        if sketch is None:
            self._missing.append(name)
        else:
            sketch.mentions.append(name.span)
        return sketch

    def _in_either_number(self, name: Name) -> Sketch | None:
        if sketch := self.by_key.get(name.key):
            return sketch
        phrase = phrase_of(name.text)
        return self.by_key.get(phrase.in_singular().key) or self.by_key.get(phrase.in_plural().key)

    def _element(self, declaration: tree.ElementDeclaration) -> None:
        name = declaration.subject
        if name and name.key not in self.by_key and declaration.introduces:
            self.by_key[name.key] = self._introduce(name, declaration.markers)
        sketch = self._find(name, declaration.span)
        if sketch is None:
            return
        if declaration.pronoun in _FEMININE + _MASCULINE:
            sketch.feminine = declaration.pronoun in _FEMININE
        if declaration.kind:
            self._classify(sketch, declaration, declaration.kind)
        sketch.attributes += declaration.attributes
        sketch.spots += filter(None, map(self._spot, declaration.positions))
        sketch.unit = declaration.unit or sketch.unit
        sketch.reach = declaration.reach or sketch.reach
        sketch.value = declaration.initial or sketch.value
        self._last = sketch
        if sketch.kind.is_a(kinds.PLACE):
            self._last_place = sketch

    def _introduce(self, name: Name, markers: tuple[str, ...]) -> Sketch:
        article = name.article.replace("'", "’")
        sketch = Sketch(phrase_of(join_words([article, name.text])), name.span)
        sketch.feminine = name.article in _FEMININE or (
            "f" in markers and name.article not in _MASCULINE
        )
        sketch.always_plural = "tp" in markers
        sketch.plural = sketch.always_plural or name.article in ("les", "des")
        sketch.other_form = next((word for word in markers if word not in ("f", "m", "tp")), "")
        if name.article in ("les", "des", "du", "de la", "de l'"):
            sketch.quantity = UNLIMITED
        self.sketches.append(sketch)
        return sketch

    def _classify(self, sketch: Sketch, declaration: tree.ElementDeclaration, name: Name) -> None:
        kind = self._kinds.resolve(name)
        if sketch.span is None or kind is kinds.OBJECT:
            return
        if kind is kinds.RESOURCE:
            one = sketch.label.in_singular() if sketch.plural else sketch.label
            noun = join_words([one.noun, one.complement]).lower()
            kind = self._kinds.resource(noun, declaration.subject or name, declaration.attributes)
        elif sketch.kind.is_a(kinds.PLACE) and not declaration.positions:
            other = sketch.label.bare
            self._context.report(mistakes.DECLARED_TWICE, declaration.span, name=other)
        sketch.kind = kind
        if singular(name.key) in ("homme", "femme"):
            sketch.feminine = singular(name.key) == "femme"

    def _spot(self, position: Position) -> Spot | None:
        if position.target is None:
            holder = self._find(None, position.span)
        elif position.target.key == "ici":
            holder = self._last_place
            if holder is None:
                self._context.report(mistakes.NO_PLACE_YET, position.span)
        else:
            return Spot(position, None)
        return Spot(position, holder) if holder else None

    def _pile(self, declaration: tree.Pile) -> None:
        name = declaration.name
        sketch, unit = self._resource(name), None
        if sketch is None and len(name.tokens) > 2:
            words = words_of(name)
            sketch = self._resource(name_after_de(words[1:]))
            unit = (sketch.unit if sketch else None) or tree.Unit(name.span, "unité", feminine=True)
            units = ("unité", "unités", unit.word, plural_unit(unit.word))
            sketch = sketch if words[:1].key in map(fold, units) else None
        if sketch is None:
            self._context.report(mistakes.NOT_A_RESOURCE, name.span, name=name.text)
            return
        spot = self._spot(declaration.position)
        if sketch.spots:
            first, sketch = sketch, Sketch(sketch.label, name.span, sketch.kind, sketch.feminine)
            sketch.plural, sketch.unit, sketch.other_form = (
                first.plural,
                first.unit,
                first.other_form,
            )
            self.sketches.append(sketch)
        sketch.unit = sketch.unit or unit
        sketch.spots += [spot] if spot else []
        sketch.quantity = 1 if name.article in ("un", "une") else UNLIMITED
        if name.article.isdecimal():
            sketch.quantity = int(name.article[:18])
        self._last = sketch

    def _resource(self, name: Name) -> Sketch | None:
        sketch = self._in_either_number(name)
        if sketch is None or not sketch.kind.is_a(kinds.RESOURCE):
            return None
        sketch.mentions.append(name.span)
        return sketch

    def _property(self, declaration: tree.PropertyDeclaration) -> None:
        owner, value, spot = declaration.owner, declaration.value, None
        if owner and (found := words_of(owner).match(_LOCATOR)):
            owner, spot = found[0].name(), self._spot(Position(owner.span, "dans", found[1].name()))
        sketch = self._find(owner, declaration.span)
        if sketch is None:
            return
        written = declaration.name
        name = {"apercu": "aperçu", "intitule": "intitulé"}.get(written.key, written.text.lower())
        if isinstance(value, tree.Unit):
            sketch.unit = value
        elif spot:
            sketch.local_properties.append((spot, name, value))
        else:
            sketch.properties[name] = value
        self._last = sketch
