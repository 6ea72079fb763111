"""The commands that change the world of a game by hand, on a branch that cannot be saved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog

from studio.editors.donjon.inspector.world_view import WorldView
from studio.editors.donjon.play.live_play import LivePlay
from studio.editors.donjon.session import CursorState, DebugSession
from studio.engines.donjon import fold
from studio.engines.donjon.replay import Intervention, InterventionKind, inflected_state
from studio.engines.donjon.world import INVENTORY, PLAYER, Thing, kinds
from studio.shell import dialogs
from studio.shell.actions import make_action

_HOLDERS = (kinds.PLACE, kinds.CONTAINER, kinds.SUPPORT, kinds.LIVING)
_LARGEST = 2**31 - 1
# The engine works these out from where things are.
_DERIVED = {"présent", "absent", "possédé", "disponible", "occupé", "visible", "accessible"}
_DERIVED |= {"adjacent", "vide", "obstrué", "unique", "multiple", "illimité"}


class InterventionCommands(QObject):
    """They act on the row that is current in the world view."""

    def __init__(self, world: WorldView, session: DebugSession, live: LivePlay) -> None:
        super().__init__(world)
        self._world, self._session, self._live = world, session, live
        action = partial(make_action, world.tree)
        self.state_action = action(self.tr("Change a state…"), partial(self._run, self._ask_state))
        self.value_action = action(self.tr("Set the counter…"), partial(self._run, self._ask_value))
        self.move_action = action(self.tr("Move…"), partial(self._run, self._ask_holder))
        self.go_action = action(self.tr("Move the player here"), partial(self._run, self._go))
        world.tree.selectionModel().currentChanged.connect(self._enable_actions)
        self._enable_actions()

    def _thing(self) -> Thing | None:
        row, current = self._world.tree.current_row(), self._session.current
        return (
            current.state.things.get(row.subject.thing) if row and row.subject and current else None
        )

    def _enable_actions(self) -> None:
        thing = self._thing()
        is_a = thing.is_a if thing else lambda _: False
        self.state_action.setVisible(is_a(kinds.CONCEPT))
        self.value_action.setVisible(is_a(kinds.COUNTER))
        self.move_action.setVisible(is_a(kinds.OBJECT) and not is_a(kinds.OBSTACLE))
        self.go_action.setVisible(is_a(kinds.PLACE))

    def _run(self, ask: Callable[[Thing, CursorState], Intervention | None]) -> None:
        thing, current = self._thing(), self._session.current
        if thing and current and (intervention := ask(thing, current)):
            self._live.intervene(intervention)

    def _ask_state(self, thing: Thing, current: CursorState) -> Intervention | None:
        names = {each.name for each in current.replayer.build.story.states} - _DERIVED
        choices = {}
        for name in sorted(names, key=fold):
            has_it, adjective = name in thing.states, inflected_state(thing, name)
            kind = InterventionKind.REMOVE_STATE if has_it else InterventionKind.ADD_STATE
            label = self.tr("no longer {state}").format(state=adjective) if has_it else adjective
            choices[label] = Intervention(kind, thing.element.key, name)
        return self._choose(self.tr("Change a state"), self.tr("{thing} will be:"), thing, choices)

    def _ask_holder(self, thing: Thing, current: CursorState) -> Intervention | None:
        move = partial(Intervention, InterventionKind.MOVE, thing.element.key)
        elements = current.replayer.build.story.elements
        choices = {} if thing.id == PLAYER else {self.tr("carried"): move(elements[PLAYER].key)}
        for each in sorted(elements, key=lambda each: each.key):
            if each.id not in (thing.id, PLAYER, INVENTORY) and any(map(each.kind.is_a, _HOLDERS)):
                choices[each.names.label.bare] = move(each.key)
        return self._choose(self.tr("Move"), self.tr("Move {thing} to:"), thing, choices)

    def _choose(
        self, title: str, prompt: str, thing: Thing, choices: dict[str, Intervention]
    ) -> Intervention | None:
        prompt = prompt.format(thing=thing.names.label)
        return choices.get(dialogs.ask_item(self._world, title, prompt, list(choices)) or "")

    def _ask_value(self, thing: Thing, _current: CursorState) -> Intervention | None:
        now = max(-_LARGEST, min(int(thing.value), _LARGEST))
        title, prompt = self.tr("Set the counter"), self.tr("New value:")
        value, is_chosen = QInputDialog.getInt(self._world, title, prompt, now, -_LARGEST, _LARGEST)
        return (
            Intervention(InterventionKind.SET_COUNTER, thing.element.key, value)
            if is_chosen
            else None
        )

    def _go(self, place: Thing, current: CursorState) -> Intervention:
        player = current.state.things[PLAYER].element.key
        return Intervention(InterventionKind.MOVE, player, place.element.key)
