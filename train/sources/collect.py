from collections import Counter
import numpy as np
from nonesuch.namelist import NameList


def collect(entries, language, sources):
    counts = Counter()
    for name, region, place, count in entries:
        counts[name, region, place] += count
    regions = sorted({k[1] for k in counts}, key=lambda r: r.name)
    ids = {r: i for i, r in enumerate(regions)}
    return NameList(
        [k[0] for k in counts],
        np.array([ids[k[1]] for k in counts], dtype=np.int32),
        np.array([k[2] or (np.nan, np.nan) for k in counts]),
        np.array(list(counts.values()), dtype=float),
        regions,
        language,
        sources,
    )
