# A tokentutor assignment. Students open it with: tokentutor join FILE
# Once they have begun, you can add to it, but keep its id, seed and variants.
format: tokentutor-assignment
version: 1
id: each-7
title: "Each"
course: tokentutor
seed: 7
variants: each  # each: their own numbers for each student. same: the same for all
lessons:
  - full-window
quizzes:
  - full-window
  - languages
