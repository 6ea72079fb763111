"""Puts together what keeps a window's work from being lost."""

from PySide6.QtCore import QObject, QSettings

from studio.shell.widgets.banner import Banner, Tone
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.pending_input import commit_pending_input
from studio.shell.window.recovery import RecoveryKeeper
from studio.shell.window.recovery_offer import RecoveryOffer
from studio.shell.window.session import SessionKeeper
from studio.shell.window.watching import FileWatcher

_NO_COPY = "no-recovery-copy"


class Safeguards(QObject):
    def __init__(self, manager: DocumentManager, banner: Banner, recovery_banner: Banner) -> None:
        """Failures are told in `banner`, and the offer to recover stands in `recovery_banner`."""
        super().__init__(manager)
        self._manager, self._banner = manager, banner
        self._is_closed = False
        self.session = SessionKeeper(manager)
        self.recovery = RecoveryKeeper(manager)
        self._offer = RecoveryOffer(manager, self.recovery, recovery_banner)
        self._watcher = FileWatcher(manager)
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
        commit_pending_input(self._manager.window)
        self.recovery.write_now()
        QSettings().sync()

    def close(self) -> None:
        """Stop, before the tabs are removed. All their work was saved, or knowingly given up."""
        self._is_closed = True
        self.session.close()
        self._watcher.close()
        self._manager.versions.close()

    def delete_copies(self) -> None:
        """Call it once the tabs are gone, since a recovered document may read from its copy."""
        self.recovery.close()
        self._offer.close()

    def _warn(self, text: str) -> None:
        self._banner.show_message(text, Tone.WARNING, key=_NO_COPY)

    def _withdraw_warning(self) -> None:
        self._banner.withdraw(_NO_COPY)
