"""Words typed at a terminal, until a deadline that can fall in the middle of one."""

import codecs
import os
import re
import select
import sys
import termios
import time
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TICK_SECONDS = 0.1
_LONGEST_WORD = 40
_ESCAPE_SEQUENCE = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")
_CTRL_D, _ERASE_WORD = "\x04", "\x15\x17"
_QUIET_SECONDS, _LONGEST_WAIT_SECONDS = 0.4, 1.0


def words_until(deadline: float, show: Callable[[float, str], None]) -> Iterator[str]:
    """`deadline` is in time.monotonic(). `show` gets the seconds left and the word so far."""
    source, word = sys.stdin.fileno(), ""
    decoder = codecs.getincrementaldecoder("utf-8")("ignore")
    with _key_by_key(source):
        while (left := deadline - time.monotonic()) > 0:
            show(left, word)
            if not select.select([source], [], [], min(left, _TICK_SECONDS))[0]:
                continue
            data = os.read(source, 4096)
            for key in _ESCAPE_SEQUENCE.sub("", decoder.decode(data)) if data else _CTRL_D:
                if (key.isspace() or key == _CTRL_D) and word:
                    yield word
                if key == _CTRL_D:
                    return
                word = _edited(word, key)
        show(0, word)


def swallow_late_keys() -> None:
    """A player cut off in mid-word types on for a moment, and the shell must not run that."""
    source, until = sys.stdin.fileno(), time.monotonic() + _LONGEST_WAIT_SECONDS
    if not os.isatty(source):
        return
    with _key_by_key(source):
        while (left := until - time.monotonic()) > 0:
            if not select.select([source], [], [], min(left, _QUIET_SECONDS))[0]:
                return
            os.read(source, 4096)


def _edited(word: str, key: str) -> str:
    if key in "\x7f\b":
        return word[:-1]
    if key.isspace() or key in _ERASE_WORD:
        return ""
    return (word + key)[:_LONGEST_WORD] if key.isprintable() else word


@contextmanager
def _key_by_key(source: int) -> Iterator[None]:
    if not os.isatty(source):
        yield
        return
    before = termios.tcgetattr(source)
    tty.setcbreak(source, termios.TCSANOW)
    try:
        yield
    finally:
        # Flushing keeps the rest of an unfinished word from reaching the shell.
        termios.tcsetattr(source, termios.TCSAFLUSH, before)
