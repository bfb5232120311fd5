"""How many ordinary names and words the filter of offensive names refuses, and which.

python -m bench.names
"""

from collections.abc import Collection, Iterator
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules
from random import Random

from faker.providers import person

from play.context import Context
from play.naming import is_offensive_name
from store.connection import in_memory
from store.store import Store

_ENGLISH_AND_INDIAN = ("en_US", "en_GB", "en_IN")
_PEOPLE, _WORDS = 2500, 8000


def main() -> None:
    context = Context(Store(in_memory()))

    def show(what: str, names: Collection[str]) -> None:
        refused = sorted(name for name in names if is_offensive_name(context, name))
        print(f"{what}: {len(refused)} of {len(names):,} refused. {', '.join(refused)}")

    locales = [module.name for module in iter_modules(person.__path__)]
    every = {*_names(locales, "first_"), *_names(locales, "last_")}
    show(f"First names and surnames of Faker {version('faker')}", every)
    show("English and Indian full names", list(_full_names(Random(1))))
    show("The commonest English words", list(context.words().ranks)[:_WORDS])


def _names(locales: Collection[str], prefix: str) -> list[str]:
    found: set[str] = set()
    for locale in locales:
        provider = import_module(f"{person.__name__}.{locale}").Provider
        for field, names in vars(provider).items():
            if field.startswith(prefix) and isinstance(names, Collection):
                found.update(name for name in names if isinstance(name, str))
    return sorted(found)


def _full_names(rng: Random) -> Iterator[str]:
    firsts, lasts = _names(_ENGLISH_AND_INDIAN, "first_"), _names(_ENGLISH_AND_INDIAN, "last_")
    for _ in range(_PEOPLE):
        first, last = rng.choice(firsts), rng.choice(lasts)
        yield f"{first} {last}"
        yield f"{first}{last}".lower()
        yield f"{first[0]}{last}{rng.randrange(100)}".lower()


if __name__ == "__main__":
    main()
