"""Fit the proofreader's weights to the labelled names, and write export/proofreading.json."""

import json
from pathlib import Path

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.preprocessing import OneHotEncoder

from bench.blind.lists import Source, source
from bench.blind.sheets import Line, read_lines
from nonesuch.export.proofreading import WEIGHTS_FILE

LABELLED = Path(__file__).with_name("labelled.tsv")
PASSING = 0.2  # the share of the labelled names that the limit lets through


def signs_of(line: Line, origin: Source) -> dict[str, float]:
    return origin.generator.proofread(line.name, **origin.where(line.region)).signs


def main(packs: Path | None = None) -> None:
    lines = read_lines(LABELLED)
    signs = [signs_of(line, source(line.source, packs)) for line in lines]
    values = np.array([list(each.values()) for each in signs])
    flawed = np.array([bool(line.flaw) for line in lines])
    # Some readers are stricter, and some lists harder. That is no fault of a sign.
    settings = [(line.row, line.source + line.region) for line in lines]
    features = np.hstack([values, OneHotEncoder(sparse_output=False).fit_transform(settings)])

    model = LogisticRegression(C=0.3, solver="newton-cholesky")
    folds = KFold(5, shuffle=True, random_state=0)
    held_out = cross_val_predict(model, features, flawed, cv=folds, method="decision_function")
    weights = model.fit(features, flawed).coef_[0, : values.shape[1]].round(2)
    limit = round(float(np.quantile(values @ weights, PASSING)), 2)
    fitted = dict(zip(signs[0], weights.tolist(), strict=True)) | {"limit": limit}
    WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")
    print(f"{len(lines):,} names; held-out AUC {roc_auc_score(flawed, held_out):.3f}\n{fitted}")


if __name__ == "__main__":
    typer.run(main)
