"""Plays a package as the official game will, once it is saved."""

from dataclasses import replace

from studio.engines.sigame.model import Question, Round, Storage, Theme
from studio.engines.sigame.official.nearest import nearest_to
from studio.engines.sigame.official.rules import builtin_plan, script_plan
from studio.engines.sigame.play.deletion import Deleters
from studio.engines.sigame.play.game import Game
from studio.engines.sigame.runtime.state import Planned, Player, in_game
from studio.engines.sigame.scripts.library import builtin_script, type_of


class OfficialGame(Game):
    """A `Game` under the official game's rules and default settings."""

    @staticmethod
    def prepare(
        question: Question, theme: Theme, round_: Round
    ) -> tuple[Question, tuple[Planned, ...]]:
        if question.script and question.storage is not Storage.SCRIPT:
            question = nearest_to(question).question
        if question.has_blank_theme:
            question = question.with_param("theme", theme.name)
        if question.script:
            return question, script_plan(question, question.script)
        script = builtin_script(type_of(question, round_))
        if question.type == "forYourself":  # the game knows its steps, but not that it is free
            return question, script_plan(question, script)
        return question, builtin_plan(question, script)

    @staticmethod
    def final_question(theme: Theme) -> Question | None:
        return theme.questions[0] if theme.name and theme.questions else None

    @staticmethod
    def deleters(players: tuple[Player, ...]) -> Deleters:
        """Everybody plays a final that nobody has a positive sum for."""
        if (solvent := Deleters.of(players)).seats:
            return solvent
        sums = sorted((players[player].sum, player) for player in in_game(players))
        return replace(solvent, sums=tuple(sums), seats=(None,) * len(sums))
