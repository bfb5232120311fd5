"""A sorted word list that grows a trie only where it is searched, so loading costs one sort."""

from bisect import bisect_left
from collections.abc import Iterable

# Real words thin out quickly, so only a contrived list keeps a search this deep for long.
_DEEP = 7


class Node:
    """The words that begin with `prefix`. `children` is None until `Lexicon.expand` fills it."""

    __slots__ = ("children", "deep_children", "end", "prefix", "start", "word")

    def __init__(self, prefix: str, start: int, end: int, is_word: bool) -> None:
        self.prefix, self.start, self.end = prefix, start, end
        self.word = prefix if is_word else None
        self.children: dict[str, Node] | None = None
        self.deep_children: dict[str, Node] | None = None


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        """The words are in lower case, a to z."""
        self.words = sorted(words)
        self.root = Node("", 0, len(self.words), False)

    def __contains__(self, word: str) -> bool:
        place = bisect_left(self.words, word)
        return self.words[place : place + 1] == [word]

    def has_prefix(self, prefix: str) -> bool:
        place = bisect_left(self.words, prefix)
        return place < len(self.words) and self.words[place].startswith(prefix)

    def expand(self, node: Node) -> dict[str, Node]:
        """A node's children by tile. A deep node keeps them aside, so a search asks each time."""
        if node.deep_children is not None:
            return node.deep_children
        words, depth = self.words, len(node.prefix)
        children = {}
        start = bisect_left(words, node.prefix + "a", node.start, node.end)
        while start < node.end:
            prefix = words[start][: depth + 1]
            end = bisect_left(words, prefix + "{", start, node.end)
            children[prefix[-1]] = Node(prefix, start, end, words[start] == prefix)
            start = end
        if "q" in children and (qu := self.expand(children["q"]).get("u")):
            children["qu"] = qu
        if depth < _DEEP:
            node.children = children
        else:
            node.deep_children = children
        return children
