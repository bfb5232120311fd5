"""Names that a hosted room gives out, so that no one chooses what its screen shows."""

from collections.abc import Container
from random import Random

# None is about looks or wits, so that no pair makes a taunt.
_MANNERS = """
    Agile Amber Arctic Bold Brave Breezy Calm Cheery Coral Cosmic Daring Eager Epic Gentle Golden
    Happy Jolly Keen Kind Lively Lucky Lunar Merry Mighty Nimble Noble Polar Rapid Silver Solar
    Sunny Swift
""".split()  # noqa: SIM905
_ANIMALS = """
    Badger Bison Condor Dolphin Dragon Eagle Falcon Finch Gazelle Gecko Heron Ibis Jaguar Kestrel
    Koala Leopard Lion Lynx Marlin Ocelot Orca Osprey Otter Owl Panda Penguin Puffin Puma Raven
    Robin Tiger Wren
""".split()  # noqa: SIM905


def invent(taken: Container[str], rng: Random) -> str:
    """There are over twice as many as a room has seats, so a free one is soon drawn."""
    while (name := f"{rng.choice(_MANNERS)} {rng.choice(_ANIMALS)}") in taken:
        pass
    return name
