"""The question as the players see it: its content, its options and the showman's line."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from studio.editors.sigame.preview import style
from studio.editors.sigame.preview.item_view import ItemView
from studio.engines.sigame import Item, Package
from studio.engines.sigame.play import Play, Point
from studio.shell.widgets.layouts import column, row

_MOST_SHOWN = 12
_Widget = TypeVar("_Widget", bound=QWidget)


class OptionTile(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._ground = style.TILE
        self.label, self.view = style.FittedText(style.GOLD, across=2), ItemView(across=8)
        self.label.setFixedWidth(30)
        row(self, self.label, self.view, margin=4, spacing=2)

    def show_option(self, label: str, *, is_right: bool, is_tried: bool) -> None:
        ground = style.GREEN if is_right else style.RED if is_tried else style.TILE
        self.label.show_text(label + ("✓" if is_right else "✗" if is_tried else ""))
        if ground != self._ground:
            self._ground = ground
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            style.draw_tile(painter, self.rect(), self._ground)


class QuestionScreen(QWidget):
    point_picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.views: list[ItemView] = []
        self.sounds: list[ItemView] = []
        self.options: list[OptionTile] = []
        self._marker: object = None
        self.speech = style.FittedText(style.PALE, across=26, bold=False)
        self._content, self._options, self._sounds = QWidget(), QWidget(), QWidget()
        self._content_layout = column(self._content, spacing=4)
        self._sound_layout = column(self._sounds, spacing=2)
        self._grid = QGridLayout(self._options)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)
        self._layout = column(
            self, self._content, self._options, self.speech, self._sounds, spacing=4
        )
        for index, stretch in enumerate((5, 4, 2)):
            self._layout.setStretch(index, stretch)

    def show_play(
        self, play: Play, package: Package, card: str, upcoming_text: str, *, autoplay: bool
    ) -> None:
        """Until there is content, `card` stands in for it, over a `upcoming_text` of it."""
        sounds = [item for item in play.batch if item.placement == "background"]
        spoken = [item for item in play.batch if (item.type, item.placement) == ("text", "replic")]
        stand_in = Item("♪" if sounds else card)
        colour = (
            style.GOLD if (play.is_answer_shown and play.batch) or not play.screen else style.WHITE
        )
        for items, views, make in (
            (play.screen or (stand_in,), self.views, self._add_view),
            (sounds, self.sounds, self._add_sound),
        ):
            for view, item in zip(_resized(views, items, make), items, strict=False):
                view.show_item(item, package.blob_of(item), colour=colour, autoplay=autoplay)
            for view in views[len(items) :]:
                view.clear()
        for index, item in enumerate(play.screen[:_MOST_SHOWN]):
            self._content_layout.setStretch(index, 1 if item.type == "text" else 3)
        self._sounds.setVisible(bool(sounds))
        speech = " ".join(f"— {item.value}" for item in spoken)
        if upcoming_text and not play.batch and not play.screen:
            speech = self.tr("To come: {text}").format(text=upcoming_text)
        self.speech.show_text(speech)
        self.speech.setVisible(bool(speech))
        self._show_options(play, package)
        self._mark_point(play)

    def set_pickable(self, pickable: bool) -> None:
        for view in self.views:
            view.image.set_pickable(pickable)

    def clear(self) -> None:
        for view in (*self.views, *self.sounds, *(tile.view for tile in self.options)):
            view.clear()

    def _show_options(self, play: Play, package: Package) -> None:
        options = play.answer_type.options if play.screen or play.batch else ()
        tiles = _resized(self.options, options, self._add_option)
        for tile, (label, item) in zip(tiles, options, strict=False):
            is_right = play.is_answer_shown and label == play.answer
            tile.show_option(label, is_right=is_right, is_tried=label in play.tried)
            tile.view.show_item(item, package.blob_of(item))
        for tile in self.options[len(options) :]:
            tile.view.clear()
        self._options.setVisible(bool(options))

    def _mark_point(self, play: Play) -> None:
        is_revealed = play.is_answer_shown and play.answer_type.name == "point" and not play.batch
        point = Point.parse(play.answer) if is_revealed else None
        marker = (point.x, point.y) if point else None, play.answer_type.radius
        if point or marker != self._marker:
            self._marker = marker
            for view in self.views:
                view.image.set_marker(*marker)

    def _add_view(self) -> ItemView:
        view = _added(self._content_layout, ItemView())
        view.image.picked.connect(self._pick)
        return view

    def _add_sound(self) -> ItemView:
        return _added(self._sound_layout, ItemView(across=30))

    def _add_option(self) -> OptionTile:
        tile = OptionTile()
        self._grid.addWidget(tile, *divmod(len(self.options), 2))
        return tile

    def _pick(self, x: float, y: float) -> None:
        self.point_picked.emit(f"{x:.3f},{y:.3f}")


def _added(layout: QLayout, widget: _Widget) -> _Widget:
    layout.addWidget(widget)
    return widget


def _resized(
    pool: list[_Widget], wanted: Sequence[object], make: Callable[[], _Widget]
) -> list[_Widget]:
    """A visible widget for each thing wanted. Spare ones are hidden, to be used again."""
    count = min(len(wanted), _MOST_SHOWN)
    while len(pool) < count:
        pool.append(make())
    for index, widget in enumerate(pool):
        widget.setVisible(index < count)
    return pool[:count]
