id: context-window
title: {en: The context window, es: La ventana de contexto}
minutes: 10
summary:
  en: Input and reply share one window. Keep room for the answer.
  es: Entrada y respuesta comparten ventana. Deja espacio para responder.
samples:
  greeting: {en: Hello, es: Hola}
let:
  # The chat format: the message's marks, its role, its content and the opening of the reply.
  greeting_sent: 3 + count("user") + count(greeting) + 3
pages:
  - id: first-guess
    title: {en: "Will it fit?", es: "¿Cabrá?"}
    text:
      en: >-
        Every model has a limit on the tokens that it can handle in one request: its window. The
        limits in this lesson are made up, but the rules are real.
      es: >-
        Todo modelo tiene un límite de tokens que puede manejar en una petición: su ventana. Los
        límites de esta
        lección son inventados, pero las reglas son reales.
    guess:
      ask:
        en: >-
          A model has a window of 8,000 tokens. You send it 7,900 in all, and ask for a summary of
          500. Is there room?
        es: >-
          Un modelo tiene una ventana de 8000 tokens. Le envías 7900 en total y le pides un resumen
          de 500. ¿Hay espacio?
      right:
        en: "No: the summary needs room there too"
        es: "No: el resumen también ocupa ventana"
      wrong:
        - text:
            en: "Yes: what you send is under the limit"
            es: "Sí: lo que envías no llega al límite"
          misconception: window-holds-input-only
          why:
            en: What you send does fit. But where does the model write?
            es: Lo que envías sí cabe. Pero ¿dónde escribe el modelo?
        - text:
            en: "Yes: it frees each page once it is read"
            es: "Sí: libera cada página después de leerla"
          misconception: model-remembers
          why:
            en: It has nowhere else to keep what it read. The text stays in view.
            es: No tiene otro lugar donde guardar lo leído. El texto sigue a la vista.
    reveal:
      en: |
        7,900 + 500 = {{ 7900 + 500 }}, which is {{ 7900 + 500 - 8000 }} too many.

        To write each token, the model looks at all that came before, its own reply included. The
        limit on that total is the **context window**.
      es: |
        7900 + 500 = {{ 7900 + 500 }}: te pasas por {{ 7900 + 500 - 8000 }}.

        Para escribir cada token, el modelo mira todo lo anterior, incluida su propia respuesta. El
        límite de ese total es la **ventana de contexto**.

  - id: what-is-inside
    title: {en: What goes in it, es: Qué lleva dentro}
    text:
      en: |
        You ask a shop's assistant one short question. This is what it takes:

        | Part | What it is | Tokens | |
        |---|---|--:|---|
        | **System prompt** | the app's instructions | {{ 600 }} | {{ bar(600, 3000, 16) }} |
        | **History** | the chat so far | {{ 1500 }} | {{ bar(1500, 3000, 16) }} |
        | **Documents** | files, search results | {{ 3000 }} | {{ bar(3000, 3000, 16) }} |
        | **Message** | what you just typed | {{ 40 }} | {{ bar(40, 3000, 16) }} |
        | **Reasoning** | the model's rough work | {{ 1000 }} | {{ bar(1000, 3000, 16) }} |
        | **Reply** | what you get to read | {{ 400 }} | {{ bar(400, 3000, 16) }} |

        The first four are **input**, and the last two **output**. You typed 40 tokens, and the
        window has to hold {{ 600 + 1500 + 3000 + 40 + 1000 + 400 }}.

        Windows come in sizes such as 8K (K is a thousand), 128K and 1M. At 500 tokens a page, that
        is {{ 8000 / 500 }}, {{ 128000 / 500 }} and {{ 1000000 / 500 }} pages.
      es: |
        Le haces una pregunta corta al asistente de una tienda. Mira lo que ocupa:

        | Parte | Qué es | Tokens | |
        |---|---|--:|---|
        | **Prompt de sistema** | instrucciones de la app | {{ 600 }} | {{ bar(600, 3000, 16) }} |
        | **Historial** | lo hablado hasta ahora | {{ 1500 }} | {{ bar(1500, 3000, 16) }} |
        | **Documentos** | archivos, búsquedas | {{ 3000 }} | {{ bar(3000, 3000, 16) }} |
        | **Mensaje** | lo que acabas de escribir | {{ 40 }} | {{ bar(40, 3000, 16) }} |
        | **Razonamiento** | el borrador del modelo | {{ 1000 }} | {{ bar(1000, 3000, 16) }} |
        | **Respuesta** | lo que llegas a leer | {{ 400 }} | {{ bar(400, 3000, 16) }} |

        Las cuatro primeras partes son la **entrada**; las otras dos, la **salida**. Escribiste 40
        tokens, y en la ventana tienen que caber {{ 600 + 1500 + 3000 + 40 + 1000 + 400 }}.

        Hay ventanas de 8K (K es mil), de 128K, de 1M... A 500 tokens por página, son
        {{ 8000 / 500 }}, {{ 128000 / 500 }} y {{ 1000000 / 500 }} páginas.

  - id: no-memory
    title: {en: "How does it know?", es: "¿Cómo lo sabe?"}
    text:
      en: |
        ```
        You:    My dog is called Biscuit.
        Model:  What a good name!
        You:    What is my dog called?
        Model:  Biscuit.
        ```
      es: |
        ```
        Tú:      Mi perra se llama Canela.
        Modelo:  ¡Qué buen nombre!
        Tú:      ¿Cómo se llama mi perra?
        Modelo:  Canela.
        ```
    guess:
      ask:
        en: How did the model know the dog's name?
        es: ¿Cómo supo el modelo el nombre de la perra?
      right: {en: The whole chat was sent to it again, es: Se le volvió a enviar toda la charla}
      wrong:
        - text: {en: It remembered the earlier request, es: Se acordaba de la petición anterior}
          misconception: model-remembers
          why:
            en: It feels that way, but the model keeps nothing between requests.
            es: Eso parece, pero el modelo no guarda nada entre una petición y otra.
        - text:
            en: It learned the name as you chatted
            es: Aprendió el nombre mientras conversaban
          misconception: model-remembers
          why:
            en: Chatting does not train it. It is the same model after each reply.
            es: Conversar no lo entrena. Tras cada respuesta sigue siendo el mismo.
    reveal:
      en: |
        ```
        request 1:  system + message 1
        request 2:  system + message 1 + reply 1 + message 2
        ```

        **Every request starts from nothing.** A message and its reply make a **turn**, and each
        turn joins the history that is sent next time. Even an app's “memory” is text that it puts
        into the window.
      es: |
        ```
        petición 1:  sistema + mensaje 1
        petición 2:  sistema + mensaje 1 + respuesta 1 + mensaje 2
        ```

        **Cada petición parte de cero.** Un mensaje y su respuesta forman un **turno**, y cada turno
        se suma al historial que se envía después. Hasta la «memoria» de una app es texto que ella
        mete en la ventana.

  - id: overhead
    title: {en: The envelope counts too, es: El sobre también pesa}
    guess:
      ask:
        en: >-
          “{{ greeting }}” is {{ tokens(greeting) }}. You send just that to a chat model, with no
          system prompt. About how much input is counted?
        es: >-
          «{{ greeting }}» es {{ tokens(greeting) }}. Envías solo eso a un modelo de chat, sin
          prompt de sistema. ¿Cuánta entrada se cuenta, más o menos?
      right: {text: "{{ greeting_sent }} tokens"}
      wrong:
        - text: "{{ tokens(greeting) }}"
          misconception: overhead-is-free
          why:
            en: That is the text alone. The model must also be told who is speaking.
            es: Eso es solo el texto. Al modelo también hay que decirle quién habla.
        - text: "{{ count(greeting) + 1 }} tokens"
          misconception: overhead-is-free
          why:
            en: One more names the speaker, but the message also has to open and close.
            es: Uno más dice quién habla, pero falta abrir y cerrar el mensaje.
    reveal:
      en: |
        Special tokens wrap each message. This is **chat overhead**, and OpenAI's published estimate
        (other providers differ) is:

        - 3 a message, and {{ count("user") }} to say who speaks (its role, {{ pieces("user") }}):
          **4 a message**.
        - If a message also names its author, that name's tokens and 1 more.
        - **3 a request**, to open the reply.

        Here, 4 + {{ count(greeting) }} + 3 = {{ greeting_sent }}. Over 200 messages, it adds
        {{ 200 * 4 + 3 }} tokens.
      es: |
        Cada mensaje va envuelto en tokens especiales: el **formato de chat**. Según la estimación
        que publica OpenAI (otros proveedores difieren):

        - 3 por mensaje y {{ count("user") }} que dice quién habla (el rol, {{ pieces("user") }}):
          **4 por mensaje**.
        - Si además lleva el nombre de su autor, los tokens del nombre y 1 más.
        - **3 por petición**, para abrir la respuesta.

        Aquí, 4 + {{ count(greeting) }} + 3 = {{ greeting_sent }}. Con 200 mensajes, el formato suma
        {{ 200 * 4 + 3 }} tokens.
    claims:
      - count(greeting) == 1
      - count("user") == 1 and count("system") == 1 and count("assistant") == 1

  - id: make-room
    title: {en: Make room to answer, es: Haz espacio para responder}
    text:
      en: This request fits, but only because it leaves 200 tokens for the reply.
      es: Esta petición cabe, pero solo porque deja 200 tokens para la respuesta.
    context:
      window: 8000
      documents: 5
      turns: 5
      reply: 200
      adjust: [turns, documents, reply]
      task:
        en: >-
          Give the reply 1,000 tokens and make it fit. Keep all five documents, and as many turns as
          you can.
        es: >-
          Dale 1000 tokens a la respuesta y haz que quepa. Conserva los cinco documentos y todos los
          turnos que puedas.
      goal: fits and reply >= 1000 and documents >= 5 and turns >= 3
      hints:
        - en: Set the room for the reply first, and read how far over you are.
          es: Fija primero el espacio para responder y mira por cuánto te pasas.
        - en: Each turn takes {{ 100 + 300 + 2 * 4 }} tokens, overhead included. How many must go?
          es: >-
            Cada turno ocupa {{ 100 + 300 + 2 * 4 }} tokens con su formato. ¿Cuántos hay que quitar?
      solution: {turns: 3, reply: 1000}
    reveal:
      en: >-
        Input {{ input }}, reply {{ reply }}, and {{ free }} to spare. The parts compete for one
        space, so set the reply's share aside first, and fit the rest around it.
      es: >-
        Entrada, {{ input }}; respuesta, {{ reply }}; libres, {{ free }}. Las partes compiten por un
        mismo espacio: aparta primero el de la respuesta y acomoda después lo demás.

  - id: output-limits
    title: {en: Two more limits, es: Dos límites más}
    text:
      en: |
        Can a model with a 128,000-token window write you a 100,000-token novel in one go? Usually
        not. Output stops at the first of three limits:

        | Limit | Who sets it | For example |
        |---|---|--:|
        | What the input leaves free | you, by what you send | {{ 120000 }} |
        | The model's **output cap** | the provider | {{ 16000 }} |
        | `max_tokens` | you, in each request | {{ 2000 }} |

        `max_tokens` (the name varies) is a pair of scissors. The model does not aim for that
        length: it may finish sooner, and if it gets there it is cut off mid-sentence. Set it above either of the other two, and many APIs refuse the request.

        Reasoning is output too, even when it is hidden. If it takes 1,800 of those 2,000 tokens,
        only {{ 2000 - 1800 }} are left for the reply.
      es: |
        ¿Puede un modelo con 128 000 tokens de ventana escribirte de una vez una novela de 100 000?
        Normalmente no. La salida tiene tres límites, y manda el menor:

        | Límite | Quién lo fija | Por ejemplo |
        |---|---|--:|
        | Lo que deja libre la entrada | tú, con lo que envías | {{ 120000 }} |
        | El **tope de salida** del modelo | el proveedor | {{ 16000 }} |
        | `max_tokens` | tú, en cada petición | {{ 2000 }} |

        `max_tokens` (el nombre varía) es una tijera. El modelo no busca esa longitud: puede
        terminar antes y, si llega, se queda a media frase. Si lo fijas por encima de otro de los
        límites, muchas API rechazan la petición.

        El razonamiento también es salida, aunque no se vea. Si gasta 1800 de esos 2000 tokens, a la
        respuesta le quedan {{ 2000 - 1800 }}.

  - id: refused-with-room
    title: {en: "Refused, with room to spare", es: "Rechazada, y sobra espacio"}
    text:
      en: Most of this window is empty, and still the request is refused.
      es: Casi toda esta ventana está vacía y, aun así, la petición se rechaza.
    context:
      window: 128000
      documents: 4
      document_size: 5000
      reasoning: 20000
      reply: 6000
      output_cap: 16000
      adjust: [window, documents, reasoning, reply]
      task:
        en: >-
          Get it accepted. Keep 6,000 tokens for the reply, and allow as much reasoning as you can.
        es: >-
          Consigue que se acepte. Mantén 6000 tokens para la respuesta y permite todo el
          razonamiento que puedas.
      goal: accepted and reply >= 6000 and reasoning >= 10000
      hints:
        - en: Read the reason for the refusal. Which limit does it name?
          es: Lee el motivo del rechazo. ¿De qué límite habla?
        - en: Reasoning and reply together must stay within the cap of 16,000.
          es: Entre razonamiento y respuesta no pueden pasar del tope de 16 000.
      solution: {reasoning: 10000}
    reveal:
      en: >-
        {{ reasoning }} + {{ reply }} is exactly the output cap. No bigger window and no shorter
        input could have helped: the cap is a separate limit. For a longer text, ask for it in
        parts.
      es: >-
        {{ reasoning }} + {{ reply }} es justo el tope de salida. Ni una ventana mayor ni una
        entrada menor habrían servido: el tope es un límite aparte. Si necesitas un texto más largo,
        pídelo por partes.

  - id: three-steps
    title: {en: Before you send, es: Antes de enviar}
    text:
      en: |
        Three steps prevent nearly every surprise:

        1. **Know the limits:** the window and the output cap of your model.
        2. **Measure the input:** all of it, with that model's tokenizer.
        3. **Reserve the output:** reasoning and reply.
      es: |
        Tres pasos evitan casi todas las sorpresas:

        1. **Conoce los límites:** la ventana y el tope de salida de tu modelo.
        2. **Mide la entrada:** toda, con el tokenizador de ese modelo.
        3. **Reserva la salida:** razonamiento y respuesta.
    guess:
      kind: number
      ask:
        en: >-
          The window is 32,000 tokens. System prompt, history, message and overhead take 5,000. You
          reserve 4,000 for reasoning and 2,000 for the reply. How many tokens of documents can you
          add?
        es: >-
          La ventana es de 32 000 tokens. Prompt de sistema, historial, mensaje y formato ocupan
          5000. Reservas 4000 para razonar y 2000 para responder. ¿Cuántos tokens de documentos
          puedes añadir?
      unit: tokens
      right: 32000 - 5000 - 4000 - 2000
      wrong:
        - value: 32000 - 5000
          misconception: window-holds-input-only
          why:
            en: That fills the window with input, and leaves nowhere to write.
            es: Así la entrada llena la ventana y no queda dónde escribir.
        - value: 32000 - 5000 - 2000
          misconception: reasoning-takes-no-room
          why:
            en: You may never see the reasoning, but it is written in the window.
            es: Quizá no veas el razonamiento, pero se escribe en la ventana.
    reveal:
      en: |
        32,000 − 5,000 − 4,000 − 2,000 = {{ 32000 - 5000 - 4000 - 2000 }}.

        In practice, leave a margin: overhead is an estimate, and the history grows with every turn.
      es: |
        32 000 − 5000 − 4000 − 2000 = {{ 32000 - 5000 - 4000 - 2000 }}.

        En la práctica, deja un margen: los tokens del formato son una estimación, y el historial
        crece con cada
        turno.

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        ```
        system + history + documents + message + reasoning + reply ≤ window
        └─────────────── input ──────────────┘   └──── output ───┘
        ```

        - The **context window** holds one whole request, reply included.
        - The model remembers nothing. The history is sent again each time.
        - The chat format adds a few tokens to every message.
        - Output has limits of its own: the **output cap** and your `max_tokens`.
        - Know the limits, measure the input, reserve the output.
      es: |
        ```
        entrada = sistema + historial + documentos + mensaje
        salida  = razonamiento + respuesta
        entrada + salida ≤ ventana
        ```

        - En la **ventana de contexto** va toda la petición, con su respuesta.
        - El modelo no recuerda nada. El historial se reenvía cada vez.
        - El formato de chat añade unos tokens a cada mensaje.
        - La salida tiene sus propios límites: el **tope de salida** y tu `max_tokens`.
        - Conoce los límites, mide la entrada y reserva la salida.

misconceptions:
  window-holds-input-only:
    says:
      en: The window only has to hold what I send.
      es: En la ventana solo tiene que caber lo que envío.
    page: first-guess
  only-my-message-counts:
    says:
      en: The input is just the message that I type.
      es: La entrada es solo el mensaje que escribo.
    page: what-is-inside
  reasoning-takes-no-room:
    says: {en: Hidden reasoning takes no room., es: El razonamiento oculto no ocupa espacio.}
    page: output-limits
  model-remembers:
    says: {en: The model remembers what it has read., es: El modelo recuerda lo que ha leído.}
    page: no-memory
  overhead-is-free:
    says: {en: Only the text of each message counts., es: Solo cuenta el texto de cada mensaje.}
    page: overhead
  window-is-the-only-limit:
    says:
      en: The window is the only limit on a reply.
      es: La ventana es el único límite de una respuesta.
    page: output-limits
  max-tokens-sets-length:
    says:
      en: The model writes to the length of max_tokens.
      es: El modelo ajusta su respuesta a max_tokens.
    page: output-limits

glossary:
  - term: {en: context window, es: ventana de contexto}
    means:
      en: The most tokens that a model can handle in one request, input and output together.
      es: El máximo de tokens que un modelo maneja en una petición, entre entrada y salida.
    page: first-guess
  - term: {en: system prompt, es: prompt de sistema}
    means:
      en: An app's standing instructions to the model, sent at the start of every request.
      es: Las instrucciones fijas que una app da al modelo al comienzo de cada petición.
    page: what-is-inside
  - term: {en: history, es: historial}
    means:
      en: The earlier messages and replies of a conversation, sent again with each request.
      es: >-
        Los mensajes y respuestas anteriores de una conversación, que se reenvían en cada petición.
    page: no-memory
  - term: {en: chat overhead, es: formato de chat}
    means:
      en: The tokens that mark where each message starts and ends, and who is speaking.
      es: Los tokens que marcan dónde empieza y termina cada mensaje, y quién habla.
    page: overhead
  - term: {en: output cap, es: tope de salida}
    means:
      en: >-
        The most tokens that a model will write in one request. `max_tokens` sets a lower limit of
        your own.
      es: >-
        El máximo de tokens que un modelo escribe en una petición. Con `max_tokens` fijas tú un
        límite menor.
    page: output-limits
