"""The levels of one set, filled in the background."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from studio.editors.zwadrax.sets.cards import Card, fingerprints_of, read_card
from studio.editors.zwadrax.solving.findings import points_of
from studio.editors.zwadrax.solving.solver import Solver
from studio.editors.zwadrax.solving.study import Game
from studio.engines.zwadrax import Budget, Solvability
from studio.engines.zwadrax.analysis import Rating, rate
from studio.engines.zwadrax.sets import LevelSet, solutions_in
from studio.shell.i18n import describe
from studio.shell.jobs import SlicedJob, Slices
from studio.shell.models import Index
from studio.shell.search import SearchController
from studio.shell.widgets.plain_text import plain_tooltip

_ROLE = Qt.ItemDataRole
_BUDGET = Budget(seconds=10, shorten=False)
_PROBLEMS_IN_A_TIP = 5


class CardStatus(NamedTuple):
    """A level's verdict, in words and as an icon in one of the theme's colours."""

    text: str
    icon: str
    colour: str


class LevelsModel(QAbstractListModel):
    def __init__(self, solver: Solver, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cards: list[Card] = []
        self._may_solve = False
        self._solving: Card | None = None
        self._reader = SlicedJob(self)
        self._reader.finished.connect(self._solve_next)
        self._search = solver.new_search(_BUDGET, self)
        self._search.changed.connect(self._take_verdict)
        self._rater: SearchController[Game, Rating] = solver.new_task(
            lambda game: partial(rate, game.level, _BUDGET, [game.keys]), self
        )
        self._rater.changed.connect(self._take_rating)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self._cards)

    def show_set(self, level_set: LevelSet | None) -> None:
        """List a set's levels, keeping what is known of those whose files have not changed."""
        paths = level_set.levels() if level_set else []
        solutions = solutions_in(level_set.folder) if level_set else {}
        self._stop_solving()
        if paths != [card.path for card in self._cards]:
            known = {card.path: card for card in self._cards}
            self.beginResetModel()
            self._cards = [known.get(path) or Card(path) for path in paths]
            self.endResetModel()
        self._reader.start(self._read_all(solutions))

    def set_solving(self, allowed: bool) -> None:
        """The solver is shared, so a page that is not shown leaves it to the others."""
        self._may_solve = allowed
        self._stop_solving()
        self._solve_next()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._cards)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else flags

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        if not index.isValid():
            return None
        card = self._cards[index.row()]
        if role == _ROLE.DisplayRole:
            return card.path.stem
        if role == _ROLE.AccessibleDescriptionRole:
            return f"{self.status(card).text}. {self.summary(card)}"
        if role == _ROLE.ToolTipRole:
            problems = map(describe, card.problems[:_PROBLEMS_IN_A_TIP])
            return plain_tooltip("\n".join((card.path.name, *problems)))
        return None

    def card_at(self, index: Index) -> Card | None:
        return self._cards[index.row()] if index.isValid() else None

    def index_of(self, path: Path) -> QModelIndex:
        return self.index(next((n for n, card in enumerate(self._cards) if card.path == path), -1))

    def status(self, card: Card) -> CardStatus:
        if card.fingerprints and not card.is_playable:
            text = self.tr("Cannot be read") if card.level is None else self.tr("Has errors")
            return CardStatus(text, "error", "error")
        match card.verdict:
            case Solvability.SOLVED:
                return CardStatus(self.tr("Solvable"), "success", "success")
            case Solvability.UNSOLVABLE:
                return CardStatus(self.tr("Proved unsolvable"), "error", "error")
            case Solvability.UNKNOWN:
                return CardStatus(self.tr("Undecided"), "help", "warning")
        return CardStatus(self.tr("Solving…"), "clock", "muted")

    def measures(self, card: Card) -> str:
        if card.rating is None or not card.rating.keys:
            return ""
        text = self.tr("%n move(s) · difficulty {points}", "", len(card.rating.keys))
        return text.format(points=points_of(card.rating))

    def summary(self, card: Card) -> str:
        if card.level is None:
            return ""
        count = len(card.solutions)
        solutions = self.tr("%n solution(s)", "", count) if count else self.tr("no solutions")
        if card.losing:
            return self.tr("%n solution(s) do(es) not win", "", card.losing)
        return f"{card.level.height}×{card.level.width} · {solutions}"

    def _read_all(self, solutions: dict[str, dict[str, Path]]) -> Slices:
        for row, old in enumerate(self._cards):
            own = solutions.get(old.path.stem, {})
            if old.fingerprints != fingerprints_of(old.path, own):
                card = yield from read_card(old.path, own)
                if card.level == old.level:
                    card = replace(card, verdict=card.verdict or old.verdict, rating=old.rating)
                self._put(row, card)
            yield None

    def _solve_next(self) -> None:
        if not self._may_solve or self._reader.is_running:
            return
        card = next((c for c in self._cards if c.is_playable and c.verdict is None), None)
        if card is not None and card.level is not None:
            self._solving = card
            self._search.ask(card.level)
            return
        solved = (each for each in self._cards if each.verdict is Solvability.SOLVED)
        card = next((each for each in solved if each.rating is None), None)
        if card is not None and card.level is not None:
            self._solving = card
            self._rater.ask(Game(card.level, min(card.winning_keys, key=len, default=())))

    def _stop_solving(self) -> None:
        self._solving = None
        self._search.clear()
        self._rater.clear()

    def _take_verdict(self) -> None:
        card, report = self._solving, self._search.answer
        if card is not None and not self._search.is_running:
            self._solving = None
            verdict = Solvability.UNKNOWN if report is None else report.verdict
            self._put(self.index_of(card.path).row(), replace(card, verdict=verdict))
            self._solve_next()

    def _take_rating(self) -> None:
        if (card := self._solving) is not None and not self._rater.is_running:
            self._solving = None
            rating = self._rater.answer or Rating()
            self._put(self.index_of(card.path).row(), replace(card, rating=rating))
            self._solve_next()

    def _put(self, row: int, card: Card) -> None:
        self._cards[row] = card
        self.dataChanged.emit(self.index(row), self.index(row))
