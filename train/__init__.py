"""From a list of names to a trained, measured model. Start reading at `train.py`."""
