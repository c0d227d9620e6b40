id: chunking
title: {en: Cutting a long document, es: Cómo trocear un documento}
minutes: 11
summary:
  en: Measure chunks in tokens, cut at boundaries, pay for overlap.
  es: Mide en tokens, corta entre frases y cuenta con el solapamiento.
samples:
  prose: {en: "The train leaves at a quarter past nine.", es: "El tren sale mañana a las nueve y media."}
  codes: "A7-K2 B9-X4 C3-Q8 D6-Z1 E5-J0 F8-W3 G2-V"
  parrot: "鹦鹉"
  before: {en: "Refunds are never", es: "Los reembolsos nunca"}
  after: {en: "paid in cash.", es: "se pagan en efectivo."}
let:
  chinese: passage("zh")
  inside: inner_cuts(chinese, "cl100k_base") / (count(chinese, "cl100k_base") - 1)
pages:
  - id: len-misleads
    title: {en: Two texts of one length, es: Dos textos igual de largos}
    text:
      en: |
        A manual is too long to send whole. So you cut it into **chunks** (far bigger than BPE's),
        to work through one by
        one or to send only those that matter. Each must stay under a limit in tokens, and the
        quick way to measure is `len(text)`.

        ```
        {{ prose }}
        {{ codes }}
        ```
      es: |
        Un manual es demasiado largo para enviarlo entero, así que lo cortas en **fragmentos**, para
        procesarlos uno a uno o enviar solo los que importan. Ninguno debe pasar de cierto límite
        de tokens, y lo más rápido es medirlos con `len(texto)`.

        ```
        {{ prose }}
        {{ codes }}
        ```
    guess:
      ask:
        en: Both lines have {{ chars(prose) }} characters. The sentence is {{ tokens(prose) }}. And the seat codes?
        es: Las dos líneas tienen {{ chars(prose) }} caracteres. La frase son {{ tokens(prose) }}. ¿Y los códigos de asiento?
      right: {en: Well over twice as many, es: Bastante más del doble}
      wrong:
        - text: {en: About the same number, es: Más o menos los mismos}
          misconception: characters-measure-tokens
          why:
            en: The same length, but nothing in the codes is a common word.
            es: Miden lo mismo, pero en los códigos no hay ni una palabra común.
        - text: {en: "Fewer, as there are fewer words", es: "Menos, porque hay menos palabras"}
          misconception: token-is-a-word
          why:
            en: Each code is a rare string, and is built from tiny pieces.
            es: Cada código es una cadena rara, que se arma con piezas diminutas.
    reveal:
      en: |
        | {{ chars(prose) }} characters of | Tokens | |
        |---|--:|---|
        | Prose | {{ count(prose) }} | {{ bar(count(prose), count(codes)) }} |
        | Codes | {{ count(codes) }} | {{ bar(count(codes), count(codes)) }} |

        `len(text)` counts characters, and the limit is in tokens. **Measure in the unit of the
        limit**, with the tokenizer of the model that will read the chunk: `len(enc.encode(text))`.
      es: |
        | {{ chars(prose) }} caracteres de | Tokens | |
        |---|--:|---|
        | Prosa | {{ count(prose) }} | {{ bar(count(prose), count(codes)) }} |
        | Códigos | {{ count(codes) }} | {{ bar(count(codes), count(codes)) }} |

        `len(texto)` cuenta caracteres, y el límite va en tokens. **Mide en la unidad del límite**,
        con el tokenizador del modelo que leerá el fragmento: `len(enc.encode(texto))`.
    claims:
      - chars(prose) == chars(codes) and words(codes) < words(prose)
      - count(codes) > 2.3 * count(prose)

  - id: by-characters
    title: {en: "First try: by characters", es: "Primer intento: por caracteres"}
    text:
      en: The limit is 40 tokens. At 4 characters a token, that is a cut every 160.
      es: El límite es de 40 tokens. A 4 caracteres por token, se corta cada 160.
    chunking:
      method: characters
      size: 40
      document: {en: english, es: spanish}
      adjust: [document]
      task:
        en: Find a document where a chunk comes out at three times the limit or more.
        es: Busca un documento en el que algún fragmento llegue a triplicar el límite.
      goal: largest >= 3 * size
      hints:
        - en: The rule assumes four characters a token. Where does one character say far more?
          es: La regla supone cuatro caracteres por token. ¿Dónde dice mucho más un solo carácter?
        - en: Change to the Chinese document.
          es: Cambia al documento en chino.
      solution: {document: chinese}
    reveal:
      en: |
        A chunk of {{ largest }} tokens, for a limit of {{ size }}. An API with that limit would
        refuse it. A cut by characters is blind to tokens, and to words as well.
      es: |
        Un fragmento de {{ largest }} tokens, con un límite de {{ size }}: una API con ese límite lo
        rechazaría. El corte por caracteres no ve los tokens, y tampoco las palabras.

  - id: by-tokens
    title: {en: "Second try: by tokens", es: "Segundo intento: por tokens"}
    text:
      en: |
        Then work in tokens: encode the document, slice the list of ids, and decode each slice.

        ```
        ids = enc.encode(text)
        chunks = [enc.decode(ids[i:i + 40]) for i in range(0, len(ids), 40)]
        ```
      es: |
        Probemos con tokens: codificas el documento, partes la lista de ids y decodificas
        cada tramo.

        ```
        ids = enc.encode(texto)
        fragmentos = [enc.decode(ids[i:i + 40]) for i in range(0, len(ids), 40)]
        ```
    guess:
      ask:
        en: What is the worst that a cut between two tokens can do?
        es: ¿Qué es lo peor que puede hacer un corte entre dos tokens?
      right: {en: Split a single character, es: Partir un carácter por la mitad}
      wrong:
        - text: {en: "Split a sentence, but never a word", es: "Partir una frase, pero nunca una palabra"}
          misconception: token-is-a-word
          why:
            en: Rare words take several tokens. And it gets worse than that.
            es: Las palabras raras ocupan varios tokens. Y puede ser aún peor.
        - text: {en: "Split a word, but never a character", es: "Partir una palabra, pero nunca un carácter"}
          misconception: token-cuts-are-safe
          why:
            en: Tokens are made of bytes, and one character can take several.
            es: Los tokens están hechos de bytes, y un carácter puede ocupar varios.
    reveal:
      en: |
        {{ parrot }} (“parrot”) is {{ chars(parrot) }} characters and {{ tokens(parrot) }}:
        {{ pieces(parrot) }}

        Cut after the first, and neither side is valid text. Decoding puts `�` there, with no error,
        and the character is lost.

        This is not rare. In our model-translated Chinese passage, {{ percent(inside) }} of the
        boundaries between `cl100k_base` tokens fall inside a character.
      es: |
        {{ parrot }} («loro») son {{ chars(parrot) }} caracteres y {{ tokens(parrot) }}:
        {{ pieces(parrot) }}

        Si cortas tras el primero, ningún lado es texto válido. Al decodificar aparece `�`, sin que
        salte ningún error, y el carácter se pierde.

        No es raro. En nuestro pasaje en chino, traducido por un modelo, el {{ percent(inside) }} de
        los cortes entre tokens de `cl100k_base` cae dentro de un carácter.
    claims:
      - partial(parrot) == count(parrot) > chars(parrot)
      - inside > 0.1

  - id: three-ways
    title: {en: Compare three ways, es: Compara tres maneras}
    chunking:
      method: tokens
      size: 40
      document: chinese
      adjust: [method, size]
      task:
        en: "With a size of 100 or less, leave no damage: no chunk too big, no broken character and no split sentence."
        es: "Con un tamaño de 100 o menos, consigue que todos los fragmentos quepan y que no haya caracteres rotos ni frases partidas."
      goal: size <= 100 and too_big == 0 and broken_characters == 0 and split_sentences == 0
      hints:
        - en: Only one of the three methods looks at the text before it cuts.
          es: Solo uno de los tres métodos mira el texto antes de cortar.
        - en: Cut at boundaries. If a sentence is still split, it does not fit, so raise the size.
          es: Corta por las pausas del texto. Si aún se parte alguna frase, es que no cabe; sube el tamaño.
      solution: {method: boundaries, size: 100}
    reveal:
      en: |
        {{ chunks }} chunks, the largest of {{ largest }} tokens, and every sentence whole. Tokens
        tell you **how much** fits. The text should tell you **where** to cut.
      es: |
        {{ chunks }} fragmentos, el mayor de {{ largest }} tokens, y todas las frases enteras. Los
        tokens dicen **cuánto** cabe. **Dónde** cortar debe decirlo el texto.

  - id: boundaries
    title: {en: "Measure in tokens, cut in text", es: "Mide en tokens, corta en el texto"}
    text:
      en: |
        The recipe has three steps.

        1. **Split** the document at its own **boundaries**, where a paragraph ends.
        2. **Pack** whole parts into a chunk for as long as they fit.
        3. **Count** the finished chunk. Tokens can change where two parts meet.

        If one part is too big on its own, go down a step:

        ```
        paragraph  →  sentence  →  word  →  character
        ```

        Chunks come out uneven, and there may be a few more of them. In return, sentences stay
        whole. `tokentutor chunk` does this to a file of yours.

        Leave room, too: your instructions and the reply share the window with the chunk.
      es: |
        La receta tiene tres pasos.

        1. **Divide** el documento por sus **pausas**, allí donde acaba un párrafo.
        2. **Junta** partes enteras en un fragmento mientras quepan.
        3. **Cuenta** el fragmento acabado: al unir partes, los tokens pueden variar.

        Si una parte no cabe ni sola, baja un escalón:

        ```
        párrafo  →  frase  →  palabra  →  carácter
        ```

        Salen fragmentos desiguales, y quizá alguno más. A cambio, las frases quedan enteras.
        `tokentutor chunk` hace esto con tus archivos.

        Y deja sitio: tus instrucciones y la respuesta comparten la ventana con el fragmento.
    claims:
      - count("The end. " + "A start.") != count("The end. ") + count("A start.")

  - id: overlap
    title: {en: What falls on the cut, es: Lo que cae justo en el corte}
    text:
      en: |
        A cut can part things that belong together. Alone, chunk 2 says the opposite of the rule:

        ```
        1  …{{ before }}
        2  {{ after }}
        ```

        With **overlap**, each chunk starts by repeating the end of the one before.
      es: |
        Un corte puede separar lo que debía ir junto. Leído solo, el fragmento 2 dice lo contrario
        que la norma:

        ```
        1  …{{ before }}
        2  {{ after }}
        ```

        Con **solapamiento**, cada fragmento empieza repitiendo el final del anterior.
    guess:
      ask:
        en: You cut a long book into chunks of 500 tokens, with 250 of overlap. How much do you send in all?
        es: Cortas un libro largo en fragmentos de 500 tokens, con 250 de solapamiento. ¿Cuánto envías en total?
      right: {en: About twice the book, es: Cerca del doble del libro}
      wrong:
        - text: {en: "The book, and no more", es: "El libro, y nada más"}
          misconception: overlap-is-free
          why:
            en: A repeated token is counted, and paid for, every time.
            es: Un token repetido se cuenta y se paga cada vez.
        - text: {en: One and a half times the book, es: Una vez y media el libro}
          misconception: overlap-adds-its-share
          why:
            en: Half of each chunk is a repeat, but you also need more chunks.
            es: Se repite la mitad de cada fragmento, pero además hacen falta más fragmentos.
    reveal:
      en: |
        Each chunk moves on by only **size − overlap**, so in a long document:

        > tokens sent ≈ document × size ÷ (size − overlap)

        | Overlap (size 500) | Sent | |
        |--:|--:|---|
        | 50 | ×{{ fixed(500 / 450, 2) }} | {{ bar(500 / 450, 5) }} |
        | 250 | ×{{ fixed(500 / 250, 2) }} | {{ bar(500 / 250, 5) }} |
        | 400 | ×{{ fixed(500 / 100, 2) }} | {{ bar(500 / 100, 5) }} |
      es: |
        Cada fragmento solo avanza **tamaño − solapamiento**. En un documento largo:

        > tokens enviados ≈ documento × tamaño ÷ (tamaño − solapamiento)

        | Solapamiento (tamaño 500) | Enviado | |
        |--:|--:|---|
        | 50 | ×{{ fixed(500 / 450, 2) }} | {{ bar(500 / 450, 5) }} |
        | 250 | ×{{ fixed(500 / 250, 2) }} | {{ bar(500 / 250, 5) }} |
        | 400 | ×{{ fixed(500 / 100, 2) }} | {{ bar(500 / 100, 5) }} |

  - id: buy-overlap
    title: {en: Buy just enough, es: Paga solo lo justo}
    chunking:
      method: tokens
      size: 100
      document: {en: english, es: spanish}
      adjust: [overlap]
      task:
        en: These are raw cuts by tokens. Add overlap, 50 at most, until no sentence is left split. Watch what you send.
        es: Estos cortes van por tokens, sin más. Añade solapamiento, 50 como mucho, hasta que no quede ninguna frase partida.
      goal: split_sentences == 0 and overlap <= 50
      hints:
        - en: A split sentence is saved when the next chunk starts before it does.
          es: Una frase partida se salva si el fragmento siguiente empieza antes que ella.
        - en: Go up a step at a time. An overlap as long as a sentence is enough.
          es: Sube poco a poco. Basta un solapamiento tan largo como una frase.
      solution: {overlap: 40}
    reveal:
      en: |
        Every sentence is now whole somewhere, for {{ percent(extra_percent / 100) }} more tokens.
        Boundaries kept them whole with no overlap at all. Cut there first, and add a little overlap
        only if sentences lean on those before them.
      es: |
        Cada frase ya está entera en algún fragmento, a cambio de un
        {{ percent(extra_percent / 100) }} más de tokens. Cortar por pausas lo lograba sin solapar
        nada. Empieza por ahí, y añade algo de
        solapamiento solo si unas frases dependen de las anteriores.

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        | Cut by | Keeps to the limit | Can break |
        |---|---|---|
        | Characters | No | Words and sentences |
        | Raw tokens | Not always | Even characters |
        | Boundaries | Yes | Only what cannot fit |

        - `len(text)` is not a count of tokens.
        - **Measure in tokens, and cut at the text's own boundaries.**
        - Count the finished chunk: cutting and joining can change its tokens.
        - Leave room in the window for instructions and the reply.
        - **Overlap** saves what falls on a cut, and you pay for each repeat. An overlap of half
          the size doubles what you send.
      es: |
        | Corte por | Respeta el límite | Puede romper |
        |---|---|---|
        | Caracteres | No | Palabras y frases |
        | Tokens, sin más | No siempre | Hasta caracteres |
        | Pausas del texto | Sí | Solo lo que no cabe |

        - `len(texto)` no cuenta tokens.
        - **Mide en tokens y corta por las pausas del texto.**
        - Cuenta el fragmento acabado: al cortar y unir, sus tokens pueden variar.
        - Deja sitio en la ventana para las instrucciones y la respuesta.
        - El **solapamiento** rescata lo que cae en un corte, pero cada repetición se paga. Si
          solapas la mitad del tamaño, envías el doble.

misconceptions:
  characters-measure-tokens:
    says: {en: Texts of one length have the same tokens., es: Los textos igual de largos tienen los mismos tokens.}
    page: len-misleads
  token-cuts-are-safe:
    says: {en: It is safe to cut between any two tokens., es: Se puede cortar sin riesgo entre dos tokens cualesquiera.}
    page: by-tokens
  chunk-limit-is-soft:
    says: {en: A chunk may pass its limit to finish a sentence., es: Un fragmento puede pasarse del límite para acabar una frase.}
    page: boundaries
  overlap-is-free:
    says: {en: Overlap costs nothing., es: El solapamiento no cuesta nada.}
    page: overlap
  overlap-adds-its-share:
    says: {en: Overlapping by half adds only half., es: Solapar la mitad solo añade la mitad.}
    page: overlap

glossary:
  - term: {en: document chunk, es: fragmento}
    means:
      en: A part of a long document, small enough to send to a model. Not the pre-split chunk of BPE.
      es: Una parte de un documento largo, lo bastante pequeña para enviarla a un modelo.
    page: len-misleads
  - term: {en: text boundary, es: pausa del texto}
    means:
      en: A place where the text itself breaks, such as the end of a paragraph or a sentence.
      es: Un punto donde el propio texto se interrumpe, como el final de un párrafo o de una frase.
    page: boundaries
  - term: {en: overlap, es: solapamiento}
    means:
      en: The tokens at the end of one chunk that are repeated at the start of the next.
      es: Los tokens del final de un fragmento que se repiten al principio del siguiente.
    page: overlap
