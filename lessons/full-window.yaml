id: full-window
title: {en: When the window is full, es: Cuando la ventana se llena}
minutes: 10
summary:
  en: If it overflows, APIs refuse and apps drop turns. Compact in time.
  es: Si se llena, la API rechaza o la app recorta. Compacta a tiempo.
samples:
  said:
    en: >-
      Book a table for Friday at eight, for six people. Marta is allergic to walnuts, and Leo's
      wheelchair needs a way in with no steps.
    es: >-
      Reserva mesa el viernes a las ocho, para seis. Marta es alérgica a las nueces, y Leo necesita
      una entrada sin escalones para su silla de ruedas.
  summarised:
    en: The user is planning a dinner for six on Friday.
    es: El usuario organiza una cena para seis el viernes.
pages:
  - id: first-guess
    title: {en: One turn too many, es: Un turno de más}
    text:
      en: >-
        Your program talks to a model through its API, and sends the whole history each time. The
        chat grows. As before, the sizes here are made up.
      es: >-
        Tu programa habla con un modelo a través de su API y le envía todo el historial cada vez. La
        charla crece. Los tamaños siguen siendo inventados.
    guess:
      ask:
        en: >-
          The window is 8,000 tokens, and the next request has 8,300 of input. What does the API do,
          by default?
        es: >-
          La ventana es de 8000 tokens y la siguiente petición lleva 8300 de entrada. ¿Qué hace la
          API, si no le indicas nada?
      right: {en: "It returns an error, and no reply", es: "Devuelve un error, sin respuesta"}
      wrong:
        - text: {en: It drops the oldest 300 tokens, es: Quita los 300 tokens más antiguos}
          misconception: overflow-drops-old-text
          why:
            en: People often say so, because many chat apps do something like it.
            es: Se dice mucho, porque varias apps de chat hacen algo parecido.
        - text: {en: It reads the text in two goes, es: Lee el texto en dos tandas}
          misconception: model-remembers
          why:
            en: Nothing of the first go would be left for the second.
            es: De la primera tanda no quedaría nada para la segunda.
    reveal:
      en: >-
        The request is **refused**, with an HTTP 400 error, and the model reads none of it. The API
        cannot know which part you could do without. If old text ever disappears, some program chose
        to remove it.
      es: >-
        La petición **se rechaza** con un error HTTP 400, y el modelo no lee nada. La API no puede
        saber de qué parte prescindirías. Si alguna vez desaparece texto antiguo, es que un programa
        decidió quitarlo.

  - id: the-desk
    title: {en: A desk of fixed size, es: Una mesa que no crece}
    text:
      en: |
        Think of the window as a desk. The model can use any paper that is on it, and none that is
        not. Once it is covered, something has to give:

        | Who | Does what | How you find out |
        |---|---|---|
        | The API | refuses the request | an error |
        | Some APIs | cut the reply when room runs out | it stops mid-sentence |
        | A chat client | drops the oldest turns | maybe never |
        | A chat client | swaps them for a summary | maybe a notice |

        The **client** is the app between you and the API. What it does with a full desk is its
        **policy**, and clients differ.

        An error is annoying, but you see it. A cut reply is flagged in the API's *stop reason*.
        Dropping is the treacherous one: the chat goes on, and your screen still shows turns that
        the model no longer gets.
      es: |
        Imagina la ventana como una mesa de trabajo. El modelo puede usar los papeles que hay
        encima, y ninguno más. Cuando se llena, algo tiene que ceder:

        | Quién | Qué hace | Cómo te enteras |
        |---|---|---|
        | La API | rechaza la petición | por un error |
        | Algunas API | cortan la respuesta si no cabe | queda a media frase |
        | Un cliente | quita los turnos más antiguos | quizá nunca |
        | Un cliente | los cambia por un resumen | quizá por un aviso |

        El **cliente** es la app de chat que hay entre tú y la API. Lo que hace con la mesa llena es
        su **política**, y cada uno tiene la suya.

        Un error molesta, pero se ve, y de un corte avisa el *motivo de parada* que da la API. Lo
        traicionero es quitar turnos: la charla sigue, y tu pantalla aún muestra mensajes que el
        modelo ya no recibe.

  - id: watch-it-fall
    title: {en: Watch an instruction fall, es: Mira caer una instrucción}
    text:
      en: This client drops whatever is oldest, and the system prompt comes first.
      es: Este cliente quita lo más antiguo, y lo primero es el prompt de sistema.
    context:
      window: 4000
      turns: 2
      policy: drop_oldest
      instruction: {en: Always answer in French., es: Responde siempre en francés.}
      adjust: [turns]
      task:
        en: Add turns, and stop at the very first one that loses the instruction.
        es: Añade turnos y detente justo en el primero que hace perder la instrucción.
      goal: instruction_lost and turns == 6
      hints:
        - en: Watch the free space shrink. Will one more turn fit in it?
          es: Mira cómo se reduce el espacio libre. ¿Cabe en él otro turno?
        - en: >-
            A turn takes {{ 100 + 300 + 2 * 4 }} tokens. Go back to a chat that still fits, and add
            them one at a time.
          es: >-
            Un turno ocupa {{ 100 + 300 + 2 * 4 }} tokens. Vuelve a una charla que aún quepa y
            añádelos de uno en uno.
      solution: {turns: 6}
    reveal:
      en: >-
        After {{ turns }} turns the request is {{ over }} tokens too long, and out goes the system
        prompt. There is no error. The model may simply drift out of French, since nothing that it
        reads asks for it.
      es: >-
        Tras {{ turns }} turnos, la petición se pasa por {{ over }} tokens y se va el prompt de
        sistema. No hay ningún error. El modelo puede dejar de responder en francés, porque nada de
        lo
        que lee se lo pide.

  - id: keep-it
    title: {en: Now keep it, es: Ahora consérvala}
    text:
      en: This time the user gave the instruction in the first turn of a long chat.
      es: Esta vez la instrucción se dio en el primer turno de una charla larga.
    context:
      window: 4000
      turns: 12
      policy: drop_oldest
      instruction: {en: Always answer in French., es: Responde siempre en francés.}
      instruction_in: first_turn
      adjust: [policy, instruction_in]
      task:
        en: Make sure that the model still reads the instruction, word for word.
        es: Asegúrate de que el modelo siga leyendo la instrucción, palabra por palabra.
      goal: instruction_kept
      hints:
        - en: Try each policy. Which part of the request do some of them protect?
          es: Prueba cada política. ¿Qué parte de la petición protegen algunas?
        - en: No policy saves the first turn. Move the instruction as well.
          es: Ninguna política salva el primer turno. Mueve también la instrucción.
      solution: {policy: keep_system, instruction_in: system}
    reveal:
      en: >-
        It took two things: the instruction in the system prompt, and a policy that protects it.
        Even so, {{ turns_lost }} turns are no longer sent. No policy makes the window bigger. It
        only chooses what is lost.
      es: >-
        Hicieron falta dos cosas: la instrucción en el prompt de sistema y una política que lo
        proteja. Aun así, {{ turns_lost }} turnos quedan fuera. Una política no agranda la ventana:
        solo elige qué se pierde.

  - id: the-signs
    title: {en: The signs, es: Las señales}
    guess:
      ask:
        en: >-
          Two hours into a chat, you ask about a file that you pasted at the start. The model
          describes, confidently, a function that is not in it. What do you suspect first?
        es: >-
          Tras dos horas de chat, preguntas por un archivo que pegaste al principio. El modelo
          describe, muy seguro, una función que no está en él. ¿Qué sospechas primero?
      right: {en: The file is no longer being sent, es: El archivo ya no se está enviando}
      wrong:
        - text: {en: It just has to try harder to remember, es: Hay que pedirle que haga memoria}
          misconception: model-remembers
          why:
            en: It has no memory to search, only the text in this request.
            es: No tiene memoria donde buscar, solo el texto de esta petición.
        - text:
            en: "Not the window: it would have said so"
            es: "No es la ventana: me habría avisado"
          misconception: loss-is-announced
          why:
            en: Dropped text leaves no gap. The model cannot tell what is missing.
            es: El texto quitado no deja hueco. El modelo no sabe qué le falta.
    reveal:
      en: |
        Suspect a full window when, late in a chat, the model:

        - ignores an instruction that it used to follow;
        - forgets a file, or invents what was in it;
        - asks again what you have already settled.

        These are signs, not proof: a model can also overlook things in a long input. Either way,
        the remedy is a fresh, shorter chat.
      es: |
        Sospecha de la ventana si, con la charla avanzada, el modelo:

        - ignora una instrucción que antes cumplía;
        - olvida un archivo o se inventa lo que decía;
        - vuelve a preguntar lo que ya estaba decidido.

        Son señales, no pruebas: un modelo también puede pasar cosas por alto en una entrada larga.
        En ambos casos, el remedio es un chat nuevo y más corto.

  - id: summaries
    title: {en: What a summary keeps, es: Lo que guarda un resumen}
    text:
      en: |
        To **compact** a chat is to swap old turns for a summary. Say that this:

        > {{ said }}

        becomes this:

        > {{ summarised }}
      es: |
        **Compactar** una charla es cambiar los turnos antiguos por un resumen. Supón que esto:

        > {{ said }}

        se convierte en esto:

        > {{ summarised }}
    guess:
      ask:
        en: You now ask for a dessert for the dinner. What does the model know of Marta's allergy?
        es: Ahora pides un postre para la cena. ¿Qué sabe el modelo de la alergia de Marta?
      right: {en: Nothing at all, es: Nada de nada}
      wrong:
        - text: {en: "All of it: the summary unpacks", es: "Todo: el resumen se descomprime"}
          misconception: summary-keeps-everything
          why:
            en: A summary is no zip file. It is a shorter text that says less.
            es: Un resumen no es un zip. Es un texto más corto, que dice menos.
        - text: {en: "The gist, from reading it before", es: "Lo básico, porque ya lo leyó"}
          misconception: model-remembers
          why:
            en: That was another request. Only the summary is in this one.
            es: Eso fue en otra petición. En esta solo va el resumen.
    reveal:
      en: |
        From {{ tokens(said) }} down to {{ count(summarised) }}, and walnut cake is back on the menu.

        **A summary frees room by losing detail.** What it leaves out is gone as surely as if it had
        been dropped.
      es: |
        De {{ tokens(said) }} a {{ count(summarised) }}, y el pastel de nueces vuelve al menú.

        **Un resumen libera espacio a costa del detalle.** Lo que omite se pierde igual que si se
        hubiera quitado.
    claims:
      - count(summarised) < count(said)

  - id: compact-and-restart
    title: {en: Compact and restart, es: Compacta y vuelve a empezar}
    text:
      en: |
        Do not leave it to the client. Compact the chat yourself **before** the window fills, while
        the model can still read everything.

        1. Ask for a summary: the goal, the decisions, the rules, what is left.
        2. Read it, and put back any detail that must not be lost.
        3. Open a new chat with it, and only the files that you still need.

        | | Tokens | |
        |---|--:|---|
        | The old chat | {{ 180000 }} | {{ bar(180000, 180000, 36) }} |
        | Summary and two files | {{ 9000 }} | {{ bar(9000, 180000, 36) }} |

        Rules that must always hold belong in the system prompt. And when you change subject, start
        a new chat: the old turns would only take up the desk.
      es: |
        No se lo dejes al cliente. Compacta tú **antes** de que se llene la ventana, mientras el
        modelo aún puede leerlo
        todo.

        1. Pide un resumen: objetivo, decisiones, reglas y tareas pendientes.
        2. Léelo y repón los detalles que no se pueden perder.
        3. Abre un chat nuevo con él y solo los archivos que aún necesitas.

        | | Tokens | |
        |---|--:|---|
        | El chat viejo | {{ 180000 }} | {{ bar(180000, 180000, 36) }} |
        | Resumen y dos archivos | {{ 9000 }} | {{ bar(9000, 180000, 36) }} |

        Las reglas permanentes van en el prompt de sistema. Y si cambias de tema,
        cambia de chat: los turnos viejos solo ocuparían la mesa.

  - id: how-fast
    title: {en: "How long does 200K last?", es: "¿Cuánto duran 200K?"}
    guess:
      ask:
        en: >-
          A coding assistant has a window of 200,000 tokens. It loads a repository of 80 files,
          2,000 tokens each. Every turn adds 4,000 of messages, code and test logs. After how many
          turns is the window full?
        es: >-
          Un asistente de programación tiene una ventana de 200 000 tokens. Carga un repositorio de
          80 archivos de 2000 tokens. Cada turno añade 4000 entre mensajes, código y pruebas. ¿En
          cuántos turnos se llena?
      unit: {en: turns, es: turnos}
      right: (200000 - 80 * 2000) / 4000
      wrong:
        - value: 200000 / 4000
          misconception: model-remembers
          why:
            en: The files are not read once and put away. They stay in the window.
            es: Los archivos no se van una vez leídos. Siguen en la ventana.
        - text: {en: It never fills, es: No se llena nunca}
          misconception: big-window-never-fills
          why:
            en: Each turn fits easily, but they pile up in the history.
            es: Cada turno cabe de sobra, pero se van acumulando en el historial.
    reveal:
      en: |
        | Use | At the start | Each turn | Turns |
        |---|--:|--:|--:|
        | Small talk | 0 | {{ 400 }} | {{ 200000 / 400 }} |
        | Coding, with 5 files | {{ 5 * 2000 }} | {{ 4000 }} | {{ floor((200000 - 5 * 2000) / 4000) }} |
        | Coding, with all 80 | {{ 80 * 2000 }} | {{ 4000 }} | {{ (200000 - 80 * 2000) / 4000 }} |

        A modest repository takes {{ percent(80 * 2000 / 200000) }} of the window before you say a
        word.
      es: |
        | Uso | Al empezar | Por turno | Turnos |
        |---|--:|--:|--:|
        | Charlar | 0 | {{ 400 }} | {{ 200000 / 400 }} |
        | Programar, con 5 archivos | {{ 5 * 2000 }} | {{ 4000 }} | {{ floor((200000 - 5 * 2000) / 4000) }} |
        | Programar, con los 80 | {{ 80 * 2000 }} | {{ 4000 }} | {{ (200000 - 80 * 2000) / 4000 }} |

        Un repositorio modesto ocupa el {{ percent(80 * 2000 / 200000) }} de la ventana antes de que
        digas nada.

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        - The window is a desk of fixed size. What is not on it cannot be used.
        - An API refuses a request that is too long, or cuts the reply short.
        - Dropping or summarising old turns is a **client's** choice, often silent.
        - The signs: ignored instructions, forgotten files, repeated questions.
        - Keep lasting rules in a system prompt that the client protects.
        - **Compact** and restart in good time, and check the summary.
        - Files and logs can fill even 200,000 tokens in a few turns.
      es: |
        - La ventana es una mesa que no crece. Lo que no está encima no se usa.
        - Una API rechaza la petición demasiado larga, o corta la respuesta.
        - Quitar o resumir turnos lo decide el **cliente**, a menudo sin avisar.
        - Señales: instrucciones ignoradas, archivos olvidados, preguntas repetidas.
        - Pon las reglas fijas en un prompt de sistema que el cliente proteja.
        - **Compacta** a tiempo, revisa el resumen y vuelve a empezar.
        - Con muchos archivos, incluso 200 000 tokens se agotan en pocos turnos.

misconceptions:
  overflow-drops-old-text:
    says:
      en: At the limit, the oldest text is always dropped.
      es: Al llegar al límite, siempre se quita el texto más antiguo.
    page: first-guess
  loss-is-announced:
    says:
      en: If something were lost, I would be told.
      es: Si se perdiera algo, se me avisaría.
    page: the-signs
  instructions-are-safe:
    says:
      en: An instruction lasts for the whole chat.
      es: Una instrucción dura toda la conversación.
    page: keep-it
  summary-keeps-everything:
    says:
      en: A summary holds all that it replaces.
      es: Un resumen conserva todo lo que sustituye.
    page: summaries
  big-window-never-fills:
    says: {en: A big window never fills., es: Una ventana grande nunca se llena.}
    page: how-fast

glossary:
  - term: {en: client, es: cliente}
    means:
      en: >-
        The app between you and a model's API. It builds each request, and decides what to leave
        out.
      es: La app que hay entre tú y la API de un modelo. Arma cada petición y decide qué deja fuera.
    page: the-desk
  - term: {en: stop reason, es: motivo de parada}
    means:
      en: "What an API says about why a reply ended: it was finished, or it hit a limit."
      es: >-
        Lo que indica una API sobre el final de una respuesta: si terminó o si chocó con un límite.
    page: the-desk
  - term: {en: compaction, es: compactación}
    means:
      en: Swapping old turns for a summary. It frees room and loses detail.
      es: Cambiar los turnos antiguos por un resumen. Libera espacio y pierde detalle.
    page: summaries
