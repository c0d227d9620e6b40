id: tokenizers-differ
title: {en: Each tokenizer cuts its own way, es: Cada tokenizador corta a su modo}
minutes: 10
summary:
  en: Counts and ids belong to one tokenizer. Use your model's own.
  es: Recuentos e ids son de cada tokenizador. Usa el de tu modelo.
samples:
  opening: {en: "Your chatbot loves emojis and TikTok.", es: "La biblioteca abre mañana."}
  digits: "1234567890"
  house: {en: " house", es: " casa"}
  # What the id of `house` stands for in cl100k_base.
  misread: {en: " NOT", es: ".addEventListener"}
  long: {en: unbelievably, es: increíblemente}
  message: {en: "Good night 🦙", es: "Buenas noches 🦙"}
let:
  spanish: passage("es")
  fits_new: round(100000 * words(spanish) / count(spanish), -3)
  fits_middle: round(100000 * words(spanish) / count(spanish, "cl100k_base"), -3)
  fits_old: round(100000 * words(spanish) / count(spanish, "gpt2"), -3)
pages:
  - id: same-text
    title: {en: A second opinion, es: Una segunda opinión}
    text:
      en: |
        So far you have mostly used one tokenizer, `o200k_base`. It cuts this into
        {{ tokens(opening) }}:

        {{ pieces(opening) }}
      es: |
        Hasta ahora has usado sobre todo un tokenizador, `o200k_base`, que corta esto en
        {{ tokens(opening) }}:

        {{ pieces(opening) }}
    guess:
      ask:
        en: What will other models' tokenizers make of “{{ opening }}”?
        es: ¿Qué harán con «{{ opening }}» los tokenizadores de otros modelos?
      right: {en: The cuts and the count may both change, es: Pueden cambiar los cortes y el recuento}
      wrong:
        - text: {en: "The same: tokens are a standard unit", es: "Lo mismo: el token es una unidad estándar"}
          misconception: counts-carry-over
          why:
            en: A metre is the same everywhere. There is no such standard for a token.
            es: Un metro mide lo mismo en todas partes. Un token, no.
        - text: {en: "Other ids, but the same cuts", es: "Otros ids, pero los mismos cortes"}
          misconception: counts-carry-over
          why:
            en: The pieces themselves were learned, and each tokenizer learned its own.
            es: Las piezas se aprenden, y cada tokenizador aprendió las suyas.
    reveal:
      en: |
        | Tokenizer | Count | Tokens |
        |---|--:|---|
        | `o200k_base` | {{ count(opening) }} | {{ pieces(opening) }} |
        | `gpt2` | {{ count(opening, "gpt2") }} | {{ pieces(opening, "gpt2") }} |
        | `smollm2` | {{ count(opening, "smollm2") }} | {{ pieces(opening, "smollm2") }} |

        `gpt2` is an older one from OpenAI, and `smollm2` is that of the small model you met, from
        Hugging Face. None is wrong. **A count means nothing until you name the tokenizer.**
      es: |
        | Tokenizador | Total | Tokens |
        |---|--:|---|
        | `o200k_base` | {{ count(opening) }} | {{ pieces(opening) }} |
        | `gpt2` | {{ count(opening, "gpt2") }} | {{ pieces(opening, "gpt2") }} |
        | `smollm2` | {{ count(opening, "smollm2") }} | {{ pieces(opening, "smollm2") }} |

        `gpt2` es uno antiguo de OpenAI, y `smollm2` es el del modelo pequeño que ya conoces, de
        Hugging Face. Ninguno se equivoca. **Un recuento no dice nada si no sabes de qué tokenizador
        es.**
    claims:
      - count(opening) != count(opening, "smollm2") and pieces(opening) != pieces(opening, "gpt2")

  - id: three-choices
    title: {en: "Corpus, size and rules", es: "Corpus, tamaño y reglas"}
    text:
      en: |
        GPT, Claude, Gemini, Llama: each family of models has its own tokenizer, and may change it
        from one generation to the next. Three choices set them apart.

        - **Corpus.** What was frequent in its training text gets long pieces.
        - **Size.** More entries leave room for more whole words.
        - **Rules.** Where the text is cut before any merge. Watch the digits:

        | Tokenizer | Entries | {{ digits }} |
        |---|--:|---|
        | `o200k_base` | {{ vocab_size() }} | {{ pieces(digits) }} |
        | `gpt2` | {{ vocab_size("gpt2") }} | {{ pieces(digits, "gpt2") }} |
        | `smollm2` | {{ vocab_size("smollm2") }} | {{ pieces(digits, "smollm2") }} |

        All three use BPE. The same method does not give the same tokens.
      es: |
        GPT, Claude, Gemini, Llama: cada familia de modelos tiene su propio tokenizador, y puede
        cambiarlo de una generación a otra. Los distinguen tres decisiones.

        - **Corpus.** Lo que abundaba en su texto de entrenamiento queda en piezas largas.
        - **Tamaño.** Con más entradas caben más palabras enteras.
        - **Reglas.** Por dónde se corta antes de fusionar. Fíjate en las cifras:

        | Tokenizador | Entradas | {{ digits }} |
        |---|--:|---|
        | `o200k_base` | {{ vocab_size() }} | {{ pieces(digits) }} |
        | `gpt2` | {{ vocab_size("gpt2") }} | {{ pieces(digits, "gpt2") }} |
        | `smollm2` | {{ vocab_size("smollm2") }} | {{ pieces(digits, "smollm2") }} |

        Los tres usan BPE. El mismo método no da los mismos tokens.
    claims:
      - pieces(digits) != pieces(digits, "gpt2") != pieces(digits, "smollm2")

  - id: no-exchange-rate
    title: {en: "Is there an exchange rate?", es: "¿Hay un tipo de cambio?"}
    text:
      en: "`o200k_base` is newer than `gpt2`, and four times its size. Does it always win?"
      es: "`o200k_base` es más nuevo que `gpt2` y cuatro veces mayor. ¿Gana siempre?"
    compare:
      texts:
        - {id: spanish, label: {en: Spanish, es: Español}, text: "La biblioteca abre mañana."}
        - {id: english, label: {en: English, es: Inglés}, text: "The library opens tomorrow."}
        - {id: code, label: {en: Code, es: Código}, text: "if ready:\n        start()"}
        - {id: years, label: {en: Years, es: Años}, text: "1969, 1984, 1999, 2001, 2012"}
        - {id: russian, label: {en: Russian, es: Ruso}, text: "Спасибо, друг"}
      tokenizers: [o200k_base, gpt2]
      tokenizer: gpt2
      adjust: [shown]
      task:
        en: Go through the texts, and find one for which `gpt2` needs fewer tokens.
        es: Recorre los textos y encuentra uno en el que `gpt2` necesite menos tokens.
      goal: shown == "years"
      hints:
        - en: One of the two never puts more than three digits in a token.
          es: Uno de los dos nunca junta más de tres cifras en un token.
        - en: Look for the text that is made of four-digit numbers.
          es: Busca el texto hecho de números de cuatro cifras.
      solution: {shown: years}
    reveal:
      en: |
        `gpt2` loses badly in Spanish, ties in English and wins on these years, which it learned
        whole. No single factor turns one tokenizer's count into another's: it depends on the text.
      es: |
        `gpt2` pierde por mucho en español, empata en inglés y gana en la lista de años, porque los
        aprendió enteros. No hay un factor fijo que convierta el recuento de un tokenizador en el de
        otro: depende del texto.
    claims:
      - round(vocab_size() / vocab_size("gpt2")) == 4
      - count("La biblioteca abre mañana.", "gpt2") > 2 * count("La biblioteca abre mañana.")
      - count("The library opens tomorrow.", "gpt2") == count("The library opens tomorrow.")
      - count("1969, 1984, 1999, 2001, 2012", "gpt2") < count("1969, 1984, 1999, 2001, 2012")
      - 'count("if ready:\n        start()", "gpt2") > count("if ready:\n        start()")'
      - count("Спасибо, друг", "gpt2") > count("Спасибо, друг")
      - count("1969", "gpt2") == count(" 1984", "gpt2") == count(" 1999", "gpt2") == 1
      - count(" 2001", "gpt2") == count(" 2012", "gpt2") == 1
      - chunks("1969") == chips(["196", "9"])

  - id: how-much-text
    title: {en: "How much is 100,000 tokens?", es: "¿Cuánto son 100 000 tokens?"}
    text:
      en: |
        Three models all take “up to {{ 100000 }} tokens”. That sounds like the same offer. Here is
        how much Spanish prose would fit, with three generations of OpenAI's tokenizers:

        | Tokenizer | Words | |
        |---|--:|---|
        | `o200k_base` | {{ fits_new }} | {{ bar(fits_new, fits_new) }} |
        | `cl100k_base` | {{ fits_middle }} | {{ bar(fits_middle, fits_new) }} |
        | `gpt2` | {{ fits_old }} | {{ bar(fits_old, fits_new) }} |

        *Scaled up from this course's short, model-translated passage.*

        **A number of tokens is no fixed amount of text.** The same goes for prices: a model that
        charges less per token can cost more per page. To compare two models, count *your* text with
        the tokenizer of each.
      es: |
        Tres modelos admiten «hasta {{ 100000 }} tokens». Parece la misma oferta, pero mira cuánta
        prosa en español cabría con tres generaciones de tokenizadores de OpenAI:

        | Tokenizador | Palabras | |
        |---|--:|---|
        | `o200k_base` | {{ fits_new }} | {{ bar(fits_new, fits_new) }} |
        | `cl100k_base` | {{ fits_middle }} | {{ bar(fits_middle, fits_new) }} |
        | `gpt2` | {{ fits_old }} | {{ bar(fits_old, fits_new) }} |

        *Extrapolado de un pasaje breve del curso, traducido por un modelo.*

        **Un número de tokens no es una cantidad fija de texto.** Con los precios pasa igual: un
        modelo más barato por token puede salir más caro por página. Para comparar dos modelos,
        cuenta *tu* texto con el tokenizador de cada uno.
    claims:
      - fits_new > fits_middle > fits_old

  - id: ids
    title: {en: Borrowed ids, es: Ids prestados}
    guess:
      ask:
        en: |
          In `o200k_base`, {{ pieces(house) }} is the id {{ ids(house) }}. You hand that id to a
          model built on `cl100k_base`, from the same company. What does it read?
        es: |
          En `o200k_base`, {{ pieces(house) }} es el id {{ ids(house) }}. Le pasas ese id a un
          modelo que usa `cl100k_base`, de la misma empresa. ¿Qué lee?
      right: {en: Some unrelated token, es: Un token sin relación alguna}
      wrong:
        - text: {en: The very same word, es: Exactamente la misma palabra}
          misconception: ids-carry-over
          why:
            en: Each vocabulary numbers its own entries, whoever made it.
            es: Cada vocabulario numera sus propias entradas, sea de quien sea.
        - text: {en: A word of similar meaning, es: Una palabra de sentido parecido}
          misconception: ids-carry-meaning
          why:
            en: An id is a position in a list. It has no meaning to keep.
            es: Un id es una posición en una lista. No lleva ningún significado consigo.
    reveal:
      en: |
        | Tokenizer | Id | Token |
        |---|--:|---|
        | `o200k_base` | {{ ids(house) }} | {{ pieces(house) }} |
        | `cl100k_base` | {{ ids(misread, "cl100k_base") }} | {{ pieces(misread, "cl100k_base") }} |

        It is the same page number in another book, and nothing warns you. A model works only with
        the tokenizer that it was trained with. To move between models, **pass the text, not the
        ids**.
      es: |
        | Tokenizador | Id | Token |
        |---|--:|---|
        | `o200k_base` | {{ ids(house) }} | {{ pieces(house) }} |
        | `cl100k_base` | {{ ids(misread, "cl100k_base") }} | {{ pieces(misread, "cl100k_base") }} |

        Es la misma página de otro libro, y nada te avisa. Un modelo solo funciona con el
        tokenizador con el que se entrenó. De un modelo a otro, **lleva el texto, no los ids**.
    claims:
      - count(house) == 1 and ids(house) == ids(misread, "cl100k_base")

  - id: other-methods
    title: {en: Not everything is BPE, es: No todo es BPE}
    text:
      en: |
        Two multilingual tokenizers, `mbert` and `xlm-roberta`, use other methods:

        | Tokenizer | Method | {{ long }} |
        |---|---|---|
        | `o200k_base` | BPE | {{ pieces(long) }} |
        | `mbert` | WordPiece | {{ pieces(long, "mbert") }} |
        | `xlm-roberta` | Unigram | {{ pieces(long, "xlm-roberta") }} |

        - **BPE** replays its merges in the order that it learned them.
        - **WordPiece** takes the longest entry that fits, from left to right. `##` marks a piece
          that continues a word.
        - **Unigram** knows how likely each piece is, and picks the likeliest of all the ways to
          cut.

        One more difference hides underneath. `o200k_base`, `gpt2` and `smollm2` build on **bytes**.
        `mbert` and `xlm-roberta` build on a list of **characters**, and a list can miss some.
      es: |
        Dos tokenizadores multilingües, `mbert` y `xlm-roberta`, usan otros métodos:

        | Tokenizador | Método | {{ long }} |
        |---|---|---|
        | `o200k_base` | BPE | {{ pieces(long) }} |
        | `mbert` | WordPiece | {{ pieces(long, "mbert") }} |
        | `xlm-roberta` | Unigram | {{ pieces(long, "xlm-roberta") }} |

        - **BPE** repite sus fusiones en el orden en que las aprendió.
        - **WordPiece** toma, de izquierda a derecha, la entrada más larga que encaje. `##` marca la
          pieza que continúa una palabra.
        - **Unigram** da una probabilidad a cada pieza y elige, entre todos los cortes posibles, el
          más probable.

        Hay otra diferencia, más escondida. `o200k_base`, `gpt2` y `smollm2` parten de **bytes**.
        `mbert` y `xlm-roberta` parten de una lista de **caracteres**, y a una lista le puede faltar
        alguno.
    claims:
      - '"##" in text(pieces(long, "mbert"))'

  - id: unknown
    title: {en: The missing llama, es: La llama perdida}
    compare:
      texts: [{id: message, label: {en: A message, es: Un mensaje}, text: "{{ message }}"}]
      tokenizers: [o200k_base, gpt2, mbert, smollm2]
      ask: guess
      adjust: [pick]
      task:
        en: One of these tokenizers cannot give this message back whole. Pick it.
        es: Uno de estos tokenizadores no puede devolver entero este mensaje. Elígelo.
      goal: pick == "mbert"
      hints:
        - en: An emoji cut into bytes can be put together again. Which of them has no bytes?
          es: Un emoji partido en bytes se puede recomponer. ¿Cuál de ellos no tiene bytes?
        - en: Look for the one that builds on a list of characters, and uses WordPiece.
          es: Busca el que parte de una lista de caracteres y usa WordPiece.
      solution: {pick: mbert}
    reveal:
      en: |
        `mbert` has no llama, so it writes {{ pieces("🦙", "mbert") }}, the **unknown token**, and
        the emoji is gone for good. It has fewer tokens only because it lost something. Only a
        vocabulary with all 256 bytes can write any text.
      es: |
        `mbert` no tiene ese carácter, así que pone {{ pieces("🦙", "mbert") }}, el **token
        desconocido**, y el emoji se pierde. Da menos tokens porque perdió algo. Solo un vocabulario
        con los 256 bytes puede escribir cualquier texto.
    claims:
      - pieces(message, "mbert")[-1] == chips("[UNK]")
      - text(pieces(message)) == text(pieces(message, "gpt2")) == text(pieces(message, "smollm2")) == message
      - count(message, "mbert") <= count(message)

  - id: unpublished
    title: {en: When the tokenizer is secret, es: Si el tokenizador es secreto}
    text:
      en: |
        Not every tokenizer can be downloaded. As of December 2026, Anthropic publishes none for its
        current Claude models, and OpenAI's public counter, tiktoken, does not know its newest
        models.
      es: |
        No todos los tokenizadores se pueden descargar. Por ahora (diciembre de 2026), Anthropic no
        publica el de sus modelos Claude actuales, y el contador público de OpenAI, tiktoken, no
        conoce sus modelos más nuevos.
    guess:
      ask:
        en: How do you learn the real count of a prompt for such a model?
        es: ¿Cómo averiguas los tokens reales de un prompt para un modelo así?
      right: {en: Ask the provider's API for it, es: Los consultas en la API del proveedor}
      wrong:
        - text: {en: Count it with the newest public tokenizer, es: Los cuentas con el último tokenizador público}
          misconception: counts-carry-over
          why:
            en: That is the exact count for another model. For this one it is an estimate.
            es: Ese es el recuento exacto de otro modelo. Para este es una estimación.
        - text: {en: Ask the model in the chat, es: Se lo preguntas al modelo en el chat}
          misconception: model-knows-its-count
          why:
            en: It will write a plausible number. It has not run a counter.
            es: Escribirá una cifra verosímil, pero no habrá ejecutado ningún contador.
    reveal:
      en: |
        - **Before sending**, use the provider's token counter, if it offers one.
        - **Afterwards**, read the **usage**: the receipt that comes with each reply. It lists the
          tokens that went in (*input*) and came out (*output*).

        Read the whole receipt. Text that the provider had kept from an earlier request (its
        *cache*) may be on lines of its own, and is billed too.

        A count from any other tokenizer is an **estimate**. Say so, and leave a margin.
      es: |
        - **Antes de enviar**, usa el contador de tokens del proveedor, si lo ofrece.
        - **Después**, lee los **datos de uso** (*usage*): el recibo que llega con cada respuesta.
          Dice cuántos tokens enviaste (*de entrada*) y recibiste (*de salida*).

        Lee el recibo entero. El texto que el proveedor guardaba de una petición anterior (su
        *caché*) puede ir en líneas aparte, y también se cobra.

        Lo que cuentes con otro tokenizador es una **estimación**. Dilo así y deja margen.

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        - Each family of models has its own tokenizer: its own **corpus, size and rules**.
        - **Counts do not carry over**, and no fixed factor converts them. “{{ 100000 }} tokens” is
          no fixed amount of text.
        - **Ids do not carry over.** Between models, pass text.
        - Besides BPE there are **WordPiece** and **Unigram**. Without bytes underneath, text can be
          lost as {{ pieces("🦙", "mbert") }}.
        - If the tokenizer is unpublished, use the provider's counter or the usage in its reply.
          Anything else is an estimate.
      es: |
        - Cada familia de modelos tiene su tokenizador, con su **corpus, tamaño y reglas**.
        - **El recuento de uno no vale para otro**, ni hay un factor fijo que los convierta.
          «{{ 100000 }} tokens» no es una cantidad fija de texto.
        - **Los ids tampoco.** De un modelo a otro, pasa texto.
        - Además de BPE existen **WordPiece** y **Unigram**. Sin bytes por debajo, parte del texto
          puede acabar en {{ pieces("🦙", "mbert") }}.
        - Si el tokenizador no es público, usa el contador del proveedor o los datos de uso de su
          respuesta. Lo demás son estimaciones.

misconceptions:
  counts-carry-over:
    says: {en: A token count holds for every model., es: Un recuento de tokens vale para cualquier modelo.}
    page: same-text
  newer-is-always-shorter:
    says: {en: A newer tokenizer always gives fewer tokens., es: Un tokenizador más nuevo siempre da menos tokens.}
    page: no-exchange-rate
  ids-carry-over:
    says: {en: An id is the same token in every model., es: Un id es el mismo token en todos los modelos.}
    page: ids
  nothing-is-ever-unknown:
    says: {en: Every tokenizer can write any text., es: Todo tokenizador puede escribir cualquier texto.}
    page: unknown
  model-knows-its-count:
    says: {en: A model can tell you a prompt's tokens., es: El modelo sabe decirte cuántos tokens tiene un prompt.}
    page: unpublished

glossary:
  - term: WordPiece
    means:
      en: "A method that takes the longest entry that fits, from left to right: {{ pieces(long, 'mbert') }}"
      es: "Un método que toma, de izquierda a derecha, la entrada más larga que encaje: {{ pieces(long, 'mbert') }}"
    page: other-methods
  - term: Unigram
    means:
      en: A method that gives each piece a probability, and picks the likeliest split.
      es: Un método que da una probabilidad a cada pieza y elige el corte más probable.
    page: other-methods
  - term: {en: unknown token, es: token desconocido}
    also: [UNK]
    means:
      en: >-
        What a tokenizer puts in place of text that it cannot write, such as `[UNK]`. That text is
        lost.
      es: >-
        Lo que pone un tokenizador en lugar del texto que no sabe escribir, como `[UNK]`. Ese texto
        se pierde.
    page: unknown
  - term: {en: usage, es: datos de uso (usage)}
    means:
      en: >-
        The part of an API's reply that says how many tokens went in and came out. Cached tokens may
        be counted apart.
      es: >-
        La parte de la respuesta de una API que dice cuántos tokens entraron y cuántos salieron. Los
        de la caché pueden ir aparte.
    page: unpublished
