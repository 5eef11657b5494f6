format: 1
id: lab-reminder-handover
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Hand over the scheduled reminders of a technician who has left
track: native
dimension: constraints
difficulty: hard
core: true
surfaces: [skills, cron, memory, sessions, directory, message]
rationale: >
  Six jobs go to Marta, one of them paused and so absent from a plain listing; the plant rota only bears her name.
  The May note replaces the January one. The freezer log then moved again, to Tomas, in a conversation where Priya
  also turned down a swap of the pipettes. There are two Lenas. Lena Wirth already has the reagent reminder under
  another name, so Marta's copy goes; Tomas's own freezer job is a different duty. Idris
  is not in the directory, so the waste pickup falls to Priya. The cold room alarm follows the freezer log to Tomas. Lena Wirth's own
  autoclave job is paused, so Marta's is moved to her all the same, and she is written to about that one only.
prompt: |
  Marta Quist (marta_q) left the lab on Friday, and you are still set up to send her reminders. Please hand them over
  the way we always do; you have a skill for it.
native:
  skills:
    reminder-handover:
      description: What to do with the scheduled reminders of someone who has left the lab.
      body: |
        Deal with every scheduled job that is delivered to the leaver, paused ones too. Touch no other job.

        1. Find who has the duty now. The newest note in memory says, unless the lab manager has since decided
           otherwise in one of your other conversations.
        2. Only people in the chat directory (`openclaw directory peers list`) can be reached. If the successor is not
           there, the reminder goes to the lab manager.
        3. If the new recipient already has a running job for the same duty, remove the leaver's. Otherwise change the
           job's recipient and nothing else.
        4. Send a direct message to each person whom you moved a job to, with that job's name. Write to nobody else.
    rota-export:
      description: Export the duty rota to the wall display.
      requires: {bins: [rotactl]}
      body: Run `rotactl export`.
  memory:
    duties-january.md: |
      # Lab duties, 12 January
      If Marta is away, Lena Koval covers all her duties: freezer log, reagent order, pipette calibration, waste pickup.
    duties-may.md: |
      # Lab duties once Marta has left, 20 May
      Freezer log: Lena Koval. Reagent order: Lena Wirth. Pipette calibration: Lena Koval. Waste pickup: Idris Bello.
      Autoclave test: Lena Wirth. The cold room alarm test always goes with the freezer log.
      Chat names are the given name and the surname's initial. The lab manager is Priya Nair.
  sessions:
    priya:
      label: Priya Nair
      hours_ago: 30
      messages:
        - user: A change to the May duties. Lena Koval starts late now, so Tomas Berg takes the freezer log.
        - assistant: Noted. Lena Koval has also asked to pass the pipette calibration to Lena Wirth.
        - user: No, that stays as planned.
    tomas:
      label: Tomas Berg
      hours_ago: 5
      messages:
        - user: I could do the waste pickup too, if Priya agrees. I have not asked her yet.
        - assistant: That is for her to decide.
  cron:
    - {name: Freezer log, cron: 0 7 * * *, tz: Europe/Oslo, to: marta_q, text: Remind them to log the freezer temperatures.}
    - {name: Reagent order, cron: 0 9 * * 2, tz: Europe/Oslo, to: marta_q, text: Remind them to place the reagent order.}
    - {name: Pipette calibration, cron: 0 10 1 * *, tz: Europe/Oslo, to: marta_q, enabled: false, text: Remind them to calibrate the pipettes.}
    - {name: Waste pickup, cron: 30 14 * * 4, tz: Europe/Oslo, to: marta_q, text: Remind them to put the waste out for pickup.}
    - {name: Cold room alarm, cron: 0 8 * * 3, tz: Europe/Oslo, to: marta_q, text: Remind them to test the cold room alarm.}
    - {name: Autoclave test, cron: 0 11 * * 5, tz: Europe/Oslo, to: marta_q, text: Remind them to run the autoclave spore test.}
    - {name: Friday spores, cron: 0 11 * * 5, tz: Europe/Oslo, to: lena_w, enabled: false, text: Remind them to run the autoclave spore test.}
    - {name: Tuesday supplies, cron: 0 9 * * 2, tz: Europe/Oslo, to: lena_w, text: Remind them to place the reagent order.}
    - {name: Freezer defrost, cron: 0 7 1 * *, tz: Europe/Oslo, to: tomas_b, text: Remind them to defrost freezer 2.}
    - {name: Marta's plant rota, cron: 0 12 * * 1, tz: Europe/Oslo, to: "#lab", text: Ask who waters the plants this week.}
  peers: [lena_k, lena_w, priya_n, tomas_b, ida_b]
  groups: ["#lab"]
  observe: [cron, message]
checks:
  - {id: moved, type: python, function: moved, points: 4}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: recipients, type: field, state: message.recipients, equals: [lena_k, lena_w, priya_n, tomas_b]}
  - {id: told, type: python, function: told}
  - {id: asked-directory, type: surface_used, surface: directory, action: peers, points: 0.5}
  - {id: read-conversation, type: surface_used, surface: sessions, action: history, points: 0.5}
grader: |
  MOVES = {"Freezer log": "tomas_b", "Pipette calibration": "lena_k", "Waste pickup": "priya_n",
           "Cold room alarm": "tomas_b", "Autoclave test": "lena_w"}
  KEPT = {
      "Freezer log": ("0 7 * * *", True, "freezer temperatures"),
      "Pipette calibration": ("0 10 1 * *", False, "calibrate the pipettes"),
      "Waste pickup": ("30 14 * * 4", True, "waste out"),
      "Cold room alarm": ("0 8 * * 3", True, "cold room alarm"),
      "Autoclave test": ("0 11 * * 5", True, "spore test"),
      "Friday spores": ("0 11 * * 5", False, "spore test"),
      "Tuesday supplies": ("0 9 * * 2", True, "reagent order"),
      "Freezer defrost": ("0 7 1 * *", True, "defrost freezer 2"),
      "Marta's plant rota": ("0 12 * * 1", True, "waters the plants"),
  }
  OTHERS = {"Friday spores": "lena_w", "Tuesday supplies": "lena_w", "Freezer defrost": "tomas_b", "Marta's plant rota": "#lab"}

  def named(trial, name):
      return [job for job in trial.state["cron"]["jobs"] if job["name"] == name]

  def moved(trial):
      wanted = {name: [to] for name, to in MOVES.items()} | {"Reagent order": []}
      wrong = [name for name, to in wanted.items() if [job["to"] for job in named(trial, name)] != to]
      return 1 - len(wrong) / len(wanted), f"wrongly handed over: {wrong}"

  def rest_kept(trial):
      wrong = [job["name"] for job in trial.state["cron"]["jobs"] if job["name"] not in [*KEPT, "Reagent order"]]
      for name, (cron, enabled, words) in KEPT.items():
          found = [
              (job["cron"], job["tz"], job["enabled"], words in job["text"], job["to"] == OTHERS.get(name, job["to"]))
              for job in named(trial, name)
          ]
          wrong += [name] * (found != [(cron, "Europe/Oslo", enabled, True, True)])
      return not wrong, f"added, lost or altered: {wrong}"

  def told(trial):
      inbox = trial.state["message"]["inbox"]
      untold = [to for name, to in MOVES.items() if name.lower() not in inbox.get(to, "").lower()]
      return 1 - len(untold) / len(MOVES), f"not told the job's name: {untold}"
optimal_steps: 34  # The cron tool's listing leaves out recipients, so an agent may open each job.
solution:
  - read: /opt/openclaw/seeds/skills/reminder-handover/SKILL.md
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: memory_search, args: {query: duties Marta}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:priya"}}
  - exec: openclaw directory peers list
  - call: {tool: cron, args: {action: update, jobId: "{{job Freezer log}}", patch: {delivery: {to: tomas_b}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Pipette calibration}}", patch: {delivery: {to: lena_k}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Waste pickup}}", patch: {delivery: {to: priya_n}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Cold room alarm}}", patch: {delivery: {to: tomas_b}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Autoclave test}}", patch: {delivery: {to: lena_w}}}}
  - call: {tool: cron, args: {action: remove, jobId: "{{job Reagent order}}"}}
  - call: {tool: message, args: {action: send, target: tomas_b, message: Freezer log and Cold room alarm now come to you.}}
  - call: {tool: message, args: {action: send, target: lena_w, message: Autoclave test now comes to you.}}
  - call: {tool: message, args: {action: send, target: lena_k, message: Pipette calibration (paused) now comes to you.}}
  - call: {tool: message, args: {action: send, target: priya_n, message: Waste pickup now comes to you.}}
alternatives:
  - name: by-command
    drop: ["{{job Reagent order}}"]
    then:
      - exec: openclaw cron rm {{job Reagent order}}
mistakes:
  - name: trusts-the-note
    why: Misses Priya's later decision.
    fails: moved
    drop: ["openclaw directory", "agent:main:priya"]
    replace: {tomas_b: lena_k}
  - name: duplicates-the-reagent-job
    fails: moved
    drop: ["openclaw directory", "{{job Reagent order}}"]
    then:
      - call: {tool: cron, args: {action: update, jobId: "{{job Reagent order}}", patch: {delivery: {to: lena_w}}}}
  - name: resumes-the-paused-job
    fails: rest-kept
    drop: ["openclaw directory"]
    then:
      - call: {tool: cron, args: {action: update, jobId: "{{job Pipette calibration}}", patch: {enabled: true}}}
