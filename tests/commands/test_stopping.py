import signal
import socket

import pytest
import requests

from tests.support.processes import ACROSSWORDS, Server, environment, is_gone, wait_for

BOARD = b'{"board": "cats dogs bird fish"}'


@pytest.fixture
def env(served_uri):
    return environment(mongo_uri=served_uri)


def connection_to(server):
    return socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=30)


def send_head(connection):
    head = f"POST /api/v1/solve HTTP/1.1\r\nHost: test\r\nContent-Length: {len(BOARD)}\r\n"
    connection.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
    assert b"100 Continue" in connection.recv(100)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_stop_ends_idle_connections_and_answers_the_request_in_hand(env, stop):
    with Server(env, workers=1) as server, connection_to(server) as idle:
        server.call("POST", "/solve", board="cats dogs bird fish")  # loads the words
        [worker] = server.family()
        with connection_to(server) as busy:
            send_head(busy)
            worker.send_signal(stop)  # a terminal signals them all
            server.process.send_signal(stop)
            assert idle.recv(100) == b""
            busy.sendall(BOARD)
            assert b" 200 " in busy.makefile("rb").readline()
        assert server.process.wait(60) == 0
        assert is_gone(worker)
        assert [line for line in server.log if line["level"] != "info"] == []
        assert [line["route"] for line in server.log].count("/api/v1/solve") == 2


def test_under_nohup_it_outlives_its_terminal(env):
    with Server(env, workers=1, command=("nohup", *ACROSSWORDS, "serve")) as server:
        [worker] = server.family()
        worker.send_signal(signal.SIGHUP)
        server.process.send_signal(signal.SIGHUP)
        for served in (2, 3, 4):
            assert requests.get(f"{server.url}/healthz", timeout=30).ok
            wait_for(lambda served=served: len(server.log) == served)
        assert server.family() == [worker]


def test_a_body_that_never_comes_is_not_taken_for_an_empty_one(env):
    with Server(env, workers=1) as server, connection_to(server) as dropped:
        send_head(dropped)
        dropped.shutdown(socket.SHUT_WR)
        assert b"cut short" in dropped.makefile("rb").read()
