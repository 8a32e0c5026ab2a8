"""`nonesuch inspect`"""

import json
import math
from pathlib import Path
from typing import Annotated

from typer import Argument


def inspect(file: Annotated[Path, Argument(metavar="FILE.safetensors", dir_okay=False)]) -> None:
    """Print a model file's header and tensors."""
    from nonesuch.cli.tables import print_table
    from nonesuch.export.header import read_header

    content = file.read_bytes()
    header = read_header(content, str(file))
    print(f"{file}: {len(content):,} bytes, of which {header.size:,} are the header\n")
    for key, value in header.config.items():
        print(f"{key}: {json.dumps(value, ensure_ascii=False)}")
    tensors = sorted(header.tensors.items())
    weights = sum(math.prod(t["shape"]) for name, t in tensors if not name.endswith(".scale"))
    print()
    print_table(
        f"{weights:,} weights",
        ["tensor", "type", "shape", "from byte", "to byte"],
        (
            [name, t["dtype"], " × ".join(map(str, t["shape"])), *map(str, t["data_offsets"])]
            for name, t in tensors
        ),
    )
