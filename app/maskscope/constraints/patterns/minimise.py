"""Finds the equivalent states of an automaton, by Hopcroft's algorithm over bit masks."""

from collections import defaultdict
from collections.abc import Sequence, Set

from maskscope.constraints.graphs import reached

# For each state, the mask of symbols that leads to each next state.
Table = Sequence[dict[int, int]]


def equivalent_states(table: Table, accepting: Set[int]) -> dict[int, int]:
    """Maps each state that can reach an accepting state to the number of its equivalence class."""
    incoming: list[list[tuple[int, int]]] = [[] for _ in table]
    for state, moves in enumerate(table):
        for target, mask in moves.items():
            incoming[target].append((state, mask))
    alive = set(reached(accepting, lambda target: (state for state, _ in incoming[target])))
    blocks = [set(accepting), alive - set(accepting)]
    block_of = {state: number for number, block in enumerate(blocks) for state in block}
    pending = {0, 1}
    while pending:
        into: defaultdict[int, int] = defaultdict(int)
        for target in blocks[pending.pop()]:
            for state, mask in incoming[target]:
                into[state] |= mask
        alike: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        for state, mask in into.items():
            alike[block_of[state], mask].add(state)
        for (number, _), states in alike.items():
            if len(states) == len(blocks[number]):
                continue
            blocks[number] -= states
            block_of.update(dict.fromkeys(states, len(blocks)))
            take_new = number in pending or len(states) <= len(blocks[number])
            pending.add(len(blocks) if take_new else number)
            blocks.append(states)
    return block_of
