"""Asks what a new package starts from."""

from pathlib import Path

from PySide6.QtCore import QFile, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSpinBox,
    QWidget,
)

from studio.editors.sigame import PACKAGE_TYPE
from studio.engines.sigame.editing import templates
from studio.engines.sigame.editing.templates import Layout
from studio.engines.sigame.media import safe_name
from studio.shell import dialogs
from studio.shell.actions import make_action
from studio.shell.icons import icon
from studio.shell.storage import user_path
from studio.shell.widgets.plain_text import plain_label

_VISIBLE_STARTS = 6


def template_path(name: str) -> Path:
    """Where a template of the user's is kept. It is an ordinary package."""
    return _template_folder() / safe_name(name.replace("/", " ") + PACKAGE_TYPE.suffixes[0])


def _template_folder() -> Path:
    return user_path("sigame", "templates")


class NewPackageDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("New SIGame package"))
        self.name, self.author, self.starts = QLineEdit(), QLineEdit(), QListWidget()
        self.sizes = {
            "rounds": QSpinBox(minimum=0, maximum=50),
            "themes": QSpinBox(minimum=1, maximum=30),
            "questions": QSpinBox(minimum=1, maximum=30),
            "base_price": QSpinBox(minimum=0, maximum=1_000_000, singleStep=100),
            "final_themes": QSpinBox(minimum=0, maximum=30),
        }
        self.sizes["final_themes"].setSpecialValueText(self.tr("No final"))
        self._starts: list[Layout | Path] = []
        self._total = plain_label(muted=True)
        self._lay_out()
        self._list_starts()  # only in the dialog does the list have its style's padding
        for size in self.sizes.values():
            size.valueChanged.connect(self._show_total)
        self._forget = make_action(
            self.starts,
            self.tr("Delete the template…"),
            self._delete_template,
            shortcut="Del",
            local=True,
        )
        self.starts.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.starts.currentRowChanged.connect(self._show_start)
        self.starts.itemDoubleClicked.connect(self.accept)
        self.starts.setCurrentRow(0)

    @property
    def start(self) -> Layout | Path:
        """A size, or the file of a template."""
        chosen = self._starts[self.starts.currentRow()]
        if isinstance(chosen, Path) or chosen is templates.EMPTY:
            return chosen
        return Layout(**{name: size.value() for name, size in self.sizes.items()})

    def _list_starts(self) -> None:
        starts: list[tuple[str, str, Layout | Path]] = [
            ("table", self.tr("Classic, or any size"), templates.CLASSIC),
            ("list", self.tr("Collection of themes"), templates.THEME_COLLECTION),
            ("new", self.tr("Empty"), templates.EMPTY),
            *(("file", path.stem, path) for path in sorted(_template_folder().glob("*.siq"))),
        ]
        for icon_name, title, start in starts:
            self.starts.addItem(QListWidgetItem(icon(icon_name), title))
            self._starts.append(start)
        self.starts.ensurePolished()
        rows = self.starts.sizeHintForRow(0) * min(len(starts), _VISIBLE_STARTS)
        self.starts.setFixedHeight(rows + 2 * self.starts.frameWidth())
        # Wide enough for the built-in starts in any language; a template's long name is elided.
        letters = self.fontMetrics()
        widest = max(letters.horizontalAdvance(title) for _, title, _ in starts[:3])
        self.starts.setMinimumWidth(widest + 4 * letters.height())
        self.starts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def _lay_out(self) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(self.tr("Create"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(
            True
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QFormLayout(self)
        layout.addRow(self.tr("&Name"), self.name)
        layout.addRow(self.tr("&Author"), self.author)
        layout.addRow(self.tr("&Start from"), self.starts)
        layout.addRow(self.tr("&Rounds"), self.sizes["rounds"])
        layout.addRow(self.tr("&Themes in a round"), self.sizes["themes"])
        layout.addRow(self.tr("&Questions in a theme"), self.sizes["questions"])
        layout.addRow(self.tr("&Lowest price"), self.sizes["base_price"])
        layout.addRow(self.tr("Themes in the &final"), self.sizes["final_themes"])
        layout.addRow("", self._total)
        layout.addRow(buttons)

    def _show_start(self, row: int) -> None:
        start = self._starts[row]
        for name, size in self.sizes.items():
            size.setEnabled(isinstance(start, Layout) and start is not templates.EMPTY)
            if isinstance(start, Layout):
                size.setValue(getattr(start, name))
        self._forget.setEnabled(isinstance(start, Path))
        self._show_total()

    def _show_total(self) -> None:
        start = self.start
        count = (
            self.tr("%n question(s)", "", start.question_count) if isinstance(start, Layout) else ""
        )
        self._total.setText(count)

    def _delete_template(self) -> None:
        row, path = self.starts.currentRow(), self.start
        if not isinstance(path, Path):
            return
        question = self.tr("Delete the template “{name}”?").format(name=path.stem)
        if dialogs.confirm(self, question, "", self.tr("Delete")) and QFile.remove(str(path)):
            self.starts.setCurrentRow(0)
            self.starts.takeItem(row)
            del self._starts[row]
