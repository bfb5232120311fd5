"""Every collection, behind one door."""

from store.assignments import Assignments
from store.board_attempts import BoardAttempts
from store.bots import Bots
from store.chains import Chains
from store.challenges import Challenges
from store.class_reports import ClassReports
from store.clue_edits import ClueEdits
from store.clue_index import ClueIndexes
from store.clues import Clues
from store.complaints import Complaints
from store.day_counts import DayCounts
from store.games import Games
from store.held_names import HeldNames
from store.history import History
from store.imported_puzzles import ImportedPuzzles
from store.league_attempts import LeagueAttempts
from store.leagues import Leagues
from store.meta import Meta
from store.own_packs import OwnPacks
from store.packs import Packs
from store.reports import Reports
from store.room_challenges import RoomChallenges
from store.room_presence import RoomPresence
from store.rooms import Rooms
from store.scores import Scores
from store.sessions import Sessions
from store.state import DatabaseState, state_of
from store.summits import Summits
from store.takedowns import Takedowns
from store.tallies import Tallies
from store.types import Database
from store.users import Users
from store.withheld import Withheld


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.assignments = Assignments(database.assignments, database.games)
        self.bots = Bots(database.bots, database.bot_calls)
        self.chains = Chains(database.chains)
        self.challenges = Challenges(database.challenges)
        self.class_reports = ClassReports(database.class_reports)
        self.clues = Clues(database.clues)
        self.clue_edits = ClueEdits(database.clues)
        self.clue_indexes = ClueIndexes(database.clues)
        self.complaints = Complaints(database.complaints)
        self.day_counts = DayCounts(database.day_counts, database.games)
        self.games = Games(database.games)
        self.held_names = HeldNames(database.held_names)
        self.history = History(database.games)
        self.imported_puzzles = ImportedPuzzles(database.clues)
        self.league_attempts = LeagueAttempts(database.games)
        self.leagues = Leagues(database.leagues)
        self.meta = Meta(database.meta)
        self.own_packs = OwnPacks(database.own_packs)
        self.packs = Packs(database.packs, database.clues)
        self.room_presence = RoomPresence(database.room_presence)
        self.reports = Reports(database.reports)
        self.board_attempts = BoardAttempts(database.board_attempts)
        self.room_challenges = RoomChallenges(database.room_challenges)
        self.rooms = Rooms(database.rooms)
        self.scores = Scores(database.scores, database.score_counts)
        self.sessions = Sessions(database.sessions)
        self.summits = Summits(database.summits)
        self.takedowns = Takedowns(database.takedowns)
        self.tallies = Tallies(database.users)
        self.users = Users(database.users)
        self.withheld = Withheld(database)

    def state(self) -> DatabaseState:
        return state_of(self._database)
