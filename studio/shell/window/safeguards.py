"""Puts together what keeps a window's work from being lost."""

from PySide6.QtCore import QObject, QSettings

from studio.shell.widgets.banner import Banner, Tone
from studio.shell.window.pending_input import commit_pending_input
from studio.shell.window.recovery import RecoveryKeeper
from studio.shell.window.recovery_offer import RecoveryOffer
from studio.shell.window.session import SessionKeeper
from studio.shell.window.watching import FileWatcher
from studio.shell.window.workbench import Workbench

_NO_COPY = "no-recovery-copy"


class Safeguards(QObject):
    def __init__(self, workbench: Workbench, banner: Banner, recovery_banner: Banner) -> None:
        """Failures are told in `banner`, and the offer to recover stands in `recovery_banner`."""
        super().__init__(workbench)
        self._workbench, self._banner = workbench, banner
        self._is_closed = False
        self.session = SessionKeeper(workbench)
        self.recovery = RecoveryKeeper(workbench)
        self._offer = RecoveryOffer(workbench, self.recovery, recovery_banner)
        self._watcher = FileWatcher(workbench)
        self.recovery.failed.connect(self._warn)
        self.recovery.written.connect(self._withdraw_warning)

    def resume(self) -> None:
        """Bring back the last tabs, and offer whatever a crash left unsaved."""
        self.session.restore()
        self._offer.look_for_copies()

    def keep_work(self) -> None:
        """Write down all that the next start should bring back, since the process is ending."""
        if self._is_closed:
            return
        # Copies come first: with the display gone, touching a widget may end the process.
        self.recovery.write_now()
        self.session.write_now()
        commit_pending_input(self._workbench.window)
        self.recovery.write_now()
        QSettings().sync()

    def close(self) -> None:
        """Stop, before the tabs are removed. All their work was saved, or knowingly given up."""
        self._is_closed = True
        self.session.close()
        self._watcher.close()
        self._workbench.versions.close()

    def delete_copies(self) -> None:
        """Call it once the tabs are gone, since a recovered document may read from its copy."""
        self.recovery.close()
        self._offer.close()

    def _warn(self, text: str) -> None:
        self._banner.show_message(text, Tone.WARNING, key=_NO_COPY)

    def _withdraw_warning(self) -> None:
        self._banner.withdraw(_NO_COPY)
