"""Gathers what the sentences of a story say about each element, in the order they come."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from studio.core.problems import Fix
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.compiler.kinds import KindBuilder
from studio.engines.donjon.french.phrases import NounPhrase, join_words, phrase_of
from studio.engines.donjon.french.words import elides, fold, keywords, plural_unit, singular
from studio.engines.donjon.syntax.phrases import name_after_de
from studio.engines.donjon.syntax.reporter import replacing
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


class Location(NamedTuple):
    """A position, and what it refers to if that was `ici`, `dessus` or the like."""

    position: Position
    holder: ElementDraft | None


@dataclass(eq=False)
class ElementDraft:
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
    locations: list[Location] = field(default_factory=list)
    properties: dict[str, Operand] = field(default_factory=dict)
    local_properties: list[tuple[Location, str, Operand]] = field(default_factory=list)
    synonyms: list[Keywords] = field(default_factory=list)
    reactions: list[tree.Reaction] = field(default_factory=list)
    items: list[Operand] = field(default_factory=list)
    mentions: list[Span] = field(default_factory=list)


class DeclarationCollector:
    """Reads the declarations of elements. `Il`, `Sa` and `ici` refer back, so order matters."""

    def __init__(self, context: CompileContext, known_kinds: KindBuilder) -> None:
        self._context = context
        self._kinds = known_kinds
        self._last: ElementDraft | None = None
        self._last_place: ElementDraft | None = None
        self._missing: list[Name] = []
        self.drafts = [
            ElementDraft(phrase_of("le joueur"), None, kinds.LIVING, synonyms=[("moi",)]),
            ElementDraft(phrase_of("l’inventaire"), None, kinds.SPECIAL),
        ]
        about = [ElementDraft(phrase_of(name), None, kinds.SPECIAL) for name in ABOUT]
        self.about = {draft.label.key: draft for draft in about}
        self.by_key = {draft.label.key: draft for draft in (*self.drafts, *about)}
        self.displays: list[tuple[ElementDraft | None, tree.Display]] = []

    def read(self, declarations: Iterable[tree.Declaration]) -> None:
        for declaration in declarations:
            self._read(declaration)
        for name in self._missing:
            if name.key in self.by_key:
                self._context.report(diagnostics.DECLARED_LATER, name.span, name=name.text)
            else:
                among = self.names()
                self._context.report(diagnostics.UNDECLARED, name.span, among=among, name=name.text)

    def names(self) -> Iterable[str]:
        return (draft.label.bare for draft in self.by_key.values())

    def _read(self, declaration: tree.Declaration) -> None:
        span = declaration.span
        match declaration:
            case tree.ElementDeclaration():
                self._element(declaration)
            case tree.Pile():
                self._pile(declaration)
            case tree.PropertyDeclaration():
                self._property(declaration)
            case tree.Description(text=text) if draft := self._find(None, span):
                self._give(draft, "description", text)
            case tree.ListContents(items=items) if draft := self._find(None, span):
                if not draft.kind.is_a(kinds.LIST):
                    self._context.report(diagnostics.NOT_A_LIST, span, name=draft.label.bare)
                draft.items += items
            case tree.ReactionsDeclaration() if draft := self._find(declaration.speaker, span):
                draft.reactions += declaration.reactions
            case tree.Synonyms() if not declaration.is_for_verb:
                if draft := self._find(declaration.target, span):
                    draft.synonyms += [keywords(name.text) for name in declaration.names]
            case tree.Display(subject=Name(key="lieu")):
                self.displays.append((None, declaration))
            case tree.Display() if draft := self._find(declaration.subject, span):
                self.displays.append((draft, declaration))

    def _find(self, name: Name | None, sentence: Span) -> ElementDraft | None:
        """What a name or a pronoun refers to, among the elements declared so far."""
        if name is None:
            if self._last is None:
                self._context.report(diagnostics.NO_ANTECEDENT, sentence)
            return self._last
        draft = self._in_either_number(name)
        if draft is None:
            self._missing.append(name)
        else:
            draft.mentions.append(name.span)
        return draft

    def _in_either_number(self, name: Name) -> ElementDraft | None:
        if draft := self.by_key.get(name.key):
            return draft
        phrase = phrase_of(name.text)
        return self.by_key.get(phrase.in_singular().key) or self.by_key.get(phrase.in_plural().key)

    def _element(self, declaration: tree.ElementDeclaration) -> None:
        name = declaration.subject
        if name and name.key not in self.by_key and declaration.introduces:
            self.by_key[name.key] = self._introduce(name, declaration.markers)
        draft = self._find(name, declaration.span)
        if draft is None:
            return
        if declaration.pronoun in _FEMININE + _MASCULINE:
            draft.feminine = declaration.pronoun in _FEMININE
        if declaration.kind:
            self._classify(draft, declaration, declaration.kind)
        draft.attributes += declaration.attributes
        draft.locations += filter(None, map(self._location, declaration.positions))
        draft.unit = declaration.unit or draft.unit
        draft.reach = declaration.reach or draft.reach
        draft.value = declaration.initial or draft.value
        self._last = draft
        if draft.kind.is_a(kinds.PLACE):
            self._last_place = draft

    def _introduce(self, name: Name, markers: tuple[str, ...]) -> ElementDraft:
        article = name.article.replace("'", "’")
        draft = ElementDraft(phrase_of(join_words([article, name.text])), name.span)
        draft.feminine = name.article in _FEMININE or (
            "f" in markers and name.article not in _MASCULINE
        )
        draft.always_plural = "tp" in markers
        draft.plural = draft.always_plural or name.article in ("les", "des")
        draft.other_form = next((word for word in markers if word not in ("f", "m", "tp")), "")
        if name.article in ("les", "des", "du", "de la", "de l'"):
            draft.quantity = UNLIMITED
        self.drafts.append(draft)
        return draft

    def _classify(
        self, draft: ElementDraft, declaration: tree.ElementDeclaration, name: Name
    ) -> None:
        kind = self._kinds.resolve(name)
        if draft.span is None or kind is kinds.OBJECT:
            return
        if kind is kinds.RESOURCE:
            one = draft.label.in_singular() if draft.plural else draft.label
            noun = join_words([one.noun, one.complement]).lower()
            kind = self._kinds.resource(noun, declaration.subject or name, declaration.attributes)
        elif draft.kind.is_a(kinds.PLACE) and not declaration.positions:
            other = draft.label.bare
            self._context.report(diagnostics.DECLARED_TWICE, declaration.span, name=other)
        draft.kind = kind
        if singular(name.key) in ("homme", "femme"):
            draft.feminine = singular(name.key) == "femme"

    def _location(self, position: Position) -> Location | None:
        if position.target is None:
            holder = self._find(None, position.span)
        elif position.target.key == "ici":
            holder = self._last_place
            if holder is None:
                self._context.report(diagnostics.NO_PLACE_YET, position.span)
        else:
            return Location(position, None)
        return Location(position, holder) if holder else None

    def _pile(self, declaration: tree.Pile) -> None:
        name = declaration.name
        draft, unit = self._resource(name), None
        if draft is None and len(name.tokens) > 2:
            words = words_of(name)
            draft = self._resource(name_after_de(words[1:]))
            unit = (draft.unit if draft else None) or tree.Unit(name.span, "unité", feminine=True)
            units = ("unité", "unités", unit.word, plural_unit(unit.word))
            draft = draft if words[:1].key in map(fold, units) else None
        if draft is None:
            self._context.report(
                diagnostics.NOT_A_RESOURCE, name.span, fix=_as_object(declaration), name=name.text
            )
            return
        location = self._location(declaration.position)
        if draft.locations:
            first, draft = draft, ElementDraft(draft.label, name.span, draft.kind, draft.feminine)
            draft.plural, draft.unit, draft.other_form = (
                first.plural,
                first.unit,
                first.other_form,
            )
            self.drafts.append(draft)
        draft.unit = draft.unit or unit
        draft.locations += [location] if location else []
        draft.quantity = 1 if name.article in ("un", "une") else UNLIMITED
        if name.article.isdecimal():
            draft.quantity = int(name.article[:18])
        self._last = draft

    def _resource(self, name: Name) -> ElementDraft | None:
        draft = self._in_either_number(name)
        if draft is None or not draft.kind.is_a(kinds.RESOURCE):
            return None
        draft.mentions.append(name.span)
        return draft

    def _property(self, declaration: tree.PropertyDeclaration) -> None:
        owner, value, location = declaration.owner, declaration.value, None
        if owner and (found := words_of(owner).match(_LOCATOR)):
            owner, location = (
                found[0].name(),
                self._location(Position(owner.span, "dans", found[1].name())),
            )
        draft = self._find(owner, declaration.span)
        if draft is None:
            return
        written = declaration.name
        name = {"apercu": "aperçu", "intitule": "intitulé"}.get(written.key, written.text.lower())
        if isinstance(value, tree.Unit):
            draft.unit = value
        elif location:
            draft.local_properties.append((location, name, value))
        else:
            self._give(draft, name, value)
        self._last = draft

    def _give(self, draft: ElementDraft, name: str, value: Operand) -> None:
        """As in the official engine, the first value of a property is the one that counts."""
        if draft.properties.setdefault(name, value) is not value:
            owner = draft.label.bare
            self._context.report(diagnostics.PROPERTY_TWICE, value.span, owner=owner, name=name)


def _as_object(pile: tree.Pile) -> Fix | None:
    """`Il y a une pomme ici` as the declaration of an object."""
    name = pile.name
    if name.article not in ("un", "une"):
        return None
    is_feminine = name.article == "une"
    subject = f"{'La' if is_feminine else 'Le'} {name.text}"
    if elides(name.text):
        subject = f"L’{name.text}" + " (f)" * is_feminine
    return replacing(pile.span, f"{subject} est un objet {pile.position.span.text}")
