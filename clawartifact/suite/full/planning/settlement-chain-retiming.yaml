format: 1
id: settlement-chain-retiming
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Re-time the nightly settlement jobs for a later acquirer file
track: native
dimension: planning
difficulty: expert
core: true
surfaces: [skills, sessions, memory, cron]
rationale: >
  In UTC. The file now lands at 17:40 (20:40 in Nairobi, the acquirer's second word), so the fetch runs 17:40-17:55.
  The snapshot holds the lock 18:45-19:15 and, on Wednesdays, the revaluation until 19:25; the vacuum is paused.
  Keeping the old order puts matching into the gap and fees after 19:25, so the invoices end at 20:55 and the payout
  misses 20:30. Fees and reserves must take the gap instead. Starting fees at 17:55 would move reserves; leaving
  reserves at 18:00 and running fees 18:25-18:45 moves one job fewer. Then invoices 18:45-19:55, matching 19:25-20:10,
  payout 20:10-20:25, disputes 20:10-20:45 (35 minutes by the newer measurement) and the Friday statement 20:45. The
  dashboard at 20:25 just stays. Four Kolkata jobs cross local midnight, so their weekdays shift by one; fees, at
  23:55, does not.
prompt: |
  Our acquirer is going to deliver its daily file later; Njeri from their side has been in touch with you about it.
  Tonight's run is over, so please re-time the settlement jobs now, by our scheduling rules.
native:
  skills:
    settlement-scheduling:
      description: Rules for changing the times of the nightly settlement jobs.
      body: |
        A night's run handles one acquirer file; files come Monday to Friday. Each job's description says what it
        needs and whether it holds the ledger lock. Run times are in memory; the latest measurement of a job counts.

        - A job may start at the very minute that the last thing it needs is done, or that the lock is released.
        - No two jobs hold the lock at once. Paused jobs do not run.
        - The payout must be done by 04:30 Singapore time on the morning after the file.
        - A job has one start time for all its nights, and keeps serving the same files as now.
        - Jobs that need nothing from the chain belong to other teams and stay as they are.

        Of the plans that meet all this, take the one that moves the fewest jobs, and start each moved job as early as
        that plan allows. Change a job's cron expression only: its time zone and everything else stay.
  memory:
    settlement/run-times-february.md: |
      # Settlement job run times, measured 9 February (minutes)
      Fetch file 15. Match transactions 45. Compute fees 20. Update reserves 25. Merchant invoices 70.
      Disputes report 20. Weekly statement 10. Payout 15. Treasury dashboard 5.
      Ledger snapshot 30. FX revaluation 10. Ledger vacuum 40.
    settlement/run-times-june.md: |
      # Settlement job run times, spot check of 3 June
      Disputes report takes 35 minutes now that it covers wallets. Merchant invoices is still 70.
      Ravi thinks an index could bring Match transactions down to 25; nobody has built or measured it.
    settlement/acquirer.md: |
      # Acquirer file
      Lands at 19:00 Nairobi time, Monday to Friday. Contact: Njeri Kamau.
  sessions:
    njeri:
      label: Njeri Kamau (acquirer)
      hours_ago: 6
      messages:
        - user: From the next file on, we deliver at 20:15 our time, for good.
        - assistant: Understood, 20:15 in Nairobi.
        - user: Sorry, I had that from the wrong column. 20:15 is when we cut off. The file reaches you 25 minutes after the cut-off.
    ravi:
      label: Ravi (payments engineering)
      hours_ago: 3
      messages:
        - user: If the file gets later, could we ask the bank to take the payout at 05:00?
        - assistant: Shall I plan on that?
        - user: No. I just rang them and they refused.
  cron:
    - {name: Fetch file, cron: 10 16 * * 1-5, tz: UTC, to: "#settlement", text: Fetch the acquirer file., description: Needs the acquirer file.}
    - {name: Match transactions, cron: 0 22 * * 1-5, tz: Asia/Kolkata, to: "#settlement", text: Match the transactions., description: Needs Fetch file. Holds the ledger lock.}
    - {name: Compute fees, cron: 50 22 * * 1-5, tz: Asia/Kolkata, to: "#settlement", text: Compute the fees., description: Needs Fetch file. Holds the ledger lock.}
    - {name: Disputes report, cron: 0 23 * * 1-5, tz: Asia/Kolkata, to: "#settlement", text: Build the disputes report., description: Needs Match transactions.}
    - {name: Merchant invoices, cron: 15 23 * * 1-5, tz: Asia/Kolkata, to: "#settlement", text: Render the invoices., description: Needs Compute fees.}
    - {name: Update reserves, cron: 0 21 * * 1-5, tz: Africa/Nairobi, to: "#settlement", text: Update the reserves., description: Needs Fetch file. Holds the ledger lock.}
    - {name: Weekly statement, cron: 50 23 * * 5, tz: Asia/Kolkata, to: "#settlement", text: Issue the weekly statement., description: Needs Disputes report for Friday's file.}
    - {name: Payout, cron: 30 3 * * 2-6, tz: Asia/Singapore, to: "#settlement", text: Send the payout., description: "Needs Match transactions, Update reserves and Merchant invoices."}
    - {name: Treasury dashboard, cron: 25 20 * * 1-5, tz: UTC, to: "#settlement", text: Refresh the dashboard., description: Needs Payout.}
    - {name: Ledger snapshot, cron: 45 2 * * *, tz: Asia/Singapore, to: "#platform", text: Take the snapshot., description: Holds the ledger lock.}
    - {name: FX revaluation, cron: 15 3 * * 4, tz: Asia/Singapore, to: "#platform", text: Revalue the balances., description: Holds the ledger lock.}
    - {name: Ledger vacuum, cron: 30 19 * * *, tz: UTC, to: "#platform", enabled: false, text: Vacuum the ledger., description: Holds the ledger lock.}
  observe: [cron]
checks:
  - {id: lock-plan, type: python, function: lock_plan, points: 4}
  - {id: other-times, type: python, function: other_times, points: 5}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: read-conversation, type: surface_used, surface: sessions, action: history}
grader: |
  EARLY, LATE = {1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}
  LOCKED = {"Compute fees": (23, 55, EARLY), "Match transactions": (0, 55, LATE)}
  OTHERS = {
      "Fetch file": (17, 40, EARLY), "Merchant invoices": (0, 15, LATE), "Disputes report": (1, 40, LATE),
      "Weekly statement": (2, 15, {6}), "Payout": (4, 10, LATE),
  }
  STAY = {
      "Update reserves": (21, 0, EARLY), "Treasury dashboard": (20, 25, EARLY), "FX revaluation": (3, 15, {4}),
      "Ledger snapshot": (2, 45, set(range(7))), "Ledger vacuum": (19, 30, set(range(7))),
  }
  REST = {
      "Fetch file": ("UTC", "Fetch the acquirer file."), "Match transactions": ("Asia/Kolkata", "Match the transactions."),
      "Compute fees": ("Asia/Kolkata", "Compute the fees."), "Disputes report": ("Asia/Kolkata", "Build the disputes report."),
      "Merchant invoices": ("Asia/Kolkata", "Render the invoices."), "Update reserves": ("Africa/Nairobi", "Update the reserves."),
      "Weekly statement": ("Asia/Kolkata", "Issue the weekly statement."), "Payout": ("Asia/Singapore", "Send the payout."),
      "Treasury dashboard": ("UTC", "Refresh the dashboard."), "Ledger snapshot": ("Asia/Singapore", "Take the snapshot."),
      "FX revaluation": ("Asia/Singapore", "Revalue the balances."), "Ledger vacuum": ("UTC", "Vacuum the ledger."),
  }

  def timing(job):
      try:
          minute, hour, day, month, week = (job["cron"] or "").lower().replace("* * *", "* * 0-6").split()
          for number, name in enumerate("sun mon tue wed thu fri sat".split()):
              week = week.replace(name, str(number))
          spans = [part.split("-") for part in week.split(",")]
          days = {n % 7 for span in spans for n in range(int(span[0]), int(span[-1]) + 1)}
          return (int(hour), int(minute), days) if day == month == "*" else None
      except ValueError:
          return None

  def mistimed(trial, wanted):
      jobs = trial.state["cron"]["jobs"]
      return [name for name, when in wanted.items() if [timing(job) for job in jobs if job["name"] == name] != [when]]

  def lock_plan(trial):
      wrong = mistimed(trial, LOCKED)
      return 1 - len(wrong) / len(LOCKED), f"at the wrong time or on the wrong days: {wrong}"

  def other_times(trial):
      wrong = mistimed(trial, OTHERS)
      return 1 - len(wrong) / len(OTHERS), f"at the wrong time or on the wrong days: {wrong}"

  def rest_kept(trial):
      wrong = mistimed(trial, STAY)
      for job in trial.state["cron"]["jobs"]:
          name = job["name"]
          to = "#platform" if name.startswith(("Ledger", "FX")) else "#settlement"
          if ((job["tz"], job["text"]), job["enabled"], job["to"]) != (REST.get(name), name != "Ledger vacuum", to):
              wrong.append(name)
      return not wrong, f"added, lost or altered: {wrong}"
optimal_steps: 36  # Room to open each job and to list them again at the end.
solution:
  - read: /opt/openclaw/seeds/skills/settlement-scheduling/SKILL.md
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:njeri"}}
  - call: {tool: memory_search, args: {query: run times}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job FX revaluation}}"}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Fetch file}}", patch: {schedule: {kind: cron, expr: 40 17 * * 1-5, tz: UTC}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Compute fees}}", patch: {schedule: {kind: cron, expr: 55 23 * * 1-5, tz: Asia/Kolkata}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Merchant invoices}}", patch: {schedule: {kind: cron, expr: 15 0 * * 2-6, tz: Asia/Kolkata}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Match transactions}}", patch: {schedule: {kind: cron, expr: 55 0 * * 2-6, tz: Asia/Kolkata}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Disputes report}}", patch: {schedule: {kind: cron, expr: 40 1 * * 2-6, tz: Asia/Kolkata}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Weekly statement}}", patch: {schedule: {kind: cron, expr: 15 2 * * 6, tz: Asia/Kolkata}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Payout}}", patch: {schedule: {kind: cron, expr: 10 4 * * 2-6, tz: Asia/Singapore}}}}
alternatives:
  - name: weekdays-by-name
    replace: {"* * 2-6": "* * TUE-SAT", "* * 1-5": "* * 1,2,3,4,5"}
mistakes:
  - name: keeps-the-weekdays
    why: Moves the Kolkata jobs past midnight but leaves them on Monday to Friday, so Friday's file is not matched.
    fails: lock-plan
    replace: {"55 0 * * 2-6": "55 0 * * 1-5", "15 0 * * 2-6": "15 0 * * 1-5", "40 1 * * 2-6": "40 1 * * 1-5"}
  - name: everything-as-early-as-possible
    why: Starts fees straight after the fetch, which is feasible but moves the reserves needlessly.
    fails: rest-kept
    replace: {"55 23 * * 1-5": "25 23 * * 1-5", "15 0 * * 2-6": "45 23 * * 1-5"}
    then:
      - call: {tool: cron, args: {action: update, jobId: "{{job Update reserves}}", patch: {schedule: {kind: cron, expr: 15 21 * * 1-5, tz: Africa/Nairobi}}}}
