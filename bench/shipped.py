"""The losses of the shipped models beside counting, as their packs record them."""

from collections.abc import Iterator

from bench.running import print_markdown, results_of
from nonesuch.core.locations import SHIPPED, shipped_packs
from nonesuch.core.pack import open_pack


def rows() -> Iterator[list[object]]:
    for pack in shipped_packs():
        results = results_of(SHIPPED / pack)
        offered = open_pack(SHIPPED / pack).manifest.offered_models
        counting = results["baselines"]["kneser_ney"]
        for name, figures in results["models"].items():
            if name in offered:
                loss, weights = figures["loss"], f"{figures['weights']:,}"
                below = f"{1 - loss / counting:.1%}"
                yield [pack, name, weights, counting, loss, below, figures["loss_with_region"]]


if __name__ == "__main__":
    headings = ["Pack", "Model", "Weights", "Kneser-Ney", "Loss", "Below", "With region"]
    print_markdown(headings, rows())
