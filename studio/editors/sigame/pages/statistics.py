"""Counts for the package and for each of its rounds."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QShowEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTreeView

from studio.editors.sigame.common import labels
from studio.editors.sigame.common.titles import type_title
from studio.editors.sigame.common.units import size_text
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import MEDIA_FOLDERS
from studio.engines.sigame.editing.statistics import Counts, Statistics, collect_statistics
from studio.shell.jobs import SlicedJob

Measure = tuple[str, Callable[[Counts], int]]
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class StatisticsPage(QTreeView):
    def __init__(self, session: PackageSession) -> None:
        super().__init__()
        self._session, self._model, self._job = session, QStandardItemModel(self), SlicedJob(self)
        self.setModel(self._model)
        self.setAccessibleName(self.tr("Statistics"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setAlternatingRowColors(True)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setDefaultAlignment(_RIGHT)
        self.header().setMinimumSectionSize(5 * self.fontMetrics().height())
        self.header().setMaximumSectionSize(16 * self.fontMetrics().height())
        self.header().setTextElideMode(Qt.TextElideMode.ElideRight)
        self._job.finished.connect(self._show)
        session.package_changed.connect(self._count)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._count()

    def _count(self) -> None:
        if self.isVisible():
            self._job.start_now(collect_statistics(self._session.package))
        else:
            self._job.cancel()

    def _show(self, statistics: Statistics) -> None:
        model, tallies = self._model, (statistics.total, *statistics.rounds)
        names = [
            labels.title(round_, (r,)) for r, round_ in enumerate(self._session.package.rounds)
        ]
        model.clear()
        model.setHorizontalHeaderLabels(["", self.tr("Package"), *names])
        for title, measures in self._sections(statistics.total):
            rows = [
                (name, [_number(count(tally)) for tally in tallies]) for name, count in measures
            ]
            self._add_section(title, rows)
        self._add_section(self.tr("Packed files"), list(self._file_rows()))
        self.expandAll()
        self.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)

    def _add_section(self, title: str, rows: list[tuple[str, list[str]]]) -> None:
        if not rows:
            return
        section = QStandardItem(title)
        font = self.font()
        font.setBold(True)
        section.setFont(font)
        for name, values in rows:
            cells = [QStandardItem(value) for value in values]
            for cell in cells:
                cell.setTextAlignment(_RIGHT)
            section.appendRow([QStandardItem(name), *cells])
        self._model.appendRow(section)

    def _sections(self, total: Counts) -> list[tuple[str, list[Measure]]]:
        def counts(attribute: str, title: Callable[[Any], str]) -> list[Measure]:
            keys = [key for key, _ in getattr(total, attribute).most_common()]
            return [(title(key), partial(_counted, attribute, key)) for key in keys]

        size: list[Measure] = [
            (self.tr("Themes"), lambda tally: tally.themes),
            (self.tr("Questions"), lambda tally: tally.questions),
            (self.tr("Points on offer"), lambda tally: tally.points),
        ]
        credits: list[Measure] = [
            (self.tr("Without an author"), lambda tally: tally.without_author),
            (self.tr("Without a source"), lambda tally: tally.without_source),
        ]
        return [
            (self.tr("Size"), size),
            (self.tr("Progress"), counts("completions", labels.completion_title) + credits),
            (
                self.tr("Types"),
                counts("types", lambda name: type_title(name) if name else self.tr("Default")),
            ),
            (self.tr("Answered by"), counts("answers", labels.answer_kind_title)),
            (self.tr("Questions with"), counts("content", labels.item_title)),
        ]

    def _file_rows(self) -> Iterator[tuple[str, list[str]]]:
        for kind, folder in MEDIA_FOLDERS.items():
            if sizes := [
                file.blob.size for file in self._session.package.media if file.folder == folder
            ]:
                yield f"{labels.item_title(kind)} ({size_text(sum(sizes))})", [_number(len(sizes))]


def _counted(attribute: str, key: object, tally: Counts) -> int:
    return int(getattr(tally, attribute)[key])


def _number(value: int) -> str:
    return QLocale().toString(value) if value else "–"
