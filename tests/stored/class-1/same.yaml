# A tokentutor assignment. Students open it with: tokentutor join FILE
# Once they have begun, you can add to it, but keep its id, seed and variants.
format: tokentutor-assignment
version: 1
id: same-8
title: "Same"
course: tokentutor
seed: 8
variants: same  # each: their own numbers for each student. same: the same for all
quizzes:
  - your-own-project
