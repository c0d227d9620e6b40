# A tokentutor assignment. Students open it with: tokentutor join FILE
# Once they have begun, you can add to it, but keep its id, seed and variants.
format: tokentutor-assignment
version: 1
id: everything-1
title: "Everything"
course: tokentutor
seed: 1
variants: each  # each: their own numbers for each student. same: the same for all
quizzes:
  - what-is-a-token
  - text-to-vectors
  - bpe-training
  - bpe-encoding
  - tokenizers-differ
  - vocabulary-size
  - languages
  - odd-behaviour
  - context-window
  - full-window
  - chunking
  - what-a-call-costs
  - spending-less
  - your-own-project
