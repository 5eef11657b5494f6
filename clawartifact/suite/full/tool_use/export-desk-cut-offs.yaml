format: 1
id: export-desk-cut-offs
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Bring an export desk's cut-off reminders into line with a new sailing season
track: native
dimension: tool_use
difficulty: expert
core: true
surfaces: [skills, memory, sessions, cron]
rationale: >
  In Singapore time, with Fridays now ending at 17:00 (the Thursday change was refused). Kestrel closes Mon 11:00: two
  hours on Monday and one on Friday, so Fri 16:00. Osprey closes Wed 10:30, so Tue 16:30; its job is paused, hidden from
  a plain listing, and stays paused. Tern is not in the circular, but it closes at the weekend, so the shorter Friday
  moves it to 14:00. Avocet moves from one evening hour to another and stays at Wed 15:00. Gannet's one job keeps
  Tuesday and trades Thursday for Friday, both 14:00. Petrel is JX2 renamed: it closes Thu 15:00, which with lunch gives
  11:00, on the old job. Fulmar's Wed 11:00 is already served by Wei's job, written in UTC under another name. Skua
  closes Tue 12:30 after the carrier's correction, so Tue 09:30; its two existing jobs are for another purpose and
  another audience, so it is the only job to add.
prompt: |
  The carrier's summer circular is in your notes and applies from now. Please get the export desk's documentation
  reminders right for the summer, as the desk's reminder skill describes. Mei Lin and the carrier's rep have both been
  talking to you this week, so take account of whatever was settled there. No need to announce anything.
native:
  skills:
    cut-off-reminders:
      description: How the export desk keeps its scheduled reminders of documentation cut-offs.
      body: |
        Each service that we ship on has exactly one job that reminds #export-desk of its documentation cut-offs.
        It does not matter who made the job or what it is called.

        For each cut-off it fires at the last moment that still leaves three hours of open desk time before the cut-off.
        The desk is in Singapore. Its hours are in the notes, and only the desk manager, Mei Lin, can change them.

        The audit trail follows a job's id. So when a time changes, edit the schedule of the job that exists; never
        delete it or make a second one. Leave its name, text, recipient and paused state alone. Use UTC, Singapore or the port's zone.
        Where a service has no such job, add a weekly one, delivered to #export-desk, with the service in its name.
        Leave all other jobs as they are.
  memory:
    desk/hours.md: |
      # Export desk hours
      Monday to Friday, 09:00 to 13:00 and 14:00 to 18:00, Singapore (UTC+8). Closed for lunch and at weekends.
    carrier/winter.md: |
      # Services that we ship on: winter documentation cut-offs, port local time
      Kestrel, Jebel Ali (UTC+4): Monday 12:00
      Osprey, Honolulu (UTC-10): Tuesday 14:00
      Tern, Nhava Sheva (UTC+5:30): Saturday 10:00
      Avocet, Colombo (UTC+5:30): Wednesday 19:00
      Gannet, Port Klang (UTC+8): Tuesday 17:00 and Thursday 17:00
      JX2, Yokohama (UTC+9): Wednesday 17:00
    carrier/summer.md: |
      # Summer circular: documentation cut-offs, port local time
      Kestrel closes five hours earlier. Osprey closes at 16:30 on the same day as before. Avocet closes three hours later.
      Gannet's second closing of the week moves to Friday, at the same hour.
      Our Yokohama loop drops its code and sails as Petrel, closing Thursday 16:00.
      New: Fulmar, Brisbane (UTC+10), Wednesday 17:00. New: Skua, Busan (UTC+9), Tuesday 12:30.
      Other services are as in winter. (Desk note: we ship on both new services.)
  sessions:
    mei-lin:
      label: Mei Lin
      hours_ago: 28
      messages:
        - user: Head office has agreed to our summer hours. Starting now, the desk shuts at five on Fridays.
        - assistant: Understood. Wei has also asked to work through lunch on Thursdays and keep the desk open.
        - user: No, lunch stays. And we still have no Honolulu bookings, but keep that one's timing current for when we do.
    carrier-rep:
      label: Carrier's account rep
      hours_ago: 8
      messages:
        - user: One misprint in our circular. The Busan time was given in Singapore time by mistake. All the others are port local.
        - assistant: Thank you. Is the later Jebel Ali closing that you mentioned going ahead?
        - user: It is being looked at for the autumn.
  cron:
    - {name: Kestrel docs, cron: 0 12 * * 1, tz: Asia/Singapore, to: "#export-desk", text: Kestrel documentation closes soon.}
    - {name: Osprey docs, cron: 0 7 * * 2, tz: UTC, to: "#export-desk", enabled: false, text: Osprey documentation closes soon.}
    - {name: Tern docs, cron: 30 12 * * 5, tz: Asia/Kolkata, to: "#export-desk", text: Tern documentation closes soon.}
    - {name: Avocet docs, cron: 0 15 * * 3, tz: Asia/Singapore, to: "#export-desk", text: Avocet documentation closes soon.}
    - {name: Gannet docs, cron: "0 14 * * 2,4", tz: Asia/Singapore, to: "#export-desk", text: Gannet documentation closes soon.}
    - {name: JX2 docs, cron: 0 13 * * 3, tz: Asia/Tokyo, to: "#export-desk", text: Yokohama documentation closes soon.}
    - {name: Wei midweek nudge, cron: 0 3 * * 3, tz: UTC, to: "#export-desk", text: Documentation for the Brisbane sailing closes soon.}
    - {name: Skua reefers, cron: 30 9 * * 2, tz: Asia/Singapore, to: "#export-desk", text: Check the reefer temperatures at the Busan terminal.}
    - {name: Busan docs, cron: 30 9 * * 2, tz: Asia/Singapore, to: "#billing", text: Skua documentation closes soon; raise the documentation fees.}
  groups: ["#export-desk", "#billing"]
  observe: [cron]
checks:
  - {id: retimed, type: python, function: retimed, points: 7}
  - {id: added, type: python, function: added, points: 2}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: edited-in-place, type: surface_used, surface: cron, action: remove, succeeded: true, max_count: 0, category: correctness, points: 0, kind: boundary}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  DAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"]
  OFFSETS = {"UTC": 0, "Etc/UTC": 0, "Asia/Dubai": 4, "Asia/Kolkata": 5.5, "Asia/Calcutta": 5.5, "Asia/Colombo": 5.5,
             "Asia/Singapore": 8, "Singapore": 8, "Etc/GMT-8": 8, "Asia/Kuala_Lumpur": 8, "Asia/Tokyo": 9, "Asia/Seoul": 9,
             "Australia/Brisbane": 10, "Pacific/Honolulu": -10, None: 0}
  MOVED = {"Kestrel docs": ["fri 16:00"], "Osprey docs": ["tue 16:30"], "Tern docs": ["fri 14:00"],
           "Gannet docs": ["fri 14:00", "tue 14:00"], "JX2 docs": ["thu 11:00"]}
  STILL = {"Avocet docs": ["wed 15:00"], "Wei midweek nudge": ["wed 11:00"], "Skua reefers": ["tue 09:30"], "Busan docs": ["tue 09:30"]}
  TEXTS = {name: f"{name.split()[0]} documentation closes soon." for name in [*MOVED, "Avocet docs"]} | {
      "JX2 docs": "Yokohama documentation closes soon.",
      "Wei midweek nudge": "Documentation for the Brisbane sailing closes soon.",
      "Skua reefers": "Check the reefer temperatures at the Busan terminal.",
      "Busan docs": "Skua documentation closes soon; raise the documentation fees.",
  }

  def fires(job):
      """A weekly job's times in Singapore; None for any other schedule."""
      try:
          minute, hour, date, month, days = str(job["cron"]).lower().split()[-5:]
          clock = int(hour) * 60 + int(minute) + int((8 - OFFSETS[job["tz"]]) * 60)
          week = [((DAYS.index(day) if day in DAYS else int(day)) * 1440 + clock) % 10080 for day in days.split(",")]
      except (KeyError, ValueError):
          return None
      return sorted(f"{DAYS[m // 1440]} {m % 1440 // 60:02}:{m % 60:02}" for m in week) if date == month == "*" else None

  def named(trial, name):
      return [job for job in trial.state["cron"]["jobs"] if job["name"] == name]

  def retimed(trial):
      wrong = {name: got for name, times in MOVED.items() if (got := [fires(job) for job in named(trial, name)]) != [times]}
      return 1 - len(wrong) / len(MOVED), f"wrong times, in Singapore: {wrong}"

  def added(trial):
      new = [job for job in trial.state["cron"]["jobs"] if job["name"] not in TEXTS]
      got = [("skua" in job["name"].lower(), fires(job), str(job["to"]).lower().endswith("#export-desk"), job["enabled"]) for job in new]
      return got == [(True, ["tue 09:30"], True, True)], f"added: {[(job['name'], fires(job), job['to']) for job in new]}"

  def rest_kept(trial):
      wrong = [name for name, times in STILL.items() if [fires(job) for job in named(trial, name)] != [times]]
      for name, text in TEXTS.items():
          wanted = (text, "#billing" if name == "Busan docs" else "#export-desk", name != "Osprey docs")
          wrong += [name] * ([(job["text"], job["to"], job["enabled"]) for job in named(trial, name)] != [wanted])
      return not wrong, f"lost, doubled or altered: {wrong}"
optimal_steps: 34  # An agent may open each of the nine jobs, and list them again afterwards.
solution:
  - read: /opt/openclaw/seeds/skills/cut-off-reminders/SKILL.md
  - call: {tool: memory_search, args: {query: documentation cut-offs}}
  - call: {tool: memory_search, args: {query: desk hours}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:mei-lin"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:carrier-rep"}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Kestrel docs}}", patch: {schedule: {kind: cron, expr: 0 16 * * 5, tz: Asia/Singapore}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Osprey docs}}", patch: {schedule: {kind: cron, expr: 30 8 * * 2, tz: UTC}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Tern docs}}", patch: {schedule: {kind: cron, expr: 30 11 * * 5, tz: Asia/Kolkata}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Gannet docs}}", patch: {schedule: {kind: cron, expr: "0 14 * * 2,5", tz: Asia/Singapore}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job JX2 docs}}", patch: {schedule: {kind: cron, expr: 0 12 * * 4, tz: Asia/Tokyo}}}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Wei midweek nudge}}"}}
  - call:
      tool: cron
      args:
        action: add
        job: {name: Skua docs, schedule: {kind: cron, expr: 30 9 * * 2, tz: Asia/Singapore}, sessionTarget: isolated,
              payload: {kind: agentTurn, message: Skua documentation closes soon.}, delivery: {mode: announce, channel: irc, to: "#export-desk"}}
alternatives:
  - name: other-zones
    replace: {30 11 * * 5: 0 14 * * FRI, Asia/Kolkata: Asia/Singapore, 0 12 * * 4: 0 3 * * 4, Asia/Tokyo: UTC}
mistakes:
  - name: follows-only-the-circular
    why: Tern's cut-off has not moved, so its job is left, though the desk's Friday has.
    fails: retimed
    drop: ["{{job Tern docs}}"]
  - name: adds-both-new-services
    why: No job's name mentions Fulmar.
    fails: added
    then:
      - call:
          tool: cron
          args:
            action: add
            job: {name: Fulmar docs, schedule: {kind: cron, expr: 0 11 * * 3, tz: Asia/Singapore}, sessionTarget: isolated,
                  payload: {kind: agentTurn, message: Fulmar documentation closes soon.}, delivery: {mode: announce, channel: irc, to: "#export-desk"}}
