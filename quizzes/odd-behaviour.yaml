id: odd-behaviour
asks: 10
questions:
  - id: hidden-letters
    page: letters
    vary:
      word:
        en: [banana, committee, necessary, tomorrow, assessment, parallel, coffee, success, address,
          balloon, beginning, difference, excellent, possession, engineering, independence, remember,
          refrigerator, experience, temperature]
        es: [desarrollar, mañana, presidente, naranja, excelente, biblioteca, diferente, chocolate,
          ventana, teléfono, experiencia, temperatura, septiembre, caracteres, importante, necesario,
          elemento, cualquier, palabra, trabajar]
    let:
      inside: '" " + word'
    claims: [count(inside) == 1]
    ask:
      en: |
        A model writes “{{ word }}” backwards, and gets it wrong. In the prompt, the word was
        {{ pieces(inside) }}. What can you fairly conclude?
      es: |
        Un modelo escribe «{{ word }}» al revés y se equivoca. En el prompt, la palabra era
        {{ pieces(inside) }}. ¿Qué puedes concluir?
    right:
      en: It got one id, which makes spelling tasks harder
      es: Recibió un solo id, y eso dificulta deletrear
    wrong:
      - text: {en: It got every letter and was simply careless, es: Recibió todas las letras y se descuidó}
        misconception: model-sees-letters
        why:
          en: The chip shows letters for your sake. What travels to the model?
          es: La ficha muestra letras para que tú la leas. ¿Qué es lo que le llega al modelo?
      - text: {en: The tokenizer lost some letters on the way, es: El tokenizador perdió letras por el camino}
        misconception: tokenizing-loses-text
        why:
          en: Decoding gives the word back exactly. Nothing was lost.
          es: Al decodificar vuelve la palabra exacta. No se perdió nada.
      - text: {en: With one token a letter it could never have failed, es: Con un token por letra no habría podido fallar}
        misconception: tokens-explain-everything
        why:
          en: Models also slip with the letters in view. The split is one cause among others.
          es: Los modelos también fallan con las letras a la vista. El corte es una causa entre otras.
    hint:
      en: Count the chips, and beware of explaining too much with them.
      es: Cuenta las fichas, y no pretendas explicarlo todo con ellas.
    why:
      en: The model got the id {{ ids(inside) }} and had to recall its spelling. That contributes to the error.
      es: El modelo recibió el id {{ ids(inside) }} y tuvo que recordar sus letras. Eso contribuye al error.

  - id: cut-a-number
    kind: split
    page: digits
    vary:
      n: ["4821", "97503", "3600000", "86400", "1048576", "20261225", "7319", "65536", "5550123",
        "31415926", "9999", "12742", "2718281", "40075", "14959787", "8849", "6371000", "52596",
        "16777216", "1609344"]
    claims: [chunks(n) == pieces(n)]
    ask:
      en: "`o200k_base` cuts 1250000 into {{ pieces('1250000') }}. By the same rule, mark the cuts in {{ n }}."
      es: "`o200k_base` corta 1250000 en {{ pieces('1250000') }}. Con la misma regla, marca los cortes de {{ n }}."
    right: chunks(n)
    wrong:
      - value: by_char(n)
        misconception: token-is-a-character
        why:
          en: Some tokenizers go digit by digit, but the example shows that this one does not.
          es: Hay tokenizadores que van cifra por cifra, pero el ejemplo muestra que este no.
      - value: chips(n)
        misconception: digits-are-one-token
        why:
          en: The vocabulary has no entry for a number this long.
          es: El vocabulario no tiene entradas para números tan largos.
    hint:
      en: In the example, at which end is the short group?
      es: En el ejemplo, ¿en qué extremo queda el grupo corto?
    why:
      en: "Three digits at a time from the left, whatever their place value: {{ pieces(n) }}"
      es: "De tres en tres desde la izquierda, valga lo que valga cada cifra: {{ pieces(n) }}"

  - id: find-the-id
    page: spaces-and-case
    vary:
      word:
        en: [price, water, music, table, garden, window, winter, market, letter, doctor, coffee,
          school, river, money, ticket, street, paper, train, bread, night]
        es: [precio, agua, música, mesa, jardín, ventana, invierno, mercado, carta, médico, café,
          escuela, río, dinero, libro, calle, papel, tren, pan, noche]
    let:
      inside: '" " + word'
      wanted: ids(inside)[0]
    claims:
      - count(inside) == 1
      - 'wanted in ids("Re: " + word)'
      - 'wanted not in ids("Re: " + upper(word))'
      - 'wanted not in ids("Re: (" + word + ")")'
    ask:
      en: A filter looks for one id only, that of {{ pieces(inside) }}. In which subject line does it find it?
      es: Un filtro busca un único id, el de {{ pieces(inside) }}. ¿En qué asunto de correo lo encuentra?
    right:
      text: "`Re: {{ word }}`"
    wrong:
      - text: "`Re: {{ upper(word) }}`"
        misconception: spaces-and-case-ignored
        why:
          en: "Capitals are other bytes, so they give other tokens: {{ pieces(upper(inside)) }}"
          es: "Las mayúsculas son otros bytes y dan otros tokens: {{ pieces(upper(inside)) }}"
      - text: "`Re: ({{ word }})`"
        misconception: spaces-and-case-ignored
        why:
          en: "The letters match, but the token holds more than letters: {{ pieces(' (' + word + ')') }}"
          es: "Las letras coinciden, pero el token lleva algo más que letras: {{ pieces(' (' + word + ')') }}"
    hint:
      en: Read the chip from its very first character.
      es: Lee la ficha desde su primer carácter.
    why:
      en: "The id needs the space and the small letters: {{ pieces('Re: ' + word) }}"
      es: "Ese id exige el espacio y las minúsculas: {{ pieces('Re: ' + word) }}"

  - id: compact-json
    page: code-and-json
    vary:
      records: [200, 300, 500, 1000, 2000]
      compact: [20, 30, 40, 50, 60]
    let:
      total: records * compact
      tight: '''{"id":7,"tags":["new","gift"]}'''
      loose: '''{\n  "id": 7,\n  "tags": [\n    "new",\n    "gift"\n  ]\n}'''
    claims:
      - 1.5 < count(loose) / count(tight) < 2.1
      - count(" " * 7) == 1
    ask:
      en: |
        As compact JSON, your {{ records }} records take {{ total }} tokens in `o200k_base`. You
        indent
        them, with one short value a line. Which is the likeliest count now?
      es: |
        En JSON compacto, tus {{ records }} registros ocupan {{ total }} tokens de `o200k_base`. Les
        pones sangría, con un valor corto por línea. ¿Cuál es ahora el recuento más probable?
    right: total * 18 // 10
    unit: tokens
    wrong:
      - value: total
        misconception: spaces-and-case-ignored
        why:
          en: A JSON parser skips indents and newlines. A tokenizer does not.
          es: Un analizador de JSON se salta sangrías y saltos de línea. Un tokenizador, no.
      - value: total * 8 // 10
        misconception: model-does-the-cutting
        why:
          en: It is easier for you to read, but the tokenizer just gets more bytes.
          es: A ti te resulta más fácil de leer, pero al tokenizador solo le llegan más bytes.
      - value: total * 8
        misconception: spaces-are-tokens
        why:
          en: Not that many. In this tokenizer, a whole run of spaces can be one token.
          es: No tantos. En este tokenizador, varios espacios seguidos pueden ser un solo token.
    hint:
      en: What does each line gain, and how does this tokenizer cut it?
      es: ¿Qué se añade en cada línea, y cómo lo corta este tokenizador?
    why:
      en: |
        Each line gains a few tokens of layout. One small record goes from {{ count(tight) }} tokens
        to
        {{ count(loose) }}, with no more data in it.
      es: |
        Cada línea gana unos tokens de sangría y de salto. Un registro pequeño pasa de
        {{ count(tight) }} tokens a {{ count(loose) }}, sin un solo dato más.

  - id: where-to-stop
    page: trailing-space
    claims:
      - 'pieces("Capital: Lima")[-1] == chips(" Lima")'
      - 'pieces("Capital: ")[-1] == chips(" ")'
    ask:
      en: |
        A model continues your text. The examples in your prompt split like
        {{ pieces("Capital: Lima") }}. How should the last, unanswered line end?
      es: |
        Un modelo continúa tu texto. Los ejemplos del prompt se cortan así:
        {{ pieces("Capital: Lima") }}. ¿Cómo debe acabar la última línea, la que queda sin respuesta?
    right: {en: Right after the colon, es: Justo en los dos puntos}
    wrong:
      - text: {en: With a space after the colon, es: Con un espacio tras los dos puntos}
        misconception: spaces-are-tokens
        why:
          en: In the examples, that space is not a token of its own. See which chip holds it.
          es: En los ejemplos, ese espacio no es un token aparte. Mira en qué ficha está.
      - text: {en: "Either way: the tokens are the same", es: "Da igual: los tokens son los mismos"}
        misconception: spaces-and-case-ignored
        why:
          en: One character more is another text, with other tokens.
          es: Con un carácter más ya es otro texto, con otros tokens.
    hint:
      en: In the examples, which token does the space belong to?
      es: En los ejemplos, ¿a qué token pertenece el espacio?
    why:
      en: The answer is a token like {{ pieces(" Lima") }}, space included. Leave the space to the model.
      es: La respuesta es un token como {{ pieces(" Lima") }}, con su espacio. Deja que lo ponga el modelo.

  - id: exact-length
    page: spell-it-out
    ask:
      en: A model writes product titles for you. None may ever exceed 60 characters. How do you make sure?
      es: Un modelo te redacta títulos de productos. Ninguno puede pasar de 60 caracteres. ¿Cómo te aseguras?
    right: {en: Measure each title in code and retry the long ones, es: Mides cada título con código y rehaces los largos}
    wrong:
      - text: {en: Tell the model to count the characters twice, es: Le pides al modelo que cuente dos veces}
        misconception: prompting-makes-it-exact
        why:
          en: It may slip less often, but it still works with tokens, and can still slip.
          es: Quizá falle menos, pero sigue trabajando con tokens y puede volver a fallar.
      - text: {en: "Cap each reply at 15 tokens, which is 60 ÷ 4", es: "Limitas la respuesta a 15 tokens, o sea, 60 ÷ 4"}
        misconception: four-characters-is-exact
        why:
          en: Four characters is an average. Fifteen long tokens go well past 60.
          es: Cuatro caracteres es un promedio. Quince tokens largos pasan de sobra de 60.
    hint:
      en: The limit is in characters. In what unit does a model read and write?
      es: El límite va en caracteres. ¿En qué unidad lee y escribe un modelo?
    why:
      en: Let the model write and let `len(title)` count. Work on characters belongs in code.
      es: Que el modelo redacte y que `len(titulo)` cuente. El trabajo con caracteres es cosa del código.

  - id: jobs-for-code
    kind: multi
    page: recap
    ask:
      en: Which jobs does the split make harder, so that code should do them? Several may be right.
      es: ¿Qué tareas se complican por los cortes y conviene hacer con código? Puede haber varias respuestas correctas.
    right:
      - {en: Adding up forty invoice totals, es: Sumar los importes de cuarenta facturas}
      - {en: Finding the ninth character of a key, es: Hallar el noveno carácter de una clave}
    wrong:
      - text: {en: Judging whether a review is angry, es: Decidir si una reseña suena enojada}
        misconception: tokens-explain-everything
        why:
          en: Tone is a matter of meaning, which does not depend on seeing each letter.
          es: El tono es cuestión de significado, y para eso no hace falta ver cada letra.
      - text: {en: Summarising a long email in a sentence, es: Resumir un correo largo en una frase}
        misconception: tokens-explain-everything
        why:
          en: A summary needs the ideas, not the exact characters.
          es: Para resumir hacen falta las ideas, no los caracteres exactos.
    hint:
      en: Which jobs need to look inside a token?
      es: ¿En cuáles hay que mirar dentro de un token?
    why:
      en: Digits and letters are hidden inside tokens. Code handles them exactly; leave meaning to the model.
      es: Cifras y letras van ocultas en los tokens. El código las maneja sin error; el significado, para el modelo.

  - id: pasted-marker
    page: special-tokens
    ask:
      en: Your script counts the tokens of many articles. It stops with an error on one that quotes `<|endoftext|>`. What is the right fix?
      es: Tu script cuenta los tokens de muchos artículos y falla en uno que cita `<|endoftext|>`. ¿Cuál es la solución correcta?
    right: {en: Encode the article as ordinary text, es: Codificar el artículo como texto normal}
    wrong:
      - text: {en: Allow the name to become the special token, es: Dejar que el nombre pase a ser el token especial}
        misconception: special-tokens-are-text
        why:
          en: The error would go, but a quotation would become a real “the document ends here”.
          es: El error desaparece, pero una cita se convierte en un auténtico «aquí acaba el documento».
      - text: {en: Switch to a bigger vocabulary, es: Usar un vocabulario más grande}
        misconception: new-words-are-unknown
        why:
          en: Nothing is missing from the vocabulary. The error is a safeguard.
          es: Al vocabulario no le falta nada. El error es una protección.
    hint:
      en: Is the article giving a signal, or only talking about one?
      es: ¿El artículo da una señal, o solo habla de ella?
    why:
      en: Text from outside is only text. `encode_ordinary` spells the name as {{ pieces("<|endoftext|>") }}.
      es: Lo que viene de fuera es solo texto. `encode_ordinary` lo corta en {{ pieces("<|endoftext|>") }}.

  - id: both-are-right
    page: spaces-and-case
    vary:
      word:
        en: [strawberry, railway, responsibility, kitchen, refrigerator, tomorrow, independence,
          possession, pineapple, mountain, elephant, umbrella, breakfast, grandmother, airplane,
          vegetable, furniture, butterfly, lawyer, mushroom]
        es: [gato, canción, responsabilidad, carretera, biblioteca, mañana, naranja, teléfono,
          septiembre, montaña, desayuno, escuela, corazón, película, jardín, invierno, cocina,
          abogado, hermano, caballo]
    claims: ['count(" " + word) == 1 < count(word)']
    ask:
      en: |
        In a sentence, you find that “{{ word }}” is {{ tokens(" " + word) }}. A friend types it alone
        into the same tokenizer, and gets {{ count(word) }}. Why?
      es: |
        Dentro de una frase, «{{ word }}» te da {{ tokens(" " + word) }}. Una amiga la escribe sola en
        el mismo tokenizador y obtiene {{ count(word) }}. ¿Por qué?
    right: {en: Your copy of the word had a space in front of it, es: En tu frase la palabra llevaba un espacio delante}
    wrong:
      - text: {en: The sentence made its meaning clear, es: La frase dejaba claro su significado}
        misconception: model-does-the-cutting
        why:
          en: A tokenizer understands nothing. It only sees bytes.
          es: El tokenizador no entiende nada. Solo ve bytes.
      - text: {en: A longer text gives more pairs to count, es: Un texto más largo da más pares que contar}
        misconception: encoding-recounts
        why:
          en: Encoding counts no pairs. The merges were fixed in training.
          es: Al codificar no se cuentan pares. Las fusiones se fijaron en el entrenamiento.
    hint:
      en: Are the two strings really the same, character by character?
      es: ¿De verdad son iguales las dos cadenas, carácter por carácter?
    why:
      en: "{{ pieces(' ' + word) }} is in the vocabulary. Without the space, it has to be built: {{ pieces(word) }}"
      es: "{{ pieces(' ' + word) }} está en el vocabulario. Sin el espacio hay que armarla: {{ pieces(word) }}"

  - id: old-advice
    page: code-and-json
    ask:
      en: An old guide, measured with `gpt2`, says that Python takes twice the tokens of prose of the same length. Should you budget that way for a model that uses `o200k_base`?
      es: Una guía antigua, medida con `gpt2`, dice que Python gasta el doble de tokens que una prosa igual de larga. ¿Te sirve para un modelo que usa `o200k_base`?
    right: {en: "No: it merges the spaces of an indent", es: "No: este fusiona los espacios de las sangrías"}
    wrong:
      - text: {en: "Yes: code always splits worse than prose", es: "Sí: el código siempre se parte más que la prosa"}
        misconception: code-is-always-dearer
        why:
          en: That depends on what the tokenizer was trained on, and on its rules for spaces.
          es: Eso depende de con qué se entrenó el tokenizador y de sus reglas para los espacios.
      - text: {en: "No: it throws every indent away", es: "No: este borra los espacios de las sangrías"}
        misconception: spaces-and-case-ignored
        why:
          en: Python without its indents is broken. The spaces are kept.
          es: Python sin sangrías no funciona. Los espacios se conservan.
    claims: ['count(" " * 7) == 1 and count(" " * 7, "gpt2") == 7']
    hint:
      en: What did `gpt2` spend so many tokens on?
      es: ¿En qué gastaba `gpt2` tantos tokens?
    why:
      en: Seven spaces are {{ tokens(" " * 7, "gpt2") }} in `gpt2` and {{ tokens(" " * 7) }} in `o200k_base`. Measure with your model's tokenizer.
      es: Siete espacios son {{ tokens(" " * 7, "gpt2") }} en `gpt2` y {{ tokens(" " * 7) }} en `o200k_base`. Mide con el tokenizador de tu modelo.
