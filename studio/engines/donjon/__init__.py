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
from studio.engines.donjon.runtime.engine import Engine
from studio.engines.donjon.runtime.events import plain_text
from studio.engines.donjon.runtime.views import snapshot
from studio.engines.donjon.saves.steps import Step, StepKind

__all__ = ["Build", "Engine", "Step", "StepKind", "compile_story", "plain_text", "snapshot"]
