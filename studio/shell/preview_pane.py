"""The frame around every game's preview."""

from PySide6.QtWidgets import QWidget

from studio.core.problems import ProblemError
from studio.shell.debugger_bar import DebuggerBar
from studio.shell.i18n import describe
from studio.shell.playback import AnyPlayback
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.layouts import column


class PreviewPane(QWidget):
    """A game's preview, with its notices above and the debugger bar below."""

    def __init__(self, content: QWidget, playback: AnyPlayback) -> None:
        super().__init__()
        self.playback = playback
        self.stale_banner = Banner(closable=False)
        self.fault_banner = Banner()
        self.bar = DebuggerBar(playback)
        layout = column(self, self.fault_banner, self.stale_banner)
        layout.addWidget(content, 1)
        layout.addWidget(self.bar)
        self.setAccessibleName(self.tr("Live preview"))
        self.setFocusProxy(content)
        playback.faulted.connect(self.show_fault)
        playback.engine_changed.connect(self.fault_banner.clear)

    def set_stale(self, stale: bool) -> None:
        """Say that the document has errors, so that the preview is not of it."""
        if not stale:
            self.stale_banner.clear()
        elif self.playback.timeline is None:
            text = self.tr("The preview will start once the errors are mended.")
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
