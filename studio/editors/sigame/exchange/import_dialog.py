"""Shows what an import will bring, before it changes anything."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QSplitter,
    QTableView,
    QWidget,
)

from studio.core.file_errors import problem_of
from studio.core.problems import ProblemError, TextPlace, has_errors
from studio.core.progress import CancelledError, Progress
from studio.core.text import CODE_PAGES, handling_guesses
from studio.editors.sigame.dialogs.size import resize_within_screen
from studio.editors.sigame.exchange.column_mapping import ColumnMapping
from studio.editors.sigame.exchange.import_rows import Column, ImportRowsModel, problems_text
from studio.editors.sigame.exchange.source_editor import SourceEditor
from studio.engines.sigame import Package, Script
from studio.engines.sigame.exchange import Imported, ImportSource, import_source
from studio.shell.i18n import describe
from studio.shell.jobs import ThreadJob, run_in_thread
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_TABLE_DIGITS = 82
_TYPING_PAUSE_MS = 200
_WIDTHS = {Column.PLACE: 9, Column.ROUND: 11, Column.THEME: 14, Column.PRICE: 7, Column.ANSWER: 16}
"""In digits. The other columns share what is left."""


class ImportDialog(QDialog):
    """The source can be corrected here, which never changes its file, or in another program."""

    def __init__(
        self,
        title: str,
        load: Callable[[], ImportSource],
        scenarios: Mapping[str, Script],
        package: Package,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.imported = Imported(Package(), ())
        self._load, self._scenarios, self._source = load, scenarios, ImportSource()
        self.source, self.mapping = SourceEditor(), ColumnMapping()
        self._job = ThreadJob(self)
        self.banner = Banner(closable=False)
        self.rows = ImportRowsModel(self)
        self.table = self._make_table()
        self._hint = ViewHint(self.table, "")
        self.explanation = plain_label(wrap=True)
        self.only_problems = QCheckBox(self.tr("&Only rows with problems"))
        self.destination = QComboBox()
        self.destination.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.destination.setMinimumContentsLength(28)
        self.destination.addItem(self.tr("As new rounds"))
        for index, round_ in enumerate(package.rounds):
            text = self.tr("As themes of “{round}”").format(round=round_.name)
            self.destination.addItem(text, index)
        self.encoding = QComboBox()
        self.encoding.setAccessibleName(self.tr("Encoding"))
        self.encoding.setToolTip(
            self.tr("The encoding was guessed. Change it if the text is garbled.")
        )
        for name in CODE_PAGES:
            self.encoding.addItem(name.upper(), name)
        self.encoding.setCurrentIndex(-1)
        self.encoding.activated.connect(self._choose_encoding)
        self._chosen_encoding: str | None = None
        label, choices = QLabel(self.tr("&Add:")), QWidget()
        label.setBuddy(self.destination)
        line = row(choices, self.only_problems, self.encoding, label, self.destination, spacing=8)
        line.insertStretch(2)
        self._left, panes = QSplitter(Qt.Orientation.Vertical), QSplitter(childrenCollapsible=False)
        self._left.addWidget(self.source)
        self._left.addWidget(self.mapping)
        panes.addWidget(self._left)
        panes.addWidget(self.table)
        panes.setSizes([3600, 6400])
        self.table.setMinimumWidth(_TABLE_DIGITS * self.fontMetrics().horizontalAdvance("0"))
        widgets = (self.banner, panes, self.explanation, choices, self._make_buttons())
        column(self, *widgets, margin=12, spacing=8).setStretchFactor(panes, 1)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._read_corrected)
        self.source.textChanged.connect(self._await_correction)
        self.mapping.changed.connect(self._map_columns)
        self._job.finished.connect(self._show)
        self._job.failed.connect(self._show_failure)
        self.finished.connect(self._stop)
        self.only_problems.toggled.connect(self._show_rows)
        self.table.selectionModel().currentRowChanged.connect(self._explain)
        resize_within_screen(self, 1240, 620)

    @property
    def round_index(self) -> int | None:
        """The round that takes the themes; None if the rounds come as they are."""
        index: int | None = self.destination.currentData()
        return index

    def reload(self) -> bool:
        """False if the user cancelled the reading."""
        waiting = self if self.isVisible() else self.parentWidget() or self
        guesses: list[str] = []
        load = partial(_load_in, self._load, self._chosen_encoding, guesses)
        self._source = ImportSource()
        self.mapping.show_columns(())
        try:
            self._source = run_in_thread(waiting, self.windowTitle(), load)
            self._show(run_in_thread(waiting, self.windowTitle(), self._reading()))
        except CancelledError:
            return False
        except ProblemError as error:
            self._show_failure(error)
        with QSignalBlocker(self.source):
            self.source.setPlainText(self._source.text)
        self.source.setVisible(self._source.workbook is None)
        self.encoding.setVisible(bool(guesses))
        self.encoding.setCurrentIndex(self.encoding.findData(guesses[0]) if guesses else -1)
        return True

    def _reading(self) -> Callable[[Progress], Imported]:
        return partial(import_source, self._source, scenarios=self._scenarios)

    def _await_correction(self) -> None:
        """What is shown is out of date, and so cannot be imported."""
        self._job.cancel()
        self.import_button.setEnabled(False)
        self._typing.start()

    def _map_columns(self) -> None:
        self._source = replace(self._source, columns=self.mapping.columns)
        self._await_correction()

    def _read_corrected(self) -> None:
        self._source = replace(
            self._source, text=self.source.document().toRawText().replace("\u2029", "\n")
        )
        self._job.start(self._reading())

    def _stop(self) -> None:
        self._typing.stop()
        self._job.close()

    def _show_failure(self, error: Exception) -> None:
        self._show(Imported(Package(), ()))
        self.banner.show_message(describe(problem_of(error)), Tone.ERROR)

    def _show(self, imported: Imported) -> None:
        self.imported = imported
        self._summarise()
        self.source.show_roles(imported.roles)
        if self._source.columns is None:
            self.mapping.show_columns(imported.columns)
        self.mapping.setVisible(bool(self.mapping.boxes))
        count = sum(1 for _ in imported.package.questions())
        self.import_button.setText(self.tr("Import %n question(s)", "", count))
        self.import_button.setEnabled(count > 0)
        self._show_rows()

    def _choose_encoding(self) -> None:
        self._chosen_encoding = self.encoding.currentData()
        self.reload()

    def _make_table(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setAccessibleName(self.tr("Rows to import"))
        table.setModel(self.rows)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        header, digit = table.horizontalHeader(), table.fontMetrics().horizontalAdvance("0")
        header.setHighlightSections(False)
        header.setMinimumSectionSize(7 * digit)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for index in Column:
            if index in _WIDTHS:
                header.resizeSection(
                    index, max(_WIDTHS[index] * digit, header.sectionSizeHint(index))
                )
            else:
                header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
        return table

    def _make_buttons(self) -> QDialogButtonBox:
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.import_button = buttons.button(standard.Ok)
        self.reload_button = buttons.addButton(
            self.tr("&Read again"), QDialogButtonBox.ButtonRole.ResetRole
        )
        self.reload_button.setToolTip(self.tr("After you have fixed the source in another program"))
        self.reload_button.clicked.connect(self.reload)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _summarise(self) -> None:
        troubled = [each for each in self.imported.rows if each.problems]
        failed = sum(has_errors(each.problems) for each in troubled)
        doubtful = len(troubled) - failed
        sentences = [
            self.tr("%n row(s) with errors will be left out.", "", failed) if failed else "",
            self.tr("%n row(s) have warnings.", "", doubtful) if doubtful else "",
        ]
        tone = Tone.ERROR if failed else Tone.WARNING if doubtful else Tone.SUCCESS
        self.banner.show_message(" ".join(sentences).strip() or self.tr("Every row is fine."), tone)

    def _show_rows(self) -> None:
        rows = self.imported.rows
        troubled = [each for each in rows if each.problems]
        self.rows.show_rows(troubled if self.only_problems.isChecked() else rows)
        self.table.setColumnHidden(Column.PROBLEM, not troubled)
        self._hint.setText(self.tr("No row has a problem.") if rows else self._layouts())
        if first := next((each for each in troubled if has_errors(each.problems)), None):
            self.table.selectRow(self.rows.rows.index(first))
        self._explain()

    def _layouts(self) -> str:
        return self.tr(
            "A table has the columns Round, Theme, Price, Question and Answer.\n\n"
            "A text looks like this:\nTheme: Birds\n10. Which is the largest?\nAnswer: The ostrich"
        )

    def _explain(self) -> None:
        index = self.table.currentIndex()
        place = self.rows.rows[index.row()].place if index.isValid() else None
        if isinstance(place, TextPlace) and self.table.hasFocus():
            self.source.go_to_line(place.line)
        self.explanation.setText(
            problems_text(self.rows.rows[index.row()]) if index.isValid() else ""
        )


def _load_in(
    load: Callable[[], ImportSource], encoding: str | None, used: list[str], _progress: Progress
) -> ImportSource:
    """Read with `encoding` in place of a guess, and note in `used` what stood for each guess."""

    def choose(_path: object, guess: str) -> str:
        used.append(encoding or guess)
        return used[-1]

    with handling_guesses(choose):
        return load()
