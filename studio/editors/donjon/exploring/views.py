"""The explorer's verdict bar, and the two views that it adds to the inspector."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from studio.core.problems import TextPlace
from studio.editors.donjon.exploring.controller import ExplorerController
from studio.editors.donjon.session import DebugSession
from studio.editors.donjon.source_links import SourceLinks
from studio.engines.donjon.explorer import SourcePlace
from studio.shell.actions import Entry, make_action
from studio.shell.verdict_bar import VerdictBar
from studio.shell.widgets.lazy_page import LazyPage

if TYPE_CHECKING:
    from studio.editors.donjon.exploring.chart_view import ChartView
    from studio.editors.donjon.exploring.report_view import ReportView


class ExplorerViews(QObject):
    def __init__(
        self, explorer: ExplorerController, session: DebugSession, links: SourceLinks
    ) -> None:
        super().__init__(explorer)
        self._explorer, self._session, self._links = explorer, session, links
        inspector = links.inspector
        self.report, self.chart = LazyPage(self._make_report), LazyPage(self._make_chart)
        inspector.panel.addTab(self.report, self.tr("Exploration"))
        inspector.panel.addTab(self.chart, self.tr("Puzzles"))
        show_report, show_chart = (
            partial(inspector.bring_up, v) for v in (self.report, self.chart)
        )
        self.bar = VerdictBar(
            explorer.search,
            explorer.summary,
            watch=explorer.play_foremost,
            save=self._save_foremost,
            details=show_report,
        )
        self.bar.continue_action.setShortcut("Ctrl+Shift+X")  # F6 goes to the command line
        action = partial(make_action, inspector)
        self.entries: list[Entry] = [
            action(
                self.tr("Endings and dead ends"), show_report, icon="footprints", shortcut="Ctrl+5"
            ),
            action(self.tr("Puzzle dependency chart"), show_chart, icon="branches"),
            explorer.automatic_action,
        ]

    def _make_report(self) -> ReportView:
        from studio.editors.donjon.exploring.report_view import ReportView

        view = ReportView(self._explorer)
        view.source_requested.connect(self._show_source)
        return view

    def _make_chart(self) -> ChartView:
        from studio.editors.donjon.exploring.chart_view import ChartView

        view = ChartView(self._explorer)
        view.source_requested.connect(self._show_source)
        return view

    def _show_source(self, source: SourcePlace) -> None:
        """The focus stays in the view, so that the keys can go on to the next finding."""
        if (document := self._links.document_at(source.path)) is not None:
            start = TextPlace(source.place.line, source.place.column)
            self._links.inspector.sources.show_document(document, start)

    def _save_foremost(self) -> None:
        self._explorer.play_foremost()
        playback = self._session.playback
        if playback.hooks.save is not None:
            playback.hooks.save(playback.branch)
