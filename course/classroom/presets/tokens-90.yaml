# The 90-minute plan of the teacher's guide · El plan de 90 minutos de la guía docente
format: tokentutor-assignment
version: 1
id: tokens-90
title:
  en: From tokens to the bill
  es: De los tokens a la factura
course: tokentutor
seed: 90
variants: each
lessons:
  - what-is-a-token
  - what-a-call-costs
activities:
  - bpe-training/be-the-trainer
  - context-window/make-room
quizzes:
  - what-is-a-token
  - what-a-call-costs
