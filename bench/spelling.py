"""How many of `world`'s Japanese and Chinese names are valid Hepburn and pinyin."""

import re
from statistics import mean

from bench.running import print_markdown
from nonesuch import load
from nonesuch.core.folding import fold_words
from nonesuch.core.pack import open_pack

COUNT = 2000
MORA = (
    "(?:[kgnmrbp]?[aiueo]|[sz][aueo]|[td][aeo]|h[aieo]|fu|tsu|(?:sh|ch|j)[aiuo]|"
    "[kgnhmrbp]?y[auo]|wa|n|m(?=[bpm])|([kspt])(?=\\1)|t(?=ch))"
)
SYLLABLE = (
    "(?:(?:[bpmfdtnlgkhzcsr]|[zcs]h)?(?:a[io]?|an|ang|ei?|en|eng|ou)|er|[bpmfw]o|"
    "(?:[dtnlgkhzcsr]|[zcs]h)(?:u[io]?|uan|un|ong)|(?:[gkh]|[zcs]h)u(?:ai?|ang)|[bpmf]u|"
    "(?:[zcsr]|[zcs]h)i|[bpmdtnl]i(?:e|ao|an|n|ng)?|[dmnl]iu|[nl](?:iang|ue)|"
    "[jqx](?:i(?:a|e|ao|u|an|n|ang|ng|ong)?|u(?:e|an|n)?)|"
    "y(?:a|e|ao|ou|an|ang|i|in|ing|ong|u|ue|uan|un)|w(?:u|ai?|an|ang|ei|en|eng))"
)
SYSTEMS = {"Japan": ("Hepburn", MORA), "China": ("pinyin", SYLLABLE)}


def valid_share(names: list[str], unit: str) -> str:
    """Without accents, so that long vowels and tones may be marked or not."""
    word = re.compile(f"{unit}+")
    return f"{mean(all(map(word.fullmatch, fold_words(name).split())) for name in names):.1%}"


def main() -> None:
    world, real = load("world"), open_pack("world").splits["train"]

    def row(country: str) -> list[str]:
        system, unit = SYSTEMS[country]
        lists = (
            world.names(COUNT, region=country, seed=1),
            world.names(COUNT, region=country, seed=1, proofread=False),
            real.select(real.region_ids == world.regions.index(country)).names,
        )
        return [f"{country}, valid {system}", *(valid_share(names, unit) for names in lists)]

    print_markdown([f"Of {COUNT:,} names in `world`", "Default", "Raw", "Real"], map(row, SYSTEMS))


if __name__ == "__main__":
    main()
