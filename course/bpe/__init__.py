"""Byte-pair encoding, step by step.

To learn how it works, read `simple.py`: the whole idea on one page. The rest is the engine that
the course runs, which gives the same results quickly and remembers every step:

    train.py        learns merges from a text
    encode.py       applies learned merges to a new text
    split.py        cuts a text into chunks, which no merge ever crosses
    board.py        holds the pieces while they are being joined
    pairs.py        keeps the count of every pair up to date during training
    candidates.py   notes which pairs could have merged at each step of an encoding
    trace.py        remembers when each seam closed, so that any step can be shown again
"""
