import json
import os
import subprocess
import sys

SCRIPT = """
from PySide6.QtWidgets import QApplication, QLabel
from studio.shell.storage import prepare_storage
from studio.shell.widgets.player_view import PlayerView

application = QApplication()
prepare_storage()
view = PlayerView(QLabel())
view.show()
view.show_full_screen()
application.processEvents()
print(*view.content.window().geometry().getRect())
"""


def test_full_screen_takes_the_other_display(tmp_path, pytestconfig):
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
        {"name": "projector", "x": 1366, "y": 0, "width": 1024, "height": 768},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    # The path is relative, since a drive's colon would end the option.
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    environment = os.environ | platform | {"PYTHONPATH": str(pytestconfig.rootpath)}
    printed = subprocess.check_output(
        [sys.executable, "-c", SCRIPT], cwd=tmp_path, env=environment, text=True, timeout=60
    )
    assert printed.split() == ["1366", "0", "1024", "768"]
