"""A package's files as a table."""

from collections.abc import Mapping, Sequence
from enum import IntEnum

from PySide6.QtCore import (
    QAbstractTableModel,
    QMimeData,
    QModelIndex,
    QObject,
    QRectF,
    QSize,
    QSortFilterProxyModel,
    Qt,
)
from PySide6.QtGui import QIcon, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from studio.editors.sigame.common.units import kind_icon, kind_title, size_text
from studio.editors.sigame.media.incoming import PackedFiles
from studio.editors.sigame.media.thumbnails import Thumbnails
from studio.engines.sigame import MediaFile
from studio.engines.sigame.media import KINDS, Key, breaks_quality_control
from studio.shell.icons import icon
from studio.shell.models import DECORATION, DISPLAY, TOOL_TIP, Index
from studio.shell.widgets.plain_text import plain_tooltip

_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_SORT_KEY = Qt.ItemDataRole.UserRole
_ROLES = frozenset((DISPLAY, DECORATION, TOOL_TIP, _ALIGNMENT, _SORT_KEY))
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_THUMBNAIL_SIDE = 36
_ICON_SIDE = 20


class Column(IntEnum):
    NAME = 0
    SIZE = 1
    USES = 2


_COLUMN_COUNT = len(Column)  # counted once: a repaint asks for it hundreds of times


class LibraryModel(QAbstractTableModel):
    """One row for each file."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.unused_text = self.tr("unused")
        self.files: Sequence[MediaFile] = ()
        self.uses: Mapping[Key, Sequence[int | None]] = {}

    def show_files(
        self, files: Sequence[MediaFile], uses: Mapping[Key, Sequence[int | None]]
    ) -> None:
        if len(files) != len(self.files):
            self.beginResetModel()
            self.files, self.uses = files, uses
            self.endResetModel()
        elif files and (files is not self.files or uses != self.uses):
            self.files, self.uses = files, uses
            self.dataChanged.emit(self.index(0, 0), self.index(len(files) - 1, Column.USES))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.files)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else _COLUMN_COUNT

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        if role != DISPLAY or orientation != Qt.Orientation.Horizontal:
            return None
        return (self.tr("File"), self.tr("Size"), self.tr("Uses"))[section]

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role not in _ROLES or not index.isValid():
            return None
        file, column = self.files[index.row()], index.column()
        count = len(self.uses.get(file.key, ()))
        if role == DISPLAY:
            if column == Column.SIZE:
                return size_text(file.blob.size)
            return file.name if column == Column.NAME else str(count or self.unused_text)
        if role == _SORT_KEY:
            return (file.name.casefold(), file.blob.size, count)[column]
        if role == _ALIGNMENT and column != Column.NAME:
            return _RIGHT
        if role == DECORATION and column == Column.SIZE and breaks_quality_control(file):
            return icon("warning", "warning")
        return plain_tooltip(self._tip(file)) if role == TOOL_TIP else None

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return PackedFiles(self.files[row] for row in dict.fromkeys(i.row() for i in indexes))

    def _tip(self, file: MediaFile) -> str:
        lines = [file.name, kind_title(KINDS[file.folder])]
        if breaks_quality_control(file):
            lines.append(self.tr("Quality control refuses a file of this size or extension."))
        return "\n".join(lines)


class FileTable(QTableView):
    """The files with their thumbnails, sorted and filtered."""

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.files = LibraryModel(self)
        self._sorted = QSortFilterProxyModel(self)
        self._sorted.setSourceModel(self.files)
        self._sorted.setSortRole(_SORT_KEY)
        self._sorted.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setModel(self._sorted)
        self.setAccessibleName(self.tr("Media files"))
        self._names = _NameDelegate(thumbnails, self)
        self.setItemDelegateForColumn(Column.NAME, self._names)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSortingEnabled(True)
        self.sortByColumn(Column.NAME, Qt.SortOrder.AscendingOrder)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_THUMBNAIL_SIDE + 6)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        header.setHighlightSections(False)
        header.setSectionResizeMode(Column.NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(Column.SIZE, 12 * digit)
        thumbnails.ready.connect(self._repaint)

    def showEvent(self, event: QShowEvent) -> None:
        """A heading's padding is known only once the table is in the styled window."""
        super().showEvent(event)
        header = self.horizontalHeader()
        unused = self.fontMetrics().horizontalAdvance(f"0{self.files.unused_text}0")
        header.resizeSection(Column.USES, max(unused, header.sectionSizeHint(Column.USES)))

    def set_filter(self, text: str) -> None:
        self._sorted.setFilterFixedString(text)

    def file_at(self, index: Index) -> MediaFile:
        return self.files.files[self._sorted.mapToSource(index).row()]

    def selected_files(self) -> list[MediaFile]:
        return [self.file_at(index) for index in self.selectionModel().selectedRows()]

    def select_file(self, key: Key) -> bool:
        row = next((row for row, file in enumerate(self.files.files) if file.key == key), -1)
        index = self._sorted.mapFromSource(self.files.index(row, Column.NAME))
        if index.isValid():
            self.clearSelection()
            self.setCurrentIndex(index)
        return index.isValid()

    def _repaint(self) -> None:
        """Only the cells that lack a thumbnail: a whole table for each would not fit a frame."""
        for row in self._names.take_waiting_rows():
            self.update(self._sorted.index(row, Column.NAME))


class _NameDelegate(QStyledItemDelegate):
    """Asks for a thumbnail only when its row is painted."""

    def __init__(self, thumbnails: Thumbnails, table: FileTable) -> None:
        super().__init__(table)
        self._thumbnails, self._table = thumbnails, table
        self._waiting_rows: set[int] = set()

    def take_waiting_rows(self) -> set[int]:
        rows, self._waiting_rows = self._waiting_rows, set()
        return rows

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.decorationSize = QSize(_THUMBNAIL_SIDE + 4, _THUMBNAIL_SIDE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        file, ratio = self._table.file_at(index), painter.device().devicePixelRatio()
        pixmap = self._thumbnails.pixmap(file.blob, _THUMBNAIL_SIDE, ratio)
        if pixmap is None:
            self._waiting_rows.add(index.row())
            selected = self._table.selectionModel().isSelected(index)
            mode = QIcon.Mode.Selected if selected else QIcon.Mode.Normal
            pixmap = kind_icon(KINDS[file.folder]).pixmap(
                QSize(_ICON_SIDE, _ICON_SIDE), ratio, mode
            )
        slot = QRectF(option.rect)
        slot.setWidth(_THUMBNAIL_SIDE + 10)
        place = QRectF(slot.topLeft(), pixmap.deviceIndependentSize())
        place.moveCenter(slot.center())
        painter.drawPixmap(place.topLeft().toPoint(), pixmap)
