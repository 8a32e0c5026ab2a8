"""Rendering a page for each view, pack and language."""

import base64
import hashlib
import posixpath
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.javascript import JavascriptLexer

from nonesuch.core.manifest import weights_file
from nonesuch.core.namelist import LONGEST_NAME, Source
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, MANIFEST
from nonesuch.site_src.assets import SOURCE, Folder
from nonesuch.site_src.imports import modules_behind
from nonesuch.site_src.published_pack import REAL_NAMES, PublishedPack
from nonesuch.site_src.translation import LANGUAGES, Translation

VIEWS = ("invent", "quiz", "letters", "inside", "list", "about")
SCRIPTS = "site/scripts"


def script_hash(source: str) -> str:
    """How a content security policy names one inline script or style."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


@dataclass(frozen=True)
class Pages:
    packs: list[PublishedPack]
    code: Folder
    learner: Folder | None  # the model that `learn` adapts to a pasted list
    learner_sources: list[Source]
    url: str  # where the site will live, with a closing slash; "" if unknown

    def render_all(self) -> dict[str, bytes]:
        translations = [Translation(language) for language in LANGUAGES]
        pages = {
            self.path(pack, words.language, view): self._render(pack, words, view)
            for pack in self.packs
            for words in translations
            for view in self.views(pack)
        }
        pages["404.html"] = self._templates.get_template("404.html").render(
            translations=translations, url=self.url
        )
        return {path: html.encode() for path, html in pages.items()}

    def views(self, pack: PublishedPack) -> list[str]:
        has_data = {"quiz": pack.has_quiz, "list": self.learner is not None}
        return [view for view in VIEWS if has_data.get(view, True)]

    def path(self, pack: PublishedPack, language: str, view: str) -> str:
        """The first pack's English pages are at the root, and all others two folders down."""
        at_root = pack is self.packs[0] and language == LANGUAGES[0]
        folder = "" if at_root else f"{language}/{pack.name}/"
        has_own_file = view != "invent" and view in self.views(pack)
        return folder + (f"{view}.html" if has_own_file else "index.html")

    def _render(self, pack: PublishedPack, words: Translation, view: str) -> str:
        root = "../" * self.path(pack, words.language, view).count("/")
        script = f"{SCRIPTS}/{view}/page.js"
        return self._templates.get_template(f"{view}.html").render(
            site=self,
            pack=pack,
            manifest=pack.manifest,
            view=view,
            language=words.language,
            languages=LANGUAGES,
            root=root,
            code=root + self.code.path,
            modules=modules_behind(script, self.code.files),
            href=partial(self._href, root),
            t=words.text,
            number=words.number,
            percent=words.percent,
            page_data=self._page_data(pack, words, view, root),
        )

    def _href(self, root: str, pack: PublishedPack, language: str, view: str) -> str:
        return root + self.path(pack, language, view).removesuffix("index.html") or "./"

    def _page_data(
        self, pack: PublishedPack, words: Translation, view: str, root: str
    ) -> dict[str, Any]:
        """`PageData` in scripts/shared/page-data.js."""
        return {
            "root": root or "./",
            "pack": pack.for_scripts(root),
            "learner": root + self.learner.path if self.learner else "",
            "workers": {
                name: self._worker_plan(view, name, pack)
                for name in ("worker", "atlas-worker")
                if f"{SCRIPTS}/{view}/{name}.js" in self.code.files
            },
            "text": words.for_scripts(view),
        }

    def _worker_plan(self, view: str, name: str, pack: PublishedPack) -> dict[str, Any]:
        """`WorkerPlan` in scripts/shared/page-data.js."""
        weights = weights_file(pack.manifest.default_model, "int8")
        model = [MANIFEST, weights, KNOWN, AVOID, BLOCKED]
        needed = {"invent": model, "quiz": [*model, REAL_NAMES], "letters": [*model, REAL_NAMES]}
        first = needed.get(view, []) if name == "worker" else []
        files = [file for file in first if file in pack.folder.files]
        modules = modules_behind(f"{SCRIPTS}/{view}/{name}.js", self.code.files)
        importer = f"{SCRIPTS}/shared/worker"
        return {
            "modules": ["./" + posixpath.relpath(module, importer) for module in modules],
            "files": files,
            "bytes": sum(len(pack.folder.files[file]) for file in files),
        }

    @cached_property
    def models_by_size(self) -> list[tuple[PublishedPack, str]]:
        models = [(pack, name) for pack in self.packs for name in pack.manifest.models]
        return sorted(models, key=lambda pair: pair[0].manifest.models[pair[1]].weights)

    def offline_files(self, pack: PublishedPack) -> list[str]:
        """What a visit to one pack keeps: all its views need, bar the large float32 weights."""
        large = {weights_file(model, "f32") for model in pack.manifest.models}
        paths = [pack.folder.path + name for name in pack.folder.files if name not in large]
        owner, smallest = self.models_by_size[0]
        paths += [owner.folder.path + name for name in (MANIFEST, weights_file(smallest, "int8"))]
        return sorted({*paths, *(self.learner.contents() if self.learner else ())})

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
        )
        environment.globals["LONGEST_NAME"] = LONGEST_NAME
        environment.filters["script_hash"] = script_hash
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        return environment
