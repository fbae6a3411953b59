"""The JSON of `graph`."""

from typing import Literal, cast

from typing_extensions import TypedDict

from undo_author.facts.graph import EdgeKind, FactGraph, NodeKind


class Node(TypedDict):
    """An id is story:1, clue:1, option:1A, fate:1A or fact:ID."""

    id: str
    kind: NodeKind


# `from` is a word of Python's, so this one cannot be a class.
Edge = TypedDict("Edge", {"from": str, "to": str, "kind": EdgeKind})


class Document(TypedDict):
    """What `undo-author graph --format json` prints. An edge runs the way knowledge flows."""

    version: Literal[1]
    nodes: list[Node]
    edges: list[Edge]


def document(graph: FactGraph) -> Document:
    return {
        "version": 1,
        "nodes": [
            {"id": str(node.id), "kind": cast(NodeKind, node.id.kind)} for node in graph.nodes
        ],
        "edges": [
            {"from": str(e.source), "to": str(e.target), "kind": e.kind} for e in graph.edges
        ],
    }
