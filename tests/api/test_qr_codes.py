import re

import pytest
import segno

from tests.support.players import refusal

QUIET_ZONE = 4


def dark_squares(svg):
    """The drawing is one path of moves and horizontal strokes."""
    squares, x, y = set(), 0, 0
    strokes = re.search(r'stroke="#000" d="([^"]+)"', svg)[1]
    for right, down, length in re.findall(r"[Mm](-?\d+) (-?[\d.]+)h(\d+)", strokes):
        x, y = x + int(right), y + int(float(down))
        squares |= {(x + step - QUIET_ZONE, y - QUIET_ZONE) for step in range(int(length))}
        x += int(length)
    return squares


@pytest.mark.parametrize("origin", ["https://words.example", "http://192.168.1.7:5000"])
def test_a_code_leads_to_the_address_by_which_the_site_was_reached(app, origin):
    reply = app.test_client().get("/qr.svg?path=/p/a1-B_2", base_url=origin)
    wanted = segno.make_qr(f"{origin}/p/a1-B_2", error="m").matrix
    assert reply.mimetype == "image/svg+xml"
    assert dark_squares(reply.text) == {
        (x, y) for y, row in enumerate(wanted) for x, is_dark in enumerate(row) if is_dark
    }


def test_no_code_is_drawn_for_anything_but_a_path_of_this_site(app):
    elsewhere = ["//other.example", "https://other.example", "@other.example", ".other.example/p"]
    for path in [*elsewhere, "", "/p/a\n", "/p/" + "a" * 3000]:
        reply = app.test_client().get("/qr.svg", query_string={"path": path})
        assert refusal(reply) == (400, "invalid_request"), path
