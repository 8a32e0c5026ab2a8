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
from nonesuch.core.namelist import Source
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, MANIFEST
from nonesuch.site_src.assets import SOURCE, Folder, modules_behind
from nonesuch.site_src.exhibit import REAL_NAMES, Exhibit
from nonesuch.site_src.translation import LANGUAGES, Translation

# Each view, and the modules in scripts/workers that it starts: the first one at once.
WORKERS = {
    "invent": ["invent", "atlas"],
    "quiz": ["quiz"],
    "letters": ["letters"],
    "inside": ["inside"],
    "list": ["list"],
    "about": [],
}

WORKERS_FOLDER = "site/scripts/workers"


def script_hash(source: str) -> str:
    """How a content security policy names one inline script or style."""
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


@dataclass(frozen=True)
class Pages:
    exhibits: list[Exhibit]
    code: Folder
    learner: Folder | None  # the model that `learn` adapts to a pasted list
    learner_sources: list[Source]
    url: str  # where the site will live, with a closing slash; "" if unknown

    def render_all(self) -> dict[str, bytes]:
        translations = [Translation(language) for language in LANGUAGES]
        pages = {
            self.path(exhibit, words.language, view): self._render(exhibit, words, view)
            for exhibit in self.exhibits
            for words in translations
            for view in self.views(exhibit)
        }
        pages["404.html"] = self._templates.get_template("404.html").render(
            translations=translations, url=self.url
        )
        return {path: html.encode() for path, html in pages.items()}

    def views(self, exhibit: Exhibit) -> list[str]:
        has_data = {"quiz": exhibit.has_quiz, "list": self.learner is not None}
        return [view for view in WORKERS if has_data.get(view, True)]

    def path(self, exhibit: Exhibit, language: str, view: str) -> str:
        """The first pack's English pages are at the root, and all others two folders down."""
        at_root = exhibit is self.exhibits[0] and language == LANGUAGES[0]
        folder = "" if at_root else f"{language}/{exhibit.name}/"
        has_own_file = view != "invent" and view in self.views(exhibit)
        return folder + (f"{view}.html" if has_own_file else "index.html")

    def _render(self, exhibit: Exhibit, words: Translation, view: str) -> str:
        root = "../" * self.path(exhibit, words.language, view).count("/")
        script = f"site/scripts/pages/{view}.js"
        return self._templates.get_template(f"{view}.html").render(
            site=self,
            pack=exhibit,
            manifest=exhibit.manifest,
            view=view,
            language=words.language,
            languages=LANGUAGES,
            root=root,
            code=root + self.code.path,
            modules=modules_behind(script, self.code),
            href=partial(self._href, root),
            t=words.text,
            number=words.number,
            percent=words.percent,
            page_data=self._page_data(exhibit, words, view, root),
        )

    def _href(self, root: str, exhibit: Exhibit, language: str, view: str) -> str:
        return root + self.path(exhibit, language, view).removesuffix("index.html") or "./"

    def _page_data(
        self, exhibit: Exhibit, words: Translation, view: str, root: str
    ) -> dict[str, Any]:
        """`PageData` in scripts/shared/page.js."""
        return {
            "root": root or "./",
            "pack": exhibit.for_scripts(root),
            "learner": root + self.learner.path if self.learner else "",
            "workers": {name: self._worker_plan(name, exhibit) for name in WORKERS[view]},
            "text": words.for_scripts(view),
        }

    def _worker_plan(self, name: str, exhibit: Exhibit) -> dict[str, Any]:
        """`WorkerPlan` in scripts/shared/page.js."""
        weights = weights_file(exhibit.manifest.default_model, "int8")
        model = [MANIFEST, weights, KNOWN, AVOID, BLOCKED]
        needed = {"invent": model, "quiz": [*model, REAL_NAMES], "letters": [*model, REAL_NAMES]}
        files = [file for file in needed.get(name, []) if file in exhibit.folder.files]
        modules = modules_behind(f"{WORKERS_FOLDER}/{name}.js", self.code)
        return {
            "modules": ["./" + posixpath.relpath(module, WORKERS_FOLDER) for module in modules],
            "files": files,
            "bytes": sum(len(exhibit.folder.files[file]) for file in files),
        }

    @cached_property
    def models_by_size(self) -> list[tuple[Exhibit, str]]:
        models = [(exhibit, name) for exhibit in self.exhibits for name in exhibit.manifest.models]
        return sorted(models, key=lambda pair: pair[0].manifest.models[pair[1]].weights)

    def offline_files(self, exhibit: Exhibit) -> list[str]:
        """What a visit to one pack keeps: all its views need, bar the large float32 weights."""
        large = {weights_file(model, "f32") for model in exhibit.manifest.models}
        paths = [exhibit.folder.path + name for name in exhibit.folder.files if name not in large]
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
        environment.filters["script_hash"] = script_hash
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        return environment
