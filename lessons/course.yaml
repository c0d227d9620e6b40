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
  - title: Tokens
    lessons:
      - what-is-a-token
      - text-to-vectors
      - bpe-training
      - bpe-encoding
      - tokenizers-differ
      - vocabulary-size
      - languages
      - odd-behaviour
  - title: {en: Context windows, es: Ventanas de contexto}
    lessons:
      - context-window
      - full-window
      - chunking
  - title: {en: Cost, es: Costo}
    lessons:
      - what-a-call-costs
      - spending-less
      - your-own-project
