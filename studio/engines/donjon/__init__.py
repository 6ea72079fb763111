"""A compiler and an engine for Donjon FI stories.

>>> build = compile_story(None, "Le salon est un lieu. La clé est un objet ici.")
>>> engine = Engine(build.story, seed="1")
>>> state, events = engine.start()
>>> state, events = engine.step(state, Step.parse("c:prendre la clé"))
>>> plain_text(events)
'Vous prenez la clé.'
>>> snapshot(state)["elements"]["cle"]["at"]
{'dans joueur': 1}
"""

from studio.engines.donjon.compiler.build import Build, compile_story
from studio.engines.donjon.compiler.files import actions_beside, read_source
from studio.engines.donjon.compiler.parse_cache import ParseCache
from studio.engines.donjon.engine import Engine
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.runtime.events import plain_text
from studio.engines.donjon.runtime.state import CallFrame, State
from studio.engines.donjon.runtime.trace import Executing
from studio.engines.donjon.runtime.views import StatusItem, describe, snapshot, status_bar
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.syntax.source import Source, Span
from studio.engines.donjon.syntax.tree.base import Node
from studio.engines.donjon.syntax.tree.declarations import Declaration, File

__all__ = [
    "Build",
    "CallFrame",
    "Declaration",
    "Engine",
    "Executing",
    "File",
    "Node",
    "ParseCache",
    "Source",
    "Span",
    "State",
    "StatusItem",
    "Step",
    "StepKind",
    "actions_beside",
    "compile_story",
    "describe",
    "fold",
    "plain_text",
    "read_source",
    "snapshot",
    "status_bar",
]
