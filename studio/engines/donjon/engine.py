"""The engine that the API offers."""

from studio.engines.donjon.compiler.binding.expressions import Expression, bind_expression
from studio.engines.donjon.runtime.engine import Interpreter
from studio.engines.donjon.runtime.state import State


class Engine(Interpreter):
    """Plays a story, and evaluates what an author asks of a game, which takes the compiler."""

    def expression(self, text: str) -> Expression:
        """Compile a condition or a value in the story's language, or raise `ProblemError`."""
        return bind_expression(self.story, text)

    def evaluate(self, state: State, expression: Expression) -> bool | int | float | str | None:
        return self.value_in(state, expression.node)
