"""Decides which operation each instruction is."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.binder import Binder, binds
from studio.engines.donjon.french.phrases import plain
from studio.engines.donjon.french.words import fold, keywords
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.syntax.tree.base import Condition, Name, Number, Position
from studio.engines.donjon.syntax.tree.instructions import Flow
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import Instruction, Node, ValueType
from studio.engines.donjon.world.states import COMPUTED

_FLOWS: dict[Flow, Callable[[Span], Instruction]] = {
    Flow.STOP_ACTION: bound.StopAction,
    Flow.EPILOGUE_FIRST: bound.EpilogueFirst,
    Flow.EPILOGUE_AFTER: bound.KeepEpilogue,
    Flow.END_GAME: bound.EndGame,
    Flow.NEW_GAME: bound.NewGame,
    Flow.PAUSE: partial(bound.PauseTimers, paused=True),
    Flow.RESUME: partial(bound.PauseTimers, paused=False),
}
_RELATIONS = {"vers": None, "sur": "sur", "dessus": "sur", "sous": "sous", "dessous": "sous"}
_ASKED = ("quantitececi", "quantitecela")
_ONE = ("", "le", "la", "l'", "un", "une")


@binds(tree.Instruction)
def _by_fields(binder: Binder, written: tree.Instruction) -> Instruction:
    """An instruction with no function here has its fields bound, each according to its type.

    It becomes the bound class of the same name. If there is none, it keeps its own class.
    """
    fields = {name: _field(binder, value) for name, value in vars(written).items()}
    if type(written).__module__ == tree.__name__ and hasattr(bound, type(written).__name__):
        instruction: Instruction = getattr(bound, type(written).__name__)(**fields)
        return instruction
    values = (each if type(each) is tuple else (each,) for each in fields.values())
    nodes = tuple(value for some in values for value in some if isinstance(value, Node))
    return bound.Extension(written.span, replace(written, **fields), nodes)


def _field(binder: Binder, value: object) -> Any:
    match value:
        case Name() | Number() | Text():
            return binder.operand(value)
        case Condition():
            return binder.condition(value)
        case Position():
            return _position(binder, value)
        case tree.Instruction():
            return binder.instructions([value])[0]
        case tuple() if type(value) is tuple:
            return tuple(_field(binder, item) for item in value)
    return value


@binds(tree.If)
def _if(binder: Binder, written: tree.If) -> Instruction:
    branches = tuple(
        bound.Branch(
            branch.span,
            binder.condition(branch.condition) if branch.condition else None,
            binder.instructions(branch.instructions),
        )
        for branch in written.branches
    )
    return bound.If(written.span, branches)


@binds(tree.Choose)
def _choose(binder: Binder, written: tree.Choose) -> Instruction:
    options = tuple(
        bound.Option(
            option.span,
            tuple(binder.text(a) if isinstance(a, Text) else a.span.text for a in option.labels),
            binder.instructions(option.instructions),
        )
        for option in written.options
    )
    return bound.Choose(written.span, written.free, options)


@binds(tree.SetStates)
def _set_states(binder: Binder, written: tree.SetStates) -> Instruction:
    states, computed = [], None
    for name in written.states:
        state = binder.state(name)
        if state is None or state in COMPUTED:
            binder.report(diagnostics.SETS_COMPUTED_STATE, name.span, name=name.text)
            computed = computed or name.span
        elif computed is None:
            states.append(state)
    subject = binder.name(written.subject)
    return bound.SetStates(written.span, subject, tuple(states), written.negated, computed)


@binds(tree.SetValue)
def _set_value(binder: Binder, written: tree.SetValue) -> Instruction:
    target, value = binder.name(written.target), binder.operand(written.value)
    if not isinstance(target, operands.PropertyOf):
        return bound.SetCounter(written.span, target, written.sign, value)
    if target.name == "quantité":
        return bound.SetQuantity(written.span, target, written.sign, value)
    owner, name = target.owner, target.name
    element = binder.lexicon.elements[owner.id] if isinstance(owner, operands.ElementRef) else None
    if element and not element.can_change(name):
        binder.report(diagnostics.PROPERTY_NOT_GIVEN, target.span, owner=owner.text, name=name)
    return bound.SetProperty(written.span, target, written.sign, value)


@binds(tree.Move)
def _move(binder: Binder, written: tree.Move) -> Instruction:
    subject, quantity = binder.name(written.subject), _quantity(written.subject)
    destination = _position(binder, written.destination)
    source = _position(binder, written.source) if written.source else None
    if destination is None or (written.source and source is None):
        return bound.Invalid(written.span)
    if source and destination.relation is None:  # officially it goes inside even a support
        destination = bound.Position(destination.span, "dans", destination.holder)
    return bound.Move(written.span, subject, quantity, destination, source)


@binds(tree.Copy)
def _copy(binder: Binder, written: tree.Copy) -> Instruction:
    subject, destination = binder.name(written.subject), _position(binder, written.destination)
    if destination is None:
        return bound.Invalid(written.span)
    operation = bound.Create if written.creates else bound.Copy
    return operation(written.span, subject, _quantity(written.subject), destination)


@binds(tree.Consume)
def _consume(binder: Binder, written: tree.Consume) -> Instruction:
    return bound.Consume(written.span, binder.name(written.subject), _quantity(written.subject))


def _position(binder: Binder, written: Position) -> bound.Position | None:
    """A bare `dessus` refers to the element declared last, which means nothing in a rule."""
    if written.target is None:
        return None
    relation = _RELATIONS.get(written.relation, "dans")
    return bound.Position(written.span, relation, binder.name(written.target))


def _quantity(name: Name) -> operands.Number | operands.AskedQuantity | None:
    """How many a name's article asks for. None is all of them, as with `les`."""
    article, number = name.article, ValueType.NUMBER
    if fold(article) in _ASKED:
        return operands.AskedQuantity(name.span, number, "", article, _ASKED.index(fold(article)))
    if article.isdecimal():
        return operands.Number(name.span, number, int(article[:18]))
    return operands.Number(name.span, number, 1) if article in _ONE else None


@binds(tree.EditList)
def _edit_list(binder: Binder, written: tree.EditList) -> Instruction:
    items = tuple(binder.operand(item, words_will_do=True) for item in written.items)
    return bound.EditList(written.span, binder.name(written.target), items, written.remove)


@binds(tree.SetSynonyms)
def _set_synonyms(binder: Binder, written: tree.SetSynonyms) -> Instruction:
    synonyms = tuple(filter(None, (keywords(word.raw) for word in written.words)))
    return bound.SetSynonyms(written.span, binder.name(written.subject), synonyms, written.replace)


@binds(tree.SetDisplay)
def _set_display(binder: Binder, written: tree.SetDisplay) -> Instruction:
    subject = None if written.subject.key == "lieu" else binder.name(written.subject)
    where = written.placement
    if where is None:
        return bound.HideGauge(written.span, subject)
    left = where.left or subject is None
    return bound.ShowGauge(
        written.span, subject, where.top, left, where.with_title, where.with_unit
    )


@binds(tree.Pick)
def _pick(_: Binder, written: tree.Pick) -> Instruction:
    return bound.Pick(written.span, written.name.key, written.low, written.high)


@binds(tree.RunCommand)
def _run_command(binder: Binder, written: tree.RunCommand) -> Instruction:
    if written.command is None:
        return bound.RepeatCommand(written.span)
    return bound.RunCommand(written.span, binder.text(written.command))


@binds(tree.RunAction)
def _run_action(binder: Binder, written: tree.RunAction) -> Instruction:
    arguments = tuple(map(binder.name, written.arguments))
    return bound.RunAction(written.span, plain(written.verb.text), arguments)


@binds(tree.RunRoutine)
def _run_routine(binder: Binder, written: tree.RunRoutine) -> Instruction:
    arguments = tuple(map(binder.operand, written.arguments))
    return bound.RunRoutine(written.span, written.name.text, arguments, written.delay)


@binds(tree.CancelRoutine)
def _cancel_routine(_: Binder, written: tree.CancelRoutine) -> Instruction:
    return bound.CancelRoutine(written.span, written.name.text)


@binds(tree.RunReaction)
def _run_reaction(binder: Binder, written: tree.RunReaction) -> Instruction:
    topic = binder.name_or_words(written.topic) if written.topic else None
    return bound.RunReaction(written.span, binder.name(written.speaker), topic)


@binds(tree.Control)
def _control(_: Binder, written: tree.Control) -> Instruction:
    return _FLOWS[written.flow](written.span)


@binds(tree.PlayAudio)
def _play_audio(_: Binder, written: tree.PlayAudio) -> Instruction:
    return bound.PlayAudio(written.span, written.music, written.file.text, written.times)


@binds(tree.ShowImage)
def _show_image(_: Binder, written: tree.ShowImage) -> Instruction:
    return bound.ShowImage(written.span, written.file.text)


@binds(tree.SetTheme)
def _set_theme(_: Binder, written: tree.SetTheme) -> Instruction:
    return bound.SetTheme(written.span, written.file.text if written.file else None)
