id: bpe-encoding
title: {en: "BPE: replaying the merges", es: "BPE: así se corta un texto"}
minutes: 12
summary:
  en: "Encoding counts nothing: it replays merges, lowest rank first."
  es: Codificar es repetir las fusiones, del rango más bajo al más alto.
samples:
  opening: {en: caterpillar, es: ferrocarril}
  syllables: {en: [cat, er, pil, lar], es: [fe, rro, ca, rril]}
  parts: {en: [cater, pillar], es: [ferro, carril]}
  echo: {en: coconut, es: cocodrilo}
  worked: {en: railway, es: mariposa}
  sentence: {en: The railway is closed., es: Vi una mariposa azul.}
  drill: ferrocarril
  # Tokens of the real vocabulary, earliest first. Half of them never get their turn in `drill`.
  queue: [er, re, or, ar, ro, il, oc, fer, rr, arr, fe, car, ril, roc]
  trap: {en: seashore, es: caracoles}
  halves: {en: [sea, shore], es: [cara, coles]}
  # The merge that joins across the two halves.
  cross: {en: 2, es: 4}
  easy: {en: house, es: casa}
  hard: {en: porcupines, es: ornitorrinco}
  smile: "😀"
  llama: "🦙"
let:
  echoed: encode_step(echo, 1)
  one: encode_step(worked, 1)
  two: encode_step(worked, 2)
  three: encode_step(worked, 3)
  four: encode_step(worked, 4)
  five: encode_step(worked, 5)
pages:
  - id: first-guess
    title: {en: A word arrives, es: Llega una palabra}
    text:
      en: >-
        Training is over, and the list of merges is fixed for good. Now you send a word. Turning it
        into tokens is called **encoding**.
      es: >-
        El entrenamiento terminó y la lista de fusiones ya no cambiará. Ahora envías una palabra.
        Convertirla en tokens se llama **codificar**.
    guess:
      ask:
        en: How does `o200k_base` cut “{{ opening }}”?
        es: ¿Cómo corta `o200k_base` la palabra «{{ opening }}»?
      right: pieces(opening)
      wrong:
        - value: chips(syllables)
          misconception: splits-follow-syllables
          why:
            en: Those are its syllables, and a tokenizer has never heard a word.
            es: Esas son sus sílabas, y un tokenizador nunca ha oído una palabra.
        - value: chips(parts)
          misconception: splits-follow-syllables
          why:
            en: You see words inside the word. A tokenizer does not look for them.
            es: Tú ves de qué partes se compone. Un tokenizador no las busca.
    reveal:
      en: >-
        No reader would cut there. BPE follows neither syllables nor the meaningful parts of words
        (morphemes). Yet nothing here is random. One short rule explains every cut.
      es: >-
        Nadie cortaría por ahí: no son sus sílabas ni sus partes con significado (morfemas). Pero no
        hay nada de azar. Una regla muy corta explica cada corte.
    claims:
      - text(chips(syllables)) == opening and text(chips(parts)) == opening
      - pieces(opening) != chips(syllables) and pieces(opening) != chips(parts)

  - id: ranks
    title: {en: "Who goes first?", es: "¿Quién va primero?"}
    text:
      en: |
        Training learned its merges one after another. A merge's place in that order is its
        **rank**. These are the pairs in “{{ echo }}”, each with its rank:

        {{ candidates(echoed, 9) }}
      es: |
        El entrenamiento aprendió las fusiones una tras otra. El puesto de cada una en ese orden es
        su **rango**. Estos son los pares de «{{ echo }}», cada uno con su rango:

        {{ candidates(echoed, 9) }}
    guess:
      ask:
        en: Which pair of “{{ echo }}” is joined first?
        es: ¿Qué par de «{{ echo }}» se une primero?
      right:
        en: "{{ winner(echoed) }}, which has the lowest rank"
        es: "{{ winner(echoed) }}, que tiene el rango más bajo"
      wrong:
        - text:
            en: >-
              {{ pair("c", "o") }}, which occurs most often
            es: >-
              {{ pair("c", "o") }}, que es el que más se repite
          misconception: encoding-recounts
          why:
            en: That is the rule for training. The counting was done long ago, on the corpus.
            es: Esa es la regla del entrenamiento. El recuento se hizo hace tiempo, en el corpus.
        - text:
            en: "{{ candidates(echoed, 9)[-1] }}, which has the highest rank"
            es: "{{ candidates(echoed, 9)[-1] }}, que tiene el rango más alto"
          misconception: highest-rank-first
          why:
            en: A rank is not a score. It is a place in a queue.
            es: El rango no es una puntuación, sino un número de turno.
    reveal:
      en: |
        **Encoding counts nothing.** It replays what training learned, in the same order: the lowest
        rank goes first, wherever it is in the word.

        So a word is cut the same way whether you send it once or a thousand times.
      es: |
        **Al codificar no se cuenta nada.** Se repite lo aprendido, en el mismo orden: primero va el
        rango más bajo, esté donde esté en la palabra.

        Por eso una palabra se corta igual si la envías una vez que si la envías mil.
    claims:
      - occurs(echo, "co") == 2
      - winner(echoed) != pair("c", "o") and candidates(echoed, 9)[-1] != pair("c", "o")

  - id: the-replay
    title: {en: The whole replay, es: De principio a fin}
    text:
      en: |
        First the walls go up, as in training. Each chunk between them falls apart into bytes, and
        is rebuilt on its own. Here is “{{ worked }}”:

        | Pieces | Pair with the lowest rank | Rank |
        |---|---|--:|
        | {{ one }} | {{ winner(one) }} | {{ score(one) }} |
        | {{ two }} | {{ winner(two) }} | {{ score(two) }} |
        | {{ three }} | {{ winner(three) }} | {{ score(three) }} |
        | {{ four }} | {{ winner(four) }} | {{ score(four) }} |
        | {{ five }} | {{ winner(five) }} | {{ score(five) }} |
        | {{ pieces(worked) }} | none has a rank | |

        Each merge makes new neighbours, so the ranks are looked up again. A pair that training
        never learned has no rank. When only such pairs are left, the replay stops. Those pieces are
        the tokens.
      es: |
        Primero se corta el texto en bloques, como al entrenar. Cada bloque se deshace en bytes y se
        reconstruye por separado. Mira lo que pasa con «{{ worked }}»:

        | Piezas | Par de menor rango | Rango |
        |---|---|--:|
        | {{ one }} | {{ winner(one) }} | {{ score(one) }} |
        | {{ two }} | {{ winner(two) }} | {{ score(two) }} |
        | {{ three }} | {{ winner(three) }} | {{ score(three) }} |
        | {{ four }} | {{ winner(four) }} | {{ score(four) }} |
        | {{ five }} | {{ winner(five) }} | {{ score(five) }} |
        | {{ pieces(worked) }} | ninguno tiene rango | |

        Cada fusión crea vecinos nuevos, así que se vuelven a consultar los rangos. Un par que nunca
        se aprendió no tiene rango. Cuando solo quedan pares así, se acabó: esas piezas son los
        tokens.
    claims:
      - steps(worked) == 5

  - id: be-the-encoder
    title: {en: You are the encoder, es: Ahora codificas tú}
    text:
      en: |
        Encode “{{ drill }}” (railway). `o200k_base` learned these, earliest first:

        {{ chips(queue) }}
      es: |
        Codifica «{{ drill }}». `o200k_base` aprendió estas piezas, en este orden:

        {{ chips(queue) }}
    bpe:
      mode: encode
      text: "{{ drill }}"
      predict: true
      adjust: [step]
      task:
        en: Use that order to choose every merge. You may miss one, or go back.
        es: Elige cada fusión según ese orden. Puedes fallar una, o volver atrás.
      goal: finished and right >= merges - 1
      hints:
        - en: Read the list from the left. Stop at the first piece that two neighbours can make now.
          es: Lee la lista desde la izquierda, hasta una pieza que puedan formar dos vecinos.
        - en: A letter that is already inside a piece is taken. Skip whatever needs it alone.
          es: Una letra que ya está en una pieza no queda libre. Sáltate lo que la necesite.
      solution: {step: 0}
    reveal:
      en: >-
        {{ pieces(drill) }}, in {{ merges }} merges. The first syllable, “fe”, never had a chance:
        {{ winner(encode_step(drill, 1)) }} went first and took its “e”. Early merges settle what
        later ones can do.
      es: >-
        {{ pieces(drill) }}, en {{ merges }} fusiones. La sílaba «fe» no tuvo opción:
        {{ winner(encode_step(drill, 1)) }} llegó antes y se llevó la «e». Las primeras fusiones
        deciden lo que podrán hacer las demás.
    claims:
      - winner(encode_step(drill, 1)) == pair("e", "r")
      - steps(drill) == 7
      - ids(queue[0])[0] < ids(queue[1])[0] < ids(queue[2])[0] < ids(queue[3])[0] < ids(queue[4])[0] < ids(queue[5])[0] < ids(queue[6])[0] < ids(queue[7])[0] < ids(queue[8])[0] < ids(queue[9])[0] < ids(queue[10])[0] < ids(queue[11])[0] < ids(queue[12])[0] < ids(queue[13])[0]
      - text(new_token(encode_step(drill, 1))) in queue and text(new_token(encode_step(drill, 2))) in queue and text(new_token(encode_step(drill, 3))) in queue and text(new_token(encode_step(drill, 4))) in queue and text(new_token(encode_step(drill, 5))) in queue and text(new_token(encode_step(drill, 6))) in queue and text(new_token(encode_step(drill, 7))) in queue

  - id: not-longest-match
    title: {en: The tempting shortcut, es: El atajo tentador}
    text:
      en: >-
        The vocabulary has {{ pieces(halves[0]) }}, and it has {{ pieces(halves[1]) }}. It does not
        have the whole word “{{ trap }}”.
      es: >-
        En el vocabulario está {{ pieces(halves[0]) }}, y también {{ pieces(halves[1]) }}. La
        palabra «{{ trap }}» entera no está.
    guess:
      ask: {en: "How many tokens is “{{ trap }}”?", es: "¿Cuántos tokens ocupa «{{ trap }}»?"}
      right:
        en: Three, since other merges get there first
        es: Tres, porque otras fusiones llegan antes
      wrong:
        - text:
            en: Two, since the longest piece that fits is taken first
            es: Dos, porque se toma la pieza más larga que encaje
          misconception: encoding-takes-longest-match
          why:
            en: That is a different method. BPE only ever looks at pairs.
            es: Ese es otro método. BPE solo mira pares.
        - text:
            en: Two, since the cut with the fewest tokens wins
            es: Dos, porque gana el corte con menos tokens
          misconception: encoding-takes-longest-match
          why:
            en: BPE never compares whole cuts. It never looks ahead, either.
            es: BPE no compara cortes completos, ni mira lo que vendrá después.
    reveal:
      en: |
        {{ pieces(trap) }}: {{ tokens(trap) }}, although {{ chips(halves) }} would do.

        On the way, {{ winner(encode_step(trap, cross)) }} joins across the place where you would
        cut, and a merge is never undone. Being in the vocabulary is not enough: **the merges have
        to lead there.**
      es: |
        {{ pieces(trap) }}: {{ tokens(trap) }}, aunque bastaría con {{ chips(halves) }}.

        Por el camino, {{ winner(encode_step(trap, cross)) }} se une justo por donde tú cortarías, y
        una fusión nunca se deshace. No basta con estar en el vocabulario: **las fusiones tienen que
        llegar hasta ahí.**
    claims:
      - count(halves[0]) == 1 and count(halves[1]) == 1 and count(trap) == 3
      - winner(encode_step(trap, cross)) == pair(halves[0][-1], halves[1][0])

  - id: your-own-word
    title: {en: A word of your own, es: Una palabra tuya}
    text:
      en: Watch a word of yours being built, and see where the merges run out.
      es: Mira cómo se arma una palabra tuya y dónde se agotan las fusiones.
    bpe:
      mode: encode
      text: "{{ easy }}"
      adjust: [text]
      task:
        en: >-
          Find a word that goes through three merges or more, and still ends as three tokens or
          more. Step through to the end.
        es: >-
          Busca una palabra que pase por tres fusiones o más y aun así acabe en tres tokens o más.
          Avanza hasta la última fusión.
      # The word alone: a line break after it is a token too.
      goal: finished and words(typed) == 1 and merges >= 3 and count(text(by_word(typed))) >= 3
      hints:
        - en: A common word merges all the way. You need common pairs in a rare word.
          es: Una palabra común se fusiona entera. Necesitas pares comunes en una palabra rara.
        - en: Try an unusual animal, such as “{{ hard }}”, or a long surname.
          es: Prueba con un animal poco común, como «{{ hard }}», o con un apellido largo.
      solution: "{{ hard }}"
    reveal:
      en: >-
        From {{ bytes }} bytes to {{ tokens }} tokens. It stopped because training never learned to
        join any of the pairs that are left. That is why rare words split.
      es: >-
        De {{ bytes }} bytes a {{ tokens }} tokens. Se detuvo porque el entrenamiento no aprendió a
        unir ninguno de los pares que quedan. Por eso se parten las palabras raras.

  - id: smaller-than-a-character
    title: {en: Smaller than a character, es: Menos que un carácter}
    text:
      en: |
        In **UTF-8**, the usual way to store text, a character takes one to four bytes. A byte that
        is only part of a character is shown by its code:

        - “a” is one byte: {{ by_byte("a") }}
        - “ñ” is two: {{ by_byte("ñ") }}
        - {{ llama }} is four: {{ by_byte(llama) }}
      es: |
        En **UTF-8**, la forma habitual de guardar texto, un carácter ocupa de uno a cuatro bytes.
        Si un byte es solo parte de un carácter, ves su código:

        - La «a» ocupa un byte: {{ by_byte("a") }}
        - La «ñ», dos: {{ by_byte("ñ") }}
        - {{ llama }}, cuatro: {{ by_byte(llama) }}
    guess:
      ask:
        en: How many tokens is an emoji of four bytes?
        es: ¿Cuántos tokens ocupa un emoji de cuatro bytes?
      right: {en: "One to four, depending on the emoji", es: "De uno a cuatro, según el emoji"}
      wrong:
        - text:
            en: Always one, as it is a single character
            es: Siempre uno, porque es un solo carácter
          misconception: one-emoji-one-token
          why:
            en: The replay starts from bytes, and knows nothing of characters.
            es: La codificación parte de bytes y no sabe nada de caracteres.
        - text: {en: "Always four, one for each byte", es: "Siempre cuatro, uno por byte"}
          misconception: bytes-never-merge
          why:
            en: It starts as four, but those bytes can merge like any others.
            es: Empieza con cuatro, pero esos bytes se fusionan como los demás.
    reveal:
      en: |
        The bytes of a common character merge back together: {{ pieces("ñ") }} and
        {{ pieces(smile) }} are one token each. {{ llama }} was rarer in the corpus, and its merges
        run out early:

        {{ pieces(llama) }} is {{ tokens(llama) }}, and **none of them is a whole character.**
      es: |
        Los bytes de un carácter común vuelven a unirse: {{ pieces("ñ") }} y {{ pieces(smile) }} son
        un token cada uno. {{ llama }} salía menos en el corpus, y sus fusiones se agotan antes:

        {{ pieces(llama) }} son {{ tokens(llama) }}, y **ninguno es un carácter entero.**
    claims:
      - count("ñ") == 1 and count(smile) == 1 and bytes(llama) == 4
      - bytes("a") == 1 and bytes("ñ") == 2 and bytes(smile) == 4
      - partial(llama) == count(llama) > 1

  - id: three-lines
    title: {en: "For programmers: count in three lines", es: "Para quien programa: cuenta en tres líneas"}
    optional: true
    text:
      en: |
        OpenAI's **tiktoken** library (`pip install tiktoken`) does the same replay, very fast, on
        your own computer:

        ```python
        import tiktoken
        enc = tiktoken.get_encoding("o200k_base")
        print(len(enc.encode("{{ sentence }}")))
        ```

        `encode` returns the ids, {{ ids(sentence) }}, so this prints {{ count(sentence) }}. They
        stand for {{ pieces(sentence) }}

        - **Write the replay yourself:** `tokentutor workshop my-bpe` guides you until your ids
          equal tiktoken's.
        - **Read it:** `encode_real`, in `course/bpe/simple.py`.
        - **Print each step:** `tokentutor bpe encode {{ trap }}`
      es: |
        La biblioteca **tiktoken**, de OpenAI (`pip install tiktoken`), aplica las mismas fusiones a
        toda velocidad y en tu equipo:

        ```python
        import tiktoken
        enc = tiktoken.get_encoding("o200k_base")
        print(len(enc.encode("{{ sentence }}")))
        ```

        `encode` devuelve los ids, {{ ids(sentence) }}, así que se imprime {{ count(sentence) }}.
        Corresponden a {{ pieces(sentence) }}

        - **Escríbelo tú:** `tokentutor workshop mi-bpe` te guía hasta que tus ids coincidan con los
          de tiktoken.
        - **Léelo:** es `encode_real`, en `course/bpe/simple.py`.
        - **Mira cada paso:** `tokentutor bpe encode {{ trap }}`

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        - Training counts. **Encoding counts nothing**: it replays the learned merges.
        - Inside each chunk, the pair with the **lowest rank** joins, until no pair has a rank.
        - The result follows neither syllables nor the longest pieces that would fit:
          {{ pieces(trap) }}
        - It all starts from **UTF-8** bytes, so a token can be part of a character.

        Counting tokens needs only the tokenizer: no model, no account and no charge.
      es: |
        - Entrenar es contar. **Al codificar no se cuenta**: se repiten las fusiones aprendidas.
        - En cada bloque se une el par de **menor rango**, hasta que ninguno tiene rango.
        - El resultado no sigue las sílabas ni busca la pieza más larga: {{ pieces(trap) }}
        - Todo parte de bytes **UTF-8**, así que un token puede ser parte de un carácter.

        Para saber cuántos tokens tiene un texto basta el tokenizador: no hace falta el modelo, ni
        registrarse, ni pagar.

misconceptions:
  encoding-recounts:
    says:
      en: Encoding counts the pairs in my text.
      es: Al codificar se cuentan los pares de mi texto.
    page: ranks
  highest-rank-first:
    says:
      en: The pair with the highest rank merges first.
      es: Se fusiona primero el par de rango más alto.
    page: ranks
  encoding-takes-longest-match:
    says:
      en: BPE takes the longest tokens that fit.
      es: BPE toma los tokens más largos que encajan.
    page: not-longest-match
  one-emoji-one-token:
    says: {en: One emoji is one token., es: Un emoji es un token.}
    page: smaller-than-a-character
  bytes-never-merge:
    says:
      en: A character costs a token for each of its bytes.
      es: Un carácter cuesta un token por cada byte.
    page: smaller-than-a-character

glossary:
  - term: {en: encoding, es: codificar}
    also: [encode, codificación]
    means:
      en: Turning a text into token ids with a tokenizer that is already trained.
      es: Convertir un texto en ids de tokens con un tokenizador ya entrenado.
    page: first-guess
  - term: {en: rank, es: rango}
    means:
      en: A merge's place in the order of learning. In encoding, the lowest goes first.
      es: El puesto de una fusión en el orden de aprendizaje. Al codificar, va primero el más bajo.
    page: ranks
  - term: UTF-8
    means:
      en: The usual way to store text, with one to four bytes for each character.
      es: La forma habitual de guardar texto, con entre uno y cuatro bytes por carácter.
    page: smaller-than-a-character
  - term: tiktoken
    means:
      en: OpenAI's library for encoding text, and so for counting its tokens.
      es: La biblioteca de OpenAI para codificar texto y, por tanto, para contar sus tokens.
    page: three-lines
