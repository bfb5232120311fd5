"""A sorted word list that grows a trie only where it is searched, so loading costs one sort."""

from bisect import bisect_left
from collections.abc import Iterable

# A set of tiles is three numbers of nine bits, each small enough to index a table.
TILE_GROUPS = tuple(
    group.split() for group in ("e t n l h p f k x", "a o r d m b w v z", "i s u c g y j q qu")
)
_BITS = {
    tile: 1 << 9 * group + place
    for group, tiles in enumerate(TILE_GROUPS)
    for place, tile in enumerate(tiles)
}
# Real words thin out quickly, so only a contrived list keeps a search this deep for long.
_DEEP = 7


class Node:
    """The words that begin with `prefix`. `Lexicon.expand` fills in what may follow it."""

    __slots__ = (
        "children",
        "end",
        "first",
        "is_quick",
        "prefix",
        "second",
        "start",
        "third",
        "word",
    )

    children: dict[str, "Node"]
    # The children's tiles, as bits of each of the TILE_GROUPS.
    first: int
    second: int
    third: int

    def __init__(self, prefix: str, start: int, end: int, is_word: bool) -> None:
        self.prefix, self.start, self.end = prefix, start, end
        self.word = prefix if is_word else None
        self.is_quick = False  # expanded, and shallow enough for a search not to count it


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        """The words are in lower case, a to z."""
        self.words = sorted(words)
        self.root = Node("", 0, len(self.words), False)

    def unsearched(self) -> "Lexicon":
        """The same words, with a trie of its own."""
        twin = Lexicon(())
        twin.words, twin.root = self.words, Node("", 0, len(self.words), False)
        return twin

    def __contains__(self, word: str) -> bool:
        place = bisect_left(self.words, word)
        return self.words[place : place + 1] == [word]

    def has_prefix(self, prefix: str) -> bool:
        place = bisect_left(self.words, prefix)
        return place < len(self.words) and self.words[place].startswith(prefix)

    def expand(self, node: Node) -> Node:
        if hasattr(node, "children"):
            return node
        words, depth = self.words, len(node.prefix)
        children = {}
        start = bisect_left(words, node.prefix + "a", node.start, node.end)
        while start < node.end:
            prefix = words[start][: depth + 1]
            end = bisect_left(words, prefix + "{", start, node.end)
            children[prefix[-1]] = Node(prefix, start, end, words[start] == prefix)
            start = end
        if "q" in children and (qu := self.expand(children["q"]).children.get("u")):
            children["qu"] = qu
        bits = sum(_BITS.get(tile, 0) for tile in children)
        node.first, node.second, node.third = bits & 511, bits >> 9 & 511, bits >> 18
        # Last, since another thread may be searching too.
        node.children = children
        node.is_quick = depth < _DEEP
        return node
