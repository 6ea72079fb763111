"""The page's one way into Python: JSON in, and JSON out."""

import json
from collections.abc import Callable
from pkgutil import resolve_name


def connect(player_class: str, game: str) -> Callable[[str, str], str]:
    """Make a game's player, and return a function that calls one of its methods by name."""
    player = resolve_name(player_class)(**json.loads(game))

    def call(method: str, arguments: str) -> str:
        return json.dumps(getattr(player, method)(*json.loads(arguments)))

    return call
