"""Puts what the solver found out about a level into words."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject

from studio.editors.zwadrax.solving.study import LevelStudy
from studio.engines.zwadrax import HERO_NAMES, SWITCHES, Cell, Key, Level, Survey, analysis
from studio.engines.zwadrax.analysis import Explanation, Needs, PlanStep, Rating
from studio.shell.i18n import translate

# The rows are made again at each answer of the solver, and a plan takes a whole replay.
_plan_of = lru_cache(maxsize=16)(analysis.plan_of)


class Finding(NamedTuple):
    """A row of the details. Choosing it shows its `cell`, and plays its `keys`."""

    text: str
    children: tuple["Finding", ...] = ()
    cell: Cell | None = None
    keys: tuple[Key, ...] = ()
    move: int | None = None
    """The play is shown after this move, instead of being run."""
    removes_piece: bool = False
    """The keys win only once the piece at `cell` is gone."""


class Findings(QObject):
    def of(self, study: LevelStudy) -> tuple[Finding, ...]:
        return tuple(self._all(study, study.level)) if study.level else ()

    def _all(self, study: LevelStudy, level: Level) -> Iterator[Finding]:
        if (move := study.no_return.answer) and (game := study.no_return.question):
            text = self.tr("This play can no longer be won after move {move}.").format(move=move)
            yield Finding(text, keys=game.keys, move=move)
        explanation = study.explanation.answer or Explanation()
        if explanation.survey is not None and explanation.survey.final:
            yield from self._obstacles(level, explanation.survey)
        if explanation.final and explanation.survey is not None and not explanation.remedies:
            yield Finding(self.tr("No single edit was found that makes the level solvable."))
        if study.needs.answer is not None:
            yield from self._spare(level, study.needs.answer)
        if explanation.rating is not None and explanation.rating.final:
            yield self._difficulty(explanation.rating)
        for number, keys in enumerate(explanation.solutions, 1):
            text = self.tr("Plan {number}: %n move(s)", "", len(keys)).format(number=number)
            yield Finding(text, tuple(_rows(_plan_of(level, keys), keys)), keys=keys)

    def _obstacles(self, level: Level, survey: Survey) -> Iterator[Finding]:
        yield Finding(
            self.tr("The spots mark all the cells that each hero can ever reach.")
            if survey.exact
            else self.tr("The spots mark the cells that each hero was seen to reach.")
        )
        yield Finding(self._escapers(survey))
        for cell in sorted(set(level.find(SWITCHES)) - survey.switches):
            text = (
                self.tr("Nobody can ever pull the switch at {cell}.")
                if survey.switches_exact
                else self.tr("Nobody was seen to reach the switch at {cell}.")
            )
            yield Finding(text.format(cell=cell), cell=cell)
        if survey.nearest:
            text = self.tr("Watch the nearest attempt: %n cell(s) short", "", survey.gap)
            yield Finding(text, keys=survey.nearest)

    def _escapers(self, survey: Survey) -> str:
        names = [translate(HERO_NAMES[hero]) for hero in survey.escapers]
        if len(names) > 1:
            return self.tr("Each hero can reach an exit, but they cannot meet there.")
        if names and survey.escapers_exact:
            return self.tr("Only {hero} can reach an exit.").format(hero=names[0])
        if names:
            return self.tr("Only {hero} was seen to reach an exit.").format(hero=names[0])
        if survey.escapers_exact:
            return self.tr("Neither hero can reach an exit.")
        return self.tr("Neither hero was seen to reach an exit.")

    def _spare(self, level: Level, needs: Needs) -> Iterator[Finding]:
        for cell, keys in sorted(needs.spare.items()):
            text = (
                self.tr("The switch at {cell} is not needed.")
                if level.tile_at(cell) in SWITCHES
                else self.tr("The stone at {cell} is not needed.")
            )
            short_cut = needs.short_cuts[cell]
            if short_cut.needs_removal:
                title = self.tr("Remove it, and watch the short cut")
                watch = Finding(title, cell=cell, keys=keys, removes_piece=True)
            else:
                watch = Finding(self.tr("Watch the short cut"), keys=keys)
            steps = _rows(short_cut.plan, () if short_cut.needs_removal else keys)
            yield Finding(text.format(cell=cell), (watch, *steps), cell)
        if needs.final and needs.undecided:
            text = self.tr("Pieces that may or may not be needed: {cells}")
            yield Finding(text.format(cells=", ".join(map(str, sorted(needs.undecided)))))
        elif needs.final and needs.needed and not needs.spare:
            yield Finding(self.tr("Every stone and wire is needed."))

    def _difficulty(self, rating: Rating) -> Finding:
        measures = {
            self.tr("Pushes and pulls in the plan: {count}"): rating.plan_length,
            self.tr("Positions that the solver tried: {count}"): rating.effort,
            self.tr("Fatal turns off the plan: {count}%"): round(100 * rating.dead.share),
        }
        rows = (Finding(text.format(count=QLocale().toString(n))) for text, n in measures.items())
        title = self.tr("Difficulty: {points}").format(points=points_of(rating))
        return Finding(title, tuple(rows))


def points_of(rating: Rating) -> str:
    return QLocale().toString(rating.difficulty, "f", 1)


def _rows(plan: Iterable[PlanStep], keys: tuple[Key, ...]) -> Iterable[Finding]:
    return (
        Finding(translate(step.describe()), cell=step.cell, keys=keys, move=step.move)
        for step in plan
    )
