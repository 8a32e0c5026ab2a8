"""The cultures: many small packs that share one set of pages, where `?culture=` picks one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from nonesuch.core.locations import CULTURES
from nonesuch.core.manifest import Manifest
from nonesuch.core.pack import Pack
from nonesuch.site_src.assets import Folder, culture_folder
from nonesuch.site_src.published_pack import PublishedPack

CREDITS = "credits"  # their one view besides Invent and the quiz


class Culture(PublishedPack):
    @property
    def name(self) -> str:
        """As the library calls it. `turkish` alone is another pack."""
        return f"{CULTURES}/{self.manifest.name}"

    @property
    def query(self) -> str:
        return f"?culture={self.manifest.name}"


@dataclass(frozen=True)
class Cultures(PublishedPack):
    """Stands in the site's outline as one pack, which has no files of its own."""

    cultures: Sequence[Culture]

    @classmethod
    def gather(cls, packs: Sequence[Pack]) -> Self:
        cultures = [Culture(_plain(pack), culture_folder(pack), None, {}) for pack in packs]
        blank: dict[str, object] = {
            "name": CULTURES,
            "language": None,
            "regions": [],
            "sources": [],
            "licence": None,
        }
        manifest = cultures[0].manifest.model_copy(update=blank)
        return cls(manifest, Folder("", {}), None, {}, cultures)

    @property
    def members(self) -> Sequence[PublishedPack]:
        return self.cultures

    @property
    def has_quiz(self) -> bool:
        return all(culture.has_quiz for culture in self.cultures)


def _plain(pack: Pack) -> Manifest:
    """The shared pages have no map and no choice of model."""
    manifest = pack.manifest
    used = (manifest.default_model, manifest.default_writer)
    models = {name: entry for name, entry in manifest.models.items() if name in used}
    return manifest.model_copy(update={"bounds": None, "models": models})
