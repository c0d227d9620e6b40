#@about_quiz
id: first-lesson
questions:
  #@about_choice
  - id: what-it-is
    page: a-guess
    ask: @choice_ask
    right:
      text: @piece
    wrong:
      - text: @whole_word
        misconception: token-is-a-word
        why: @one_why
      - text: @letter
        why: @letter_why
    hint: @choice_hint

  #@about_vary
  - id: the-bill
    kind: number
    page: recap
    vary:
      calls: [20000, 30000, 50000]
      size: [200, 400, 600]
    ask: @bill_ask
    format: money
    right: calls * size * 2 / 1000000
    wrong:
      - value: calls * size * 2 / 1000
        why: @bill_wrong
    why: @bill_why
