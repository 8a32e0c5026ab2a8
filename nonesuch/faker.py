"""A provider for Faker: `fake.add_provider(nonesuch.faker.Provider)`."""

from functools import cache
from os import PathLike, fspath
from typing import Unpack

from faker.providers import BaseProvider

from nonesuch.library.generator import NameGenerator, load
from nonesuch.library.options import NameOptions, Person, PersonOptions

Pack = str | PathLike[str] | NameGenerator
_load = cache(load)


def _generator(pack: Pack) -> NameGenerator:
    return pack if isinstance(pack, NameGenerator) else _load(fspath(pack))


class Provider(BaseProvider):
    def invented_name(self, pack: Pack = "world", **options: Unpack[NameOptions]) -> str:
        """A name from a pack or a generator, with any option of `name`. Faker's seed decides it."""
        self._add_seed(options)
        return _generator(pack).name(**options)

    def invented_person(self, pack: Pack, **options: Unpack[PersonOptions]) -> Person:
        """The same for `person`, from a culture."""
        self._add_seed(options)
        return _generator(pack).person(**options)

    def _add_seed(self, options: NameOptions | PersonOptions) -> None:
        if options.get("seed") is None and options.get("random") is None:
            options["seed"] = self.generator.random.getrandbits(64)
