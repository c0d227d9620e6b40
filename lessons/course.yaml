version: 1
id: tokentutor
title:
  en: How language models read text
  es: Cómo leen el texto los modelos de lenguaje
languages: [en, es]
tokenizer: o200k_base
pass_mark: 70
edition: 2
parts:
  - id: tokens
    aliases: [token]
    title: Tokens
    lessons:
      - what-is-a-token
      - text-to-vectors
      - how-a-model-writes
      - bpe-training
      - bpe-encoding
      - tokenizers-differ
      - vocabulary-size
      - languages
      - odd-behaviour
  - id: context
    aliases: [contexto, window, windows, ventana, ventanas]
    title: {en: Context windows, es: Ventanas de contexto}
    lessons:
      - context-window
      - full-window
      - chunking
  - id: cost
    aliases: [costs, costo, costos, coste, costes]
    title: {en: Cost, es: Costo}
    lessons:
      - what-a-call-costs
      - spending-less
      - your-own-project
short_path:
  title: {en: "Short path: the essentials", es: "Recorrido corto: lo esencial"}
  minutes: 30
  summary:
    en: Tokens, windows and cost in half an hour. The key pages, with no quiz and no code.
    es: Tokens, ventanas y costo en media hora. Las páginas clave, sin cuestionarios ni código.
  pages:
    - what-is-a-token/the-bill
    - what-is-a-token/first-guess
    - what-is-a-token/the-tokenizer
    - what-is-a-token/common-and-rare
    - what-is-a-token/break-a-word
    - what-is-a-token/rule-of-thumb
    - what-is-a-token/why-it-matters
    - context-window/first-guess
    - context-window/what-is-inside
    - context-window/no-memory
    - context-window/tools-and-images
    - context-window/make-room
    - full-window/first-guess
    - full-window/the-desk
    - full-window/the-signs
    - full-window/compact-and-restart
    - full-window/fits-but-worse
    - what-a-call-costs/first-guess
    - what-a-call-costs/the-sum
    - what-a-call-costs/estimate-a-bill
    - what-a-call-costs/reasoning
    - what-a-call-costs/history-again
    - spending-less/first-guess
    - spending-less/send-less
    - spending-less/same-prefix
    - spending-less/batch
    - spending-less/the-challenge
