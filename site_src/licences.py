"""Links to the terms that a licence's short name stands for."""

import re

from markupsafe import Markup, escape

# SPDX names. A user's `--licence` may be any text, and that gets no link.
PUBLISHED = re.compile(
    r"(?<![\w-])(CC-BY(-NC)?(-SA|-ND)?-[1-4]\.0|(CC0|ODbL|ODC-By|PDDL)-1\.0|Apache-2\.0|MIT"
    r"|GFDL-1\.[1-3]-(only|or-later))(?![\w-])"
)


def with_links(licence: str) -> Markup:
    link = r'<a href="https://spdx.org/licenses/\1.html" rel="noreferrer">\1</a>'
    return Markup(PUBLISHED.sub(link, str(escape(licence))))
