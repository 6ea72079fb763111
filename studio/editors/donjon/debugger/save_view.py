"""What a save holds besides its steps, and how its scenario differs from the open story."""

from __future__ import annotations

from collections import Counter
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.editors.donjon import names
from studio.editors.donjon.debugger.detail import DetailView
from studio.editors.donjon.debugger.diff_text import diff_html, report_browser
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import Difference, scenario_differences
from studio.engines.donjon.saves import Layout, version_name
from studio.shell.i18n import translate
from studio.shell.theme import colours
from studio.shell.widgets.layouts import column

_LAYOUTS = {
    Layout.GAME: QT_TRANSLATE_NOOP("donjon", "Save, as the game writes it"),
    Layout.MANUAL: QT_TRANSLATE_NOOP("donjon", "Save, as the manual describes it"),
    Layout.RECORDING: QT_TRANSLATE_NOOP("donjon", "Recording"),
    Layout.TEST: QT_TRANSLATE_NOOP("donjon", "Recording, in the layout of version 3.6"),
    Layout.OCTOBER_2024: QT_TRANSLATE_NOOP("donjon", "Save, in the layout of October 2024"),
    Layout.COMMANDS: QT_TRANSLATE_NOOP("donjon", "Save, in the layout of version 2"),
    Layout.PLAIN_TEXT: QT_TRANSLATE_NOOP("donjon", "Plain list of commands"),
}
_DIFFERENCES_SHOWN = 100


class SaveView(DetailView):
    """Each difference of the scenario is a link to its line in the open story."""

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        session.moved.disconnect(self.invalidate)
        self.against = QComboBox()
        self.against.addItems([self.tr("The open story"), self.tr("The save's own scenario")])
        self._chooser = QWidget()
        form = QFormLayout(self._chooser)
        form.setContentsMargins(8, 4, 4, 4)
        form.addRow(self.tr("Replay against:"), self.against)
        self.text = report_browser(self.tr("About the save"))
        self._differences: list[Difference] = []
        column(self, self._chooser, self.text).setStretch(1, 1)
        self.setFocusProxy(self.text)
        self.against.activated.connect(self._choose)
        self.text.anchorClicked.connect(self._follow)
        for signal in (session.document_changed, session.save_changed, session.builds_changed):
            signal.connect(self.invalidate)

    def refresh(self) -> None:
        session = self.session
        self._chooser.setVisible(session.embedded is not None)
        self.against.setCurrentIndex(int(session.uses_embedded))
        muted = colours().muted
        rows = "".join(
            f'<tr><td style="color: {muted}; padding-right: 10px">{escape(label)}</td>'
            f"<td>{escape(value)}</td></tr>"
            for label, value in self._facts()
            if value
        )
        scrolled = self.text.verticalScrollBar().value()
        self.text.setHtml(f"<table>{rows}</table>{self._scenario_html()}")
        self.text.verticalScrollBar().setValue(scrolled)

    def _facts(self) -> list[tuple[str, str]]:
        session, save = self.session, self.session.save
        kinds = Counter(entry.step.kind for entry in save.entries)
        steps = [f"{names.kind_name(k)} × {kinds[k]}" for k in names.STEP_KINDS if kinds[k]]
        pending = [
            self.tr("{routine} in {milliseconds} ms").format(
                routine=each.routine, milliseconds=each.milliseconds
            )
            for each in save.pending_routines
        ]
        not_restored = self.tr("{routines} (not restored: a replay starts no timer)")
        own = session.embedded.story.about.get("version") if session.embedded else None
        return [
            (self.tr("Format"), translate(_LAYOUTS[save.layout])),
            (self.tr("Donjon FI version"), version_name(save.version) if save.version else ""),
            (self.tr("Story version"), save.story_version or own or ""),
            (self.tr("Steps"), ", ".join(steps)),
            (self.tr("Time zone"), save.timezone or ""),
            (
                self.tr("Pending routines"),
                not_restored.format(routines=", ".join(pending)) if pending else self.tr("None"),
            ),
            (self.tr("Scenario"), self.tr("In the file") if save.scenario else ""),
        ]

    def _scenario_html(self) -> str:
        embedded, story = self.session.embedded, self.session.story
        self._differences = []
        if embedded is None or story is None:
            return ""
        self._differences = scenario_differences(embedded, story)
        if not self._differences:
            return f"<p>{escape(self.tr('Its scenario is the same as the open story.'))}</p>"
        count = len(self._differences)
        title = self.tr("%n difference(s) from its scenario to the open story", "", count)
        return f"<p><b>{escape(title)}</b></p>" + "".join(
            f'<a href="#{number}">{escape(self.place_of(each.span))}</a>' + diff_html(each.words)
            for number, each in enumerate(self._differences[:_DIFFERENCES_SHOWN])
        )

    def _choose(self, index: int) -> None:
        self.session.use_embedded(index == 1)

    def _follow(self, link: QUrl) -> None:
        self.show_source(self._differences[int(link.fragment())].span)
