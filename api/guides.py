"""The pages of docs/ and the example bot, for an author who has only this site."""

import re
from functools import cache
from pathlib import Path

from flask import abort, render_template, send_file
from flask.typing import ResponseReturnValue
from markdown_it import MarkdownIt
from markdown_it.token import Token

_ROOT = Path(__file__).resolve().parent.parent
_PAGES = {page.stem: page for page in (_ROOT / "docs").glob("*.md")}
_EXAMPLE_BOT = "../examples/bot.py"
_OTHER_PAGE = re.compile(r"^([\w-]+)\.md(?=#|$)")


def guide(name: str) -> ResponseReturnValue:
    if name == "bot.py":
        return send_file(_ROOT / "docs" / _EXAMPLE_BOT, "text/plain")
    if name not in _PAGES:
        abort(404)
    title, body = _rendered(name)
    return render_template("docs/guide.html", title=title, body=body)


@cache
def _rendered(name: str) -> tuple[str, str]:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(_PAGES[name].read_text(encoding="utf-8"))
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", _anchor(tokens[place + 1].content))
        # An alignment is a style attribute, which our policy forbids.
        token.attrs.pop("style", None)
        for child in token.children or ():
            _point_at_the_site(child)
    body = markdown.renderer.render(tokens, markdown.options, {})
    # On a phone these scroll sideways, which a keyboard must be able to do too.
    return tokens[1].content, re.sub("<(pre|table)>", r'<\1 tabindex="0">', body)


def _anchor(heading: str) -> str:
    """As GitHub makes it, so that one link serves in both places."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _point_at_the_site(token: Token) -> None:
    if token.type == "link_open":
        target = str(token.attrs["href"])
        token.attrSet(
            "href", "bot.py" if target == _EXAMPLE_BOT else _OTHER_PAGE.sub(r"\1", target)
        )
