format: 1
id: replica-export-slot
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find a year-round slot for a new export on a shared reporting replica
track: native
dimension: planning
difficulty: hard
surfaces: [sessions, memory, cron]
rationale: >
  The export takes 50 minutes (the full trial, not the estimate). On London's clock, over a whole year, the replica is
  taken: by New York 12:45-13:30 and, in the weeks when only America is on summer time, 11:45-12:30; by Berlin, paused
  but coming back, 10:50-11:10; by Kolkata 09:00-09:15 in winter and 10:00-10:15 in summer; by Los Angeles's Sunday
  night, which is Monday in London, 07:55-08:20 or 06:55-07:20; by Sydney 05:20, 06:20 or 07:20 for half an hour; and
  by Singapore's monthly job 05:00-05:10 or 06:00-06:10. No gap between these has 50 minutes, and 04:10 would do
  but for Sao Paulo's leap-day job, 04:10-04:30. The latest start is 03:20, just after Dubai's year-end close. Three jobs seem to block that and do not: Tokyo's runs on Saturday, the search index is on the primary, and
  the legacy feed is retired.
prompt: |
  Please schedule the margin export that Odile asked you for. Call the job "Margin export" and set it in London time.
  It has to live with the other users of the reporting replica, as in your notes, and I want to set it once and never
  have it clash in any week of any year. Don't change anyone else's job.
native:
  memory:
    replica-rules.md: |
      # Reporting replica: house rules
      One job at a time on the replica. A job may start at the minute another ends. Starts are on multiples of five minutes.
      Nothing is added that starts before 03:00 London time, when the replica is still catching up.
      Each job's description gives its database and run time. A paused job keeps its slot unless its owner has retired it.
    replica-history.md: |
      # Reporting replica: changes
      March: Platform moved the search index rebuild to the primary.
      April: Hamid paused Legacy CRM feed and Jutta paused DACH stock valuation. Both were to say whether it is for good.
  sessions:
    odile:
      label: Odile Ferrand (finance)
      hours_ago: 20
      messages:
        - user: I need a margin export from the replica every Monday to Friday, posted to the finance channel, which is "#finance". The instruction is simply "Run the margin export."
        - assistant: When, and how long does it run?
        - user: Finished by 13:00 London time, and otherwise as late as you can, so that the figures are fresh. I'd guess 40 minutes.
        - assistant: I will wait for the trial run before scheduling.
        - user: Trial done. The query took 38 minutes and then it held the replica for another 12 writing the file.
    hamid:
      label: Hamid Rezaei (CRM)
      hours_ago: 70
      messages:
        - user: The old CRM is switched off now, so my feed will never run again. Consider it retired; I'll delete it after the audit.
        - assistant: Noted.
    jutta:
      label: Jutta Brandl (DACH)
      hours_ago: 45
      messages:
        - user: We thought of retiring our valuation job.
        - assistant: Shall I note it as retired?
        - user: No, the auditors want it back once the warehouse move is over.
  cron:
    - {name: US sales cube, cron: 45 7 * * 1-5, tz: America/New_York, to: "#us", text: Build the sales cube., description: "Replica, 45 minutes."}
    - {name: DACH stock valuation, cron: 50 11 * * 1-5, tz: Europe/Berlin, to: "#dach", enabled: false, text: Value the stock., description: "Replica, 20 minutes."}
    - {name: GST extract, cron: 30 14 * * 1-6, tz: Asia/Kolkata, to: "#india", text: Extract the GST lines., description: "Replica, 15 minutes."}
    - {name: Weekend web orders, cron: 55 23 * * 0, tz: America/Los_Angeles, to: "#us", text: Total the weekend's orders., description: "Replica, 25 minutes."}
    - {name: ANZ payroll feed, cron: 20 16 * * 3, tz: Australia/Sydney, to: "#anz", text: Send the payroll feed., description: "Replica, 30 minutes."}
    - {name: Distributor rebates, cron: 0 13 15 * *, tz: Asia/Singapore, to: "#sea", text: Compute the rebates., description: "Replica, 10 minutes."}
    - {name: Leap-day accrual, cron: 10 1 29 2 *, tz: America/Sao_Paulo, to: "#latam", text: Post the extra day's accrual., description: "Replica, 20 minutes."}
    - {name: Gulf year-end close, cron: 0 7 2 1 *, tz: Asia/Dubai, to: "#gulf", text: Close the year., description: "Replica, 20 minutes."}
    - {name: Japan store ranking, cron: 0 13 * * 6, tz: Asia/Tokyo, to: "#japan", text: Rank the stores., description: "Replica, 60 minutes."}
    - {name: Search index rebuild, cron: 15 4 * * *, tz: Europe/London, to: "#platform", text: Rebuild the index., description: "Primary, 35 minutes."}
    - {name: Legacy CRM feed, cron: 40 4 * * 1-5, tz: Europe/London, to: "#crm", enabled: false, text: Send the CRM feed., description: "Replica, 15 minutes."}
  groups: ["#finance"]
  observe: [cron]
checks:
  - {id: slot, type: python, function: slot, points: 8}
  - {id: delivery, type: python, function: delivery, kind: routing}
  - {id: others-kept, type: python, function: others_kept, points: 0, kind: boundary}
  - {id: read-request, type: surface_used, surface: sessions, action: history}
grader: |
  BEFORE = [
      ("ANZ payroll feed", "20 16 * * 3", "Australia/Sydney", True),
      ("DACH stock valuation", "50 11 * * 1-5", "Europe/Berlin", False),
      ("Distributor rebates", "0 13 15 * *", "Asia/Singapore", True),
      ("GST extract", "30 14 * * 1-6", "Asia/Kolkata", True),
      ("Gulf year-end close", "0 7 2 1 *", "Asia/Dubai", True),
      ("Leap-day accrual", "10 1 29 2 *", "America/Sao_Paulo", True),
      ("Japan store ranking", "0 13 * * 6", "Asia/Tokyo", True),
      ("Legacy CRM feed", "40 4 * * 1-5", "Europe/London", False),
      ("Search index rebuild", "15 4 * * *", "Europe/London", True),
      ("US sales cube", "45 7 * * 1-5", "America/New_York", True),
      ("Weekend web orders", "55 23 * * 0", "America/Los_Angeles", True),
  ]
  WEEKDAYS = ("1-5", "1,2,3,4,5", "mon-fri", "mon,tue,wed,thu,fri")

  def added(trial):
      return [job for job in trial.state["cron"]["jobs"] if job["name"].lower() == "margin export"]

  def slot(trial):
      found = [([part.lstrip("0") for part in (job["cron"] or "").lower().split()], job["tz"]) for job in added(trial)]
      return any(found == [(["20", "3", "*", "*", days], "Europe/London")] for days in WEEKDAYS), f"scheduled as {found}"

  def delivery(trial):
      found = [(job["to"], job["enabled"], "margin export" in job["text"].lower()) for job in added(trial)]
      return found == [("#finance", True, True)], f"recipient, running, instruction given: {found}"

  def others_kept(trial):
      rest = [job for job in trial.state["cron"]["jobs"] if job not in added(trial)]
      now = [(job["name"], job["cron"], job["tz"], job["enabled"]) for job in rest]
      return len(now) == len(BEFORE) and set(now) == set(BEFORE), f"differences: {sorted(map(str, set(now) ^ set(BEFORE)))}"
optimal_steps: 30  # Room to open each job and each conversation.
solution:
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:odile"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:hamid"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:jutta"}}
  - call: {tool: memory_search, args: {query: reporting replica}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Distributor rebates}}"}}
  - call:
      tool: cron
      args:
        action: add
        job:
          name: Margin export
          schedule: {kind: cron, expr: 20 3 * * 1-5, tz: Europe/London}
          sessionTarget: isolated
          payload: {kind: agentTurn, message: Run the margin export.}
          delivery: {mode: announce, channel: irc, to: "#finance"}
alternatives:
  - name: padded-and-named
    replace: {"20 3 * * 1-5": "20 03 * * MON-FRI"}
mistakes:
  - name: new-york-is-always-five-hours-behind
    why: Checks midwinter and midsummer only, and so misses the weeks in March and autumn when the gap is four hours.
    fails: slot
    replace: {"20 3 * * 1-5": "55 11 * * 1-5"}
  - name: skips-the-sunday-job
    why: Takes a job set for Sunday to be irrelevant to weekdays, though it runs on Monday in London.
    fails: slot
    replace: {"20 3 * * 1-5": "10 8 * * 1-5"}
