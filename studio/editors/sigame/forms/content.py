"""Content as ordered items, each with its placement, duration and play-together."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from studio.editors.sigame.common import labels
from studio.editors.sigame.forms.fields import CheckField, ChoiceField, DecimalField
from studio.editors.sigame.forms.item_body import ItemBody
from studio.editors.sigame.forms.rows import RowList, menu_button, moved, small_button
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import MEDIA_FOLDERS, Item, Question, default_placement
from studio.engines.sigame.media import FileUse
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column, row

_LONGEST_SECONDS = 24 * 3600 - 1
_BLANK = Item()


class ItemSettings(QWidget):
    changed = Signal(str, object)
    """The name of an attribute of the item, and its new value."""

    def __init__(self) -> None:
        super().__init__()
        self.placement = ChoiceField(
            [
                ("screen", self.tr("On screen")),
                ("replic", self.tr("Showman’s line")),
                ("background", self.tr("In the background")),
            ]
        )
        self.placement.setAccessibleName(self.tr("Placement"))
        self.duration = DecimalField(_LONGEST_SECONDS, decimals=1, step=1)
        self.duration.setAccessibleName(self.tr("Duration"))
        self.duration.setToolTip(self.tr("How long the item is shown"))
        self.duration.setSpecialValueText(self.tr("Automatic"))
        self.duration.setSuffix(" " + self.tr("s", "seconds"))
        self.together = CheckField(self.tr("With the next"))
        self.together.setToolTip(self.tr("Play this item together with the next one"))
        self.placement.edited.connect(partial(self.changed.emit, "placement"))
        self.duration.edited.connect(partial(self.changed.emit, "duration"))
        self.together.edited.connect(lambda together: self.changed.emit("wait", not together))
        row(self, self.placement, self.duration, self.together, spacing=6).addStretch()

    def show_item(self, item: Item) -> None:
        self.placement.show_value(item.placement)
        self.duration.show_value(item.duration)
        self.together.show_value(not item.wait)


class ItemRow(QWidget):
    """An item's settings unfold on request, and by themselves if they are not the usual ones."""

    edited = Signal(object)

    def __init__(self, session: PackageSession, menu: QToolButton, add: QToolButton) -> None:
        super().__init__()
        self.body = ItemBody(session, takes_media=True)
        self.body.edited.connect(self.edited)
        self.settings: ItemSettings | None = None
        self.unfold = small_button("clock", self.tr("Placement and timing"))
        self.unfold.setCheckable(True)
        self.unfold.toggled.connect(self._unfold)
        self._was_unusual = False
        line = QWidget()
        layout = row(line, self.body, spacing=2)
        for button in (self.unfold, menu, add):
            layout.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)
        self._layout = column(self, line, spacing=3)

    def show_item(self, item: Item, placeholder: str) -> None:
        said = self.tr("What the showman says")
        self.body.show_item(item, said if item.placement == "replic" else placeholder)
        is_unusual = (item.placement, item.duration, item.wait) != (
            default_placement(item.type),
            0,
            True,
        )
        is_in_use = self.settings is not None and self.settings.isAncestorOf(
            self.window().focusWidget() or self
        )
        if is_unusual != self._was_unusual and not is_in_use:
            self.unfold.setChecked(is_unusual)
        self._was_unusual = is_unusual
        if self.settings is not None:
            self.settings.show_item(item)

    def _unfold(self, is_open: bool) -> None:
        if self.settings is None:
            self.settings = ItemSettings()
            self.settings.show_item(self.body.item)
            self.settings.changed.connect(self._set)
            self._layout.addWidget(self.settings)
        self.settings.setVisible(is_open)

    def _set(self, name: str, value: object) -> None:
        self.edited.emit(replace(self.body.item, **{name: value}))  # type: ignore[arg-type]


class ContentEditor(QWidget):
    """Edits one content parameter of the current question.

    Where no item is a text on screen, a blank one stands first, ready to be typed in. Blank texts
    are not part of the value.
    """

    edited = Signal(object)
    rearranged = Signal(object)
    entered = Signal()

    def __init__(self, session: PackageSession, name: str, placeholder: str) -> None:
        super().__init__()
        self._session, self._name, self._placeholder = session, name, placeholder
        self._items = [_BLANK]
        self._list = RowList(self._make_row)
        column(self, self._list)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._show_rows()

    @property
    def rows(self) -> list[ItemRow]:
        return self._list.rows

    def show_value(self, value: tuple[Item, ...]) -> None:
        if value != self._value():
            has_text = any((item.type, item.placement) == ("text", "screen") for item in value)
            self._items = list(value if has_text else (_BLANK, *value))
        self._show_rows()

    def _value(self) -> tuple[Item, ...]:
        return tuple(item for item in self._items if item != _BLANK)

    def _show_rows(self) -> None:
        self._list.set_count(len(self._items))
        for line, item in zip(self.rows, self._items, strict=True):
            line.show_item(item, self._placeholder)
        texts = (line for line in self.rows if line.body.item.type == "text")
        self.setFocusProxy(next(texts, self.rows[0]).body)

    def _make_row(self, index: int) -> ItemRow:
        menu = menu_button(
            "more",
            self.tr("Move, remove or prepare the item"),
            partial(self._fill_item_menu, index),
        )
        add = menu_button(
            "add", self.tr("Add an item after this one"), partial(self._fill_add_menu, index + 1)
        )
        line = ItemRow(self._session, menu, add)
        line.edited.connect(partial(self._change, index))
        line.body.entered.connect(self.entered)
        line.body.media_offered.connect(self._take)
        line.body.text.takes_rows = self._name == "question"
        line.body.text.rows_offered.connect(self._session.rows_offered)
        return line

    def _fill_add_menu(self, at: int, menu: QMenu) -> None:
        menu.addAction(icon("text"), self.tr("Text"), partial(self._insert, at, _BLANK))
        line = Item(placement="replic")
        menu.addAction(icon("person"), self.tr("Showman’s line"), partial(self._insert, at, line))
        menu.addSeparator()
        menu.addAction(icon("open"), self.tr("Image, audio, video or HTML file…"), self._choose)
        menu.addAction(icon("image"), self.tr("File of this package…"), partial(self._pick, at))
        links = menu.addMenu(icon("link"), self.tr("Link"))
        for kind in MEDIA_FOLDERS:
            link = Item(type=kind, placement=default_placement(kind))
            links.addAction(
                labels.item_icon(kind), labels.item_title(kind), partial(self._insert, at, link)
            )

    def _fill_item_menu(self, index: int, menu: QMenu) -> None:
        count = len(self._items)
        for by, name, text in ((-1, "up", self.tr("Move up")), (1, "down", self.tr("Move down"))):
            action = menu.addAction(
                icon(name), text, partial(self._reorder, moved(count, index, by))
            )
            action.setEnabled(0 <= index + by < count)
        others = [other for other in range(count) if other != index]
        menu.addAction(icon("delete"), self.tr("Remove"), partial(self._reorder, others))
        if (key := self._items[index].media_key) and (question := self._session.node):
            earlier = sum(item.media_key == key for item in self._items[:index])
            use = FileUse(question.uid, self._name, earlier)
            menu.addSeparator()
            menu.addActions(self._session.media.actions_for(key, menu, use))

    def _change(self, index: int, item: Item) -> None:
        self._items[index] = item
        self._show_rows()
        self.edited.emit(self._value())

    def _insert(self, at: int, item: Item) -> None:
        self._items.insert(at, item)
        self._show_rows()
        self.rearranged.emit(self._value())
        self.rows[at].body.setFocus()

    def _reorder(self, order: list[int]) -> None:
        self._items = [self._items[index] for index in order] or [_BLANK]
        self._show_rows()
        self.rearranged.emit(self._value())

    def _take(self, mime: QMimeData) -> None:
        if question := self._session.node:
            self._session.media.take(mime, question.uid, self._name)

    def _choose(self) -> None:
        if question := self._session.node:
            self._session.media.choose(question.uid, self._name)

    def _pick(self, at: int) -> None:
        place = sum(item != _BLANK for item in self._items[:at])

        def with_item(question: Question, item: Item) -> Question:
            items = question.items(self._name)
            return question.with_items(self._name, (*items[:place], item, *items[place:]))

        self._session.pick_media(with_item, self.tr("Add a file"))
