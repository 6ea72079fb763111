"""Small random levels, and a plain search over the real engine to judge the solver by."""

from collections import deque
from random import Random

from studio.engines.zwadrax import (
    Binding,
    Cell,
    Key,
    Level,
    Status,
    Tile,
    replay,
    solve,
    start,
    step,
)
from studio.engines.zwadrax.solver.loading import wait_for_kernel
from studio.engines.zwadrax.tiles import BINDABLE, SWITCHES

_LETTERS = {key[0]: key for key in Key}
_MIXES = (
    '      ###||**00<>^_=="!$$\\\\//',
    "      ##|$$$$!*\\\\\\///",
    '      #|***000000=="!\\\\//',
    "    ##|<<>>^^__\\\\//",
)


def played(level, initials=""):
    """The position after keys given by their first letters, and the last key's events."""
    play, events = start(level)
    for letter in initials:
        play, events = step(play, _LETTERS[letter])
    return play, events


def wins(play, keys):
    return list(replay(play, keys))[-1].status is Status.WON


def last_report(position, *budget):
    wait_for_kernel()  # or a small level would never reach it
    return deque(solve(position, *budget), maxlen=1)[0]


def random_level(seed, largest=(5, 6)):
    """A dense level. Most of its wires make sense, and some point anywhere, even off the map."""
    random = Random(seed)
    height, width = random.randint(2, largest[0]), random.randint(3, largest[1])
    mix = random.choice(_MIXES)
    level = Level(tuple("".join(random.choices(mix, k=width)) for _ in range(height)))
    cells = [Cell(row, column) for row in range(height) for column in range(width)]
    level = level.with_tiles(dict(zip(random.sample(cells, 3), map(Tile, "abx"), strict=True)))

    def anywhere():
        return Cell(random.randint(-2, height + 1), random.randint(-2, width + 1))

    objects, bindings = list(level.find(BINDABLE)) or cells, {}
    for switch in level.find(SWITCHES):
        source = random.choice(objects) if random.random() < 0.85 else anywhere()
        bindings[switch] = Binding(
            source, random.choice(cells) if random.random() < 0.85 else anywhere()
        )
    return level.with_bindings(bindings)


def wander(play, seed, keys):
    """A position after some random keys, none of which ends the game."""
    random = Random(seed)
    for _ in range(keys):
        after, _ = step(play, random.choice(list(Key)))
        if after.status is Status.PLAYING:
            play = after
    return play


def brute_force(play, most_positions):
    """The fewest keys that win; None if none do. Raises `OverflowError` past the limit."""
    positions = every_position(play, most_positions)
    return next((depth for each, depth in positions if each.status is Status.WON), None)


def every_position(play, most_positions):
    """Each position that is not lost, with the fewest keys that lead to it, nearest first."""

    def identity(play):
        ground = tuple(row.replace("/", "\\") for row in play.ground)  # levers only show
        world = ground, frozenset(play.pieces.items()), frozenset(play.bindings.items())
        return world, play.alice, play.bob, play.active, play.reaching

    seen, queue = {identity(play)}, deque([(play, 0)])
    while queue:
        play, depth = queue.popleft()
        yield play, depth
        for key in Key:
            after, _ = step(play, key)
            if after.status is not Status.LOST and identity(after) not in seen:
                seen.add(identity(after))
                queue.append((after, depth + 1))
        if len(seen) > most_positions:
            raise OverflowError
