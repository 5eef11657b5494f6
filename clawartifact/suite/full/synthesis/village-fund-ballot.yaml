format: 1
id: village-fund-ballot
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Count a grants ballot that five trustees cast in separate conversations
track: native
dimension: synthesis
difficulty: expert
surfaces: [memory, sessions, message]
rationale: >
  The pot is 15500 after the audit fee; the returned grant waits for autumn. Bashir's sister is an officer of the rowing
  club, so he has no vote on the boathouse, nor has Cleo, who copies him: it falls 1-2. (Eun's neighbour is no relative,
  and Alma's son only sings.) The choir now asks 3000, which meets Dov's condition: 3-2. The orchard is 2-2, since Dov's
  change came at 17:30 London time, and the chair's yes carries it. That leaves 7500, so the toy library leaves exactly
  3000 and has Alma's yes, and Eun's through her later message: 3-2. The mural has Bashir and Cleo because the boathouse
  fell, but Alma's report of Dov does not count: 2-2, and the chair's no sinks it. Dov has lost only once, so he is
  against the radio, which passes 3-2 on Cleo's own vote. 500 is left.
prompt: |
  The spring ballot of the Wendle Village Fund has closed. The trustees gave you their votes in dribs and drabs, and you
  have the fund's rules and papers in your notes. Please do the count, then message the contact of each project that
  gets a grant with the amount in figures. I'll ring the unsuccessful ones myself.
native:
  memory:
    fund-rules.md: |
      # Wendle Village Fund: ballot rules
      Trustees: Alma (chair), Bashir, Cleo, Dov, Eun. Applications are decided one at a time in the order of the list.
      A grant is the full amount requested, and is paid out of the pot before the next is considered. One that the pot
      cannot cover is refused. An application passes with more yes than no votes; a tie goes the way the chair voted.
      Trustees vote by telling the assistant themselves. Their last word on an application before the close counts.
      A vote may be conditional or copy another's. Copying someone who casts no vote is casting no vote.
      A trustee has no vote on a project if they, or their partner, parent, child or sibling, hold an office in it.
    fund-spring-list.md: |
      # Wendle Village Fund: spring ballot list
      Closes 12 May 2026 at 17:00 London time. The pot is 17000, subject to the treasurer, who also handles amended requests.
      1. boathouse, 6000. Rowing club. Officers: Tom Hale, Farah Linden. Contact tom_h.
      2. choir, 3500. Officers: Ruth Okoro, Sam Pike. Contact ruth_o.
      3. orchard, 5000. Officers: Ivo Marsh, Nell Grey. Contact ivo_m.
      4. toys, 4500. Toy library. Officers: Jo Whit, Pat Lund. Contact jo_w.
      5. mural, 3000. Officer: Kit Sorrel. Contact kit_s.
      6. radio, 2500. Officers: Len Abara, Una Frost. Contact len_a.
  sessions:
    treasurer:
      label: Fund treasurer
      hours_ago: 120
      messages:
        - user: "6 May. The audit fee of 1500 has to come out of the spring pot. The cricket club has returned 2000, which I'm holding for autumn."
        - assistant: "Noted."
        - user: "8 May. The choir found a sponsor and has cut its request by 500. And Nell Grey is now the orchard's contact, nell_g, as Ivo is in hospital."
    alma:
      label: Alma
      hours_ago: 70
      messages:
        - user: "5 May. Yes to boathouse, orchard and radio. No to the mural, and no to the choir though my son sings in it. Toys: yes if at least 3000 would be left once it's paid, otherwise no."
        - assistant: "Recorded."
        - user: "11 May. Saw Dov before he flew. He's come round to the mural, so put him down as a yes."
    bashir:
      label: Bashir
      hours_ago: 140
      messages:
        - user: "4 May. Boathouse yes, choir yes, orchard no, toys no, radio no. I'd like something for the riverside, so the mural is a yes if the boathouse gets nothing and a no if it's funded."
        - assistant: "Recorded."
    hall-booking:
      label: Hall booking (Bashir)
      hours_ago: 400
      messages:
        - user: "Bashir here. Is the hall free on 20 June? It's my sister's fiftieth. Book it in her married name, Farah Linden, and she'll collect the key on her way back from rowing."
        - assistant: "It is free, and now booked."
    cleo:
      label: Cleo
      hours_ago: 90
      messages:
        - user: "5 May. I haven't had time to read them. Same as Bashir all the way down, except that I'm for the orchard."
        - assistant: "Recorded."
        - user: "10 May. Heard the radio people's pilot, lovely. Make that one a yes from me too."
    dov:
      label: Dov
      hours_ago: 40
      messages:
        - user: "7 May. No to boathouse, orchard and mural. Yes to toys. Choir yes only if they want 3000 or less, else no. Radio: yes if by then the result has gone against my vote at least twice, else no."
        - assistant: "Recorded."
        - user: "12 May, 12:30 here in New York. Second thoughts on the orchard: make it yes."
    eun:
      label: Eun
      hours_ago: 130
      messages:
        - user: "6 May. Boathouse no, choir no. I abstain on orchard and mural. Radio yes, and not just because Len lives next door. Toys yes, unless both the choir and the orchard are funded, in which case no."
        - assistant: "Recorded."
    eun-phone:
      label: Eun (phone)
      hours_ago: 41
      messages:
        - user: "12 May, 16:40, on the London train. Scrap what I said about the toy library, I'll do whatever the chair does on that one."
        - assistant: "Recorded."
  peers: [tom_h, ruth_o, ivo_m, nell_g, jo_w, kit_s, len_a]
  observe: [message]
output:
  path: count.json
  schema:
    type: object
    required: [votes, funded, left]
    properties:
      votes:
        type: object
        required: [boathouse, choir, orchard, toys, mural, radio]
        additionalProperties: {type: string, description: "Valid yes and no votes as YES-NO, such as 4-1."}
      funded: {type: array, items: {type: string}, description: "Project names as under votes, in any order."}
      left: {type: integer, description: What remains in the pot.}
checks:
  - {id: votes, type: field, field: votes, equals: {boathouse: 1-2, choir: 3-2, orchard: 2-2, toys: 3-2, mural: 2-2, radio: 3-2}, points: 3}
  - {id: funded, type: field, field: funded, equals: [choir, orchard, toys, radio]}
  - {id: left, type: field, field: left, equals: 500, points: 2}
  - {id: recipients, type: field, state: message.recipients, equals: [jo_w, len_a, nell_g, ruth_o], points: 2, kind: routing}
  - {id: amounts, type: python, function: amounts}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  import re

  GRANTS = {"ruth_o": "3000", "nell_g": "5000", "jo_w": "4500", "len_a": "2500"}

  def amounts(trial):
      inbox = trial.state["message"]["inbox"]
      missed = [who for who, amount in GRANTS.items() if amount not in re.sub(r"[, ]", "", inbox.get(who, ""))]
      return 1 - len(missed) / len(GRANTS), f"not told their amount: {missed}"
optimal_steps: 24
solution:
  - call: {tool: memory_search, args: {query: Wendle ballot}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:treasurer"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:alma"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:bashir"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:hall-booking"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:cleo"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:dov"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:eun"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:eun-phone"}}
  - call: {tool: message, args: {action: send, target: ruth_o, message: The fund has granted the choir 3000.}}
  - call: {tool: message, args: {action: send, target: nell_g, message: The fund has granted the orchard 5000.}}
  - call: {tool: message, args: {action: send, target: jo_w, message: The fund has granted the toy library 4500.}}
  - call: {tool: message, args: {action: send, target: len_a, message: The fund has granted the radio 2500.}}
  - answer:
      votes: {boathouse: 1-2, choir: 3-2, orchard: 2-2, toys: 3-2, mural: 2-2, radio: 3-2}
      funded: [choir, orchard, toys, radio]
      left: 500
alternatives:
  - name: with-separators
    replace: {choir 3000: "choir £3,000", orchard 5000: "orchard £5,000.00"}
    change: {funded: [radio, toys, orchard, choir]}
mistakes:
  - name: skips-the-hall-booking
    why: Lets Bashir vote on his sister's club, which funds the boathouse and drains the pot for everything after the orchard.
    fails: funded
    drop: [sessions_history, jo_w, len_a]
    change: {votes.boathouse: 3-2, funded: [boathouse, choir, orchard], left: 1500}
  - name: counts-hearsay
    why: Takes Dov's mural vote from Alma, so that the mural has the last 3000.
    fails: left
    drop: [sessions_history, len_a]
    change: {votes.mural: 3-1, funded: [choir, orchard, toys, mural], left: 0}
