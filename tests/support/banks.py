"""A database for a real server, which would otherwise spend seconds installing the whole bank."""

from seed.bank import bank_digest
from store.connection import store_at


def install_instead_of_the_bank(uri, clues):
    with store_at(uri) as store:
        store.clues.replace_bank(clues)
        store.meta.note_bank(bank_digest())
