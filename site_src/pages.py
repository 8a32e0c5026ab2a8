"""Rendering a page for each view, pack and language."""

import base64
import hashlib
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.javascript import JavascriptLexer

from nonesuch.core.namelist import LONGEST_NAME, Source
from nonesuch.site_src.assets import SCRIPTS, SOURCE, Folder
from nonesuch.site_src.flaws import flaw_text
from nonesuch.site_src.licences import with_links
from nonesuch.site_src.outline import Outline
from nonesuch.site_src.published_pack import PublishedPack
from nonesuch.site_src.readings import reading_of
from nonesuch.site_src.settings import in_language
from nonesuch.site_src.theme import ink_on
from nonesuch.site_src.translation import ENGLISH, Translation, english


def script_hash(source: str) -> str:
    """How a content security policy names one inline script or style."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


@dataclass(frozen=True)
class Pages:
    outline: Outline
    code: Folder
    learner: Folder | None  # the model that `learn` adapts to a pasted list
    learner_sources: list[Source]
    url: str  # where the site will live, with a closing slash; "" if unknown

    def of_pack(self, pack: PublishedPack) -> dict[str, bytes]:
        pages: dict[str, bytes] = {}
        has_styles = pack.manifest.kind != "places"
        in_english = replace(english(), has_styles=has_styles)
        for translation in self.outline.translations:
            frame = replace(translation, has_styles=has_styles)
            for view in self.outline.pages(pack):
                words = frame if frame.covers(view) else in_english
                paths = self.outline.paths(pack, frame.language, view)
                roots = {path: "../" * path.count("/") for path in paths}
                html = {up: self._render(pack, frame, words, view, up) for up in {*roots.values()}}
                pages |= {path: html[root].encode() for path, root in roots.items()}
        return pages

    def not_found(self) -> bytes:
        template = self._templates.get_template("404.html")
        return template.render(translations=self.outline.translations).encode()

    def _render(
        self, pack: PublishedPack, frame: Translation, words: Translation, view: str, root: str
    ) -> str:
        """`frame` is for the masthead and footer; `words` differs where a view is untranslated."""
        entry = "culture-page" if pack is self.outline.cultures else "page"
        return self._templates.get_template(f"{view}.html").render(
            pack=pack,
            manifest=pack.manifest,
            view=view,
            frame=frame,
            words=words,
            pack_title=self.outline.pack_title(pack, words.language),
            labels=self.outline.labels(pack, words),
            root=root,
            code=root + self.code.path,
            scripts=f"{root}{self.code.path}{SCRIPTS}/",
            script=f"{view}/{entry}.js",
            has_worker=f"{SCRIPTS}/{view}/worker.js" in self.code.files,
            href=partial(self._href, root, pack=pack, language=frame.language, view=view),
            t=words.text,
            number=words.number,
            percent=words.percent,
            page_data=self._page_data(pack, words, view, root),
        )

    def _href(self, root: str, pack: PublishedPack, language: str, view: str) -> str:
        return root + self.outline.address(pack, language, view) or "./"

    def _page_data(
        self, pack: PublishedPack, words: Translation, view: str, root: str
    ) -> dict[str, Any]:
        """`PageData` in scripts/shared/page-types.js."""

        def welcome(member: PublishedPack) -> tuple[bool, int]:
            language = (member.manifest.language or "").split("-")[0]
            return language != words.language.split("-")[0], -len(member.choices)

        return {
            "root": root or "./",
            "code": root + self.code.path,
            "scripts": f"{SCRIPTS}/{view}/",
            "followsBrowser": self.outline.follows_browser,
            "language": words.language,
            "packs": [
                self._info(each, words, view, root) for each in sorted(pack.members, key=welcome)
            ],
            "learner": root + self.learner.path if self.learner else "",
            "text": words.for_scripts(view),
        }

    def _info(
        self, pack: PublishedPack, words: Translation, view: str, root: str
    ) -> dict[str, Any]:
        """`PackInfo` in scripts/shared/page-types.js."""
        labels = self.outline.labels(pack, words)
        return pack.for_scripts(root, view) | {
            "title": self.outline.pack_title(pack, words.language),
            "labels": [(name, label) for name, label in labels.items() if label != name],
            "countries": pack.countries if words.language != ENGLISH else [],
            "kinds": [
                {
                    "name": choice.name,
                    "label": self.outline.kind_label(choice.name, words),
                    "sign": self.outline.sign(pack, choice),
                    "isPerson": choice.is_whole_person,
                    "options": choice.options,
                }
                for choice in pack.choices
            ],
        }

    def picture(self, stem: str) -> str | None:
        """From the site's root."""
        names = (name for name in self.code.files if name.startswith(f"site/images/{stem}."))
        return next((self.code.path + name for name in names), None)

    @cached_property
    def early_script(self) -> Markup:
        _notice, script = self.code.files[f"{SCRIPTS}/early.js"].decode().split("\n", 1)
        return Markup(script.strip())

    @cached_property
    def forward_pass(self) -> Markup:
        source = self.code.files["js/forward.js"].decode()
        return Markup(highlight(source, JavascriptLexer(), HtmlFormatter(nowrap=True)))

    @cached_property
    def _templates(self) -> Environment:
        environment = Environment(
            loader=FileSystemLoader(SOURCE / "templates"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        environment.globals |= {
            "site": self,
            "outline": self.outline,
            "settings": self.outline.settings,
            "LONGEST_NAME": LONGEST_NAME,
        }
        environment.filters |= {
            "script_hash": script_hash,
            "in_language": in_language,
            "flaw_text": flaw_text,
            "reading_of": reading_of,
            "ink_on": ink_on,
            "with_links": with_links,
        }
        environment.policies["json.dumps_kwargs"] = {
            "ensure_ascii": False,
            "separators": (",", ":"),
        }
        return environment
