"""A provider for Faker: `fake.add_provider(nonesuch.faker.Provider)`."""

from functools import cache
from os import PathLike, fspath
from typing import Unpack

from faker.providers import BaseProvider

from nonesuch.library.generator import NameGenerator, load
from nonesuch.library.options import NameOptions

_load = cache(load)


class Provider(BaseProvider):
    def invented_name(
        self, pack: str | PathLike[str] | NameGenerator = "world", **options: Unpack[NameOptions]
    ) -> str:
        """A name from a pack or a generator, with any option of `name`. Faker's seed decides it."""
        generator = pack if isinstance(pack, NameGenerator) else _load(fspath(pack))
        if options.get("seed") is None and options.get("random") is None:
            options["seed"] = self.generator.random.getrandbits(64)
        return generator.name(**options)
