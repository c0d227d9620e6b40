id: what-a-call-costs
title: {en: What a call costs, es: Cuánto cuesta una petición}
minutes: 12
summary:
  en: You pay for input, more for output, and for history every turn.
  es: Pagas la entrada, la salida (más cara) y el historial en cada turno.
samples:
  wordy:
    en: >-
      What a great question! I would be happy to help you with that. The capital of Peru is the
      city of Lima. Please let me know if there is anything else you would like to know!
    es: >-
      ¡Qué buena pregunta! Con mucho gusto te ayudo con eso. La capital de Perú es la ciudad de
      Lima. No dudes en decirme si hay algo más que quieras saber.
  concise: "Lima."
let:
  # Input over a whole chat whose turns are a message of 100 tokens and a reply of 400.
  ten_turns: 10 * 100 + 500 * 10 * 9 // 2
  twenty_turns: 20 * 100 + 500 * 20 * 19 // 2
  forty_turns: 40 * 100 + 500 * 40 * 39 // 2
pages:
  - id: first-guess
    title: {en: "Reading or writing?", es: "¿Leer o escribir?"}
    text:
      en: |
        Two requests go to the same model, at typical prices.

        | Request | Tokens in | Tokens out |
        |---|--:|--:|
        | Sum up an article | {{ 2000 }} | {{ 100 }} |
        | Write a story | {{ 100 }} | {{ 1000 }} |
      es: |
        Dos peticiones van al mismo modelo, con precios típicos.

        | Petición | Tokens que entran | Tokens que salen |
        |---|--:|--:|
        | Resumir un artículo | {{ 2000 }} | {{ 100 }} |
        | Escribir un cuento | {{ 100 }} | {{ 1000 }} |
    guess:
      ask: {en: "Which costs more?", es: "¿Cuál cuesta más?"}
      right: {en: "The story: it writes more", es: "El cuento: escribe más"}
      wrong:
        - text: {en: "The summary: more tokens in all", es: "El resumen: suma más tokens"}
          misconception: one-price-for-both
          why:
            en: It has nearly twice the tokens, but not all tokens cost the same.
            es: Tiene casi el doble de tokens, pero no todos cuestan lo mismo.
        - text: {en: "Neither: a request is a request", es: "Ninguna: se paga por petición"}
          misconception: price-per-request
          why:
            en: An API has no flat fee. It bills the tokens.
            es: Una API no tiene tarifa plana. Cobra los tokens.
    reveal:
      en: |
        There are two prices, and **output costs more**. This lesson makes up its own: $2 a
        million tokens in, and $10 a million out.

        | Request | Input | Output | Total |
        |---|--:|--:|--:|
        | Summary | {{ money(2000 * 2 / 1000000) }} | {{ money(100 * 10 / 1000000) }} | {{ money((2000 * 2 + 100 * 10) / 1000000) }} |
        | Story | {{ money(100 * 2 / 1000000) }} | {{ money(1000 * 10 / 1000000) }} | {{ money((100 * 2 + 1000 * 10) / 1000000) }} |
      es: |
        Hay dos precios, y **la salida es la más cara**. Los de esta lección son inventados: $2 por
        millón de tokens de entrada y $10 por millón de salida.

        | Petición | Entrada | Salida | Total |
        |---|--:|--:|--:|
        | Resumen | {{ money(2000 * 2 / 1000000) }} | {{ money(100 * 10 / 1000000) }} | {{ money((2000 * 2 + 100 * 10) / 1000000) }} |
        | Cuento | {{ money(100 * 2 / 1000000) }} | {{ money(1000 * 10 / 1000000) }} | {{ money((100 * 2 + 1000 * 10) / 1000000) }} |

  - id: the-sum
    title: {en: From tokens to dollars, es: De tokens a dólares}
    text:
      en: |
        Half a cent for a summary looks like nothing. Now let your app write 50,000 of them a month.
        Prices are quoted **per million tokens**, so count in millions:

        | | Tokens each | Times 50,000 | Per million | Cost |
        |---|--:|--:|--:|--:|
        | Input | {{ 2000 }} | {{ 2000 * 50000 / 1000000 }} million | $2 | {{ dollars(2000 * 50000 * 2 / 1000000) }} |
        | Output | {{ 100 }} | {{ 100 * 50000 / 1000000 }} million | $10 | {{ dollars(100 * 50000 * 10 / 1000000) }} |

        That is **{{ dollars((2000 * 2 + 100 * 10) * 50000 / 1000000) }} a month**. Every estimate has this shape:

        ```
        cost = millions in × input price + millions out × output price
        ```

        Input is all that you send: system prompt, history, documents and message. Real prices
        change often; `tokentutor cost --list` has a dated table.
      es: |
        Medio centavo por resumen no parece nada. Pero supón que tu app hace 50 000 al mes. Los
        precios
        se dan **por millón de tokens**, así que cuenta en millones:

        | | Tokens | × 50 000 | Por millón | Costo |
        |---|--:|--:|--:|--:|
        | Entrada | {{ 2000 }} | {{ 2000 * 50000 / 1000000 }} millones | $2 | {{ dollars(2000 * 50000 * 2 / 1000000) }} |
        | Salida | {{ 100 }} | {{ 100 * 50000 / 1000000 }} millones | $10 | {{ dollars(100 * 50000 * 10 / 1000000) }} |

        Son **{{ dollars((2000 * 2 + 100 * 10) * 50000 / 1000000) }} al mes**. Todo cálculo tiene esta forma:

        ```
        costo = millones de entrada × precio de entrada
              + millones de salida  × precio de salida
        ```

        La entrada es todo lo que envías: prompt de sistema, historial, documentos y mensaje. Los
        precios reales cambian a menudo; `tokentutor cost --list` muestra una tabla con fecha.

  - id: estimate-a-bill
    title: {en: Estimate a bill, es: Calcula una factura}
    text:
      en: A help desk answers 30,000 questions a month.
      es: Un servicio de ayuda contesta 30 000 preguntas al mes.
    cost:
      system: 800
      input: 200
      output: 350
      requests: 30000
      ask_guess: true
      adjust: [guess]
      task:
        en: >-
          Work out the monthly bill, to within 10%. If you miss, see where the money goes and
          correct your figure.
        es: >-
          Calcula la factura mensual, con un 10 % de margen. Si fallas, mira adónde va el dinero y
          corrige tu cifra.
      goal: guessed and guess_error <= 0.1
      hints:
        - en: System prompt and message are both input. How many millions in a month?
          es: El prompt de sistema y el mensaje son entrada. ¿Cuántos millones al mes?
        - en: >-
            {{ 1000 * 30000 / 1000000 }} million in at $2, and {{ 350 * 30000 / 1000000 }} million
            out at $10.
          es: >-
            {{ 1000 * 30000 / 1000000 }} millones de entrada a $2, y {{ 350 * 30000 / 1000000 }}
            millones de salida a $10.
      solution: {guess: 165}
    reveal:
      en: >-
        {{ dollars(total_in) }} of input and {{ dollars(total_out) }} of output make
        {{ dollars(total) }}. The replies are {{ percent(output / (system + input + output)) }} of
        the tokens, and {{ percent(output_share) }} of the bill.
      es: >-
        {{ dollars(total_in) }} de entrada y {{ dollars(total_out) }} de salida suman
        {{ dollars(total) }}. Las respuestas son el
        {{ percent(output / (system + input + output)) }} de los tokens y el
        {{ percent(output_share) }} de la factura.

  - id: why-output-is-dear
    title: {en: Why writing costs more, es: Por qué escribir cuesta más}
    text:
      en: |
        One run through the model is a **forward pass**, and it gives one new token.

        ```
        pass 1:  One, two,             →  three
        pass 2:  One, two, three       →  ,
        pass 3:  One, two, three,      →  four
        ```

        The input is all there from the start, so its tokens go through together, **in parallel**.
        The output cannot: each token depends on the one before. A reply of 500 tokens is 500
        passes, one after another.

        That ties up the hardware for longer. So an output token usually costs **3 to 5 times** as
        much as an input token, and sometimes more.
      es: |
        Cada recorrido por el modelo es una **pasada**, y produce un solo token nuevo.

        ```
        pasada 1:  Uno, dos,            →  tres
        pasada 2:  Uno, dos, tres       →  ,
        pasada 3:  Uno, dos, tres,      →  cuatro
        ```

        La entrada está completa desde el principio, así que sus tokens se procesan juntos, **en
        paralelo**. Con la salida no se puede: cada token depende del anterior. Una respuesta de 500
        tokens exige 500 pasadas, una tras otra.

        Como escribir ocupa las máquinas más tiempo, un token de salida suele costar **de 3 a 5
        veces** lo que uno de entrada, y a veces más.
    claims:
      - count(" three") == 1 and count(" four") == 1 and count(",") == 1
      - count(" tres") == 1 and count(" cuatro") == 1

  - id: wordy-or-concise
    title: {en: The price of padding, es: El precio del relleno}
    text:
      en: |
        “What is the capital of Peru?” One model answers “{{ concise }}” Another:

        > {{ wordy }}
      es: |
        «¿Cuál es la capital de Perú?». Un modelo contesta «{{ concise }}» y otro:

        > {{ wordy }}
    guess:
      ask:
        en: >-
          A million short answers cost {{ dollars(count(concise) * 10) }} in output. And a million
          long ones?
        es: >-
          Un millón de respuestas cortas cuesta {{ dollars(count(concise) * 10) }} de salida. ¿Y un
          millón de largas?
      format: money
      right: count(wordy) * 10
      wrong:
        - value: count(concise) * 10
          misconception: price-per-request
          why:
            en: They give the same fact, but you pay for tokens, not facts.
            es: Dan el mismo dato, pero no pagas datos, sino tokens.
        - value: count(wordy) * 2
          misconception: one-price-for-both
          why:
            en: That would be their cost as input. Here the model writes them.
            es: Eso costarían como entrada. Aquí las escribe el modelo.
    reveal:
      en: |
        | Answer | Tokens | A million | |
        |---|--:|--:|---|
        | Concise | {{ count(concise) }} | {{ dollars(count(concise) * 10) }} | {{ bar(count(concise), count(wordy)) }} |
        | Wordy | {{ count(wordy) }} | {{ dollars(count(wordy) * 10) }} | {{ bar(count(wordy), count(wordy)) }} |

        A few cheap input tokens, such as “Give only the answer”, can save many expensive ones.
        Trimming
        a wordy prompt helps too, at the lower price.
      es: |
        | Respuesta | Tokens | Un millón | |
        |---|--:|--:|---|
        | Concisa | {{ count(concise) }} | {{ dollars(count(concise) * 10) }} | {{ bar(count(concise), count(wordy)) }} |
        | Con relleno | {{ count(wordy) }} | {{ dollars(count(wordy) * 10) }} | {{ bar(count(wordy), count(wordy)) }} |

        Unos pocos tokens baratos de entrada, como «Da solo el dato», pueden ahorrar muchos de los
        caros. Quitarle relleno al prompt también ayuda, aunque menos por token.
    claims:
      - count(wordy) > 5 * count(concise)

  - id: reasoning
    title: {en: Tokens you never see, es: Tokens que nunca ves}
    text:
      en: >-
        Some models work a problem out in rough before they answer. This **reasoning** is often
        hidden from you.
      es: >-
        Algunos modelos hacen un borrador antes de contestar. Es su **razonamiento**, y a menudo no
        se te muestra.
    guess:
      ask:
        en: A model reasons for 2,000 tokens, and then shows you a reply of 50. How are they billed?
        es: >-
          Un modelo gasta 2000 tokens en razonar y luego te muestra una respuesta de 50. ¿Cómo se
          cobran?
      right: {en: "All {{ 2000 + 50 }} as output", es: "Los {{ 2000 + 50 }} como salida"}
      wrong:
        - text: {en: Only the 50 that you see, es: Solo los 50 que ves}
          misconception: reasoning-is-free
          why:
            en: Hidden or not, each token took a forward pass.
            es: Oculto o no, cada token necesitó su pasada.
        - text: {en: "2,000 as input, 50 as output", es: 2000 como entrada y 50 como salida}
          misconception: reasoning-is-free
          why:
            en: You did not send them. The model wrote them, one at a time.
            es: No los enviaste tú. Los escribió el modelo, uno por uno.
    reveal:
      en: |
        **Reasoning is billed as output.** This reply costs {{ (2000 + 50) / 50 }} times what its
        length suggests: {{ money(2050 * 10 / 1000000) }}, not {{ money(50 * 10 / 1000000) }}.

        So do not estimate from the text that you see. Read the **usage** figures that the API
        returns with each reply, and turn reasoning down for easy tasks.
      es: |
        **El razonamiento se cobra como salida.** Esta respuesta cuesta {{ (2000 + 50) / 50 }} veces lo
        que aparenta: {{ money(2050 * 10 / 1000000) }}, y no {{ money(50 * 10 / 1000000) }}.

        No calcules a partir del texto que ves. Lee los **datos de uso** (`usage`) que la API
        devuelve con
        cada respuesta, y pide menos razonamiento en las tareas fáciles.

  - id: history-again
    title: {en: Twice the chat, es: El doble de charla}
    text:
      en: In a chat, each message is 100 tokens and each reply is 400.
      es: En un chat, cada mensaje tiene 100 tokens y cada respuesta, 400.
    guess:
      ask:
        en: Over 10 turns you pay for {{ ten_turns }} tokens of input. And over 20?
        es: En 10 turnos pagas {{ ten_turns }} tokens de entrada. ¿Y en 20?
      right: {en: About four times as many, es: Cerca del cuádruple}
      wrong:
        - text: {en: Exactly twice as many, es: Justo el doble}
          misconception: history-is-paid-once
          why:
            en: Only if all turns were the same size. What does turn 20 send?
            es: Solo si todos los turnos pesaran igual. ¿Qué envía el turno 20?
        - text:
            en: Just {{ 10 * 100 }} more, for the new messages
            es: Solo {{ 10 * 100 }} más, por los mensajes nuevos
          misconception: model-remembers
          why:
            en: A new message never travels alone. The history goes with it.
            es: Un mensaje nuevo nunca viaja solo. Lo acompaña el historial.
    reveal:
      en: |
        **Every turn pays again for all the turns before it.**

        | Turns | Last request | All input | |
        |--:|--:|--:|---|
        | 10 | {{ 100 + 9 * 500 }} | {{ ten_turns }} | {{ bar(ten_turns, forty_turns, 26) }} |
        | 20 | {{ 100 + 19 * 500 }} | {{ twenty_turns }} | {{ bar(twenty_turns, forty_turns, 26) }} |
        | 40 | {{ 100 + 39 * 500 }} | {{ forty_turns }} | {{ bar(forty_turns, forty_turns, 26) }} |

        Twice the requests, each about twice as big: the growth is **quadratic**.
      es: |
        **Cada turno vuelve a pagar todos los anteriores.**

        | Turnos | Última petición | Toda la entrada | |
        |--:|--:|--:|---|
        | 10 | {{ 100 + 9 * 500 }} | {{ ten_turns }} | {{ bar(ten_turns, forty_turns, 26) }} |
        | 20 | {{ 100 + 19 * 500 }} | {{ twenty_turns }} | {{ bar(twenty_turns, forty_turns, 26) }} |
        | 40 | {{ 100 + 39 * 500 }} | {{ forty_turns }} | {{ bar(forty_turns, forty_turns, 26) }} |

        El doble de peticiones, y el doble de grandes: es un crecimiento **cuadrático**.
    claims:
      - 3.8 < twenty_turns / ten_turns < 4.2

  - id: watch-it-grow
    title: {en: Watch the history grow, es: Mira crecer el historial}
    text:
      en: The same chat, 1,000 times a month. The other view breaks the bill down.
      es: El mismo chat, mil veces al mes. La otra vista desglosa la factura.
    cost:
      input: 100
      output: 400
      turns: 3
      view: turns
      views: [turns, breakdown]
      adjust: [turns]
      task:
        en: Find the shortest conversation in which history is over half of the bill.
        es: Busca la conversación más corta en la que el historial supone más de la mitad de la factura.
      goal: cost_history > total / 2 and turns <= 10
      hints:
        - en: The breakdown shows each part's share. Add turns and watch the history's.
          es: El desglose muestra el peso de cada parte. Añade turnos y mira el historial.
        - {en: It is between 8 and 12 turns., es: Está entre 8 y 12 turnos.}
      solution: {turns: 10}
    reveal:
      en: >-
        At just {{ turns }} turns, {{ percent(cost_history / total) }} of the bill is for sending
        old text again. The last turn costs {{ round(growth, 1) }} times the first, for a message
        and a reply of the same size.
      es: >-
        Con solo {{ turns }} turnos, el {{ percent(cost_history / total) }} de la factura se va en
        reenviar texto viejo. El último turno cuesta {{ round(growth, 1) }} veces lo que el primero,
        con un mensaje y una respuesta del mismo tamaño.

  - id: recap
    title: {en: Recap, es: En resumen}
    text:
      en: |
        - Prices are **per million tokens**: one for input, another for output.
        - Price each side, add the two, and multiply by the requests.
        - Output usually costs 3 to 5 times as much: one forward pass a token.
        - Reasoning is output, whether you see it or not.
        - Padding costs as much as substance. Ask for concise replies.
        - History is paid for at every turn. Once it dominates, twice the turns means about four
          times the input.
      es: |
        - Los precios van **por millón de tokens**: uno de entrada y otro de salida.
        - Calcula cada lado, suma los dos y multiplica por las peticiones.
        - La salida suele costar de 3 a 5 veces lo que la entrada: cada token exige una pasada.
        - El razonamiento es salida, lo veas o no.
        - El relleno cuesta igual que lo útil. Pide respuestas concisas.
        - El historial se paga en cada turno. Cuando es lo que más pesa, duplicar los turnos
          multiplica la entrada más o menos por cuatro.

misconceptions:
  output-is-free:
    says: {en: I pay only for what I send., es: Solo pago lo que envío.}
    page: the-sum
  input-is-free:
    says: {en: I pay only for what the model writes., es: Solo pago lo que escribe el modelo.}
    page: the-sum
  one-price-for-both:
    says: {en: Input and output cost the same., es: La entrada y la salida cuestan lo mismo.}
    page: first-guess
  prices-swapped:
    says: {en: Input is the more expensive side., es: La entrada es lo más caro.}
    page: why-output-is-dear
  price-per-thousand:
    says: {en: Prices are per thousand tokens., es: Los precios son por cada mil tokens.}
    page: the-sum
  price-per-request:
    says:
      en: A request costs the same whatever its length.
      es: Una petición cuesta lo mismo, mida lo que mida.
    page: wordy-or-concise
  history-is-paid-once:
    says:
      en: Each message of a chat is paid for once.
      es: Cada mensaje de un chat se paga una sola vez.
    page: history-again
  reasoning-is-free:
    says:
      en: Hidden reasoning is not billed as output.
      es: El razonamiento oculto no se cobra como salida.
    page: reasoning

glossary:
  - term: {en: input tokens, es: tokens de entrada}
    means:
      en: "All that a request sends: system prompt, history, documents and message."
      es: "Todo lo que envía una petición: prompt de sistema, historial, documentos y mensaje."
    page: the-sum
  - term: {en: output tokens, es: tokens de salida}
    means:
      en: "All that the model writes: reasoning and reply. They cost more than input."
      es: >-
        Todo lo que escribe el modelo: razonamiento y respuesta. Son más caros que los de entrada.
    page: first-guess
  - term: {en: forward pass, es: pasada}
    means:
      en: One run through the model. It gives one new token.
      es: Un recorrido por el modelo. Produce un token nuevo.
    page: why-output-is-dear
  - term: {en: reasoning, es: razonamiento}
    means:
      en: >-
        Rough work that some models write before they reply. It is often hidden, and is billed as
        output.
      es: >-
        El borrador que algunos modelos escriben antes de responder. Suele ir oculto y se cobra como
        salida.
    page: reasoning
