import torch

from nonesuch.train.models import ModelConfig, build_model

ARCHITECTURES = ["rnn", "gru", "transformer"]


def random_model(architecture, width=12):
    """With no weight left at its starting value, many of which are zero."""
    torch.manual_seed(0)
    config = ModelConfig(
        architecture,
        alphabet=["", *"abcde"],
        regions=["North", "South"],
        anchors=[(54.0, 10.0), (48.0, 9.0), (0.0, 179.9)],
        spread=0.05,
        embedding=width,
        width=width,
        layers=2,
        attention=8,
        heads=2,
        mlp=width,
        window=3,
        positions=4,
    )
    model = build_model(config).eval()
    for weight in model.parameters():
        torch.nn.init.normal_(weight, std=width**-0.5)
    return model
