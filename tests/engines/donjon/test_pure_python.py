"""A browser's Python has the standard library, and no library that we install."""

import subprocess
import sys

PROGRAM = """
import sys

class OnlyWhatABrowserHas:
    def find_spec(self, name, *_):
        top = name.partition(".")[0]
        is_absent = top in ("_multiprocessing", "fcntl", "resource", "sqlite3", "ssl")
        if is_absent or (top != "studio" and top not in sys.stdlib_module_names):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, OnlyWhatABrowserHas())

from studio.core.data import data_path
from studio.engines.donjon import Engine, Step, compile_story, plain_text, snapshot

assert compile_story(data_path("samples", "donjon", "phare.djn")).ok
build = compile_story(None, '''Le hall est un lieu. La lanterne est un objet ici.
action tester: effacer la lantrene. fin action''')
engine = Engine(build.story)
state, events = engine.step(engine.start()[0], Step.parse("c:prendre la lanterme"))
print(len(build.problems), *snapshot(state)["elements"]["lanterne"]["at"], bool(plain_text(events)))
"""


def test_a_story_compiles_and_plays_with_the_standard_library_alone():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "1 dans joueur True\n")
