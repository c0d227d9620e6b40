"""Byte-pair encoding, step by step.

Read `train.py` first: it learns merges from a text. `encode.py` then applies learned merges to
new text. The rest is what those two work with:

    split.py        cuts a text into chunks, which no merge ever crosses
    board.py        holds the pieces while they are being joined
    pairs.py        keeps the count of every pair up to date during training
    candidates.py   notes which pairs could have merged at each step of an encoding
    trace.py        remembers when each seam closed, so that any step can be shown again
"""
