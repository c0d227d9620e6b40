#@about_own_quiz
title: @own_quiz_title
questions:
  #@about_quick
  - id: what-is-billed
    ask: @quick_ask
    right: @quick_right
    wrong:
      - @quick_wrong
      - @quick_other

  #@about_typed
  - id: the-algorithm
    kind: text
    ask: @typed_ask
    right: [BPE, byte pair encoding, byte-pair encoding]
    why: @typed_why
