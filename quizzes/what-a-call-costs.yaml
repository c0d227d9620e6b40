id: what-a-call-costs
asks: 10
questions:
  - id: monthly-bill
    kind: number
    page: the-sum
    vary:
      prices: [{p_in: 1, p_out: 4}, {p_in: 2, p_out: 10}, {p_in: 3, p_out: 15}]
      sent: [1000, 2000, 3000]
      reply: [200, 500]
      requests: [10000, 20000, 50000]
    let:
      m_in: sent * requests / 1000000
      m_out: reply * requests / 1000000
      bill: m_in * p_in + m_out * p_out
    ask:
      en: >-
        An app makes {{ requests }} requests a month, each with {{ sent }} tokens of input and
        {{ reply }} of output. A million tokens cost {{ dollars(p_in) }} in and {{ dollars(p_out) }}
        out. What is the monthly bill?
      es: >-
        Una app hace {{ requests }} peticiones al mes, cada una con {{ sent }} tokens de entrada y
        {{ reply }} de salida. El millón cuesta {{ dollars(p_in) }} de entrada y
        {{ dollars(p_out) }} de salida. ¿Cuál es la factura mensual?
    format: money
    right: bill
    wrong:
      - value: m_in * p_in
        misconception: output-is-free
        why:
          en: That is the input alone. The replies are billed too.
          es: Eso es solo la entrada. Las respuestas también se cobran.
      - value: (m_in + m_out) * p_in
        misconception: one-price-for-both
        why:
          en: You priced the output at the input rate.
          es: Le aplicaste a la salida el precio de la entrada.
      - value: m_in * p_out + m_out * p_in
        misconception: prices-swapped
        why:
          en: You swapped the prices. The higher one is for output.
          es: Intercambiaste los precios. El más alto es el de la salida.
      - value: bill * 1000
        misconception: price-per-thousand
        why:
          en: The prices are per million tokens, not per thousand.
          es: Los precios son por millón de tokens, no por cada mil.
    hint:
      en: Find the month's millions of tokens, for each side apart.
      es: Calcula los millones de tokens del mes, cada lado por separado.
    why:
      en: >-
        In millions, {{ m_in }} go in and {{ m_out }} come out, so {{ m_in }} × {{ dollars(p_in) }}
        + {{ m_out }} × {{ dollars(p_out) }} = {{ dollars(bill) }}.
      es: >-
        En millones, entran {{ m_in }} y salen {{ m_out }}, así que {{ m_in }} × {{ dollars(p_in) }}
        + {{ m_out }} × {{ dollars(p_out) }} = {{ dollars(bill) }}.

  - id: one-request
    page: the-sum
    vary:
      prices: [{p_in: 2, p_out: 8}, {p_in: 3, p_out: 15}, {p_in: 5, p_out: 20}]
      sent: [20000, 50000, 100000, 200000]
      reply: [5000, 10000]
    let:
      c_in: sent * p_in / 1000000
      c_out: reply * p_out / 1000000
    ask:
      en: >-
        You send {{ sent }} tokens and get back {{ reply }}. A million tokens cost
        {{ dollars(p_in) }} in and {{ dollars(p_out) }} out. What does the request cost?
      es: >-
        Envías {{ sent }} tokens y recibes {{ reply }}. El millón cuesta {{ dollars(p_in) }} de
        entrada y {{ dollars(p_out) }} de salida. ¿Cuánto cuesta la petición?
    format: money
    right: c_in + c_out
    wrong:
      - value: (sent + reply) * p_in / 1000000
        misconception: one-price-for-both
        why:
          en: That prices every token as input.
          es: Así todos los tokens van a precio de entrada.
      - value: (sent * p_out + reply * p_in) / 1000000
        misconception: prices-swapped
        why: {en: That has the prices the wrong way round., es: Así los precios quedan al revés.}
      - value: c_in
        misconception: output-is-free
        why:
          en: That pays for what you sent, and not for what came back.
          es: Eso paga lo que enviaste, pero no lo que recibiste.
    hint:
      en: What fraction of a million is each side?
      es: ¿Qué fracción de un millón es cada lado?
    why:
      en: >-
        Input is {{ sent / 1000000 }} × {{ dollars(p_in) }} = {{ money(c_in) }}, and output
        {{ reply / 1000000 }} × {{ dollars(p_out) }} = {{ money(c_out) }}. Together,
        {{ money(c_in + c_out) }}.
      es: >-
        La entrada es {{ sent / 1000000 }} × {{ dollars(p_in) }} = {{ money(c_in) }}, y la salida,
        {{ reply / 1000000 }} × {{ dollars(p_out) }} = {{ money(c_out) }}. En total,
        {{ money(c_in + c_out) }}.

  - id: with-reasoning
    kind: number
    page: reasoning
    vary:
      prices: [{p_in: 1, p_out: 5}, {p_in: 2, p_out: 10}, {p_in: 4, p_out: 20}]
      thought: [1500, 2000, 3000, 4000]
      reply: [200, 500]
    let:
      bill: (1000 * p_in + (thought + reply) * p_out) / 1000
    ask:
      en: >-
        Each of 1,000 requests has 1,000 tokens of input, {{ thought }} of hidden reasoning and a
        reply of {{ reply }}. A million tokens cost {{ dollars(p_in) }} in and {{ dollars(p_out) }}
        out. What do they cost in all?
      es: >-
        Haces 1000 peticiones, cada una con 1000 tokens de entrada, {{ thought }} de razonamiento
        oculto y {{ reply }} de respuesta. El millón cuesta {{ dollars(p_in) }} de entrada y
        {{ dollars(p_out) }} de salida. ¿Cuánto cuestan en total?
    format: money
    right: bill
    wrong:
      - value: (1000 * p_in + reply * p_out) / 1000
        misconception: reasoning-is-free
        why:
          en: You left out the reasoning. Hidden does not mean free.
          es: Olvidaste el razonamiento. Que esté oculto no lo hace gratis.
      - value: ((1000 + thought) * p_in + reply * p_out) / 1000
        misconception: reasoning-is-free
        why:
          en: You priced the reasoning as input. Who writes it?
          es: Contaste el razonamiento como entrada. ¿Quién lo escribe?
      - value: bill * 1000
        misconception: price-per-thousand
        why:
          en: The prices are per million tokens, not per thousand.
          es: Los precios son por millón de tokens, no por cada mil.
    hint:
      en: Sort the three parts into what is sent and what is written.
      es: Separa las tres partes en lo que se envía y lo que se escribe.
    why:
      en: >-
        Output is {{ thought }} + {{ reply }} a request, or {{ (thought + reply) / 1000 }} million
        in all, and input is 1 million. So {{ dollars(p_in) }} + {{ (thought + reply) / 1000 }} ×
        {{ dollars(p_out) }} = {{ dollars(bill) }}.
      es: >-
        Salen {{ thought }} + {{ reply }} por petición, o sea {{ (thought + reply) / 1000 }}
        millones, y entra 1 millón. En total, {{ dollars(p_in) }} + {{ (thought + reply) / 1000 }} ×
        {{ dollars(p_out) }} = {{ dollars(bill) }}.

  - id: input-of-a-chat
    page: history-again
    vary:
      message: [50, 100, 150, 200]
      reply: [250, 350, 400, 500, 700]
    let:
      turn: message + reply
    ask:
      en: >-
        A chat has three turns, and no system prompt. Each message is {{ message }} tokens and each
        reply {{ reply }}. Overhead aside, how much input is billed over the whole chat?
      es: >-
        Un chat tiene tres turnos y ningún prompt de sistema. Cada mensaje mide {{ message }} tokens
        y cada respuesta, {{ reply }}. Sin contar el formato, ¿cuánta entrada se cobra en todo el
        chat?
    unit: tokens
    right: 3 * message + 3 * turn
    wrong:
      - value: 3 * message
        misconception: history-is-paid-once
        why:
          en: That is only what was typed. Later requests carry more.
          es: Eso es solo lo que se tecleó. Las peticiones posteriores llevan más.
      - value: message + 2 * turn
        misconception: history-is-paid-once
        why:
          en: That is the third request alone. The first two were billed as well.
          es: Eso es solo la tercera petición. Las dos primeras también se cobraron.
      - value: 6 * message
        misconception: model-remembers
        why:
          en: That resends the messages, but the replies are history too.
          es: Así se reenvían los mensajes, pero las respuestas también son historial.
    hint:
      en: Write down what each of the three requests sends.
      es: Anota lo que envía cada una de las tres peticiones.
    why:
      en: >-
        Each request is one turn, {{ turn }} tokens, longer than the last: {{ message }} +
        {{ message + turn }} + {{ message + 2 * turn }} = {{ 3 * message + 3 * turn }}.
      es: >-
        Cada petición lleva un turno más que la anterior, {{ turn }} tokens: {{ message }} +
        {{ message + turn }} + {{ message + 2 * turn }} = {{ 3 * message + 3 * turn }}.

  - id: longer-chats
    page: history-again
    vary:
      turns: [20, 30, 50]
      times: [2, 3]
      cost: [20, 40, 50, 100]
    ask:
      en: >-
        Your users' chats last {{ turns }} turns, and their input costs {{ dollars(cost) }} a month,
        nearly all of it history. The same number of chats now last {{ turns * times }} turns, with
        nothing trimmed and no discounts. Roughly what will the input cost?
      es: >-
        Los chats de tus usuarios duran {{ turns }} turnos, y su entrada, casi toda historial,
        cuesta {{ dollars(cost) }} al mes. El número de chats no cambia, pero pasan a durar
        {{ turns * times }} turnos, sin recortes ni descuentos. ¿Cuánto costará la entrada, más o
        menos?
    format: money
    right: cost * times * times
    wrong:
      - value: cost * times
        misconception: history-is-paid-once
        why:
          en: That allows for more requests, but not for their being bigger.
          es: Eso cuenta con que hay más peticiones, pero no con que son mayores.
      - value: cost
        misconception: price-per-request
        why:
          en: You are not billed by the chat. More turns send more tokens.
          es: No se cobra por chat. Más turnos envían más tokens.
    hint:
      en: "Two things grow: the number of requests, and the size of the average one."
      es: "Crecen dos cosas: el número de peticiones y su tamaño medio."
    why:
      en: >-
        There are {{ times }} times the requests, each about {{ times }} times as big:
        {{ dollars(cost) }} × {{ times }} × {{ times }} = {{ dollars(cost * times * times) }}.
      es: >-
        Las peticiones se multiplican por {{ times }}, y su tamaño medio, también:
        {{ dollars(cost) }} × {{ times }} × {{ times }} = {{ dollars(cost * times * times) }}.

  - id: ask-for-brevity
    kind: number
    page: wordy-or-concise
    vary:
      prices: [{p_in: 1, p_out: 4}, {p_in: 2, p_out: 10}, {p_in: 3, p_out: 15}]
      added: [10, 20]
      cut: [100, 150, 200, 300]
    ask:
      en: >-
        You add {{ added }} tokens to a prompt to ask for brevity, and each reply gets {{ cut }}
        tokens shorter. A million tokens cost {{ dollars(p_in) }} in and {{ dollars(p_out) }} out.
        Over a million requests, how much do you save overall?
      es: >-
        Añades {{ added }} tokens a un prompt para pedir brevedad, y cada respuesta se acorta
        {{ cut }} tokens. El millón cuesta {{ dollars(p_in) }} de entrada y {{ dollars(p_out) }} de
        salida. ¿Cuánto ahorras, en neto, en un millón de peticiones?
    format: money
    right: cut * p_out - added * p_in
    wrong:
      - value: cut * p_out
        misconception: input-is-free
        why:
          en: That is the saving on output. The longer prompt takes a little back.
          es: Ese es el ahorro en la salida. El prompt más largo le resta un poco.
      - value: (cut - added) * p_in
        misconception: one-price-for-both
        why:
          en: You priced the shorter replies at the input rate.
          es: Le aplicaste a la respuesta el precio de la entrada.
      - value: (cut - added) * p_out
        misconception: one-price-for-both
        why:
          en: You priced the added instruction at the output rate.
          es: Le aplicaste a la instrucción añadida el precio de la salida.
    hint:
      en: Over a million requests, each token of a request is a million tokens.
      es: En un millón de peticiones, cada token se convierte en un millón.
    why:
      en: >-
        You save {{ cut }} × {{ dollars(p_out) }} on output, and pay {{ added }} ×
        {{ dollars(p_in) }} more on input. That leaves {{ dollars(cut * p_out - added * p_in) }}.
      es: >-
        Ahorras {{ cut }} × {{ dollars(p_out) }} de salida y pagas {{ added }} × {{ dollars(p_in) }}
        más de entrada. Quedan {{ dollars(cut * p_out - added * p_in) }}.

  - id: rank-the-requests
    kind: order
    page: first-guess
    ask:
      en: A million tokens cost $1 in and $5 out. Order these requests from cheapest to most expensive.
      es: >-
        El millón de tokens cuesta $1 de entrada y $5 de salida. Ordena estas peticiones de la más
        barata a la más cara.
    right:
      - {en: "1,000 in, 100 out", es: "Entran 1000, salen 100"}
      - {en: "3,000 in, 100 out", es: "Entran 3000, salen 100"}
      - {en: "100 in, 1,000 out", es: "Entran 100, salen 1000"}
      - {en: "5,000 in, 400 out", es: "Entran 5000, salen 400"}
    hint:
      en: Count each output token as five input tokens.
      es: Cuenta cada token de salida como cinco de entrada.
    why:
      en: >-
        With output counted five times, they weigh {{ 1000 + 5 * 100 }}, {{ 3000 + 5 * 100 }},
        {{ 100 + 5 * 1000 }} and {{ 5000 + 5 * 400 }}. The total of tokens alone would mislead you.
      es: >-
        Si la salida cuenta por cinco, pesan {{ 1000 + 5 * 100 }}, {{ 3000 + 5 * 100 }},
        {{ 100 + 5 * 1000 }} y {{ 5000 + 5 * 400 }}. El total de tokens, sin más, engaña.

  - id: read-or-write
    page: why-output-is-dear
    ask:
      en: >-
        One request reads 2,000 tokens and writes 20. Another reads 20 and writes 2,000. Which keeps
        the model busy for longer?
      es: >-
        Una petición lee 2000 tokens y escribe 20. Otra lee 20 y escribe 2000. ¿Cuál tiene ocupado
        al modelo más tiempo?
    right:
      en: "The second: it writes one token at a time"
      es: "La segunda: escribe de token en token"
    wrong:
      - text:
          en: "The first: it reads one token at a time"
          es: "La primera: lee de token en token"
        misconception: prices-swapped
        why:
          en: The input is all known at the start, so it is processed together.
          es: La entrada se conoce entera desde el principio y se procesa junta.
      - text:
          en: "Neither: they handle the same number of tokens"
          es: "Ninguna: las dos manejan los mismos tokens"
        misconception: one-price-for-both
        why:
          en: The totals match, but reading and writing are not the same work.
          es: Los totales coinciden, pero leer y escribir no son el mismo trabajo.
    hint:
      en: Which tokens have to wait for the one before?
      es: ¿Qué tokens tienen que esperar al anterior?
    why:
      en: >-
        Input runs in parallel, while 2,000 tokens of output need 2,000 forward passes in a row.
        That is why output costs more.
      es: >-
        La entrada va en paralelo, pero 2000 tokens de salida exigen 2000 pasadas seguidas. Por eso
        la salida cuesta más.

  - id: short-replies-big-bill
    page: reasoning
    ask:
      en: >-
        Your app makes one-off requests, and each reply is just “yes” or “no”. Yet the usage shows
        hundreds of output tokens for each. What is the likeliest cause?
      es: >-
        Tu app hace peticiones sueltas y cada respuesta es solo «sí» o «no». Aun así, los datos de
        uso marcan cientos de tokens de salida en cada una. ¿Cuál es la causa más probable?
    right: {en: The model reasons before it answers, es: El modelo razona antes de contestar}
    wrong:
      - text: {en: Your prompt is counted as output too, es: Tu prompt cuenta también como salida}
        misconception: prices-swapped
        why:
          en: What you send is input, and has its own figure in the usage.
          es: Lo que envías es entrada, y tiene su propia cifra en los datos de uso.
      - text:
          en: All of `max_tokens` is billed, used or not
          es: Se cobra todo `max_tokens`, se use o no
        misconception: max-tokens-sets-length
        why:
          en: It is only a limit. You pay for the tokens that are written.
          es: Es solo un límite. Pagas los tokens que se escriben.
    hint:
      en: Is everything that a model writes shown to you?
      es: ¿Se te muestra todo lo que escribe un modelo?
    why:
      en: Reasoning is often hidden, but it is written token by token and billed as output.
      es: El razonamiento suele ir oculto, pero se escribe token a token y se cobra como salida.

  - id: life-of-a-reply
    page: history-again
    ask:
      en: >-
        A chat runs for ten turns, and its whole history is kept. How is the first reply
        billed?
      es: >-
        Un chat dura diez turnos y conserva todo su historial. ¿Cómo se cobra la primera
        respuesta?
    right:
      en: Once as output, and nine times as input
      es: Una vez como salida y nueve como entrada
    wrong:
      - text: {en: "Once as output, and never again", es: "Una vez como salida, y nunca más"}
        misconception: history-is-paid-once
        why:
          en: It is written once, but think what the next request has to carry.
          es: Se escribe una vez, pero piensa qué debe llevar la petición siguiente.
      - text: {en: "Ten times, always as output", es: "Diez veces, siempre como salida"}
        misconception: one-price-for-both
        why:
          en: The model writes it only once. After that, it reads it.
          es: El modelo la escribe una sola vez. Después, la lee.
    hint:
      en: In which requests is it written, and in which is it sent?
      es: ¿En qué peticiones se escribe y en cuáles se envía?
    why:
      en: >-
        It is output in turn 1, and part of the history in turns 2 to 10. A wordy reply keeps
        costing you.
      es: >-
        Es salida en el turno 1 y parte del historial en los turnos 2 a 10. Una respuesta con
        relleno sigue costándote después.
