"""Reduces a node to its operation and the types of its operands."""

from collections.abc import Iterator
from typing import NamedTuple

from studio.engines.donjon.world.bound.base import Node, Operand, ValueType, children
from studio.engines.donjon.world.bound.instructions import Position, Transfer
from studio.engines.donjon.world.bound.texts import Tag


class Signature(NamedTuple):
    """An operation, with the class and the type of each operand in the order of its fields."""

    operation: str
    operands: tuple[tuple[str, ValueType], ...]

    def __str__(self) -> str:
        operands = ", ".join(f"{form}:{value_type.name}" for form, value_type in self.operands)
        return f"{self.operation}({operands})"


def signature(node: Node) -> Signature:
    """The signature of a condition, an instruction or a tag."""
    sorts = tuple((type(each).__name__, each.type) for each in operands_of(node))
    return Signature(operation_of(node), sorts)


def operation_of(node: Node) -> str:
    """A plain tag goes by its head, and any other node by its class."""
    return f"[{node.head}]" if isinstance(node, Tag) else type(node).__name__


def operands_of(node: Node) -> Iterator[Operand]:
    """What a node works on. The quantity in an article is a part of its name."""
    for child in children(node):
        if isinstance(child, Position):
            yield child.holder
        elif isinstance(child, Operand) and not (
            isinstance(node, Transfer) and child is node.quantity
        ):
            yield child
