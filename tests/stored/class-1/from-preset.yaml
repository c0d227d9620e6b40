# A tokentutor assignment. Students open it with: tokentutor join FILE
# Once they have begun, you can add to it, but keep its id, seed and variants.
format: tokentutor-assignment
version: 1
id: tokens-45-9
title:
  en: "What a model really reads"
  es: "Lo que de verdad lee un modelo"
course: tokentutor
seed: 9
variants: each  # each: their own numbers for each student. same: the same for all
lessons:
  - what-is-a-token
activities:
  - bpe-training/be-the-trainer
quizzes:
  - what-is-a-token
