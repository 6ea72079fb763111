"""Fields for content and options that are written in a step itself."""

from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QWidget

from studio.editors.sigame.forms.fields import ChoiceField, DecimalField
from studio.editors.sigame.forms.rows import RowList, small_button
from studio.editors.sigame.forms.text_fields import LineField
from studio.engines.sigame import (
    MEDIA_FOLDERS,
    Content,
    Group,
    Item,
    MediaFile,
    Param,
    default_placement,
)
from studio.engines.sigame.limits import WAIT_SECONDS
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_SPOKEN = "replic"


class ItemLine(QWidget):
    """One item. A medium is named: a file of the package, or a link."""

    edited = Signal(object)

    def __init__(self, *, is_timed: bool) -> None:
        super().__init__()
        self._item = Item()
        self.label = plain_label()
        self.label.setVisible(not is_timed)
        kinds = {
            "text": self.tr("Text"),
            _SPOKEN: self.tr("Showman’s line"),
            "image": self.tr("Image"),
            "audio": self.tr("Audio"),
            "video": self.tr("Video"),
            "html": self.tr("HTML"),
        }
        self.kind = ChoiceField(kinds.items())
        self.kind.setAccessibleName(self.tr("Kind of item"))
        self.value = LineField()
        self.value.setAccessibleName(self.tr("Text, file name or link"))
        self._files = QStringListModel(self)
        completer = QCompleter(self._files, self, filterMode=Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.activated[str].connect(self._set_value)  # type: ignore[index]
        self.value.setCompleter(completer)
        self.duration = DecimalField(WAIT_SECONDS, decimals=1, step=1)
        self.duration.setAccessibleName(self.tr("Duration in seconds"))
        self.duration.setToolTip(self.duration.accessibleName())
        self.duration.setSpecialValueText(self.tr("Automatic"))
        self.together = small_button("link", self.tr("Play this item together with the next one"))
        self.together.setCheckable(True)
        self.duration.setVisible(is_timed)
        self.together.setVisible(is_timed)
        self.add = small_button("add", self.tr("Add an item after this one"))
        self.remove = small_button("delete", self.tr("Remove the item"))
        settings = QWidget()
        layout = row(settings, self.label, self.kind, self.duration, self.together, spacing=3)
        layout.addStretch()
        layout.addWidget(self.add)
        layout.addWidget(self.remove)
        column(self, settings, self.value, spacing=2)
        self.kind.edited.connect(self._set_kind)
        self.value.edited.connect(self._set_value)
        self.duration.edited.connect(self._set_duration)
        self.together.clicked.connect(self._set_together)

    def show_item(self, item: Item, media: tuple[MediaFile, ...]) -> None:
        self._item, folder = item, MEDIA_FOLDERS.get(item.type)
        self.kind.show_value(_SPOKEN if item.placement == _SPOKEN else item.type)
        self.value.show_value(item.value)
        self.value.setPlaceholderText(self.tr("A file of the package, or a link") if folder else "")
        self.duration.show_value(item.duration)
        self.together.setChecked(not item.wait)
        if (names := [f.name for f in media if f.folder == folder]) != self._files.stringList():
            self._files.setStringList(names)

    def _set_kind(self, kind: str) -> None:
        item_type = "text" if kind == _SPOKEN else kind
        placement = _SPOKEN if kind == _SPOKEN else default_placement(item_type)
        self._report(replace(self._item, type=item_type, placement=placement))

    def _set_value(self, value: str) -> None:
        self._report(replace(self._item, value=value))

    def _set_duration(self, seconds: float) -> None:
        self._report(replace(self._item, duration=seconds))

    def _set_together(self) -> None:
        self._report(replace(self._item, wait=not self.together.isChecked()))

    def _report(self, item: Item) -> None:
        is_ref = item.type in MEDIA_FOLDERS and "://" not in item.value
        self.edited.emit(replace(item, is_ref=is_ref))


class ItemsField(QWidget):
    """Edits a `Content`, or with `is_group` a `Group` of options, one item for each label."""

    edited = Signal(object)

    def __init__(self, *, is_group: bool) -> None:
        super().__init__()
        self.media: tuple[MediaFile, ...] = ()
        self._is_group = is_group
        self._entries = [("A", Item())]
        self._list = RowList(self._make_line)
        column(self, self._list)

    @property
    def lines(self) -> list[ItemLine]:
        return self._list.rows

    def show_value(self, value: Content | Group | None) -> None:
        if isinstance(value, Group):
            contents = ((p.name, p.value) for p in value.params if isinstance(p.value, Content))
            self._entries = [(label, each.items[0]) for label, each in contents if each.items]
        else:
            self._entries = [("", item) for item in value.items] if value else []
        self._entries = self._entries or [("A", Item())]
        self._list.set_count(len(self._entries))
        for line, (label, item) in zip(self.lines, self._entries, strict=True):
            line.label.setText(label)
            line.show_item(item, self.media)
        self.setFocusProxy(self.lines[0].value)

    def _make_line(self, index: int) -> ItemLine:
        line = ItemLine(is_timed=not self._is_group)
        line.edited.connect(partial(self._change, index))
        line.add.clicked.connect(partial(self._add, index + 1))
        line.remove.clicked.connect(partial(self._splice, index, index + 1, ()))
        return line

    def _change(self, index: int, item: Item) -> None:
        self._splice(index, index + 1, ((self._entries[index][0], item),))

    def _add(self, index: int) -> None:
        taken = {label for label, _ in self._entries}
        label = next(letter for letter in map(chr, count(ord("A"))) if letter not in taken)
        self._splice(index, index, ((label, Item()),))

    def _splice(self, start: int, end: int, added: tuple[tuple[str, Item], ...]) -> None:
        entries = [*self._entries[:start], *added, *self._entries[end:]]
        if self._is_group:
            self.edited.emit(Group(tuple(Param(n, Content((item,))) for n, item in entries)))
        else:
            self.edited.emit(Content(tuple(item for _, item in entries)))
