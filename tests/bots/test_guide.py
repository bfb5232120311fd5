import re
from urllib.parse import urldefrag, urljoin


def test_the_guide_and_all_that_it_leads_to_are_on_the_site_itself(app):
    client, waiting, seen = app.test_client(), ["/guide/bots"], set()
    while waiting:
        path, anchor = urldefrag(waiting.pop())
        with client.get(path) as reply:
            status, page = reply.status_code, reply.text
        assert status == 200 and (not anchor or f'id="{anchor}"' in page), (path, anchor)
        if path.startswith("/guide/") and path not in seen:
            seen.add(path)
            loaded = re.findall(r'<(?:script|img|link)[^>]* (?:src|href)="([^"]*)', page)
            assert all(address.startswith("/static/") for address in loaded)
            waiting += [urljoin(path, to) for to in re.findall(r'<a href="(?!http)([^"]*)', page)]
    assert {"/guide/bots", "/guide/rooms", "/guide/bot.py"} <= seen
    assert client.get("/guide/nothing").status_code == 404
