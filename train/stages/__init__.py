"""One file for each way of teaching. `train.py` puts them in order."""
