id: what-is-a-token
questions:
  - id: who-cuts
    page: the-tokenizer
    ask:
      en: You send the same paragraph to one model on Monday and on Friday. How do its tokens compare?
      es: Envías el mismo párrafo a un modelo el lunes y el viernes. ¿Cómo serán sus tokens?
    right:
      en: Identical, since a fixed program does the cutting
      es: Idénticos, porque los corta un programa fijo
    wrong:
      - text:
          en: Different, if the model reads another meaning into it
          es: Distintos, si el modelo lo interpreta de otro modo
        misconception: model-does-the-cutting
        why:
          en: The model has no say. The text is already cut when it arrives.
          es: El modelo no interviene. El texto le llega ya cortado.
      - text:
          en: Fewer on Friday, as its words are now known
          es: Menos el viernes, porque ya conoce sus palabras
        misconception: encoding-recounts
        why:
          en: A tokenizer learns nothing from what you send. Its vocabulary is fixed.
          es: Un tokenizador no aprende de lo que le envías. Su vocabulario es fijo.
    hint:
      en: Who cuts the text, and can that change between two requests?
      es: ¿Quién corta el texto? ¿Puede eso cambiar entre dos peticiones?
    why:
      en: The tokenizer is a separate program with a fixed vocabulary. Same text, same tokens.
      es: El tokenizador es un programa aparte con un vocabulario fijo. Mismo texto, mismos tokens.

  - id: rough-estimate
    kind: number
    page: rule-of-thumb
    vary:
      pages: [6, 9, 12, 15, 18, 24]
      per_page: [1800, 2200, 2600, 3000]
    let:
      characters: pages * per_page
    ask:
      en: |
        A report in English prose has {{ pages }} pages of {{ per_page }} characters. By the rule
        of thumb of 4 characters a token, about how many tokens is it?
      es: |
        Un informe en prosa tiene {{ pages }} páginas de {{ per_page }} caracteres. Con la regla
        de los 4 caracteres por token, ¿cuántos tokens tendrá, más o menos?
    right: characters / 4
    tolerance: characters / 4 * 0.05
    unit: tokens
    wrong:
      - value: characters
        misconception: token-is-a-character
        why:
          en: That is the number of characters. A token usually holds several.
          es: Ese es el número de caracteres. Un token suele contener varios.
      - value: characters * 4
        misconception: token-is-a-character
        why:
          en: You multiplied. A token holds several characters, so there are fewer tokens.
          es: Multiplicaste. Un token contiene varios caracteres, así que hay menos tokens.
    hint:
      en: Find the characters of the whole report first.
      es: Calcula primero los caracteres de todo el informe.
    why:
      en: |
        {{ pages }} × {{ per_page }} = {{ characters }} characters, and {{ characters }} ÷ 4 =
        {{ characters / 4 }}. It is a first guess: only the tokenizer gives the real count.
      es: |
        {{ pages }} × {{ per_page }} = {{ characters }} caracteres, y {{ characters }} ÷ 4 =
        {{ characters / 4 }}. Es una primera estimación: el recuento real lo da el tokenizador.
