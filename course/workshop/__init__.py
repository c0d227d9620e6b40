"""The workshop: a learner writes BPE in seven functions, and has each one checked.

steps.py      the seven functions, and the inputs that they are tried on
mistakes.py   the usual wrong ways to write each, so that a wrong result can be named
trial.py      runs in a child process: loads the learner's file, and tries it
runner.py     starts that process, and reads what it found
folder.py     the learner's files
feedback.py   a result in words and chips, for any front end
session.py    one learner at work, whom a front end draws
"""
