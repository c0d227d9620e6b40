id: what-is-a-token
title: {en: A word is not a token, es: Una palabra no es un token}
minutes: 8
summary:
  en: A model reads tokens, not words. Count them; don't guess.
  es: Un modelo lee tokens, no palabras. Cuéntalos, no los adivines.
samples:
  opening: {en: "Unbelievably, we have no bread.", es: "Desafortunadamente, no hay pan."}
  common: {en: information, es: información}
  rare: {en: axolotl, es: ajolote}
  short: {en: lemon, es: gato}
  zoo: {en: "We saw an axolotl today.", es: "Hoy vimos un ajolote."}
  english: "The meeting was moved to next Tuesday."
  spanish: "La reunión se trasladó al próximo martes."
  code: "y = [i*i for i in range(10)]"
  digits: "3.14159265358979"
  paragraph:
    en: >-
      The library opens at nine. By ten, every desk near the window is taken, and the people who
      arrive later have to work in the basement.
    es: >-
      La biblioteca abre a las nueve. A las diez ya no queda sitio junto a la ventana, y quienes
      llegan después tienen que trabajar en el sótano.
let:
  # As they stand inside a sentence.
  common_inside: '" " + common'
  rare_inside: '" " + rare'
pages:
  - id: first-guess
    title: {en: Start with a guess, es: Empieza con una apuesta}
    text:
      en: |
        A language model never sees your sentence. It sees the sentence cut into pieces, called
        **tokens**. Before any explanation, take a guess. It is not scored.
      es: |
        Un modelo de lenguaje nunca ve tu frase. La ve cortada en piezas, llamadas **tokens**.
        Antes de explicar nada, haz tu apuesta. No cuenta para la nota.
    guess:
      ask:
        en: How is “{{ opening }}” cut?
        es: ¿Cómo se corta «{{ opening }}»?
      right: pieces(opening)
      wrong:
        - value: by_word(opening)
          misconception: token-is-a-word
          why:
            en: Word by word is how *you* read. The model's pieces are often smaller.
            es: Palabra por palabra es como lees *tú*. Las piezas del modelo suelen ser más pequeñas.
        - value: by_char(opening)
          misconception: token-is-a-character
          why:
            en: That would work, but it would make every text very long. The pieces are bigger.
            es: Funcionaría, pero todos los textos serían larguísimos. Las piezas son más grandes.
    reveal:
      en: |
        {{ words(opening) }} words, {{ chars(opening) }} characters, **{{ tokens(opening) }}**.
        Each chip is a token, and ␣ stands for a space.
      es: |
        {{ words(opening) }} palabras, {{ chars(opening) }} caracteres, **{{ tokens(opening) }}**.
        Cada ficha es un token, y ␣ representa un espacio.
    claims:
      - words(opening) < count(opening) < chars(opening)

  - id: the-tokenizer
    title: {en: Who does the cutting, es: Quién hace los cortes}
    text:
      en: |
        Not the model. A small, separate program, the **tokenizer**, cuts the text first.

        ```
        your text  →  tokenizer  →  tokens  →  model
        ```

        The tokenizer has a fixed list of pieces, its **vocabulary**, and spells every text with
        them. It understands nothing, and it never improvises: the same text always gives the
        same tokens.

        This lesson uses `o200k_base`, a real tokenizer from OpenAI with about
        {{ round(vocab_size(), -3) }} pieces. Whenever you see how it cuts a text, that is its real
        output, not an illustration.
      es: |
        No es el modelo. Un programa pequeño e independiente, el **tokenizador**, corta antes el
        texto.

        ```
        tu texto  →  tokenizador  →  tokens  →  modelo
        ```

        El tokenizador tiene una lista fija de piezas, su **vocabulario**, y con ellas arma
        cualquier texto. No entiende nada y nunca improvisa: el mismo texto da siempre los mismos
        tokens.

        Esta lección usa `o200k_base`, un tokenizador real de OpenAI con unas
        {{ round(vocab_size(), -3) }} piezas. Siempre que veas cómo corta un texto, será su
        resultado real, no un ejemplo inventado.

  - id: common-and-rare
    title: {en: "Long or rare?", es: "¿Larga o rara?"}
    guess:
      ask:
        en: |
          In the middle of a sentence, which takes more tokens: “{{ common }}” or “{{ rare }}”?
        es: |
          En mitad de una frase, ¿qué ocupa más tokens: «{{ common }}» o «{{ rare }}»?
      right: {en: The short and rare word, es: La palabra corta y rara}
      wrong:
        - text: {en: The long and common word, es: La palabra larga y común}
          misconception: long-words-split
          why:
            en: It has more letters, but length is not what decides.
            es: Tiene más letras, pero no es la longitud lo que decide.
        - text: {en: "Neither: one word, one token", es: "Ninguna: una palabra, un token"}
          misconception: token-is-a-word
          why:
            en: No vocabulary has room for every word.
            es: En ningún vocabulario caben todas las palabras.
    reveal:
      en: |
        {{ pieces(common_inside) }} is {{ tokens(common_inside) }}, and {{ pieces(rare_inside) }} is {{ tokens(rare_inside) }}.

        **Common words stay whole, and rare ones are built from smaller pieces.**
      es: |
        {{ pieces(common_inside) }} es {{ tokens(common_inside) }}, y {{ pieces(rare_inside) }} son {{ tokens(rare_inside) }}.

        **Las palabras comunes quedan enteras, y las raras se arman con trozos.**
    claims:
      - count(common_inside) == 1
      - count(rare_inside) > 1
      - chars(rare) < chars(common)

  - id: break-a-word
    title: {en: Break a word, es: Rompe una palabra}
    text:
      en: >-
        Even “{{ short }}” splits when it has no space in front. Inside a sentence it is one token,
        {{ pieces(" " + short) }}. The tokens below change as you type.
      es: >-
        Hasta «{{ short }}» se parte si no lleva un espacio delante. Dentro de una frase es un token:
        {{ pieces(" " + short) }}. Los de abajo cambian mientras escribes.
    playground:
      text: "{{ short }}"
      task:
        en: Replace the word with one that takes five tokens or more.
        es: Cambia la palabra por otra que ocupe cinco tokens o más.
      goal: tokens >= 5 and words == 1
      hints:
        - en: Rare matters more than long. What word would hardly ever appear online?
          es: Importa más que sea rara que larga. ¿Qué palabra casi no aparece en internet?
        - en: Try the name of a remote town, a medicine or a dinosaur.
          es: Prueba con el nombre de un pueblo remoto, un medicamento o un dinosaurio.
      solution: Huitzilopochtli
    reveal:
      en: |
        One word, {{ tokens }} tokens. The vocabulary has no entry for it, so the tokenizer
        builds it from the pieces it does have. (The id and the bytes, at the bottom, are for the
        next lesson.)
      es: |
        Una palabra, {{ tokens }} tokens. No figura en el vocabulario, así que el tokenizador la
        arma con las piezas que sí tiene. (El id y los bytes que ves abajo quedan para la próxima
        lección.)
    claims:
      - count(short) > 1 and count(" " + short) == 1

  - id: spaces
    title: {en: "Where do spaces go?", es: "¿Adónde van los espacios?"}
    guess:
      ask:
        en: What does the tokenizer do with the spaces in “{{ zoo }}”?
        es: ¿Qué hace el tokenizador con los espacios de «{{ zoo }}»?
      right: {en: It joins each to the next word, es: Une cada uno a la palabra siguiente}
      wrong:
        - text: {en: It cuts there and throws them away, es: Corta por ahí y los descarta}
          misconception: spaces-and-case-ignored
          why:
            en: Then the text could not be put back together. Nothing is thrown away.
            es: Entonces no se podría reconstruir el texto. No se descarta nada.
        - text: {en: It makes each a token of its own, es: Convierte cada uno en un token aparte}
          misconception: spaces-are-tokens
          why:
            en: That would nearly double the count of ordinary prose.
            es: Eso casi duplicaría los tokens de un texto corriente.
    reveal:
      en: |
        {{ pieces(zoo) }}

        A space usually rides at the front of the next token. Punctuation, like this full stop,
        often stands alone. Join the tokens and you get the text back, exactly.
      es: |
        {{ pieces(zoo) }}

        El espacio suele viajar al principio del token siguiente. La puntuación, como este punto,
        a menudo va suelta. Une los tokens y recuperas el texto exacto.
    claims:
      - pieces(zoo)[-1] == chips(".")
      - text(pieces(zoo)[1])[0] == " " and chars(text(pieces(zoo)[1])) > 1
      - text(pieces(zoo)) == zoo

  - id: rule-of-thumb
    title: {en: The four-character rule, es: La regla de los cuatro caracteres}
    text:
      en: You will hear that a token is about 4 characters, or ¾ of a word. Put it to the test.
      es: Oirás que un token son unos 4 caracteres, o ¾ de palabra. Ponlo a prueba.
    playground:
      text: "{{ paragraph }}"
      presets:
        - {name: {en: paragraph, es: párrafo}, text: "{{ paragraph }}"}
        - {name: {en: English, es: inglés}, text: "{{ english }}"}
        - {name: {en: Spanish, es: español}, text: "{{ spanish }}"}
        - {name: {en: code, es: código}, text: "{{ code }}"}
        - {name: {en: digits, es: cifras}, text: "{{ digits }}"}
      task:
        en: Go through the examples, or type a whole line. Find a text with under 2.5 characters per token.
        es: Recorre los ejemplos o escribe una línea entera. Busca un texto con menos de 2,5 caracteres por token.
      goal: characters_per_token < 2.5 and characters >= 12
      hints:
        - en: Watch the last figure below the chips as you change the example.
          es: Mira la última cifra que hay bajo las fichas mientras cambias de ejemplo.
        - en: Everyday words make long tokens. Look for something full of symbols or digits.
          es: Las palabras comunes dan tokens largos. Busca algo lleno de símbolos o de cifras.
      solution: "{{ code }}"
    reveal:
      en: |
        In `o200k_base`, the paragraph has {{ round(chars(paragraph) / count(paragraph), 2) }}
        characters per token. You found a text with {{ round(characters_per_token, 2) }}. The rule
        is a rough average for prose.
        When the number matters, count.
      es: |
        Con `o200k_base`, el párrafo tiene {{ round(chars(paragraph) / count(paragraph), 2) }}
        caracteres por token, y tú encontraste un texto con {{ round(characters_per_token, 2) }}. La
        regla es un promedio aproximado para la
        prosa. Si la cifra importa, cuenta.
    claims:
      - 3.5 < chars(paragraph) / count(paragraph) < 5.5

  - id: why-it-matters
    title: {en: Why you should care, es: Por qué importa}
    text:
      en: |
        A model reads and writes in tokens, and you will notice it in three ways.

        - **Cost.** Providers charge by the token, for what you send and for what comes back.
        - **Limits.** A model can take in only so many tokens at once. Whether your document fits
          depends on its tokens, not its pages.
        - **Odd errors.** You see {{ chars(rare) }} letters in “{{ rare }}”. The model gets
          {{ pieces(rare_inside) }}. That is one reason why it can miscount letters.

        The rest of this course takes these one at a time.
      es: |
        Un modelo lee y escribe en tokens, y lo notarás en tres cosas.

        - **Costo.** Los proveedores cobran por token, tanto lo que envías como lo que recibes.
        - **Límites.** Un modelo solo admite cierta cantidad de tokens a la vez. Que tu documento
          quepa depende de sus tokens, no de sus páginas.
        - **Errores extraños.** Tú ves {{ chars(rare) }} letras en «{{ rare }}». El modelo recibe
          {{ pieces(rare_inside) }}. Es una de las razones por las que puede contar mal las letras.

        El resto del curso trata estos temas uno por uno.
    claims:
      - 1 < count(rare_inside) < chars(rare)

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        - A **tokenizer** cuts text into **tokens** before the model sees it.
        - A token is neither a word nor a character: {{ pieces(rare_inside) }}
        - Common words stay whole, and rare ones split.
        - Spaces and punctuation are part of the tokens. Nothing is lost.
        - “4 characters a token” is a rule of thumb. Cost and limits follow the real count.
      es: |
        - Un **tokenizador** corta el texto en **tokens** antes de que lo vea el modelo.
        - Un token no es una palabra ni un carácter: {{ pieces(rare_inside) }}
        - Las palabras comunes quedan enteras, y las raras se parten.
        - Los espacios y la puntuación forman parte de los tokens. No se pierde nada.
        - «4 caracteres por token» es una aproximación. El costo y los límites dependen del
          recuento real.

misconceptions:
  token-is-a-word:
    says: {en: A token is a word., es: Un token es una palabra.}
    page: first-guess
  token-is-a-character:
    says: {en: A token is a character., es: Un token es un carácter.}
    page: first-guess
  model-does-the-cutting:
    says: {en: The model cuts the text by its meaning., es: El modelo corta el texto según su significado.}
    page: the-tokenizer
  long-words-split:
    says: {en: A word's length decides its tokens., es: La longitud de una palabra decide sus tokens.}
    page: common-and-rare
  spaces-are-tokens:
    says: {en: Every space is a token of its own., es: Cada espacio es un token aparte.}
    page: spaces
  four-characters-is-exact:
    says: {en: A token is always four characters., es: Un token son siempre cuatro caracteres.}
    page: rule-of-thumb
  ratio-upside-down:
    says:
      en: A ratio of tokens works the same either way round.
      es: Una proporción de tokens vale igual del derecho que del revés.
    page: rule-of-thumb

glossary:
  - term: token
    means:
      en: "One of the pieces that a text is cut into for a model: {{ pieces(rare_inside) }}"
      es: "Cada una de las piezas en que se corta un texto para un modelo: {{ pieces(rare_inside) }}"
    page: first-guess
  - term: {en: tokenizer, es: tokenizador}
    means:
      en: The program that turns text into tokens, and back. It is separate from the model.
      es: El programa que convierte el texto en tokens, y al revés. Es independiente del modelo.
    page: the-tokenizer
  - term: {en: vocabulary, es: vocabulario}
    means:
      en: The fixed list of all the tokens that a tokenizer has.
      es: La lista fija de todos los tokens que tiene un tokenizador.
    page: the-tokenizer
