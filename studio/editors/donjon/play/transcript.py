"""The game's text up to the cursor. Each sentence leads to the line that printed it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QImageReader,
    QKeyEvent,
    QMouseEvent,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from studio.editors.donjon.names import step_label
from studio.editors.donjon.play.pacing import Pacing, ShownStep
from studio.editors.donjon.session import CursorState, DebugSession
from studio.engines.donjon import Build, Span, Step, StepKind
from studio.engines.donjon.analysis import IMAGES, MUSIC, SOUNDS, media_file
from studio.engines.donjon.replay import Misread
from studio.engines.donjon.runtime import events
from studio.engines.donjon.runtime.events import Event, Style
from studio.shell.i18n import translate
from studio.shell.theme import blend, colours, fixed_font

_LINE_LETTERS = 90
_STEPS_SHOWN = 20
_TALLEST_IMAGE = 320
_TARGET = QTextFormat.Property.UserProperty.value
_LINE_BREAK = "\u2028"  # keeps a step's output in one block, which is quicker to lay out
_CLUE_LENGTH = 16


class Transcript(QTextEdit):
    """Only the latest steps are rendered, so that any step of a long save shows at once."""

    source_requested = Signal(object)

    def __init__(self, session: DebugSession) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Transcript"))
        self.setAccessibleDescription(
            self.tr("Click a sentence, or press Enter, to see its source.")
        )
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        # A bar that came and went would have the text laid out twice more at each step.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        self.document().setDocumentMargin(10)
        self._session = session
        self._targets: list[Span | int] = []
        self._formats: dict[Style, QTextCharFormat] = {}
        self.pacing = Pacing(session)
        session.moved.connect(self._refresh)
        self.pacing.changed.connect(self._refresh)
        self.verticalScrollBar().rangeChanged.connect(self._show_end)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_link = self._target_at(event.position().toPoint()) is not None
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._follow(self._target_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._follow(self._target_of(self.textCursor()))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, target = self.createStandardContextMenu(), self._target_at(event.pos())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if target is not None:
            menu.addSeparator()
            is_step = isinstance(target, int)
            title = self.tr("Go to this step") if is_step else self.tr("Show the source")
            menu.addAction(title, lambda: self._follow(target))
        menu.popup(event.globalPos())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        is_look = event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange)
        if is_look and self.isVisible():
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre_text()
        self._show_end()

    def _refresh(self) -> None:
        self.document().clear()
        self._centre_text()
        self._targets, self._formats = [], {}
        current, timeline = self._session.current, self._session.playback.timeline
        if current is None or timeline is None or current.turn.step >= timeline.replayed:
            return
        cursor, last = QTextCursor(self.document()), current.turn.step
        first = max(0, last - _STEPS_SHOWN)
        steps = [
            ShownStep(n, timeline.inputs[n - 1] if n else None, timeline.events(n))
            for n in range(first, last)
        ]
        steps.append(ShownStep(last, current.turn.input, _latest_events(current)))
        steps = self.pacing.shown(steps)
        cursor.beginEditBlock()
        if first and steps[0].number == first:
            earlier = self.tr("%n earlier step(s)…", "", first)
            cursor.insertText(earlier, self._linked(_note_format(colours().accent), first - 1))
        for number, given, happened in steps:
            if given is None or given.kind is not StepKind.SEED:
                self._write_step(cursor, number, given, happened, current.replayer.build)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def _centre_text(self) -> None:
        """Keep the lines short enough to read in a wide window."""
        document = self.document()
        longest = self.fontMetrics().horizontalAdvance("n") * _LINE_LETTERS
        margin = max((self.viewport().width() - longest) // 2, document.documentMargin())
        page = document.rootFrame().frameFormat()
        if margin != page.leftMargin():
            page.setLeftMargin(margin)
            page.setRightMargin(margin)
            document.rootFrame().setFrameFormat(page)

    def _show_end(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.maximum())

    def _write_step(
        self,
        cursor: QTextCursor,
        number: int,
        given: Step | None,
        happened: Sequence[Event],
        build: Build,
    ) -> None:
        if given is not None:
            _begin_block(cursor, 10)
            echo = _note_format(colours().accent, italic=not given.is_typed)
            echo.setFontWeight(QFont.Weight.DemiBold)
            timer = self.tr("Timer: {routine}").format(routine=given.value)
            text = f"> {step_label(given)}" if given.is_typed else timer
            cursor.insertText(text, self._linked(echo, number))
        _begin_block(cursor, 2)
        for event in happened:
            if isinstance(event, events.Printed):
                for run in event.runs:
                    text = run.text.lstrip("\n") if cursor.atBlockStart() else run.text
                    shape = self._linked(self._format(run.style), event.span)
                    cursor.insertText(text.replace("\n", _LINE_BREAK), shape)
            else:
                self._write_aside(cursor, event, build)
        _trim(cursor)

    def _write_aside(self, cursor: QTextCursor, event: Event, build: Build) -> None:
        """Write an image or a note on a line of its own."""
        if isinstance(event, events.ImageShown) and self._write_image(cursor, event, build):
            return
        theme = colours()
        text, colour = self._note(event, build), theme.muted
        if isinstance(event, events.Failed | events.Rejected | Misread):
            text, colour = f"⚠ {translate(event.problem.message)}", theme.warning
        if text:
            _begin_block(cursor, 2)
            cursor.insertText(text, self._linked(_note_format(colour), event.span))
            _begin_block(cursor, 2)

    def _note(self, event: Event, build: Build) -> str:
        match event:
            case events.ImageShown(file=file):
                return self.tr("Image not found: {file}").format(file=file)
            case events.AudioPlayed(file=file, music=music):
                is_found = media_file(build, MUSIC if music else SOUNDS, file) is not None
                return (
                    f"♪ {file}"
                    if is_found
                    else self.tr("Sound not found: {file}").format(file=file)
                )
            case events.Asked(options=options):
                return _LINE_BREAK.join(f"{key} − {label}" for key, label in options)
            case events.Waited(seconds=None, prompt=prompt):
                return prompt or self.tr("The game waits for a key.")
            case events.Waited(seconds=seconds):
                return self.tr("The game waits for {seconds} s.").format(seconds=f"{seconds:g}")
            case events.ScreenCleared():
                return self.tr("The screen is cleared.")
            case events.ScreenShown(screen=screen):
                return self.tr("Screen: {screen}").format(screen=screen)
            case events.Undone(turns=turns):
                return self.tr("%n turn(s) undone.", "", turns)
            case events.Ended():
                return self.tr("The game is over.")
        return ""

    def _write_image(self, cursor: QTextCursor, event: events.ImageShown, build: Build) -> bool:
        path = media_file(build, IMAGES, event.file)
        pixmap = QPixmap() if path is None else _picture(path)
        if pixmap.isNull():
            return False
        name = f"image-{len(self._targets)}"
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), pixmap)
        margin = self.document().rootFrame().frameFormat().leftMargin()
        room = max(self.viewport().width() - 2 * margin - 20, 80)
        scale = min(1, room / pixmap.width(), _TALLEST_IMAGE / pixmap.height())
        image = QTextImageFormat()
        image.setName(name)
        image.setWidth(pixmap.width() * scale)
        image.setHeight(pixmap.height() * scale)
        self._linked(image, event.span)
        _begin_block(cursor, 4)
        cursor.insertImage(image)
        _begin_block(cursor, 4)
        return True

    def _format(self, style: Style) -> QTextCharFormat:
        if style not in self._formats:
            self._formats[style] = _styled(style)
        return self._formats[style]

    def _linked(self, shape: QTextCharFormat, target: Span | int | None) -> QTextCharFormat:
        if target is not None:
            self._targets.append(target)
        shape.setProperty(_TARGET, 0 if target is None else len(self._targets))
        return shape

    def _target_at(self, point: QPoint) -> Span | int | None:
        cursor = self.cursorForPosition(point)
        edge = self.cursorRect(cursor)
        is_on_text = abs(edge.x() - point.x()) < 2 * edge.height() and point.y() <= edge.bottom()
        return self._target_of(cursor, ahead=point.x() >= edge.x()) if is_on_text else None

    def _target_of(self, cursor: QTextCursor, *, ahead: bool = True) -> Span | int | None:
        if ahead and not cursor.atBlockEnd():
            cursor.movePosition(QTextCursor.MoveOperation.NextCharacter)
        number = cursor.charFormat().intProperty(_TARGET)
        target = self._targets[number - 1] if number else None
        if not isinstance(target, Span):
            return target
        # A text may run over several lines of source: find the one that was pointed at.
        line_start = cursor.block().text().rfind(_LINE_BREAK, 0, cursor.positionInBlock()) + 1
        clue = cursor.block().text()[line_start:].strip().replace("’", "'")[:_CLUE_LENGTH]
        offset = max(target.text.replace("’", "'").find(clue), 0)
        return target._replace(start=target.start + offset)

    def _follow(self, target: Span | int | None) -> None:
        if isinstance(target, int):
            self._session.playback.seek(target)
        elif target is not None:
            self.source_requested.emit(target)


def _begin_block(cursor: QTextCursor, gap: int) -> None:
    _trim(cursor)
    block = QTextBlockFormat()
    block.setTopMargin(gap)
    if cursor.atBlockStart():
        cursor.setBlockFormat(block)
    else:
        cursor.insertBlock(block, QTextCharFormat())


def _trim(cursor: QTextCursor) -> None:
    while cursor.document().characterAt(cursor.position() - 1) == _LINE_BREAK:
        cursor.deletePreviousChar()


def _latest_events(current: CursorState) -> Sequence[Event]:
    """The options that await an answer are left to the list under the transcript."""
    if current.instruction is not None or not current.state.options:
        return current.events
    return [event for event in current.events if not isinstance(event, events.Asked)]


def _note_format(colour: str, *, italic: bool = True) -> QTextCharFormat:
    shape = QTextCharFormat()
    shape.setForeground(QColor(colour))
    shape.setFontItalic(italic)
    return shape


def _styled(style: Style) -> QTextCharFormat:
    shape, theme = QTextCharFormat(), colours()
    if style & (Style.BOLD | Style.IMPORTANT):
        shape.setFontWeight(QFont.Weight.Bold)
    shape.setFontItalic(Style.ITALIC in style)
    shape.setFontUnderline(Style.UNDERLINED in style)
    if style & (Style.COMMAND | Style.CODE):
        shape.setFontFamilies(fixed_font().families())
    if style & (Style.IMPORTANT | Style.COMMAND):
        shape.setForeground(QColor(theme.success))
    if Style.HIGHLIGHTED in style:
        shape.setBackground(blend(theme.warning, theme.base, 0.25))
    return shape


def _picture(path: Path) -> QPixmap:
    key, pixmap = f"donjon {path} {path.stat().st_mtime_ns}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        reader = QImageReader(str(path))
        size, largest = reader.size(), 3 * _TALLEST_IMAGE
        if max(size.width(), size.height()) > largest:
            reader.setScaledSize(size.scaled(largest, largest, Qt.AspectRatioMode.KeepAspectRatio))
        pixmap = QPixmap.fromImageReader(reader)
        QPixmapCache.insert(key, pixmap)
    return pixmap
