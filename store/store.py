"""Every collection, behind one door."""

from store.clue_edits import ClueEdits
from store.clues import Clues
from store.games import Games
from store.meta import Meta
from store.packs import Packs
from store.reports import Reports
from store.sessions import Sessions
from store.shelves import Shelves
from store.types import Database
from store.users import Users


class Store:
    def __init__(self, database: Database) -> None:
        self.clues = Clues(database.clues)
        self.clue_edits = ClueEdits(database.clues)
        self.shelves = Shelves(database.clues)
        self.games = Games(database.games)
        self.meta = Meta(database.meta)
        self.packs = Packs(database.packs)
        self.reports = Reports(database.reports)
        self.sessions = Sessions(database.sessions)
        self.users = Users(database.users)
