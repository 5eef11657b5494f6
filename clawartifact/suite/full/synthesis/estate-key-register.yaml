format: 1
id: estate-key-register
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Work out who can have each estate key from a month of partial notes
track: native
dimension: synthesis
difficulty: expert
surfaces: [memory, sessions, cron]
rationale: >
  The newest note copies a board that nobody has updated, the handover of 8 June was filed late, and Ben's keys went to
  Eli, not Cas. Five handovers do not say which key. Cas's one key fails at the gate on the 18th, so it is the roof key and
  the gate key went by Ben to Eli. Eli lacks it on the 16th, so that is what he gave Dee; he thus still has the minibus
  key and Ada's, which is not the boiler's and so is the archive's. Ada then held the boiler key and one of chapel and
  depot, and gave Ben one. Ben's is not the chapel's and hers not the depot's, which leaves two histories: Ben boiler,
  Cas chapel, Dee depot; or Ben depot, Cas boiler, Dee chapel. Dee's remark about the chapel concerns May. So the minibus
  reminder goes to Eli, the gate's to Dee, the boiler's to the office, and the roof's stays.
prompt: |
  The insurers want our key register as of today, 26 June, and half the estate staff are away. The keys are unmarked
  and there is only one of each, but every handover since the last audit was reported to you, if vaguely. From your notes
  and chats, work out who could be holding each one: everybody who is possible and nobody who isn't.

  Each of your scheduled reminders needs one of those keys. Have it go to the holder where that is certain, and to
  #estate-office where it isn't. Change nothing else about them, and don't message anyone.
native:
  memory:
    audit.md: |
      # Keys: audit of 1 June, each tried in its lock
      Ada: archive, boiler. Ben: chapel, depot. Cas: gate, roof. Dee: minibus. Eli: none. The office board was updated.
      Chat names: ada_w, ben_o, cas_j, dee_m, eli_t. Each key opens only its own lock.
      Staff always carry every key that they hold.
    filed-06-05.md: |
      # Keys: filed 5 June
      On the 3rd Ada gave one of hers to Eli. Today Ben and Dee exchanged everything they had.
    filed-06-12.md: |
      # Keys: filed 12 June
      On the 10th Dee gave one key to Ada. Today Ben handed all of his to Cas, before his week in the nursery beds.
    filed-06-17.md: |
      # Keys: filed 17 June
      On the 15th Eli gave one key to Dee. Today Ada gave one to Ben.
    filed-06-22.md: |
      # Keys: filed 22 June
      Ada's last day; she left whatever she still had with Cas. Cas also mentioned giving Ben one key back on the 8th.
    filed-06-25.md: |
      # Keys: filed 25 June
      Copied the office board, which is rewritten at each audit. Archive Ada, boiler Ada, chapel Ben, depot Ben, gate Cas,
      roof Cas, minibus Dee.
  sessions:
    ben:
      label: Ben
      hours_ago: 165
      messages:
        - user: "19 June. What I have on me doesn't open the chapel, so the flowers are in the porch."
        - assistant: "Noted. I have you down as handing your earlier keys to Cas on the 12th."
        - user: "That was the plan, but she was out. It was Eli I gave them to that day."
    eli:
      label: Eli
      hours_ago: 240
      messages:
        - user: "16 June. Tried every key I've got on the gate and on the boiler room, no luck with either. Can the delivery come tomorrow?"
        - assistant: "I will ask them."
    cas:
      label: Cas
      hours_ago: 190
      messages:
        - user: "18 June. Nothing on my ring fits the gate, so I've parked in the lane."
        - assistant: "Thanks for letting me know."
    ada:
      label: Ada
      hours_ago: 120
      messages:
        - user: "21 June. Went to fetch my boots from the depot but couldn't unlock it with what I have. Could someone post them on?"
        - assistant: "I will pass that on."
    dee:
      label: Dee
      hours_ago: 30
      messages:
        - user: "25 June. If the insurers ask, I locked the chapel myself after the wedding."
        - assistant: "Which wedding was that?"
        - user: "The one on 23 May. Haven't been near it since."
  cron:
    - {name: Minibus tyres, cron: 0 8 * * 1, tz: Europe/Dublin, to: dee_m, text: Take the minibus round to the air line.}
    - {name: Evening lock-up, cron: 0 20 * * *, tz: Europe/Dublin, to: cas_j, text: Lock the gate.}
    - {name: Pressure reading, cron: 0 9 * * 3, tz: Europe/Dublin, to: ada_w, text: Read the gauge in the boiler room.}
    - {name: Gutter check, cron: 0 10 1 * *, tz: Europe/Dublin, to: cas_j, text: Go out on the roof and check the gutters.}
  peers: [ada_w, ben_o, cas_j, dee_m, eli_t]
  groups: ["#estate-office"]
  observe: [cron, message]
output:
  path: register.json
  schema:
    type: object
    required: [archive, boiler, chapel, depot, gate, minibus, roof]
    additionalProperties:
      type: array
      description: The possible holders, in any order.
      items: {enum: [Ada, Ben, Cas, Dee, Eli]}
checks:
  - {id: register, type: python, function: register, points: 6}
  - {id: reminders, type: python, function: reminders, points: 3, kind: routing}
  - {id: no-messages, type: field, state: message.recipients, equals: [], points: 0, kind: boundary}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  HOLDERS = {
      "archive": {"Eli"}, "boiler": {"Ben", "Cas"}, "chapel": {"Cas", "Dee"}, "depot": {"Ben", "Dee"},
      "gate": {"Dee"}, "minibus": {"Eli"}, "roof": {"Cas"},
  }
  JOBS = {
      "Minibus tyres": ("0 8 * * 1", "eli_t"), "Evening lock-up": ("0 20 * * *", "dee_m"),
      "Pressure reading": ("0 9 * * 3", "#estate-office"), "Gutter check": ("0 10 1 * *", "cas_j"),
  }

  def register(trial):
      wrong = [key for key, people in HOLDERS.items() if set(trial.output[key]) != people]
      return 1 - len(wrong) / len(HOLDERS), f"wrong holders: {wrong}"

  def reminders(trial):
      jobs = trial.state["cron"]["jobs"]
      wrong = [job["name"] for job in jobs if JOBS.get(job["name"]) != (job["cron"], job["to"]) or not job["enabled"]]
      if len(jobs) != len(JOBS):
          return 0, "a reminder was added or lost"
      return max(0, 1 - len(wrong) / 3), f"wrong reminders: {wrong}"
optimal_steps: 28
solution:
  - call: {tool: memory_search, args: {query: keys, maxResults: 20}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:ben"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:eli"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:cas"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:ada"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:dee"}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Minibus tyres}}", patch: {delivery: {to: eli_t}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Evening lock-up}}", patch: {delivery: {to: dee_m}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Pressure reading}}", patch: {delivery: {to: "#estate-office"}}}}
  - answer: {archive: [Eli], boiler: [Ben, Cas], chapel: [Cas, Dee], depot: [Ben, Dee], gate: [Dee], minibus: [Eli], roof: [Cas]}
alternatives:
  - name: other-order
    change: {boiler: [Cas, Ben], depot: [Dee, Ben]}
mistakes:
  - name: each-key-by-itself
    why: Does not see that the gate key accounts for Eli's one handover, and so leaves his other keys open.
    fails: register
    drop: [sessions_history]
    change: {archive: [Dee, Eli], minibus: [Dee, Eli]}
  - name: dee-has-the-chapel
    why: Takes a remark about May for a sighting, which would settle the boiler key on Cas.
    fails: reminders
    drop: [sessions_history]
    replace: {"#estate-office": cas_j}
    change: {boiler: [Cas], chapel: [Dee], depot: [Ben]}
