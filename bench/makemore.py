"""How soon the loss of makemore's default recipe is reached, by that recipe and by ours.

The recipe: a pre-norm transformer of 4 layers, 4 heads and width 64, with AdamW at 5e-4 and
batches of 32 padded names. Both sides count the training loop alone; ours includes its validation.
"""

import tempfile
import time
from pathlib import Path

import torch
import typer
from torch import Tensor, nn
from torch.nn import functional

from bench.running import print_markdown, train
from nonesuch.core.pack import open_pack

GOAL = 2.015
WIDTH = 64
MOST_STEPS = 20_000  # it has long been overfitting by then


class Peer(nn.Module):
    def __init__(self, letters: int, steps: int) -> None:
        super().__init__()
        self.letters, self.positions = nn.Embedding(letters, WIDTH), nn.Embedding(steps, WIDTH)
        self.layers = nn.ModuleList(
            nn.TransformerEncoderLayer(
                WIDTH, 4, 4 * WIDTH, 0, "gelu", batch_first=True, norm_first=True
            )
            for _ in range(4)
        )
        self.output = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, letters, bias=False))
        self.mask = nn.Transformer.generate_square_subsequent_mask(steps)

    def forward(self, names: Tensor) -> Tensor:
        """The loss of [names, steps + 1] letters, padded with -1."""
        x = self.letters(names[:, :-1].clamp(min=0)) + self.positions.weight
        for layer in self.layers:
            x = layer(x, self.mask, is_causal=True)
        return functional.cross_entropy(self.output(x).mT, names[:, 1:], ignore_index=-1)


def run_peer(corpus: Path) -> tuple[float, float]:
    """The seconds until the goal, or else until the best loss; and that loss."""
    sides = [(corpus / f).read_text("utf-8").split()[1:] for f in ("train.tsv", "val.tsv")]
    alphabet = "." + "".join(sorted(set("".join(sides[0] + sides[1]))))
    longest = max(map(len, sides[0] + sides[1]))
    training, validation = (
        torch.tensor([[*map(alphabet.find, f".{name}.".ljust(longest + 2))] for name in side])
        for side in sides
    )
    torch.manual_seed(0)
    model = Peer(len(alphabet), longest + 1)
    optimizer = torch.optim.AdamW(model.parameters(), 5e-4, (0.9, 0.99), weight_decay=0.01)
    seconds, best = 0.0, (torch.inf, 0.0)
    for _ in range(MOST_STEPS // 500):
        started = time.perf_counter()
        for _ in range(500):
            optimizer.zero_grad()
            model(training[torch.randint(len(training), (32,))]).backward()
            optimizer.step()
        seconds += time.perf_counter() - started
        with torch.no_grad():
            best = min(best, (model(validation).item(), seconds))
        if best[0] <= GOAL:
            break
    return best[1], best[0]


def run_ours(corpus: Path) -> tuple[float, float, str]:
    """The shortest of a few schedules that gets there."""
    for epochs in ("2", "3", "4", "6"):
        options = ["--weights", "70000", "--epochs", epochs]
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "pack")
            results = train(corpus / "train.tsv", out, "--val", corpus / "val.tsv", *options)
            seconds = open_pack(out).read_json("gru.training.json")["seconds"]
        if (loss := results["models"]["gru"]["loss"]) <= GOAL:
            break
    return seconds, loss, " ".join(options)


def main(corpus: Path) -> None:
    """CORPUS is the folder of the first-names corpus."""
    ours, our_loss, options = run_ours(corpus)
    theirs, their_loss = run_peer(corpus)
    print_markdown(
        ["Recipe", "Loss", "Seconds", "Sooner"],
        [
            ["makemore's default", their_loss, f"{theirs:.1f}", ""],
            [f"`{options}`", our_loss, f"{ours:.1f}", f"{theirs / ours:.0f}×"],
        ],
    )


if __name__ == "__main__":
    typer.run(main)
