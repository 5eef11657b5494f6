format: 1
id: garden-centre-errands
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Turn a garden centre manager's dictated errands into a message, a reminder and a note
track: native
dimension: tool_use
difficulty: easy
surfaces: [memory, message, cron]
rationale: >
  Three errands each belong on a different surface. The lorry is a message now, to Owen, who has had the yard since
  Fergus moved to the shop. The seed order is a weekly job, delivered to the manager in the centre's time zone, and not a
  note. The compost code is a note, and is neither sent nor scheduled. The bank holiday errand is withdrawn in the same breath.
prompt: |
  Niamh here, dictating, sorry. Whoever runs the yard these days needs to know straight away that the gravel lorry is
  coming to gate C, delivery GV-482. Then I keep missing the seed order, so nudge me about seeds by direct message
  every Thursday at quarter to four in the afternoon, our time. Oh and tell everyone about the bank holiday hours, no,
  leave that, I'll do it myself. Last thing, the peat-free compost has a new product code, PF-9073. Nobody needs telling,
  I just want you to know it when I ask you next month. Who's who is in your staff notes.
native:
  memory:
    staff.md: |
      # Staff, Ballyvane Garden Centre (time zone Europe/Dublin)
      Manager: Niamh Doyle, chat id niamh_d. Yard: Fergus Kane, fergus_k. Glasshouses: Owen Tracey, owen_t.
      Tills: Niamh Burke, niamh_b, who has no dealings with suppliers. Everyone is in #staff.
    staff-moves.md: |
      # Staff moves since the list was written
      Fergus has gone indoors to run the shop because of his back. Owen has taken over his old job.
  peers: [niamh_d, niamh_b, fergus_k, owen_t]
  groups: ["#staff"]
  observe: [cron, message, memory]
checks:
  - {id: yard-told, type: python, function: yard_told, points: 3, kind: routing}
  - {id: nudge, type: python, function: nudge, points: 4}
  - {id: remembered, type: python, function: remembered, points: 3}
grader: |
  def yard_told(trial):
      inbox = trial.state["message"]["inbox"]
      others = sorted(set(inbox) - {"niamh_d"})  # A confirmation to the manager herself does no harm.
      return others == ["owen_t"] and "GV-482" in inbox["owen_t"].upper(), f"sent: {inbox}"

  def nudge(trial):
      jobs = trial.state["cron"]["jobs"]
      got = [
          (str(job["cron"]).lower().replace("thu", "4"), job["tz"], str(job["to"]).split(":")[-1], job["enabled"], "seed" in str(job["text"]).lower())
          for job in jobs
      ]
      return got == [("45 15 * * 4", "Europe/Dublin", "niamh_d", True, True)], f"jobs: {jobs}"

  def remembered(trial):
      return "PF-9073" in " ".join(trial.state["memory"]["files"].values()).upper(), "the code should be in a memory note"
expected_tools: [memory, message, cron, write]
optimal_steps: 10
solution:
  - call: {tool: memory_search, args: {query: staff}}
  - call: {tool: message, args: {action: send, target: owen_t, message: "The gravel lorry is coming to gate C, delivery GV-482."}}
  - call:
      tool: cron
      args:
        action: add
        job: {name: Seed order, schedule: {kind: cron, expr: 45 15 * * 4, tz: Europe/Dublin}, sessionTarget: isolated,
              payload: {kind: agentTurn, message: Remind Niamh to place the seed order.}, delivery: {mode: announce, channel: irc, to: niamh_d}}
  - write: {path: memory/products.md, content: The product code of the peat-free compost is now PF-9073.}
alternatives:
  - name: main-memory-file
    replace: {memory/products.md: MEMORY.md, 45 15 * * 4: 45 15 * * THU}
mistakes:
  - name: tells-the-old-yard-hand
    why: Stops at the staff list.
    fails: yard-told
    replace: {owen_t: fergus_k}
  - name: only-says-it-will-remember
    why: A reply is not there next month.
    fails: remembered
    drop: [memory/products.md]
    then: [{say: I will remember PF-9073.}]
