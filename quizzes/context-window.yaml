id: context-window
asks: 10
questions:
  - id: room-for-documents
    kind: number
    page: three-steps
    vary:
      window: [16000, 32000, 64000, 128000]
      fixed_input: [1500, 2500, 5000]
      reasoning: [3000, 4000]
      reply: [1000, 2000]
    ask:
      en: >-
        A window holds {{ window }} tokens. Your input so far, overhead included, is
        {{ fixed_input }}. You reserve {{ reasoning }} for reasoning and {{ reply }} for the reply.
        How many tokens are left for documents?
      es: >-
        En una ventana caben {{ window }} tokens. Tu entrada, formato incluido, ya ocupa
        {{ fixed_input }}. Reservas {{ reasoning }} para el razonamiento y {{ reply }} para la
        respuesta. ¿Cuántos tokens quedan para documentos?
    unit: tokens
    right: window - fixed_input - reasoning - reply
    wrong:
      - value: window - fixed_input
        misconception: window-holds-input-only
        why:
          en: That fills the window with input. Where would the model write?
          es: Así la entrada llena la ventana. ¿Dónde escribiría el modelo?
      - value: window - fixed_input - reply
        misconception: reasoning-takes-no-room
        why:
          en: You left out the reasoning. Hidden or not, it takes room.
          es: Olvidaste el razonamiento. Se vea o no, ocupa espacio.
    hint:
      en: List all that must be in the window by the time the reply ends.
      es: Enumera todo lo que habrá en la ventana cuando termine la respuesta.
    why:
      en: >-
        Input and output share the window: {{ window }} − {{ fixed_input }} − {{ reasoning }} −
        {{ reply }} = {{ window - fixed_input - reasoning - reply }}.
      es: >-
        Entrada y salida comparten la ventana: {{ window }} − {{ fixed_input }} − {{ reasoning }} −
        {{ reply }} = {{ window - fixed_input - reasoning - reply }}.

  - id: what-takes-room
    kind: multi
    page: what-is-inside
    ask:
      en: Which of these take room in the window of your next request? Several may be right.
      es: >-
        ¿Qué ocupa espacio en la ventana de tu próxima petición? Puede haber varias respuestas
        correctas.
    right:
      - en: The app's instructions, which you never see
        es: Las instrucciones de la app, que tú no ves
      - {en: The model's earlier replies in this chat, es: Las respuestas anteriores de este chat}
      - {en: The reply that it is about to write, es: La respuesta que está a punto de escribir}
    wrong:
      - text:
          en: A chat from yesterday that is not sent again
          es: Un chat de ayer que no se vuelve a enviar
        misconception: model-remembers
        why:
          en: Nothing lingers from one request to the next. Unsent text is not there.
          es: Nada pasa solo de una petición a otra. Lo que no se envía no está.
    hint:
      en: It does not matter who wrote it, or whether you see it. Is it in the request?
      es: No importa quién lo escribió ni si lo ves. ¿Forma parte de la petición?
    why:
      en: >-
        The window holds all that is sent, system prompt and history included, and all that the
        model writes. It holds nothing else.
      es: >-
        En la ventana está todo lo que se envía, con el prompt de sistema y el historial, y todo lo
        que escribe el modelo. Nada más.

  - id: input-of-a-turn
    page: no-memory
    vary:
      system: [400, 700, 1100]
      turns: [3, 4, 6, 8]
      sizes: [{message: 50, reply: 250}, {message: 100, reply: 400}]
    let:
      history: turns * (message + reply)
    ask:
      en: >-
        A chat has a system prompt of {{ system }} tokens and {{ turns }} finished turns, each a
        message of {{ message }} and a reply of {{ reply }}. You send one more message of
        {{ message }}. Overhead aside, how much input does the model get?
      es: >-
        Un chat tiene un prompt de sistema de {{ system }} tokens y {{ turns }} turnos completos,
        cada uno con un mensaje de {{ message }} y una respuesta de {{ reply }}. Envías otro mensaje
        de {{ message }}. Sin contar el formato, ¿cuánta entrada recibe el modelo?
    unit: tokens
    right: system + history + message
    wrong:
      - value: system + message
        misconception: model-remembers
        why:
          en: With only that, the model would know nothing of the earlier turns.
          es: Solo con eso, el modelo no sabría nada de los turnos anteriores.
      - value: system + (turns + 1) * message
        misconception: model-remembers
        why:
          en: The model does not recall its own replies either.
          es: El modelo tampoco recuerda sus propias respuestas.
      - value: history + message
        misconception: only-my-message-counts
        why:
          en: That is the chat as you see it on screen. Something goes before it.
          es: Eso es el chat que ves en pantalla. Hay algo que va delante.
    hint:
      en: Each request starts from nothing. What must it carry for the chat to go on?
      es: Cada petición parte de cero. ¿Qué debe llevar para que el chat continúe?
    why:
      en: >-
        Everything is sent again: {{ system }} + {{ turns }} × ({{ message }} + {{ reply }}) +
        {{ message }} = {{ system + history + message }}.
      es: >-
        Se reenvía todo: {{ system }} + {{ turns }} × ({{ message }} + {{ reply }}) + {{ message }}
        = {{ system + history + message }}.

  - id: with-overhead
    kind: number
    page: overhead
    vary:
      messages: [5, 9, 15, 21, 25, 41]
      content: [300, 450, 800, 1200]
    ask:
      en: >-
        A request has {{ messages }} messages, whose texts add up to {{ content }} tokens. The chat
        format adds 4 tokens a message, role included, and 3 to open the reply. How many tokens of
        input is that?
      es: >-
        Una petición lleva {{ messages }} mensajes, cuyos textos suman {{ content }} tokens. El
        formato de chat añade 4 tokens por mensaje, rol incluido, y 3 para abrir la respuesta.
        ¿Cuántos tokens de entrada son?
    unit: tokens
    right: content + 4 * messages + 3
    wrong:
      - value: content
        misconception: overhead-is-free
        why:
          en: That is the text alone. The marks around it are tokens too.
          es: Eso es solo el texto. Las marcas que lo rodean también son tokens.
      - value: content + 7
        misconception: overhead-is-free
        why:
          en: You wrapped one message. Each has a wrapping of its own.
          es: Envolviste un solo mensaje. Cada uno lleva su envoltorio.
      - value: content + 4 * messages
        misconception: overhead-is-free
        why:
          en: Nearly. The tokens that open the reply count as input too.
          es: Casi. Los tokens que abren la respuesta también son entrada.
    hint:
      en: One extra comes with every message, and the other once a request.
      es: Un añadido va en cada mensaje; el otro, una vez por petición.
    why:
      en: >-
        {{ content }} + {{ messages }} × 4 + 3 = {{ content + 4 * messages + 3 }}. Many short
        messages make the overhead matter.
      es: >-
        {{ content }} + {{ messages }} × 4 + 3 = {{ content + 4 * messages + 3 }}. Con muchos
        mensajes cortos, el formato se nota.

  - id: longest-reply
    page: output-limits
    vary:
      window: [32000, 64000, 128000]
      cap: [8000, 16000]
      left: [3000, 5000, 20000, 25000]
    let:
      sent: window - left
    ask:
      en: >-
        A model has a window of {{ window }} tokens and an output cap of {{ cap }}. It does no
        reasoning. Your input is {{ sent }} in all. What is the longest reply that you could get?
      es: >-
        Un modelo tiene una ventana de {{ window }} tokens y un tope de salida de {{ cap }}. No usa
        razonamiento. Tu entrada suma {{ sent }}. ¿Cuál es la respuesta más larga que podrías
        obtener?
    unit: tokens
    right: min(cap, left)
    wrong:
      - value: max(cap, left)
        misconception: window-is-the-only-limit
        why:
          en: That respects one of the two limits, and breaks the other.
          es: Eso respeta uno de los dos límites, pero incumple el otro.
      - value: window
        misconception: window-holds-input-only
        why:
          en: The reply gets no window to itself. The input is already in there.
          es: La respuesta no tiene una ventana para ella sola. La entrada ya está dentro.
      - value: cap + left
        misconception: window-holds-input-only
        why:
          en: The cap is not extra room outside the window.
          es: El tope no es un espacio adicional fuera de la ventana.
    hint:
      en: Work out what the input leaves free. Is that the only limit?
      es: Calcula lo que deja libre la entrada. ¿Es ese el único límite?
    why:
      en: >-
        The input leaves {{ window }} − {{ sent }} = {{ left }} free, and the cap is {{ cap }}. Both
        hold, so the smaller decides: {{ min(cap, left) }}.
      es: >-
        La entrada deja libres {{ window }} − {{ sent }} = {{ left }}, y el tope es {{ cap }}. Hay
        que cumplir los dos, así que manda el menor: {{ min(cap, left) }}.

  - id: low-max-tokens
    page: output-limits
    ask:
      en: >-
        You ask for a detailed essay, with `max_tokens` set to 50. The window is nearly empty, and
        the model does no reasoning. What comes back?
      es: >-
        Pides un ensayo detallado, con `max_tokens` en 50. La ventana está casi vacía y el modelo no
        usa razonamiento. ¿Qué recibes?
    right: {en: "The start of an essay, cut off", es: "El comienzo de un ensayo, cortado de golpe"}
    wrong:
      - text:
          en: A whole essay, condensed to 50 tokens
          es: Un ensayo entero, condensado en 50 tokens
        misconception: max-tokens-sets-length
        why:
          en: The model does not plan around that number. Length is asked for in the prompt.
          es: El modelo no planifica según esa cifra. La extensión se pide en el prompt.
      - text:
          en: A full essay, since there is room for it
          es: Un ensayo largo, porque hay espacio
        misconception: window-is-the-only-limit
        why:
          en: Free room in the window does not lift the other limits.
          es: Que sobre ventana no anula los otros límites.
    hint:
      en: Is `max_tokens` an instruction to the model, or something done to its output?
      es: ¿`max_tokens` es una instrucción al modelo o algo que se le hace a su salida?
    why:
      en: >-
        `max_tokens` stops the writing wherever it has got to. For a short and complete reply, ask
        for one, and leave the limit above that.
      es: >-
        `max_tokens` corta la escritura, vaya por donde vaya. Si quieres una respuesta breve y
        completa, pídela así y deja el límite por encima.

  - id: reasoning-eats-the-reply
    page: output-limits
    vary:
      limit: [4000, 5000, 6000, 8000]
      thought: [2400, 3200, 3700]
      window: [32000, 128000]
    ask:
      en: >-
        You send 1,000 tokens to a model with a window of {{ window }}, and limit its output to
        {{ limit }}. It spends {{ thought }} on hidden reasoning. At most, how long is the reply
        that you see?
      es: >-
        Envías 1000 tokens a un modelo con una ventana de {{ window }} y limitas su salida a
        {{ limit }}. Gasta {{ thought }} en razonamiento oculto. ¿Cuánto puede medir, como máximo,
        la respuesta que ves?
    unit: tokens
    right: limit - thought
    wrong:
      - value: limit
        misconception: reasoning-takes-no-room
        why:
          en: The limit is on all that the model writes, shown or not.
          es: El límite abarca todo lo que escribe el modelo, se muestre o no.
      - value: window - 1000 - thought
        misconception: window-is-the-only-limit
        why:
          en: The window has that much free, but your own limit comes first.
          es: Eso queda libre en la ventana, pero tu límite llega antes.
    hint: {en: "Is reasoning input or output?", es: "¿El razonamiento es entrada o salida?"}
    why:
      en: >-
        Reasoning and reply share the limit on output: {{ limit }} − {{ thought }} =
        {{ limit - thought }}.
      es: >-
        Razonamiento y respuesta comparten el límite de salida: {{ limit }} − {{ thought }} =
        {{ limit - thought }}.

  - id: smallest-window
    page: first-guess
    vary:
      document: [11000, 24000, 47000, 90000]
      system: [500, 1500]
      reply: [2000, 3000, 4000]
    ask:
      en: >-
        An app adds {{ system }} tokens of instructions and overhead to each request. You paste in a
        message of {{ document }}, and need a reply of {{ reply }}, with no reasoning. What is the
        smallest window that will do?
      es: >-
        Una app añade a cada petición {{ system }} tokens de instrucciones y formato. Pegas un
        mensaje de {{ document }} y necesitas una respuesta de {{ reply }}, sin razonamiento. ¿Cuál
        es la ventana más pequeña que sirve?
    unit: tokens
    right: system + document + reply
    wrong:
      - value: system + document
        misconception: window-holds-input-only
        why:
          en: It would be full before the model wrote a single token.
          es: Estaría llena antes de que el modelo escribiera un solo token.
      - value: document + reply
        misconception: only-my-message-counts
        why:
          en: You did not write the app's part, but the model reads it.
          es: La parte de la app no la escribiste tú, pero el modelo la lee.
      - value: document
        misconception: only-my-message-counts
        why:
          en: Your message does not have the window to itself.
          es: Tu mensaje no tiene la ventana para él solo.
    hint:
      en: Picture the window as the last token of the reply is written.
      es: Imagina la ventana en el momento de escribirse el último token.
    why:
      en: >-
        It must hold everything at once: {{ system }} + {{ document }} + {{ reply }} =
        {{ system + document + reply }}.
      es: >-
        Tiene que caber todo a la vez: {{ system }} + {{ document }} + {{ reply }} =
        {{ system + document + reply }}.

  - id: forgetful-script
    page: no-memory
    ask:
      en: >-
        Your script sends “My name is Ana”. A second request holds only “What is my name?”, and the
        model cannot say. What would mend that?
      es: >-
        Tu programa envía «Me llamo Ana». Una segunda petición lleva solo «¿Cómo me llamo?», y el
        modelo no lo sabe. ¿Cómo se arregla?
    right:
      en: Sending the first turn again with the question
      es: Reenviando el primer turno con la pregunta
    wrong:
      - text:
          en: Moving to a model with a bigger window
          es: Cambiando a un modelo con una ventana mayor
        misconception: model-remembers
        why:
          en: A window is room for one request. It stores nothing for the next.
          es: La ventana es el espacio de una petición. No guarda nada para la siguiente.
      - text:
          en: Adding “remember this” to the first message
          es: Añadiendo «recuérdalo» al primer mensaje
        misconception: model-remembers
        why:
          en: It may promise to, but it has nowhere to keep the name.
          es: Quizá te lo prometa, pero no tiene dónde guardar el nombre.
    hint:
      en: What can the model see during the second request?
      es: ¿Qué puede ver el modelo durante la segunda petición?
    why:
      en: >-
        The model sees only what is in the request. A chat seems to remember because its history is
        sent every time.
      es: >-
        El modelo solo ve lo que hay en la petición. Un chat parece recordar porque su historial se
        envía cada vez.

  - id: count-is-higher
    page: overhead
    ask:
      en: >-
        With the model's own tokenizer, the ten messages of a request add up to 500 tokens. The API
        reports 543 of input. What is the likeliest reason?
      es: >-
        Con el tokenizador del propio modelo, los diez mensajes de una petición suman 500 tokens. La
        API indica 543 de entrada. ¿Cuál es el motivo más probable?
    right:
      en: Each message is wrapped in a few tokens
      es: Cada mensaje va envuelto en unos tokens
    wrong:
      - text:
          en: Part of your previous request was still there
          es: Quedaba dentro parte de tu petición anterior
        misconception: model-remembers
        why:
          en: Nothing is left over. Every request starts with an empty window.
          es: No queda nada. Cada petición empieza con la ventana vacía.
      - text:
          en: The model cut some words its own way
          es: El modelo cortó algunas palabras a su modo
        misconception: model-does-the-cutting
        why:
          en: The same tokenizer always cuts the same text the same way.
          es: El mismo tokenizador siempre corta igual el mismo texto.
    hint:
      en: How does the model know who said what?
      es: ¿Cómo sabe el modelo quién dijo cada cosa?
    why:
      en: >-
        The chat format marks each message and its role. At 4 a message and 3 for the reply, 500 +
        10 × 4 + 3 = {{ 500 + 10 * 4 + 3 }}.
      es: >-
        El formato de chat marca cada mensaje y su rol. A 4 por mensaje y 3 para la respuesta, 500 +
        10 × 4 + 3 = {{ 500 + 10 * 4 + 3 }}.
