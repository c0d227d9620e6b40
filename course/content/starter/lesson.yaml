#@about_lesson
id: first-lesson
title: @lesson_title
minutes: 5
summary: @summary

#@about_samples
samples:
  word: @word

pages:
  #@about_guess
  - id: a-guess
    title: @guess_title
    guess:
      ask: @guess_ask
      right:
        text: @several
      wrong:
        - text: @one
          misconception: token-is-a-word
          why: @one_why
    reveal: @guess_reveal
    #@about_claims
    claims:
      - count(word) > 1

  #@about_activity
  - id: try-it
    title: @try_title
    playground:
      text: "{{ word }}"
      task: @task
      goal: words == 3 and tokens >= 6
      hints:
        - @task_hint
      solution: "xylophone quetzal zigzag"
    reveal: @try_reveal

  #@about_text
  - id: recap
    title: @recap_title
    text: @recap

#@about_misconceptions
misconceptions:
  token-is-a-word:
    says: @belief
    page: a-guess

glossary:
  - term: token
    means: @means
    page: recap
