"""A person at the page. Only to learn a right answer do they look in the store."""

import re

from playwright.sync_api import expect

# On the home page and on the daily sprint's.
_TIMED_GAME = re.compile("Play (Classic|today’s chain)")


class Visitor:
    def __init__(self, page, store):
        self.page = page
        self.keys = page.keyboard
        self._store = store

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def sees(self, text):
        expect(self.page.locator("main, dialog").get_by_text(text).first).to_be_visible()

    def start(self, button=_TIMED_GAME):
        """A device's first timed game asks whether they are ready."""
        self.click(button)
        ready = self.page.get_by_role("button", name="Start the clock")
        expect(ready.or_(self.page.locator(".about"))).to_be_visible()
        if ready.is_visible():
            ready.click()
        self.at_row(1)
        return self

    def at_row(self, number):
        expect(self.page.locator(".about")).to_contain_text(
            re.compile(f"Row {number} |^{number} of ")
        )

    @property
    def game(self):
        return self._store.games.get(self.page.url.rpartition("/")[2]).game

    @property
    def cells(self):
        """The open row, with _ for an empty cell."""
        return "".join(
            text or "_" for text in self.page.locator(".is-open .cell").all_inner_texts()
        )

    def answer(self, word):
        self.keys.type(word)
        self.keys.press("Enter")

    def play(self, moves):
        """Moves are letters: r for right, w for wrong and p for a pass."""
        for move in moves:
            game = self.game
            if move == "p":
                self.keys.press("Escape")
            else:
                self.answer(
                    game.current.clue.answer if move == "r" else self.cells.replace("_", "Q")
                )
            self.at_row(game.turn + 2)

    def quit(self):
        self.page.locator(".quit").click()
        self.click("End game")
        self.sees("Every row")

    def fill_account(self, name, password="correct horse"):
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(password)
        self.keys.press("Enter")

    def is_in_view(self, selector):
        """Whether every match lies wholly on the screen."""
        size = self.page.viewport_size
        boxes = [part.bounding_box() for part in self.page.locator(selector).all()]
        return bool(boxes) and all(
            0 <= box[start] <= box[start] + box[extent] <= size[extent] + 0.5
            for box in boxes
            for start, extent in (("x", "width"), ("y", "height"))
        )
