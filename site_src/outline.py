"""Which pages a site has, where they lie, and what things are called on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.site_src.cultures import CREDITS, Cultures
from nonesuch.site_src.kinds import Choice, region_of
from nonesuch.site_src.published_pack import PublishedPack
from nonesuch.site_src.settings import EVERY, Settings, in_language, unknown
from nonesuch.site_src.theme import Sign, sign_for
from nonesuch.site_src.translation import ENGLISH, SHIPPED_LANGUAGES, Translation, find_translation


@dataclass(frozen=True)
class Outline:
    packs: Sequence[PublishedPack]
    translations: Sequence[Translation]  # visitors arrive at the first
    follows_browser: bool  # unless their browser prefers another
    settings: Settings
    has_learner: bool

    @classmethod
    def of(cls, packs: Sequence[PublishedPack], settings: Settings, has_learner: bool) -> Self:
        spoken = {pack.manifest.language.split("-")[0] for pack in packs if pack.manifest.language}
        own = [*spoken] if len(spoken) == 1 and spoken <= {*SHIPPED_LANGUAGES} else []
        entries = settings.languages or [*own, ENGLISH, *SHIPPED_LANGUAGES]
        found = (find_translation(entry, settings) for entry in entries)
        translations = list({words.language: words for words in found}.values())
        outline = cls(packs, translations, not (settings.languages or own), settings, has_learner)
        outline._check()
        return outline

    def _check(self) -> None:
        members = [member for pack in self.packs for member in pack.members]
        packs = [pack.name for pack in (*self.packs, *members)]
        regions = [region for pack in members for region in pack.regions]
        regions += [choice.name for pack in members for choice in pack.choices]
        for name in self.settings.sign:
            if name not in (*packs, EVERY):
                raise NonesuchError(f"sign: {unknown('pack', name, packs)}")
        for name in self.settings.labels:
            if name not in packs + regions:
                raise NonesuchError(f"labels: {unknown('pack or region', name, packs + regions)}")
        for pack in self.packs:
            if not self.views(pack):
                raise NonesuchError(f"views: {pack.name} has the data for none of these.")

    @cached_property
    def cultures(self) -> Cultures | None:
        return next((pack for pack in self.packs if isinstance(pack, Cultures)), None)

    def views(self, pack: PublishedPack) -> list[str]:
        """Those with a tab."""
        has_data = {"quiz": pack.has_quiz, "list": self.has_learner}
        if pack is self.cultures:
            has_data |= dict.fromkeys(("letters", "inside", "list", "about"), False)
        return [view for view in dict.fromkeys(self.settings.views) if has_data.get(view, True)]

    def pages(self, pack: PublishedPack) -> list[str]:
        return self.views(pack) + [CREDITS] * (pack is self.cultures)

    def paths(self, pack: PublishedPack, language: str, view: str) -> list[str]:
        """The page's address, then its copies: links outlive a change of first language or view."""
        is_first = pack is self.packs[0] and language == self.translations[0].language
        folders = [""] * is_first + [f"{language}/{pack.name}/"]
        files = ["index.html"] * (view == self.views(pack)[0]) + [f"{view}.html"]
        return [folder + file for folder in folders for file in files]

    def address(self, pack: PublishedPack, language: str, view: str) -> str:
        """From the site's root. A pack that lacks the view opens at its first."""
        views = self.pages(pack)
        path = self.paths(pack, language, view if view in views else views[0])[0]
        return path.removesuffix("index.html")

    def sign(self, pack: PublishedPack, choice: Choice | None = None) -> Sign:
        """People keep their badges, whatever the owner has chosen for the other kinds."""
        choice = choice or next(iter(pack.choices), None)
        chosen = {} if choice and choice.names_people else self.settings.sign
        own = (chosen.get(name) for name in (pack.name, pack.name.split("/")[0], EVERY))
        return next(filter(None, own), None) or sign_for(pack.manifest, choice)

    def pack_title(self, pack: PublishedPack, language: str) -> str:
        titles = {ENGLISH: pack.manifest.title[ENGLISH]} | pack.manifest.title
        if pack is self.cultures:
            titles = {words.language: words.text("site.cultures") for words in self.translations}
        return in_language(self.settings.labels.get(pack.name, titles), language)

    def by_title(self, packs: Sequence[PublishedPack], language: str) -> list[PublishedPack]:
        return sorted(packs, key=lambda pack: fold(self.pack_title(pack, language)))

    def kind_label(self, name: str, words: Translation) -> str:
        own = in_language(self.settings.labels.get(name, {}), words.language)
        return own or words.texts.get(f"kinds.{name}", name)

    def labels(self, pack: PublishedPack, words: Translation) -> dict[str, str]:
        """For each region, and for each part of a list with kinds, such as `Bayern/river`."""
        labels = {region: self.region_label(region, words) for region in pack.regions}
        for part in pack.manifest.regions:
            if part.kind:
                both = (labels.get(region_of(part)), self.kind_label(part.kind, words))
                labels[part.name] = " · ".join(filter(None, both))
        return labels

    def region_label(self, name: str, words: Translation) -> str:
        """Countries are left to the browser, which knows them in every language."""
        own = in_language(self.settings.labels.get(name, {}), words.language)
        return own or words.texts.get(f"labels.{name}", name)
