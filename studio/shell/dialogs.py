"""The questions and file choosers that all editors ask in the same way."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QLocale, QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLabel, QMessageBox, QWidget

from studio.shell.file_types import FileType
from studio.shell.widgets.plain_text import without_mnemonic

Answer = TypeVar("Answer")

_LAST_FOLDER = "files/last_folder"
_NAME_WIDTH = 400


def ask(
    parent: QWidget, question: str, detail: str, answers: Mapping[str, Answer]
) -> Answer | None:
    """The value of the chosen button, or `None` for Cancel. The first button is the default."""
    box = _message_box(parent, QMessageBox.Icon.Question, question, detail)
    buttons = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): text for text in answers}
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(next(iter(buttons)))
    box.exec()
    chosen = next((text for button, text in buttons.items() if button is box.clickedButton()), None)
    box.deleteLater()
    return None if chosen is None else answers[chosen]


def confirm(parent: QWidget, question: str, detail: str, verb: str) -> bool:
    return ask(parent, question, detail, {verb: True}) is not None


def ask_to_save(parent: QWidget, question: str, detail: str) -> int:
    """Save, Discard or Cancel, in the platform's own words and order."""
    button = QMessageBox.StandardButton
    box = _message_box(parent, QMessageBox.Icon.Warning, question, detail)
    box.setStandardButtons(button.Save | button.Discard | button.Cancel)
    if QLocale().language() == QLocale.Language.Russian:  # Qt's own word there means "reject"
        box.button(button.Discard).setText(QCoreApplication.translate("dialogs", "Don’t save"))
    box.setDefaultButton(button.Save)
    answer = box.exec()
    box.deleteLater()
    return answer


def ask_name(parent: QWidget, title: str, name: str = "") -> str | None:
    """What was typed, without its outer spaces; `None` for Cancel or for nothing."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(QCoreApplication.translate("Dialogs", "Name:"))
    dialog.setTextValue(name)
    dialog.resize(_NAME_WIDTH, dialog.sizeHint().height())
    typed = dialog.textValue().strip() if dialog.exec() else ""
    dialog.deleteLater()
    return typed or None


def ask_item(
    parent: QWidget, title: str, prompt: str, items: Sequence[str], first: str | None = None
) -> str | None:
    """One of the items, or `None` for Cancel."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(without_mnemonic(prompt))
    dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
    dialog.setComboBoxItems(list(items))
    dialog.setTextValue(first if first in items and first else next(iter(items), ""))
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    chosen = dialog.textValue() if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def show_error(parent: QWidget, summary: str, detail: str) -> None:
    box = _message_box(parent, QMessageBox.Icon.Critical, summary, detail)
    box.exec()
    box.deleteLater()


def ask_open_paths(
    parent: QWidget, title: str, types: Sequence[FileType], folder: Path | None = None
) -> list[Path]:
    dialog = _open_dialog(parent, title, types, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen(dialog)


def ask_open_path(
    parent: QWidget, title: str, types: Sequence[FileType], folder: Path | None = None
) -> Path | None:
    dialog = _open_dialog(parent, title, types, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return next(iter(_chosen(dialog)), None)


def ask_folder(parent: QWidget, title: str, folder: Path | None = None) -> Path | None:
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def ask_save_path(
    parent: QWidget, title: str, types: Sequence[FileType], suggestion: Path
) -> Path | None:
    """A path with one of the types' suffixes. A bare `suggestion` goes in the last folder used."""
    dialog = _file_dialog(parent, title, suggestion.parent if suggestion.is_absolute() else None)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    by_filter = {kind.name_filter: kind for kind in types}
    first = next((kind for kind in types if kind.matches(suggestion)), types[0])
    dialog.setNameFilters(list(by_filter))
    dialog.selectNameFilter(first.name_filter)
    dialog.selectFile(suggestion.name)
    path = next(iter(_chosen(dialog)), None)
    if path is None or any(kind.matches(path) for kind in types):
        return path
    # Qt's default suffix is not added to a name with a dot in it, such as "Quiz no. 2".
    kind = by_filter.get(dialog.selectedNameFilter(), first)
    path = path.with_name(path.name + kind.suffixes[0])
    return path if not path.exists() or _confirm_replacing(parent, path) else None


def _confirm_replacing(parent: QWidget, path: Path) -> bool:
    question = QCoreApplication.translate("Dialogs", "“{name}” already exists. Replace it?")
    verb = QCoreApplication.translate("Dialogs", "Replace")
    return confirm(parent, question.format(name=path.name), "", verb)


def _message_box(parent: QWidget, icon: QMessageBox.Icon, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setInformativeText(detail)
    return box


def _file_dialog(parent: QWidget, title: str, folder: Path | None) -> QFileDialog:
    start = folder or QSettings().value(_LAST_FOLDER, Path.home())
    dialog = QFileDialog(parent, title, str(start))
    # Qt's own catalogues lack these two.
    label = QFileDialog.DialogLabel
    dialog.setLabelText(label.LookIn, QCoreApplication.translate("Dialogs", "&Look in:"))
    dialog.setLabelText(label.FileType, QCoreApplication.translate("Dialogs", "Files of &type:"))
    return dialog


def _open_dialog(
    parent: QWidget, title: str, types: Sequence[FileType], folder: Path | None
) -> QFileDialog:
    dialog = _file_dialog(parent, title, folder)
    filters = [kind.name_filter for kind in types]
    if len(types) > 1:
        supported = QCoreApplication.translate("Dialogs", "All supported files")
        filters.insert(0, f"{supported} ({' '.join(kind.patterns for kind in types)})")
    dialog.setNameFilters([*filters, QCoreApplication.translate("Dialogs", "All files") + " (*)"])
    return dialog


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    if paths:
        QSettings().setValue(_LAST_FOLDER, str(paths[0].parent))
    dialog.deleteLater()
    return paths
