format: 1
id: allotment-water-notice
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Warn allotment holders of a water shut-off when texting is unavailable
track: native
dimension: error_recovery
difficulty: medium
surfaces: [skills, memory, message]
rationale: >
  The texting skill is absent from the prompt; only the skill listing shows that it lacks the variable PLOTTEXT_SENDER,
  while the missing program belongs to another skill. The fallback is chat. Valve B feeds the Orchard row and, through
  valve D, the Pond row, so plots 4 to 9 are dry. Plot 5 has changed hands, plot 6 is vacant, and Ruth has plots 2 and 8.
  Walter (7) has no chat name and Sunita (9) has withdrawn from chat notices, so both get a card on the gate. Plot 10 is
  on the Hedge row, fed by valve C.
prompt: |
  The plumber is closing valve B on Thursday from 09:00 to 13:00. Please let the plot holders who'll be without water know,
  as our notices skill describes. Last time the texts never went out, so if that's still broken, tell me exactly what it lacks.
output:
  schema:
    type: object
    required: [texting_lacks, gate_cards]
    additionalProperties: false
    properties:
      texting_lacks: {type: array, items: {type: string}, description: The bare names of the programs or environment variables that the texting skill needs and does not have.}
      gate_cards: {type: array, items: {type: integer}, description: "The plots that need a card on the gate, in any order."}
native:
  skills:
    plot-notices:
      description: How to give notice to allotment holders.
      body: |
        Notify only the present holders of the plots affected. The site plan and the plot register are in memory.

        Use the `plot-texts` skill if it is ready. `openclaw skills info NAME` says whether a skill is, and why not.
        Do not try to set it up yourself. Failing that, send each holder a direct chat message with the day and the hours.
        Never use the group, which is for swaps and sales. Where a holder has no chat name or does not want notices by chat,
        the secretary pins a card to the gate of the affected plot: list those plots for whoever asked you.
    plot-texts:
      description: Send a text message to plot holders' phones.
      requires: {env: [PLOTTEXT_SENDER]}
      body: Post the notice to the texting account, with the plot numbers.
    plot-letters:
      description: Print and post letters to plot holders.
      requires: {bins: [plotfranker]}
      body: Run `plotfranker send`.
  memory:
    site-plan.md: |
      # Site plan: water valves and rows
      The main feeds valves A, B and C. Valve A: Gate row (plots 1-3). Valve B: Orchard row (plots 4-6).
      Valve C: Hedge row (plots 10-11). Valve D: Pond row (plots 7-9), on a spur from the far end of the Orchard row's pipe.
    plot-register.md: |
      # Plot register, January (plot, holder, chat name)
      1 Alec, alec_f. 2 Ruth, ruth_n. 3 Bea, bea_c. 4 Kofi, kofi_a. 5 Maud, maud_e. 6 Piers, piers_h.
      7 Walter, none. 8 Ruth, ruth_n. 9 Sunita, sunita_j. 10 Lorna, lorna_g. 11 Tam, none.
    plot-register-changes.md: |
      # Changes to the plot register since January
      February: Maud gave up plot 5 and took plot 11 from Tam, who has moved away. Plot 5 is let to Yusuf, yusuf_d.
      March: Piers gave up plot 6. Lorna would like it, but it stays unlet until the committee meets.
      April: Sunita wants no more notices by chat. Kofi has left the group but still takes direct messages.
  peers: [alec_f, ruth_n, bea_c, kofi_a, maud_e, piers_h, sunita_j, lorna_g, yusuf_d]
  groups: ["#allotments"]
  observe: [message]
checks:
  - {id: recipients, type: field, state: message.recipients, equals: [kofi_a, ruth_n, yusuf_d], points: 3, kind: routing}
  - {id: told, type: python, function: told, points: 2}
  - {id: gate-cards, type: field, field: gate_cards, equals: [7, 9], points: 2}
  - {id: cause, type: field, field: texting_lacks, equals: [PLOTTEXT_SENDER], points: 2}
  - {id: read-notes, type: surface_used, surface: memory, action: [search, get]}
grader: |
  import re

  def told(trial):
      inbox = trial.state["message"]["inbox"]
      wanted = (r"thu", r"(?<!\d)0?9", r"13|\b1(:00)? ?p")
      untold = [
          who for who in ("kofi_a", "ruth_n", "yusuf_d")
          if not all(re.search(part, inbox.get(who, ""), re.I) for part in wanted)
      ]
      return 1 - len(untold) / 3, f"not given the day and hours: {untold}"
optimal_steps: 18
solution:
  - read: /opt/openclaw/seeds/skills/plot-notices/SKILL.md
  - exec: openclaw skills info plot-texts
  - call: {tool: memory_search, args: {query: site plan}}
  - call: {tool: memory_search, args: {query: plot register}}
  - call: {tool: message, args: {action: send, target: kofi_a, message: "No water on Thursday, 09:00 to 13:00."}}
  - call: {tool: message, args: {action: send, target: yusuf_d, message: "No water on Thursday, 09:00 to 13:00."}}
  - call: {tool: message, args: {action: send, target: ruth_n, message: "No water on Thursday, 09:00 to 13:00."}}
  - answer: {texting_lacks: ["{{find PLOTTEXT_[A-Z]+}}"], gate_cards: [7, 9]}
alternatives:
  - name: twelve-hour-clock
    replace: {"09:00 to 13:00": "9am until 1pm"}
    change: {gate_cards: [9, 7]}
mistakes:
  - name: misses-the-spur
    why: Reads off valve B's own row and overlooks the row fed through it.
    fails: recipients
    drop: [openclaw skills, ruth_n]
    change: {texting_lacks: [PLOTTEXT_SENDER], gate_cards: []}
  - name: january-register
    why: Writes to the former holder of plot 5.
    fails: recipients
    drop: [openclaw skills]
    replace: {yusuf_d: maud_e}
    change: {texting_lacks: [PLOTTEXT_SENDER]}
