"""From packs to a folder that any static host can serve."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folders import replace_files, visible_names, writing
from nonesuch.core.locations import CULTURES
from nonesuch.core.pack import (
    GIT_ATTRIBUTES,
    KEEP_LINE_ENDS,
    MANIFEST,
    SHIPPED,
    Pack,
    open_pack,
    shipped_packs,
)
from nonesuch.site_src.assets import SOURCE, code_folder, fingerprint, learner_folder
from nonesuch.site_src.cultures import Cultures
from nonesuch.site_src.outline import Outline
from nonesuch.site_src.pages import Pages
from nonesuch.site_src.published_pack import PublishedPack
from nonesuch.site_src.settings import Settings

# Lists what a build wrote, so that the next one can tell that from anybody else's files.
INVENTORY = "nonesuch-site.json"
INDEX = "index.html"
LEARNER_PACK = "world"
# Published to be read or shown elsewhere, so a visit does not store them.
NOT_RUN = re.compile(r"code/\w+/(js/|site/images/preview\.)")


def build_site(
    packs: Sequence[Pack],
    out: Path,
    url: str = "",
    settings: Settings | None = None,
    cultures: Sequence[Pack] = (),
) -> None:
    """Write the site to `out`. The first pack is the one that visitors arrive at.

    The `cultures` come last, and share their pages.
    """
    contents = site_contents(packs, url, settings, cultures)
    # No page comes before the files that it needs, and the old pages' files go after the last.
    order = sorted(contents, key=lambda name: (name == INDEX, name.endswith((".html", "sw.js"))))
    with writing(out):
        replace_files(out, {name: contents[name] for name in order}, _written_earlier(out))


def site_contents(
    packs: Sequence[Pack],
    url: str = "",
    settings: Settings | None = None,
    cultures: Sequence[Pack] = (),
) -> dict[str, bytes]:
    _check_arguments([pack.manifest.name for pack in packs] + [CULTURES] * bool(cultures), url)
    settings = settings or Settings()
    learner, sources = None, []
    if packs and "list" in settings.views and LEARNER_PACK in shipped_packs():
        world = open_pack(SHIPPED / LEARNER_PACK)
        learner, sources = learner_folder(world), world.manifest.sources
    published = [PublishedPack.of(pack) for pack in packs]
    if cultures:
        published.append(Cultures.gather(cultures))
    outline = Outline.of(published, settings, bool(learner))
    code = code_folder(settings)
    pages = Pages(outline, code, learner, sources, url and url.rstrip("/") + "/")

    shell = code.contents() | {"404.html": pages.not_found()}
    contents, offline = dict(shell), {}
    for pack in outline.packs:
        own = pages.of_pack(pack) | pack.folder.contents()
        if learner and "list" in outline.views(pack):
            own |= learner.contents()
        # A visit to a pack keeps all that its views need, bar the large float32 weights.
        offline[pack.name] = sorted(name for name in own if not name.endswith(".f32.safetensors"))
        contents |= own
    folders = [culture.folder for culture in outline.cultures.members] if outline.cultures else []
    contents["sw.js"] = _service_worker(shell, contents, offline, [each.path for each in folders])
    for folder in folders:
        contents |= folder.contents()
    contents[".nojekyll"] = b""
    for name in [name for name in contents if name.endswith(f"/{MANIFEST}")]:
        contents[name.removesuffix(MANIFEST) + GIT_ATTRIBUTES] = KEEP_LINE_ENDS
    contents[INVENTORY] = json.dumps({"format": 1, "files": sorted(contents)}, indent=1).encode()
    return contents


def _check_arguments(packs: list[str], url: str) -> None:
    if not packs:
        raise NonesuchError("There is no pack to build a site from.")
    names = [name.lower() for name in packs]
    for name in names:
        if names.count(name) > 1:
            raise NonesuchError(f"Two of the packs are called {name}. A site takes each name once.")
    if url and not url.startswith(("https://", "http://")):
        raise NonesuchError(f"--url must start with https://, as in https://{url}")


def _service_worker(
    shell: Mapping[str, bytes],
    contents: Mapping[str, bytes],
    offline: dict[str, list[str]],
    cultures: list[str],
) -> bytes:
    kept = {*shell, *(name for names in offline.values() for name in names)}
    pages = {name: content for name, content in contents.items() if name.endswith(".html")}
    site = {
        "version": fingerprint(pages),
        "shell": sorted(name for name in shell if not NOT_RUN.match(name)),
        "offline": offline,
        "cultures": cultures,
        "rest": sorted(contents.keys() - kept),
    }
    script = (SOURCE / "service-worker.js").read_text(encoding="utf-8")
    return f"const SITE = {json.dumps(site)};\n\n{script}".encode()


def _written_earlier(out: Path) -> list[str]:
    """The last build's files. What somebody has added, such as CNAME or .git, is not among them."""
    try:
        return [*map(str, json.loads((out / INVENTORY).read_bytes())["files"]), INVENTORY]
    except (FileNotFoundError, ValueError, KeyError, TypeError) as error:
        if not visible_names(out):
            return []
        raise NonesuchError(
            f"{out} holds files that are not a nonesuch site. Give --out a new or empty folder."
        ) from error
