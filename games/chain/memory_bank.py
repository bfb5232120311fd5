"""A whole bank in memory, for searches that try far more joins than a database could be asked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from games.chain.bank import ClueQuery, Join, ListBank
from games.chain.row import Clue


class MemoryBank:
    """A `games.chain.bank.Bank` that works out each query once."""

    def __init__(self, clues: Iterable[Clue]) -> None:
        self._by_join: dict[Join, list[Clue]] = {Join(): list(clues)}
        self._starting: dict[str, list[Clue]] = defaultdict(list)
        self._ending: dict[str, list[Clue]] = defaultdict(list)
        for clue in self._by_join[Join()]:
            self._starting[clue.answer[0]].append(clue)
            self._ending[clue.answer[-1]].append(clue)
        self._found: dict[ClueQuery, list[Clue]] = {}

    def count(self, query: ClueQuery) -> int:
        return len(self.find(query))

    def pages(self, query: ClueQuery, start: float) -> Iterator[list[Clue]]:
        yield self.find(query)

    def find(self, query: ClueQuery) -> list[Clue]:
        if query not in self._found:
            self._found[query] = next(ListBank(self._joining(query.join)).pages(query, 0))
        return self._found[query]

    def _joining(self, join: Join) -> list[Clue]:
        if join not in self._by_join:
            overlap, letters = join
            near = self._starting[letters[0]] if overlap < 0 else self._ending[letters[-1]]
            self._by_join[join] = next(ListBank(near).pages(ClueQuery(join), 0))
        return self._by_join[join]
