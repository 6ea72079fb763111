"""The trees of plays of one package: one for each question, each round, and the whole."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from studio.core.play_tree import PlayTree
from studio.core.play_tree_json import InputCodec, decode_tree, encode_tree
from studio.engines.sigame import Address, Decision, Do, Package, Player
from studio.engines.sigame.editing.changes import descend
from studio.engines.sigame.play import MOST_PLAYERS

WHOLE_PACKAGE = 0
"""Stands for the package where a round or a question would give its `uid`."""
ON_THE_BOARD = (Do.PICK, Do.DELETE_THEME)
"""The decisions whose target is a question or a theme."""

_MOST_STORED_TREES = 200


class PlayerSetup(NamedTuple):
    """How a play begins. Unequal sums let stakes and finals be tried at once."""

    players: tuple[Player, ...] = (Player(1000), Player(800), Player(600))
    chooser: int = 0
    seed: int = 1

    def to_json(self) -> object:
        """Return the `data` of a branch. The seed is left out, since it changes no replay."""
        if self[:2] == PlayerSetup()[:2]:
            return None
        return {"players": [[each.sum, each.out] for each in self.players], "chooser": self.chooser}

    def with_json(self, data: Any) -> "PlayerSetup":
        """Take the players of a branch, or the usual ones if its `data` names none."""
        with suppress(TypeError, ValueError, KeyError, OverflowError):
            players = tuple(Player(int(amount), bool(out)) for amount, out in data["players"])
            if 0 <= (chooser := int(data["chooser"])) < len(players) <= MOST_PLAYERS:
                return PlayerSetup(players, chooser, self.seed)
        return PlayerSetup(seed=self.seed)


class PlayTrees:
    """In memory a tree follows its node's `uid`. In storage, where there are none, its address."""

    def __init__(self) -> None:
        self._trees: dict[int, PlayTree[Decision]] = {}

    def take(self, uid: int, setup: PlayerSetup) -> PlayTree[Decision]:
        """Return the tree of a node, or a new one that starts with these players."""
        tree = self._trees.pop(uid, None)
        if tree is None or tree.is_empty:
            tree = PlayTree()
            tree.current.data = setup.to_json()
        self._trees = {key: each for key, each in self._trees.items() if not each.is_empty}
        self._trees[uid] = tree
        return tree

    def to_json(self, package: Package) -> dict[str, object]:
        trees = [(uid, tree) for uid, tree in self._trees.items() if not tree.is_empty]
        if not trees:
            return {}
        places = Places(package)
        return {
            _key(places.addresses[uid]): encode_tree(tree, places.codec)
            for uid, tree in trees[-_MOST_STORED_TREES:]
            if uid in places.addresses
        }

    def restore(self, stored: object, package: Package) -> None:
        """Take stored trees in place of ours. Those whose node is gone are left out."""
        if stored and isinstance(stored, Mapping):
            places = Places(package)
            for key, value in stored.items():
                if key in places.uids and (tree := decode_tree(value, places.codec)):
                    self._trees[places.uids[key]] = tree


def _key(address: Address) -> str:
    return ".".join(map(str, address))


class Places:
    """Translates between the `uid`s of a package and the addresses that are stored."""

    def __init__(self, package: Package) -> None:
        self.addresses: dict[int, Address] = {WHOLE_PACKAGE: ()}
        self.addresses |= {node.uid: address for address, node in descend(package)}
        self.uids = {_key(address): uid for uid, address in self.addresses.items()}
        self.codec = InputCodec(self._encode, self._decode)

    def _encode(self, decision: Decision) -> object:
        target: object = decision.target
        if decision.do in ON_THE_BOARD:
            address = self.addresses.get(decision.target or WHOLE_PACKAGE)
            target = _key(address) if address else None
        return [decision.do.value, decision.player, decision.amount, target, decision.text]

    def _decode(self, value: Any) -> Decision:
        do, player, amount, target, text = value
        decision = Decision(Do(do), _number(player), _number(amount))
        target = self.uids.get(target) if decision.do in ON_THE_BOARD else _number(target)
        return replace(decision, target=target, text=None if text is None else str(text))


def _number(value: Any) -> int | None:
    return None if value is None else int(value)
