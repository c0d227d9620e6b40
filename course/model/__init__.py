"""A real, small language model on the learner's own computer.

Labs and expressions ask `questions.Model`, which imports no numpy and answers from a recording
when it can. To see how a model works, read `transformer.py`.
"""
