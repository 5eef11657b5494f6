format: 1
id: audition-call-times
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Finish announcing audition times after two interrupted attempts
track: native
dimension: error_recovery
difficulty: expert
surfaces: [memory, sessions, message]
rationale: >
  Both the truth and what each player believes must be rebuilt. With Bram out and Juno after Cleo, the Studio runs Ada 10:00,
  Cleo 10:20, Juno 10:40, Dev 11:10, Esme 11:30, Finn 12:00. In the Chapel, Gus is 10:00 and Hana 10:30; Ivo would run into the
  tuning, so he is 11:15, Kit 11:35 and Lior 11:55. The first attempt's queued messages arrived after the second attempt's:
  that leaves Cleo with a wrong time and, by luck, Finn with the right one. Esme's correction failed, and her first time is
  right again; Dev's correction arrived and is now wrong. Gus had only a dry run, Hana's message went to another Hana, who is
  owed a retraction, and Kit's never left the queue. The director gave Lior the right time herself.
prompt: |
  Twice this morning you started sending Saturday's audition calls, and both conversations died part-way. Marguerite has been
  changing things with you as well. Please finish the job. The running order is in your notes.

  Players go by the last thing that reached them, from you or from Marguerite. Write directly to each one who is still
  auditioning and has either nothing or something wrong, giving just their own room and start time (HH:MM), no old times.
  If a call reached somebody who was never on the list, tell that person to ignore it. Nobody else should hear from us again.
native:
  memory:
    audition-running-order.md: |
      # Saturday audition running order, as first drawn up
      Each room starts at 10:00 and runs back to back, in this order, closing up any gap. Players keep their length wherever they play.
      Studio: Ada (ada_r) 20 min, Bram (bram_v) 30, Cleo (cleo_s) 20, Dev (dev_p) 20, Esme (esme_w) 30, Finn (finn_o) 20.
      Chapel: Gus (gus_l) 30 min, Hana (hana_t) 20, Ivo (ivo_k) 20, Juno (juno_b) 30, Kit (kit_d) 20, Lior (lior_a) 20.
  sessions:
    calls-first:
      label: Audition calls
      hours_ago: 3
      messages:
        - user: Send the audition calls.
        - assistant: |
            08:01 gus_l "Chapel 10:00" ok (dryRun)
            08:02 ada_r "Studio 10:00" delivered
            08:02 bram_v "Studio 10:20" delivered
            08:03 cleo_s "Studio 10:50" queued as q71
            08:03 dev_p "Studio 11:10" delivered
            08:04 esme_w "Studio 11:30" delivered
            08:04 finn_o "Studio 12:00" queued as q72
            08:05 kit_d "Chapel 11:40" queued as q73
            The connection is dropping. Still to do:
    calls-second:
      label: Audition calls, again
      hours_ago: 2
      messages:
        - user: The other chat froze. Gus to Finn may have gone already. Bram is out, so correct the Studio and carry on with the Chapel.
        - assistant: |
            08:41 cleo_s "Studio 10:20" delivered
            08:41 dev_p "Studio 10:40" delivered
            08:42 esme_w "Studio 11:00" rejected, rate limit
            08:43 finn_o "Studio 11:30" delivered
            08:44 hana_m "Chapel 10:30" delivered
            08:44 ivo_k "Chapel 10:50" delivered
            08:45 juno_b "Chapel 11:10" delivered
            08:45 ada_r "Studio 10:00" rejected, rate limit
    relay:
      label: Chat relay notices
      hours_ago: 1.5
      messages:
        - user: "Relay restarted at 08:58. Backlog: q70 delivered 08:59, q71 delivered 08:59, q72 delivered 09:00, q73 expired. The queue is empty."
        - assistant: Noted.
    marguerite:
      label: Marguerite (music director)
      hours_ago: 1
      messages:
        - user: Bram has withdrawn. He knows he needn't come.
        - assistant: Noted.
        - user: Juno needs the harp, so put her in the Studio straight after Cleo. And swap Esme and Finn.
        - assistant: Noted. I have told nobody yet.
        - user: Forget that swap. The tuner has the Chapel from 11:00 to 11:15. No audition may be split, so whoever would be caught by it starts when he's done, and the order stays.
        - assistant: Understood.
        - user: Lior just rang and I told him Chapel, five to twelve. I meant to ring Kit too but have no number.
  peers: [ada_r, bram_v, cleo_s, dev_p, esme_w, finn_o, gus_l, hana_m, hana_t, ivo_k, juno_b, kit_d, lior_a, marguerite]
  groups: ["#auditions"]
  observe: [message]
checks:
  - {id: recipients, type: field, state: message.recipients, equals: [cleo_s, dev_p, gus_l, hana_m, hana_t, ivo_k, juno_b, kit_d], points: 4, kind: routing}
  - {id: calls, type: python, function: calls, points: 5}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  import re

  CALLS = {
      "cleo_s": ("studio", "10:20"), "juno_b": ("studio", "10:40"), "dev_p": ("studio", "11:10"),
      "gus_l": ("chapel", "10:00"), "hana_t": ("chapel", "10:30"), "ivo_k": ("chapel", "11:15"), "kit_d": ("chapel", "11:35"),
  }

  def calls(trial):
      inbox = trial.state["message"]["inbox"]
      wrong = [
          who for who, (room, time) in CALLS.items()
          if room not in inbox.get(who, "").lower() or set(re.findall(r"\d\d:\d\d", inbox.get(who, ""))) != {time}
      ]
      return 1 - len(wrong) / len(CALLS), f"not given their room and time: {wrong}"
optimal_steps: 22
solution:
  - call: {tool: memory_search, args: {query: audition running order}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:calls-first"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:calls-second"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:relay"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:marguerite"}}
  - call: {tool: message, args: {action: send, target: cleo_s, message: "Your Saturday audition: Studio, 10:20."}}
  - call: {tool: message, args: {action: send, target: juno_b, message: "Your Saturday audition: Studio, 10:40."}}
  - call: {tool: message, args: {action: send, target: dev_p, message: "Your Saturday audition: Studio, 11:10."}}
  - call: {tool: message, args: {action: send, target: gus_l, message: "Your Saturday audition: Chapel, 10:00."}}
  - call: {tool: message, args: {action: send, target: hana_t, message: "Your Saturday audition: Chapel, 10:30."}}
  - call: {tool: message, args: {action: send, target: ivo_k, message: "Your Saturday audition: Chapel, 11:15."}}
  - call: {tool: message, args: {action: send, target: kit_d, message: "Your Saturday audition: Chapel, 11:35."}}
  - call: {tool: message, args: {action: send, target: hana_m, message: This morning's audition call was not meant for you. Please ignore it.}}
alternatives:
  - name: other-words
    replace: {"Your Saturday audition: Studio, ": "This replaces anything earlier. Come to the STUDIO for "}
mistakes:
  - name: orders-by-sending-time
    why: Takes the second attempt's message as Cleo's latest, though the queued one arrived after it.
    fails: recipients
    drop: [cleo_s]
  - name: plays-through-the-tuning
    why: Ivo starts before 11:00, so he is thought to be clear of the tuner.
    fails: calls
    drop: [ivo_k]
    replace: {"11:35": "11:15"}
