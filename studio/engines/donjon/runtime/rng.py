"""The official random generator, so that a save replays the same draws."""

_MASK = 0xFFFFFFFF


def seeded(seed: str) -> int:
    """The generator's state for a seed: FNV-1a over its UTF-16 units, then scrambled."""
    units = seed.encode("utf-16-le", "surrogatepass")
    state = 2166136261
    for low, high in zip(units[::2], units[1::2], strict=True):
        state = (state ^ (low | high << 8)) * 16777619 & _MASK
    state = state + (state << 13) & _MASK
    state ^= state >> 7
    state = state + (state << 3) & _MASK
    state ^= state >> 17
    return state + (state << 5) & _MASK


def draw(state: int) -> tuple[int, float]:
    """Mulberry32: the next state, and a number from 0 up to 1."""
    state = state + 0x6D2B79F5 & _MASK
    mixed = (state ^ state >> 15) * (state | 1) & _MASK
    mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61) & _MASK
    return state, (mixed ^ mixed >> 14) / 2**32
