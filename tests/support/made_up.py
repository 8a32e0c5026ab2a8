"""A small list with regions that differ, made up from syllables."""

import random

ENDINGS = {"North": ["by", "büttel", "holm"], "South": ["ingen", "weiler", "ach"]}
CENTRES = {"North": (54.0, 10.0), "South": (48.0, 9.0)}


def made_up_rows(count=600, seed=0):
    draw = random.Random(seed)
    for _ in range(count):
        region = draw.choice(list(ENDINGS))
        stem = "".join(draw.choice("bdglmrstw") + draw.choice("aeiouö") for _ in range(2))
        place = (round(degrees + draw.uniform(-1, 1), 2) for degrees in CENTRES[region])
        yield stem.title() + draw.choice(ENDINGS[region]), region, *place


def write_list(path, count=600, seed=0):
    rows = [("name", "region", "latitude", "longitude"), *made_up_rows(count, seed)]
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows), "utf-8")
    return path
