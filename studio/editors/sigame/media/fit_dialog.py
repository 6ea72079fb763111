"""Asks which limits to fit, and shows what that will change."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHeaderView,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from studio.core.limits import MEGABYTE
from studio.editors.sigame.common.units import kind_icon, size_text
from studio.editors.sigame.dialogs.size import resize_within_screen
from studio.engines.sigame import MediaFile, Package
from studio.engines.sigame.limits import packed_size, size_limit
from studio.engines.sigame.media import KINDS, Task, plan_fit, remove_media, unused
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import plain_label


@dataclass(frozen=True, slots=True)
class FitPlan:
    """The package once tidied, and what is then left to do."""

    package: Package
    tasks: list[Task]
    limit: int


class FitDialog(QDialog):
    """`merged` is the package without its duplicate files, which costs nothing and comes first."""

    def __init__(self, package: Package, merged: Package, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Fit the limits"))
        self._package, self._merged = package, merged
        self.limit = QSpinBox(minimum=1, maximum=2000, value=size_limit(package) // MEGABYTE)
        self.limit.setSuffix(self.tr(" MB"))
        self.quality = QCheckBox(self.tr("Bring each file within &quality control"))
        self.quality.setToolTip(self.tr("Images to 1 MB, MP3 or Opus to 5 MB, MP4 to 10 MB"))
        self.quality.setChecked(package.quality_control)
        self.drop_unused = QCheckBox(self.tr("Remove &unused files"))
        self.drop_unused.setEnabled(bool(unused(merged)))
        self.changes = QTreeWidget()
        self.changes.setRootIsDecorated(False)
        self.changes.setUniformRowHeights(True)
        self.changes.setAccessibleName(self.tr("Planned changes"))
        self.changes.setHeaderLabels([self.tr("File"), self.tr("Now"), self.tr("Afterwards")])
        self.changes.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.changes.header().setStretchLastSection(False)
        self.changes.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.changes.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        ViewHint(self.changes, self.tr("No file needs to change."))
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._ok = buttons.button(standard.Ok)
        self._ok.setText(self.tr("Fit"))
        summary = self.tr(
            "The package takes {size}. Of these files, only as many shrink as it takes."
        )
        label = plain_label(summary.format(size=size_text(packed_size(package))), wrap=True)
        column(self, label, self._make_form(), self.changes, buttons, margin=12, spacing=8)
        self.limit.valueChanged.connect(self._replan)
        self.quality.toggled.connect(self._replan)
        self.drop_unused.toggled.connect(self._replan)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._replan()
        resize_within_screen(self, 580, 460)

    def _make_form(self) -> QWidget:
        holder = QWidget()
        form = QFormLayout(
            holder, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint
        )
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("Package &limit:"), self.limit)
        form.addRow(self.quality)
        form.addRow(self.drop_unused)
        return holder

    def _replan(self) -> None:
        package, limit = self._merged, self.limit.value() * MEGABYTE
        idle = unused(package) if self.drop_unused.isChecked() else []
        if idle:
            package = remove_media(package, [file.key for file in idle])
        tasks = plan_fit(package, limit, quality_control=self.quality.isChecked())
        self.plan = FitPlan(package, tasks, limit)
        self.changes.clear()
        for task in sorted(tasks, key=lambda task: -task.file.blob.size):
            most = task.recipe.max_bytes or 0
            shrunk = self.tr("at most {size}").format(size=size_text(most))
            self._list(task.file, shrunk if most < task.file.blob.size else self.tr("converted"))
        for file in idle:
            self._list(file, self.tr("removed as unused"))
        kept = {file.key for file in self._merged.media}
        for file in self._package.media:
            if file.key not in kept:
                self._list(file, self.tr("merged with its duplicate"))
        self._ok.setEnabled(self.changes.topLevelItemCount() > 0)

    def _list(self, file: MediaFile, outcome: str) -> None:
        item = QTreeWidgetItem(self.changes, [file.name, size_text(file.blob.size), outcome])
        item.setIcon(0, kind_icon(KINDS[file.folder]))
