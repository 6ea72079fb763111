"""Lists a file's earlier versions, and shows how each differs from the file."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHeaderView,
    QSplitter,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from studio.core.file_errors import problem_of
from studio.core.file_system import path_key
from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.core.versions.differences import DiffLine, differences
from studio.core.versions.inbox import Reason
from studio.core.versions.store import Version, VersionStore
from studio.shell.i18n import translate
from studio.shell.jobs import ThreadJob
from studio.shell.window.difference_view import DifferenceView

LineReader = Callable[[Path], list[str]]


class VersionAction(Enum):
    OPEN_COPY = auto()
    RESTORE = auto()


class VersionsDialog(QDialog):
    """Once it is accepted, `action` says what to do with `version`."""

    def __init__(
        self,
        parent: QWidget,
        versions: Sequence[Version],
        current: Path | None,
        reader_for: Callable[[Path], LineReader],
    ) -> None:
        """The versions come latest first. Those of the `current` file are shown at first."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Earlier versions"))
        self.action = VersionAction.OPEN_COPY
        self._reader_for = reader_for
        self._by_file: dict[str, list[Version]] = {path_key(current): []} if current else {}
        self.files = QComboBox(minimumContentsLength=30)
        self.files.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._list_files(versions, current)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(self.windowTitle())
        self.list.setHeaderLabels([self.tr("Written"), self.tr("Size"), self.tr("Replaced by")])
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.difference = DifferenceView()
        self._job = ThreadJob(self)
        self._job.finished.connect(self.difference.show_lines)
        self._job.failed.connect(self._show_failure)
        self._lay_out()
        self.files.currentIndexChanged.connect(self._list_versions)
        self.list.currentItemChanged.connect(self._compare)
        self.finished.connect(self._job.cancel)
        self._list_versions()

    @property
    def version(self) -> Version | None:
        row = self.list.currentIndex().row()
        return self._by_file[self.files.currentData()][row] if row >= 0 else None

    def _list_files(self, versions: Sequence[Version], current: Path | None) -> None:
        keys = {path: path_key(path) for path in {version.path for version in versions}}
        for version in versions:
            self._by_file.setdefault(keys[version.path], []).append(version)
        for key, found in self._by_file.items():
            path = found[0].path if found else current or Path()
            self.files.addItem(f"{path.name}  ({path.parent})", key)

    def _lay_out(self) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        role = QDialogButtonBox.ButtonRole.ActionRole
        self._open = buttons.addButton(self.tr("&Open a copy"), role)
        self._open.setToolTip(self.tr("Write this version beside the file, and open it."))
        self._open.clicked.connect(partial(self._choose, VersionAction.OPEN_COPY))
        self._restore = buttons.addButton(self.tr("&Restore"), role)
        self._restore.setToolTip(
            self.tr("Put this version in the file. What it replaces becomes an earlier version.")
        )
        self._restore.clicked.connect(partial(self._choose, VersionAction.RESTORE))
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        splitter.addWidget(self.list)
        splitter.addWidget(self.difference)
        splitter.setSizes([400, 580])
        form = QFormLayout()
        form.addRow(self.tr("&File:"), self.files)
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addWidget(splitter, 1)
        layout.addWidget(buttons)
        self._open.setDefault(True)
        self.list.setFocus()
        self.resize(1000, 540)

    def _list_versions(self) -> None:
        reasons = {
            Reason.SAVE: self.tr("a save"),
            Reason.RELOAD: self.tr("a reload"),
            Reason.COMMAND: self.tr("a command"),
        }
        self.list.clear()
        locale = QLocale()
        for version in self._by_file.get(self.files.currentData(), ()):
            time = QDateTime.fromSecsSinceEpoch(int(version.written))
            written = locale.toString(time, "d MMM yyyy, HH:mm:ss")
            size = locale.formattedDataSize(
                version.size, 1, QLocale.DataSizeFormat.DataSizeTraditionalFormat
            )
            QTreeWidgetItem(self.list, [written, size, reasons[version.reason]])
        if (latest := self.list.topLevelItem(0)) is not None:
            self.list.setCurrentItem(latest)
        else:
            self._compare()

    def _compare(self) -> None:
        version = self.version
        for button in (self._open, self._restore):
            button.setEnabled(version is not None)
        if version is None:
            self._job.cancel()
            self.difference.show_note(
                self.tr("No earlier version is kept. There will be one once the file is replaced.")
            )
        else:
            self.difference.show_note(self.tr("Comparing…"))
            self._job.start(partial(_compare, version, self._reader_for(version.path)))

    def _show_failure(self, error: Exception) -> None:
        text = self.tr("The versions cannot be compared. {cause}")
        self.difference.show_note(text.format(cause=translate(problem_of(error).message)))

    def _choose(self, action: VersionAction) -> None:
        self.action = action
        self.accept()


def _compare(version: Version, read_lines: LineReader, progress: Progress) -> list[DiffLine]:
    with TemporaryDirectory(prefix="triptych-", ignore_cleanup_errors=True) as folder:
        copy = Path(folder, version.path.name)
        VersionStore().extract(version, copy, progress, with_media=False)
        earlier = read_lines(copy)
    try:
        later = read_lines(version.path)
    except ProblemError:  # the file is gone or ruined, and so holds nothing of this version
        later = []
    return differences(earlier, later)
