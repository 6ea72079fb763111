"""Reduces a node to its operation and the types of its operands."""

from collections.abc import Iterator
from typing import NamedTuple

from studio.engines.donjon.world.bound.base import Node, Operand, ValueType, children
from studio.engines.donjon.world.bound.instructions import Position
from studio.engines.donjon.world.bound.texts import Tag


class Signature(NamedTuple):
    """An operation, with the class and the type of each operand in the order of its fields."""

    operation: str
    operands: tuple[tuple[str, ValueType], ...]

    def __str__(self) -> str:
        operands = ", ".join(f"{form}:{value_type.name}" for form, value_type in self.operands)
        return f"{self.operation}({operands})"


def signature(node: Node) -> Signature:
    """The signature of a condition, an instruction or a tag. A plain tag goes by its head."""
    operation = f"[{node.head}]" if isinstance(node, Tag) else type(node).__name__
    return Signature(operation, tuple((type(each).__name__, each.type) for each in _operands(node)))


def _operands(node: Node) -> Iterator[Operand]:
    for child in children(node):
        if isinstance(child, Position):
            yield child.holder
        elif isinstance(child, Operand):
            yield child
