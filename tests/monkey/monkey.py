"""A user who acts at random, and knows nothing of any one editor."""

import random
import re
import zlib

from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QObject, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeySequence,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QFileDialog,
    QMenu,
    QMessageBox,
    QProgressDialog,
)
from shiboken6 import isValid

from studio.shell.window.command_palette import commands_under
from tests.monkey.checks import Checks
from tests.monkey.inputs import (
    KEYS,
    PASTED_TEXTS,
    TEXTS,
    is_control,
    is_surface,
    name_of,
    reachable,
)
from tests.monkey.pace import SteadyPace
from tests.support.window import type_text

_LEFT = Qt.MouseButton.LeftButton
_PLAIN = Qt.KeyboardModifier.NoModifier
_MODIFIERS = (*[_PLAIN] * 6, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier)
_NEVER_ANSWERED = ("QFileDialog", "QAbstractPrintDialog", "QPrintPreviewDialog")
_ACTIONS_SHOWN = 25
_DEEPEST_DIALOG = 3


class Monkey(QObject):
    """`run` raises `AssertionError` at the first fault, with the seed and the last actions."""

    def __init__(self, window, sandbox, monkeypatch, seed, pace=SteadyPace):
        super().__init__()
        self.actions = []
        self.checks = Checks(monkeypatch)
        self._window, self._sandbox, self._seed = window, sandbox, seed
        self._pace = pace(window, monkeypatch)
        self._random = random.Random(seed)
        self._step = 0
        self._answering = []
        self._chosen_files = []
        monkeypatch.setattr(QFileDialog, "exec", lambda dialog: self._choose_file(dialog))
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _dialog: self._chosen_files)

    def run(self, path, steps):
        """Work on the file at `path`, and come back to it whenever chance has led away."""
        lookout = QTimer(interval=5, timeout=self._look_for_dialog)
        lookout.start()
        self._window.installEventFilter(self)
        QApplication.clipboard().clear()
        try:
            for self._step in range(steps):
                # A step that goes otherwise then leaves the later steps their own choices.
                self._random.seed(f"{self._seed}:{self._step}")
                self._take_step(path)
                assert not self.checks.faults, self._report()
        finally:
            lookout.stop()
            self._window.removeEventFilter(self)
            QApplication.clipboard().clear()

    def eventFilter(self, watched, event):
        """Quitting would end the run early."""
        if event.type() == QEvent.Type.Close:
            event.ignore()
            return True
        return False

    def _take_step(self, path):
        """Act in an event loop: with none, a dialog's loop would delete widgets still in use."""
        loop = QEventLoop()

        def step():
            try:
                self._attempt(lambda: self._act(path))
                self._attempt(self._settle)
            finally:
                loop.quit()

        QTimer.singleShot(0, step)
        loop.exec()

    def _report(self):
        heading = f"Seed {self._seed} failed at step {self._step}. The last actions:"
        return "\n".join([heading, *self.actions[-_ACTIONS_SHOWN:], "", self.checks.faults[0]])

    def _attempt(self, action):
        try:
            action()
        except Exception as error:
            self.checks.raised(error)

    def _note(self, text):
        text = text.replace(str(self._sandbox.root), "")
        self.actions.append(f"{self._step:5} {'  ' * len(self._answering)}{text:.160}")
        # After a hang or a crash of Qt, this file is all that tells what led there.
        with (self._sandbox.root / "actions.log").open("a", encoding="utf-8") as log:
            print(self.actions[-1], file=log)

    def _pick(self, named):
        """Choose by name, so that one more candidate rarely changes the choice."""
        salt, root = self._random.random(), str(self._sandbox.root)

        def rank(name):
            checksum = zlib.crc32(name.replace(root, "").encode(errors="replace"))
            return hash((checksum, salt))

        name = min(named, key=rank, default=None)
        return name, named.get(name)

    def _act(self, path):
        window, tab = self._window, self._window.tabs.current_tab
        self.checks.watch(document for _, document in window.tabs.documents())
        is_away = tab is None or tab.documents[0].path != path
        if is_away and (not self._step or self._random.random() < 0.2):
            self._note(f"open {path.name}")
            window.workspace.open(path)
            return
        weights = {self._command: 22, self._undo_and_redo: 6, self._save: 4, self._drop: 2}
        self._do_one(window, weights)

    def _do_one(self, root, more_weights):
        weights = {
            self._click_control: 14,
            self._click_surface: 14,
            self._drag: 7,
            self._context_menu: 3,
            self._keys: 14,
            self._type: 9,
            self._paste: 7,
            **more_weights,
        }
        self._random.choices(list(weights), list(weights.values()))[0](root)

    def _settle(self):
        self._pace.settle(is_long_pause=self._step % 20 == 19)
        while self._answer_dialog():
            self._pace.settle()
        if not self._answering and QApplication.activeWindow() is None:
            self._window.activateWindow()  # with no window manager, nothing hands the focus back
            QTest.qWait(0)

    def _command(self, holder):
        if holder is self._window:
            holder = holder.menuBar()
        name, action = self._pick(dict(commands_under(holder)))
        if action is not None:
            self._note(f"choose {name}")
            if isinstance(holder, QMenu) and action in holder.actions():
                holder.setActiveAction(action)
                QTest.keyClick(holder, Qt.Key.Key_Return)
            else:
                action.trigger()

    def _point_in(self, widget):
        """Rows and text gather at the top left, so points do too."""
        area = widget.visibleRegion().boundingRect()
        x, y = (self._random.random() ** 1.5 for _ in range(2))
        return area.topLeft() + QPoint(int(x * area.width()), int(y * area.height()))

    def _click_control(self, root):
        name, widget = self._pick(reachable(root, is_control))
        if widget is not None:
            point = self._point_in(widget)
            self._note(f"click {name} at {point.toTuple()}")
            QTest.mouseClick(widget, _LEFT, _PLAIN, point)

    def _click_surface(self, root):
        name, widget = self._pick(reachable(root, is_surface))
        if widget is not None:
            point, modifier = self._point_in(widget), self._random.choice(_MODIFIERS)
            is_double = self._random.random() < 0.3
            self._note(f"{'double-' * is_double}click {name} at {point.toTuple()}, {modifier.name}")
            QTest.mouseClick(widget, _LEFT, modifier, point)
            if is_double and isValid(widget) and widget.isVisible():
                QTest.mouseDClick(widget, _LEFT, modifier, point)

    def _drag(self, root):
        name, widget = self._pick(reachable(root, is_surface))
        if widget is None:
            return
        start, middle, end = (self._point_in(widget) for _ in range(3))
        if self._random.random() < 0.2:
            end = end * 3 - widget.rect().center() * 2  # often past the edge
        self._note(f"drag in {name} by {[each.toTuple() for each in (start, middle, end)]}")
        QTest.mousePress(widget, _LEFT, _PLAIN, start)
        for point in (middle, end):
            if isValid(widget):
                QTest.mouseMove(widget, point)
        QTest.mouseRelease(widget if isValid(widget) else root, _LEFT, _PLAIN, end)

    def _context_menu(self, root):
        name, widget = self._pick(reachable(root, is_surface))
        if widget is not None:
            point = self._point_in(widget)
            self._note(f"right-click {name} at {point.toTuple()}")
            QTest.mouseClick(widget, Qt.MouseButton.RightButton, _PLAIN, point)
            if isValid(widget):
                reason, on_screen = QContextMenuEvent.Reason.Mouse, widget.mapToGlobal(point)
                QApplication.sendEvent(widget, QContextMenuEvent(reason, point, on_screen))

    def _drop(self, root):
        name, widget = self._pick(reachable(root, lambda each: each.acceptDrops()))
        if widget is None:
            return
        _, path = self._pick({str(each): each for each in self._sandbox.files()})
        point, data = self._point_in(widget), QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        self._note(f"drop {path.name} on {name} at {point.toTuple()}")
        rest = (Qt.DropAction.CopyAction, data, _LEFT, _PLAIN)
        QApplication.sendEvent(widget, entering := QDragEnterEvent(QPointF(point), *rest))
        if entering.isAccepted():
            QApplication.sendEvent(widget, QDragMoveEvent(QPointF(point), *rest))
            QApplication.sendEvent(widget, QDropEvent(QPointF(point), *rest))

    def _press(self, root, keys):
        if isValid(root) and root.isVisible():
            widget = _focused(root)
            self._note(f"press {keys} in {name_of(widget)}")
            combination = QKeySequence(keys)[0]
            QTest.keyClick(widget, combination.key(), combination.keyboardModifiers())

    def _keys(self, root):
        for keys in self._random.choices(KEYS, k=self._random.randint(1, 4)):
            self._press(root, keys)
            self._settle()

    def _focus_a_field(self, root):
        takes_text = Qt.WidgetAttribute.WA_InputMethodEnabled
        if not _focused(root).testAttribute(takes_text) and self._random.random() < 0.8:
            _, field = self._pick(reachable(root, lambda each: each.testAttribute(takes_text)))
            if field is not None:
                field.setFocus()

    def _type(self, root):
        self._focus_a_field(root)
        text = self._random.choice(TEXTS)[:24]
        self._note(f"type {text!r} in {name_of(_focused(root))}")
        for character in text:
            if isValid(root) and root.isVisible():
                type_text(_focused(root), character)
        if self._random.random() < 0.5:
            self._press(root, "Return")

    def _paste(self, root):
        self._focus_a_field(root)
        text = self._random.choice(PASTED_TEXTS)
        self._note(f"copy {text!r} in another program")
        QApplication.clipboard().setText(text)
        self._press(root, "Ctrl+V")

    def _save(self, root):
        self._press(root, "Ctrl+S")

    def _undo_and_redo(self, root):
        if (tab := root.tabs.current_tab) is None:
            return
        document = tab.current_document
        stack, before = document.undo_stack, document.snapshot()
        count = min(stack.index(), self._random.choice((1, 1, 3, 10)))
        self._note(f"undo {count} and redo them in {document.title}")
        for move in [stack.undo] * count + [stack.redo] * count:
            move()
        self.checks.compare("Redo did not restore", document, before, document.snapshot())

    def _choose_file(self, dialog):
        suffixes = re.findall(r"\*(\.\w+)", dialog.selectedNameFilter())
        files = self._sandbox.files()
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            paths = self._sandbox.folders()
        elif dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            names = ("new", "Новый № 2", "l’été.v2")
            paths = [self._sandbox.work / (name + "".join(suffixes[:1])) for name in names]
        else:
            paths = [each for each in files if each.suffix in suffixes] or files
        _, path = self._pick({str(each): each for each in paths})
        self._chosen_files = [str(path)] if self._random.random() < 0.85 else []
        self._note(f"answer “{dialog.windowTitle()}” with {self._chosen_files}")
        return len(self._chosen_files)

    def _unanswered(self):
        dialog = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        is_taken = dialog in self._answering or isinstance(dialog, QProgressDialog)
        return None if is_taken else dialog

    def _look_for_dialog(self):
        # A timer does not fire inside its own slot, and the answer may open another dialog.
        if self._unanswered() is not None:
            QTimer.singleShot(0, self, self._answer_dialog)

    def _answer_dialog(self):
        """Act in the dialog or popup in front and close it. Return whether there was one."""
        if (dialog := self._unanswered()) is None:
            return False
        self._note(f"in {type(dialog).__name__} “{dialog.windowTitle()}”:")
        self._answering.append(dialog)
        is_safe = not any(map(dialog.inherits, _NEVER_ANSWERED))
        if is_safe and len(self._answering) <= _DEEPEST_DIALOG and not self.checks.faults:
            self._attempt(lambda: self._fill_in(dialog))
        if isValid(dialog) and dialog.isVisible():
            self._note("close it")
            if not dialog.close() and isValid(dialog):
                dialog.hide()
        self._answering.pop()
        return True

    def _fill_in(self, dialog):
        if isinstance(dialog, QMenu):
            self._command(dialog)
            return
        is_popup = dialog.windowType() == Qt.WindowType.Popup
        if not is_popup:
            dialog.activateWindow()
        for _ in range(0 if isinstance(dialog, QMessageBox) else self._random.randint(0, 5)):
            self._settle()
            if not isValid(dialog) or not dialog.isVisible():
                return
            self._do_one(dialog, {})
        self._settle()
        if not isValid(dialog) or not dialog.isVisible():
            return
        buttons = reachable(dialog, lambda each: isinstance(each.parent(), QDialogButtonBox))
        if buttons and self._random.random() < 0.5:
            name, button = self._pick(buttons)
            self._note(f"click {name}")
            QTest.mouseClick(button, _LEFT)
        else:
            self._press(dialog, "Return")


def _focused(root):
    """A window other than a dialog may have given the keyboard to another of its windows."""
    widget = QApplication.focusWidget() if root.parent() is None else root.focusWidget()
    return widget if widget is not None and widget.isVisible() else root
