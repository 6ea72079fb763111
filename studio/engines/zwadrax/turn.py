"""What each key does."""

from dataclasses import replace

from studio.engines.zwadrax.aiming import Aim, aim_down, aim_sideways, aim_up
from studio.engines.zwadrax.events import (
    Event,
    Motion,
    Reached,
    Rebound,
    Refusal,
    Refused,
    Switched,
)
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.tiles import BRIDGES, SWITCHES, VALVES, Binding, Cell, Key, Tile
from studio.engines.zwadrax.world import World


class Turn:
    """One key press, from the old position to the new one."""

    def __init__(self, play: Play) -> None:
        self.world = World(play)
        self._hero = play.active
        self._was_reaching = play.reaching
        self._reaching = False
        self._bindings = play.bindings

    def press(self, key: Key) -> None:
        match key:
            case Key.LEFT:
                self._go_sideways(-1)
            case Key.RIGHT:
                self._go_sideways(+1)
            case Key.UP:
                self._go_up()
            case Key.DOWN:
                self._go(aim_down(self.world, self._here))
            case Key.SWITCH:
                self._hero = Tile.BOB if self._hero is Tile.ALICE else Tile.ALICE
                self.world.events.append(Switched(0, self._hero))
            case Key.ACTIVATE:
                self._activate()
        self.world.settle()

    def finish(self) -> tuple[Play, list[Event]]:
        play = replace(
            self.world.freeze(), active=self._hero, reaching=self._reaching, bindings=self._bindings
        )
        return play, self.world.events

    @property
    def _here(self) -> Cell:
        return self.world.heroes[self._hero]

    def _refuse(self, reason: Refusal) -> None:
        self.world.events.append(Refused(self.world.beat, reason))

    def _go(self, aim: Aim | None) -> None:
        if aim is None or self.world.is_solid(aim.target):
            self._refuse(Refusal.BLOCKED)
        else:
            self.world.move_hero(self._hero, aim.target, aim.motion)

    def _go_up(self) -> None:
        if aim := aim_up(self.world, self._here):
            self._go(aim)
        else:
            self._reaching = True
            self.world.events.append(Reached(0, self._hero))

    def _go_sideways(self, columns: int) -> None:
        world = self.world
        aim = aim_sideways(world, self._here, columns, reaching=self._was_reaching)
        ahead, behind = (self._here.shifted(columns=n * columns) for n in (1, 2))
        if world.is_solid(aim.target) and world.has_stone(ahead) and not world.is_solid(behind):
            world.move_piece(ahead, behind, Motion.PUSH)
            aim = Aim(ahead, Motion.PUSH)
        self._go(aim)

    def _activate(self) -> None:
        switch = self._here
        if self.world.ground_at(switch) not in SWITCHES:
            self._refuse(Refusal.NO_SWITCH)
        elif (binding := self._bindings.get(switch)) is None:
            self._refuse(Refusal.NO_BINDING)
        elif any([self._toggle(binding.source), self._teleport(binding), self._run_lift(binding)]):
            # The lever's fate is known last, but it is seen to move first.
            self.world.reverse(switch)
            self.world.events.insert(0, replace(self.world.events.pop(), beat=0))
        else:
            self._refuse(Refusal.NO_EFFECT)

    def _toggle(self, cell: Cell) -> bool:
        if self.world.ground_at(cell) not in VALVES | BRIDGES or cell in self.world.pieces:
            return False
        self.world.reverse(cell)
        self.world.disturb(cell)
        return True

    def _teleport(self, binding: Binding) -> bool:
        source, target = binding.source, binding.target
        if self.world.ground_at(source) != Tile.TELEPORT or self.world.is_solid(target):
            return False
        self.world.move_loose(source, target, Motion.TELEPORT)
        return True

    def _run_lift(self, binding: Binding) -> bool:
        source = binding.source
        if self.world.pieces.get(source) is not Tile.LIFT:
            return False
        lift = self._drive_lift(source, binding.target.row)
        if lift.row != binding.target.row:
            lift = self._drive_lift(lift, source.row)
        if lift == source:
            return False
        if self.world.ground_at(self._here) in SWITCHES:
            way_back = Binding(lift, source)
            self._bindings = {**self._bindings, self._here: way_back}
            self.world.events.append(Rebound(self.world.beat, self._here, way_back))
        return True

    def _drive_lift(self, lift: Cell, row: int) -> Cell:
        """Move a lift toward a row as far as it will go, and say where it stopped."""
        world = self.world
        while lift.row != row and not world.game_over:
            if row < lift.row:
                target = lift.above
                carries = world.has_stone(target) and not world.is_solid(target.above)
                if world.is_solid(target) and not carries:
                    break
                world.move_loose(target, target.above, Motion.LIFT)
                world.move_piece(lift, target, Motion.LIFT)
            else:
                target = lift.below
                if world.is_solid(target):
                    break
                world.move_piece(lift, target, Motion.LIFT)
                world.move_loose(lift.above, lift, Motion.LIFT)
            world.disturb(lift.above, target.above)
            world.settle()
            lift = target
        return lift
