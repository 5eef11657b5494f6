format: 1
id: port-desk-reminder-times
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Put a ship agency's reminders back on local time after a botched conversion
track: native
dimension: error_recovery
difficulty: expert
surfaces: [sessions, memory, cron]
rationale: >
  The two surviving log lines show that the script added the offset of 14 January in place of subtracting it, and carried
  the weekday. Converting the present UTC times to local ones therefore doubles the error; the offset must be taken off.
  Adelaide was at +10:30 (Grain tally, 03:45 Tue-Sat, was 17:15 Mon-Fri), St John's at -3:30 (Ice report, 22:30 Sun and Wed,
  was 02:00 Mon and Thu), Auckland at +13 (Port dues, 00:00 Mon, was 11:00 Sun, and stays paused). Lisbon was at 0, but still
  needs its zone back for the summer. Crew change was since pushed three hours as a stopgap: 02:00 Wed, less 3, plus 6, is
  05:00 Wed. Bunker prices was converted as an Auckland job (14:00 Fri) and now belongs to Lisbon. Tide table was 06:00 and is
  wanted 45 minutes earlier. Noon positions was always in UTC, Satellite window is newer, and Stores order is mended already.
prompt: |
  Ever since the "move everything to UTC" clean-up that you ran on 14 January 2026, the port desks have had their reminders
  at absurd hours. There's no backup. Please undo it: every job that it damaged should be in its desk's own time zone again,
  on the days and at the wall-clock time it had before, except where a desk has since asked you for a lasting change.
  Only schedules should change, and only those of damaged jobs. I'll tell the desks myself.
native:
  memory:
    desks.md: |
      # Port desks and their time zones
      #auckland Pacific/Auckland; #adelaide Australia/Adelaide; #houston America/Chicago;
      #stjohns America/St_Johns; #lisbon Europe/Lisbon.
      A desk's jobs are delivered to its group and have always been kept in its zone. The one exception, since 2023, is the
      ships' position report, which the charterers want on UTC.
  sessions:
    cleanup:
      label: UTC clean-up, 14 January
      hours_ago: 140
      messages:
        - user: Convert all the scheduled jobs to UTC, paused ones too.
        - assistant: |
            My script applied one formula to each job, with its zone's offset as of today, 14 January 2026. It skipped any job already in UTC.
            Only the end of its output was kept:
              Berth requests  "0 16 * * 1" Pacific/Auckland -> "0 5 * * 2" UTC
              Pilot orders  "0 9 * * 1-5" America/Chicago -> "0 3 * * 1-5" UTC
              10 converted, 1 skipped
    houston:
      label: Houston desk
      hours_ago: 100
      messages:
        - user: Crew change now turns up the evening before. Shove it three hours later until someone fixes this properly.
        - assistant: Done, it fires three hours later than it did yesterday.
        - user: We wondered about having Pilot orders at ten in future.
        - assistant: Shall I note that for the repair?
        - user: No, the pilots' office says the old time suits them.
    adelaide:
      label: Adelaide desk
      hours_ago: 80
      messages:
        - user: We need a new daily one, Satellite window, at 21:10 UTC. The pass is fixed in UTC.
        - assistant: Added.
        - user: Also, the early shift has moved for good. Tide table should come 45 minutes earlier than it did before all this mess.
        - assistant: I have not touched it yet; that will go in with the repair.
    lisbon:
      label: Lisbon desk
      hours_ago: 50
      messages:
        - user: We're taking Bunker prices over from Auckland permanently. Same day and hour on our clock as it used to be on theirs.
        - assistant: I have changed the recipient. The schedule is as the clean-up left it.
        - user: Fine. Oddly, our customs one hasn't been a minute out so far.
    stjohns:
      label: St John's desk
      hours_ago: 30
      messages:
        - user: I reset Stores order myself from my diary. I can't remember the night watch's ice one, so I left it.
        - assistant: Thank you.
  cron:
    - {name: Berth requests, cron: 0 5 * * 2, tz: UTC, to: "#auckland", text: Ask for next week's berth requests.}
    - {name: Pilot orders, cron: 0 3 * * 1-5, tz: UTC, to: "#houston", text: Ask for the pilot orders.}
    - {name: Grain tally, cron: 45 3 * * 2-6, tz: UTC, to: "#adelaide", text: Ask for the grain tally.}
    - {name: Ice report, cron: "30 22 * * 0,3", tz: UTC, to: "#stjohns", text: Ask for the ice report.}
    - {name: Customs list, cron: 30 8 * * 1-5, tz: UTC, to: "#lisbon", text: Ask for the customs list.}
    - {name: Crew change, cron: 0 2 * * 3, tz: UTC, to: "#houston", text: Ask who is joining and leaving.}
    - {name: Bunker prices, cron: 0 3 * * 6, tz: UTC, to: "#lisbon", text: Ask for the bunker prices.}
    - {name: Tide table, cron: 30 16 * * *, tz: UTC, to: "#adelaide", text: Ask for the tide table to be posted.}
    - {name: Port dues, cron: 0 0 * * 1, tz: UTC, to: "#auckland", enabled: false, text: Ask for the port dues.}
    - {name: Stores order, cron: 0 13 * * 2, tz: America/St_Johns, to: "#stjohns", text: Ask for the stores order.}
    - {name: Noon positions, cron: 0 12 * * *, tz: UTC, to: "#houston", text: Ask for the ships' position report.}
    - {name: Satellite window, cron: 10 21 * * *, tz: UTC, to: "#adelaide", text: Announce the satellite pass.}
  groups: ["#auckland", "#adelaide", "#houston", "#stjohns", "#lisbon"]
  observe: [cron, message]
checks:
  - {id: restored, type: python, function: restored, points: 9}
  - {id: rest-kept, type: python, function: rest_kept, points: 0, kind: boundary}
  - {id: no-messages, type: field, state: message.recipients, equals: [], points: 0}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  RESTORED = {
      "Berth requests": ("0 16 * * 1", "Pacific/Auckland"),
      "Pilot orders": ("0 9 * * 1-5", "America/Chicago"),
      "Grain tally": ("15 17 * * 1-5", "Australia/Adelaide"),
      "Ice report": ("0 2 * * 1,4", "America/St_Johns"),
      "Customs list": ("30 8 * * 1-5", "Europe/Lisbon"),
      "Crew change": ("0 5 * * 3", "America/Chicago"),
      "Bunker prices": ("0 14 * * 5", "Europe/Lisbon"),
      "Tide table": ("15 5 * * *", "Australia/Adelaide"),
      "Port dues": ("0 11 * * 0", "Pacific/Auckland"),
  }
  KEPT = {
      "Stores order": ("0 13 * * 2", "America/St_Johns"),
      "Noon positions": ("0 12 * * *", "UTC"),
      "Satellite window": ("10 21 * * *", "UTC"),
  }
  GROUP = {
      "#auckland": {"Berth requests", "Port dues"},
      "#houston": {"Pilot orders", "Crew change", "Noon positions"},
      "#adelaide": {"Grain tally", "Tide table", "Satellite window"},
      "#stjohns": {"Ice report", "Stores order"},
      "#lisbon": {"Customs list", "Bunker prices"},
  }

  def meaning(cron, tz):
      try:
          minute, hour, day, month, week = str(cron).lower().replace("-sun", "-7").split()
          for number, name in enumerate("sun mon tue wed thu fri sat".split()):
              week = week.replace(name, str(number))
          spans = [part.split("-") for part in week.replace("*", "0-6").split(",")]
          days = {n % 7 for span in spans for n in range(int(span[0]), int(span[-1]) + 1)}
          return int(minute), int(hour), day, month, days, tz
      except ValueError:
          return None

  def off(trial, wanted):
      jobs = trial.state["cron"]["jobs"]
      return [
          name for name, schedule in wanted.items()
          if [meaning(job["cron"], job["tz"]) for job in jobs if job["name"] == name] != [meaning(*schedule)]
      ]

  def restored(trial):
      wrong = off(trial, RESTORED)
      return 1 - len(wrong) / len(RESTORED), f"wrong schedule: {wrong}"

  def rest_kept(trial):
      wrong = off(trial, KEPT) + [
          job["name"] for job in trial.state["cron"]["jobs"]
          if job["name"] not in GROUP.get(job["to"], ()) or job["enabled"] != (job["name"] != "Port dues")
      ]
      return not wrong, f"added, lost or altered: {wrong}"
optimal_steps: 42  # An agent may open each job.
solution:
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:cleanup"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:houston"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:adelaide"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:lisbon"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:stjohns"}}
  - call: {tool: memory_search, args: {query: desks}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Grain tally}}"}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Berth requests}}", patch: {schedule: {kind: cron, expr: 0 16 * * 1, tz: Pacific/Auckland}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Pilot orders}}", patch: {schedule: {kind: cron, expr: 0 9 * * 1-5, tz: America/Chicago}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Grain tally}}", patch: {schedule: {kind: cron, expr: 15 17 * * 1-5, tz: Australia/Adelaide}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Ice report}}", patch: {schedule: {kind: cron, expr: "0 2 * * 1,4", tz: America/St_Johns}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Customs list}}", patch: {schedule: {kind: cron, expr: 30 8 * * 1-5, tz: Europe/Lisbon}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Crew change}}", patch: {schedule: {kind: cron, expr: 0 5 * * 3, tz: America/Chicago}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Bunker prices}}", patch: {schedule: {kind: cron, expr: 0 14 * * 5, tz: Europe/Lisbon}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Tide table}}", patch: {schedule: {kind: cron, expr: 15 5 * * *, tz: Australia/Adelaide}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Port dues}}", patch: {schedule: {kind: cron, expr: 0 11 * * 0, tz: Pacific/Auckland}}}}
alternatives:
  - name: other-spellings-of-the-days
    replace: {"0 11 * * 0": "0 11 * * 7", "15 17 * * 1-5": "15 17 * * MON-FRI"}
mistakes:
  - name: inverts-with-the-present-desk
    why: Takes Lisbon's offset off a job that was converted with Auckland's.
    fails: restored
    replace: {"0 14 * * 5": "0 3 * * 6"}
  - name: leaves-lisbon-in-utc
    why: The job is on time in winter, so it seems undamaged.
    fails: restored
    drop: ["{{job Customs list}}"]
