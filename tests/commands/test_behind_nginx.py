"""The hosting page's own nginx set-up, in front of a real server."""

import json
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
import requests
import trustme

from api.routes.pack_preview import MAX_FILE_BYTES
from tests.support.processes import ROOT, Server, environment, wait_for

AROUND_THE_SITE = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {site}
}}
"""


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(server, folder):
    """Yields its address, and a browser that trusts its certificate."""
    program = shutil.which("nginx") or pytest.skip("nginx is not on PATH")
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "key.pem")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = (
        re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
        .replace("127.0.0.1:8000", server.url.removeprefix("http://"))
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/ssl/words", str(folder))
    )
    (folder / "nginx.conf").write_text(AROUND_THE_SITE.format(site=site))
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx, requests.Session() as browser:
        browser.trust_env, browser.verify = False, str(folder / "authority.pem")
        try:
            assert wait_for(lambda: is_open(port) or nginx.poll()) is True
            yield f"https://127.0.0.1:{port}/api/v1", browser
        finally:
            nginx.terminate()


def test_cookies_streams_uploads_and_client_addresses_pass_through(tmp_path, served_uri):
    env = environment(mongo_uri=served_uri, trusted_proxies=1)
    with Server(env, workers=1) as server, nginx_before(server, tmp_path) as (api, browser):
        browser.headers["Origin"] = api.removesuffix("/api/v1")
        browser.headers["X-Forwarded-For"] = "192.0.2.7"
        browser.post(f"{api}/guests").raise_for_status()
        assert [cookie.secure for cookie in browser.cookies] == [True, True]
        browser.headers["X-CSRF-Token"] = browser.cookies["acrosswords_csrf"]

        room = f"{api}/rooms/{browser.post(f'{api}/rooms', json={'game': 'boggle'}).json()['id']}"
        with browser.get(f"{room}/events", stream=True, timeout=30) as stream:
            events = (line for line in stream.iter_lines(None) if line.startswith(b'data: {"'))
            assert json.loads(next(events).removeprefix(b"data: "))["status"] == "lobby"
            browser.post(f"{room}/start").raise_for_status()
            assert json.loads(next(events).removeprefix(b"data: "))["status"] == "playing"

        largest = b"word,clue\nOTTER,River swimmer\n".ljust(MAX_FILE_BYTES, b" ")
        upload = browser.post(f"{api}/packs/preview", files={"file": ("words.csv", largest)})
        assert upload.headers["Content-Type"] == "application/json"

        # What the proxy saw is believed, and what the client claimed is not.
        direct = {"X-Forwarded-For": "192.0.2.7, 198.51.100.9"}
        requests.get(f"{server.url}/api/v1/packs", headers=direct, timeout=30)
        wait_for(lambda: "/api/v1/packs" in server.output)
        clients = {line["route"]: line["client"] for line in server.log}
        assert clients["/api/v1/guests"] == "127.0.0.1"
        assert clients["/api/v1/packs"] == "198.51.100.9"
