"""Keeps the released names of `open_list` working."""

from studio.engines.zwadrax.solver.kernel import open_list

NODE_BYTES = open_list.NODE_BYTES
NONE = open_list.NONE
Agenda = open_list.OpenList
new_agenda = open_list.new_open_list
schedule = open_list.push_node
take = open_list.pop_node
