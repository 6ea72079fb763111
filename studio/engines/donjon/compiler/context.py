"""What the passes of one compilation share."""

from typing import TypeAlias

from studio.engines.donjon.syntax.reporter import Reporter
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.declarations import RoutineDeclaration
from studio.engines.donjon.world.bound.blocks import Action
from studio.engines.donjon.world.kinds import Kind
from studio.engines.donjon.world.states import StateRules
from studio.engines.donjon.world.things import Element

Referent: TypeAlias = Element | Kind | StateRules | RoutineDeclaration | Action


class CompileContext(Reporter):
    """The problems found so far, and what each name of the author's turned out to mean."""

    def __init__(self) -> None:
        super().__init__()
        self.references: dict[Span, Referent] = {}

    def refer(self, span: Span, referent: Referent) -> None:
        if not span.source.stock:
            self.references[span] = referent
