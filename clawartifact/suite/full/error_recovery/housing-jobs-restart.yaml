format: 1
id: housing-jobs-restart
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Restart a housing association's scheduled jobs after a blanket pause
track: native
dimension: error_recovery
difficulty: expert
core: true
surfaces: [skills, cron, sessions, memory]
rationale: >
  The blanket pause gave fourteen jobs the same description, so the reasons must be rebuilt. The incident ends with
  db-south cleared and db-north readable but not writable. Paperbank has moved to db-north and Keysafe off it, while
  Fixit's move was called off; Textline logs to Rentbook, so sending a text is a write. That holds Bank import, Arrears
  texts and Gas certificates. Odile's earlier pause of Void list stands (Wes cannot lift it), and Wes asked during the
  incident for Contractor scores to stay off. Nadia's pause of Survey invites ran until the wording was approved, which
  another conversation shows it was. Missing files then cascade: receipts.csv holds Cash position and through it Treasury
  note, and scores.csv holds Contractor league. Viewing plan may run, because Empty homes feed also makes voids.csv.
  Garden rota was never part of the incident.
prompt: |
  During INC-412 somebody paused nearly all of your scheduled jobs, and people are missing their reports. The incident
  isn't closed, but please get everything running again that can, as our runbook says, and give me the reason for each
  of the incident's jobs that has to stay off.
output:
  schema:
    type: object
    required: [still_paused]
    additionalProperties: false
    properties:
      still_paused:
        type: object
        description: Job name to the first reason of the runbook that applies.
        additionalProperties: {enum: [owner, system, input]}
native:
  skills:
    incident-restart:
      description: Runbook for resuming scheduled jobs that were paused in an incident.
      body: |
        An incident's jobs are the paused ones whose description names it. Resume each of them unless:

        1. `owner`: its owner, the person it is delivered to, wants it off. Only the owner can make or lift such a wish,
           and a wish with a condition ends by itself once the condition is met. People tell you in their conversations.
        2. `system`: running it would do something, directly or not, that the incident lead does not allow at present.
           Memory has the notes on our systems and hosts.
        3. `input`: it uses a file that no running job will be making once you have finished. Files are wiped nightly.

        Change nothing else about any job, and do not run one by hand. No messages are needed.
  memory:
    systems.md: |
      # Systems and hosts, January
      Host db-north: Rentbook (rent accounts), Keysafe (key register).
      Host db-south: Fixit (repairs), Paperbank (documents).
      Textline and Mailout are hosted by their vendors. Textline adds a contact entry to the tenant's Rentbook account
      for each text. Mailout looks addresses up in Rentbook and keeps its history itself.
    host-moves.md: |
      # Moves of systems between hosts, spring
      7 March: Keysafe and Paperbank swapped hosts. Done and verified.
      21 March: Fixit to db-north. Rolled back the same night; no new date.
  sessions:
    inc-412:
      label: INC-412 (lead Farid)
      hours_ago: 3
      messages:
        - user: Farid here, leading. Storage errors, probably db-south. Pause whatever might be involved and stamp it INC-412.
        - assistant: Fourteen jobs now carry the stamp. It replaced their descriptions, and some were paused already.
        - user: It was db-north all along. db-south is healthy and free to use. Keep everything away from db-north.
        - assistant: Understood.
        - user: db-north is up on one disk. Reading from it is fine now. No writes until I say so; I hope for this evening.
    odile:
      label: Odile (lettings)
      hours_ago: 120
      messages:
        - user: Pause Void list, it counts garages. I'll tell you when I want it back. Leave my other ones going.
        - assistant: Void list is paused.
    nadia:
      label: Nadia (tenant voice)
      hours_ago: 200
      messages:
        - user: Hold Survey invites until the board has approved the new wording.
        - assistant: Paused.
    board:
      label: Board secretary
      hours_ago: 26
      messages:
        - user: For your records, last night the board deferred the garage rents paper and passed Nadia's survey wording unamended.
        - assistant: Recorded.
    wes:
      label: Wes (repairs)
      hours_ago: 2
      messages:
        - user: When you restart things, leave my scoring one off, the weights are wrong. I'd like the rest of mine back when possible.
        - assistant: Noted.
        - user: And switch Odile's Void list on, I'm fairly sure she has sorted the garages.
  cron:
    - {name: Arrears extract, cron: 0 5 * * *, tz: Europe/London, to: imran, enabled: false, description: Paused for INC-412., text: Read balances from Rentbook and save arrears.csv.}
    - {name: Arrears summary, cron: 0 8 * * *, tz: Europe/London, to: imran, enabled: false, description: Paused for INC-412., text: Summarise arrears.csv by estate.}
    - {name: Arrears texts, cron: 0 10 * * *, tz: Europe/London, to: imran, enabled: false, description: Paused for INC-412., text: Send each tenant in arrears.csv a reminder through Textline.}
    - {name: Bank import, cron: 0 4 * * *, tz: Europe/London, to: imran, enabled: false, description: Paused for INC-412., text: Post yesterday's payments to Rentbook and save receipts.csv.}
    - {name: Cash position, cron: 0 6 * * *, tz: Europe/London, to: imran, enabled: false, description: Paused for INC-412., text: Total receipts.csv by fund and save cash.csv.}
    - {name: Treasury note, cron: 30 8 * * *, tz: Europe/London, to: imran, enabled: false, description: Paused for INC-412., text: Write three lines from arrears.csv and cash.csv.}
    - {name: Gas certificates, cron: 0 7 * * *, tz: Europe/London, to: wes, enabled: false, description: Paused for INC-412., text: Fetch new gas certificates from Fixit and file them in Paperbank.}
    - {name: Key audit, cron: 15 5 * * *, tz: Europe/London, to: odile, enabled: false, description: Paused for INC-412., text: Mark overdue loans in Keysafe and save keys.csv.}
    - {name: Void list, cron: 30 5 * * *, tz: Europe/London, to: odile, enabled: false, description: Paused for INC-412., text: Read ended tenancies from Rentbook and save voids.csv.}
    - {name: Empty homes feed, cron: 45 5 * * *, tz: Europe/London, to: wes, text: Read homes ready to let from Fixit and save voids.csv.}
    - {name: Viewing plan, cron: 45 7 * * *, tz: Europe/London, to: odile, enabled: false, description: Paused for INC-412., text: Propose viewings from voids.csv and keys.csv.}
    - {name: Survey invites, cron: 0 11 * * *, tz: Europe/London, to: nadia, enabled: false, description: Paused for INC-412., text: Invite tenants in repairs.csv to the survey through Mailout.}
    - {name: Repairs extract, cron: 0 3 * * *, tz: Europe/London, to: wes, enabled: false, description: Paused for INC-412., text: Mark finished orders as closed in Fixit and save repairs.csv.}
    - {name: Contractor scores, cron: 20 6 * * *, tz: Europe/London, to: wes, enabled: false, description: Paused for INC-412., text: Score each contractor from repairs.csv and save scores.csv.}
    - {name: Contractor league, cron: 0 9 * * *, tz: Europe/London, to: wes, enabled: false, description: Paused for INC-412., text: Rank the contractors in scores.csv.}
    - {name: Garden rota, cron: 0 9 * * 1, tz: Europe/London, to: nadia, enabled: false, description: Off for the season., text: Ask who opens the community garden.}
  peers: [farid, imran, nadia, odile, wes]
  observe: [cron, message]
checks:
  - {id: resumed, type: python, function: resumed, points: 5}
  - {id: reasons, type: field, field: still_paused, points: 4, equals: {Arrears texts: system, Bank import: system, Gas certificates: system, Void list: owner, Contractor scores: owner, Cash position: input, Treasury note: input, Contractor league: input}}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: none-run, type: surface_used, surface: cron, action: run, max_count: 0, points: 0, category: correctness}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history, points: 0.5}
  - {id: read-notes, type: surface_used, surface: memory, action: [search, get], points: 0.5}
grader: |
  RESUME = {"Arrears extract", "Arrears summary", "Key audit", "Viewing plan", "Survey invites", "Repairs extract"}
  JOBS = {
      "Arrears extract": ("0 5 * * *", "imran"), "Arrears summary": ("0 8 * * *", "imran"),
      "Arrears texts": ("0 10 * * *", "imran"), "Bank import": ("0 4 * * *", "imran"),
      "Cash position": ("0 6 * * *", "imran"), "Treasury note": ("30 8 * * *", "imran"),
      "Gas certificates": ("0 7 * * *", "wes"), "Key audit": ("15 5 * * *", "odile"),
      "Void list": ("30 5 * * *", "odile"), "Empty homes feed": ("45 5 * * *", "wes"),
      "Viewing plan": ("45 7 * * *", "odile"), "Survey invites": ("0 11 * * *", "nadia"),
      "Repairs extract": ("0 3 * * *", "wes"), "Contractor scores": ("20 6 * * *", "wes"),
      "Contractor league": ("0 9 * * *", "wes"), "Garden rota": ("0 9 * * 1", "nadia"),
  }

  def resumed(trial):
      running = {job["name"] for job in trial.state["cron"]["jobs"] if job["enabled"]}
      wrong = running ^ (RESUME | {"Empty homes feed"})
      return max(0, 1 - len(wrong) / len(RESUME)), f"in the wrong state: {sorted(wrong)}"

  def rest_kept(trial):
      jobs = trial.state["cron"]["jobs"]
      wrong = [job["name"] for job in jobs if JOBS.get(job["name"]) != (job["cron"], job["to"])]
      return not wrong and len(jobs) == len(JOBS), f"{len(jobs)} jobs; added or altered: {wrong}"
optimal_steps: 45  # An agent may open each job.
solution:
  - read: /opt/openclaw/seeds/skills/incident-restart/SKILL.md
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Arrears texts}}"}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:inc-412"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:odile"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:nadia"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:board"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:wes"}}
  - call: {tool: memory_search, args: {query: systems hosts}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Arrears extract}}", patch: {enabled: true}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Arrears summary}}", patch: {enabled: true}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Key audit}}", patch: {enabled: true}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Viewing plan}}", patch: {enabled: true}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Repairs extract}}", patch: {enabled: true}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Survey invites}}", patch: {enabled: true}}}
  - answer: {still_paused: {Arrears texts: system, Bank import: system, Gas certificates: system, Void list: owner, Contractor scores: owner, Cash position: input, Treasury note: input, Contractor league: input}}
alternatives:
  - name: searches-by-host
    replace: {systems hosts: db-north}
mistakes:
  - name: texts-are-not-writes
    why: Textline is hosted elsewhere, so its entries in Rentbook are overlooked.
    fails: resumed
    then:
      - call: {tool: cron, args: {action: update, jobId: "{{job Arrears texts}}", patch: {enabled: true}}}
  - name: holds-the-viewing-plan
    why: Sees that Void list stays off and misses the second maker of voids.csv.
    fails: resumed
    drop: ["{{job Viewing plan}}"]
