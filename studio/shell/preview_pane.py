"""The frame around every game's preview."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from studio.core.problems import ProblemError
from studio.shell.debugger_bar import DebuggerBar
from studio.shell.i18n import describe
from studio.shell.playback import AnyPlayback
from studio.shell.widgets.banner import FloatingBanner, Tone
from studio.shell.widgets.layouts import column
from studio.shell.widgets.player_view import PlayerView


class PreviewPane(QWidget):
    """A game's preview, with the debugger bar below it and its notices floating over it."""

    def __init__(
        self, content: QWidget, playback: AnyPlayback, player_view: PlayerView | None = None
    ) -> None:
        """`player_view` lies inside `content`. Without one, a player sees all of `content`."""
        super().__init__()
        if player_view is None:
            content = player_view = PlayerView(content)
        self.playback, self.player_view = playback, player_view
        self.stale_banner = FloatingBanner(player_view, closable=False)
        self.fault_banner = FloatingBanner(self)
        self.bar = DebuggerBar(playback)
        layout = column(self)
        layout.addWidget(content, 1)
        layout.addWidget(self.bar, alignment=Qt.AlignmentFlag.AlignBottom)
        player_view.add_window_actions(self.bar.actions())
        player_view.moved.connect(self._place_stale_banner)
        self.setAccessibleName(self.tr("Live preview"))
        self.setFocusProxy(content)
        playback.faulted.connect(self.show_fault)
        playback.engine_changed.connect(self.fault_banner.clear)

    def set_stale(self, stale: bool) -> None:
        """Say that the document has errors, so that the preview is not of it."""
        if not stale:
            self.stale_banner.clear()
        elif self.playback.timeline is None:
            text = self.tr("The preview will start once the errors are fixed.")
            self.stale_banner.show_message(text, Tone.WARNING)
        else:
            text = self.tr("There are errors. This is the last version that had none.")
            self.stale_banner.show_message(text, Tone.WARNING)

    def show_fault(self, error: BaseException) -> None:
        """Report a failure of the engine or the preview; a job's `failed` may connect here."""
        if isinstance(error, ProblemError):
            text = describe(error.problem)
        else:
            text = self.tr("Something went wrong here, but your work is safe. {cause}").format(
                cause=f"{type(error).__name__}: {error}"
            )
        self.fault_banner.show_message(text, Tone.ERROR)

    def _place_stale_banner(self) -> None:
        """The notice is for the author, so it does not follow the view to the players' display."""
        self.stale_banner.float_over(self if self.player_view.is_detached else self.player_view)
