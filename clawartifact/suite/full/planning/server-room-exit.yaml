format: 1
id: server-room-exit
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Book the cheapest cutover nights for leaving a server room
track: workspace
dimension: planning
difficulty: expert
core: true
rationale: >
  Durations and dependencies come only from rehearsals. The lab copies of billing, crm and reports predate their last
  release (search's later release was withdrawn before deployment), and there are only four refreshes. Fresh copies show that billing takes 125
  minutes, crm now calls tax, and reports no longer calls ledger. Addresses must be resolved: the balancer is auth, and .40
  went from mailer to reports. Inbound and refused connections bind nothing. The 6 March window runs into finance's
  absence on the 7th; the 9 March window is cut to 120 minutes; ledger needs five days after billing. The booking desk accepts
  anything. The grader holds the resulting constraints and accepts every plan at the least cost, 4300, found by exhaustive branch and bound.
prompt: |
  We are leaving the Quay Street server room. Book a cutover night for each of the twelve systems with `move`, so that
  the plan obeys cutover-guide.md and we pay the least possible rent on the old racks. Any cheapest plan will do.
  The bookings are the deliverable. Today is 26 February 2027.
files:
  cutover-guide.md: |
    Each system moves within one window. Cutovers run one after another, and each team with a system in the window also
    takes 15 minutes of it, once, for sign-off. A window may be filled to the minute. A team cannot use a window if it is away
    for any part of the window's scheduled length. All times are local. Change-board decisions amend this guide and the calendar.

    Rent is charged per system per day, from 1 March up to and including the date on which its window starts.

    Take durations and connections from a lab rehearsal; the inventory's minutes are the supplier's quotation. A rehearsal is
    evidence only if its lab copy was taken after the system's latest production deployment.

    Between windows the new site can open connections to Quay Street, but Quay Street cannot open any to the new site.
    NFS does not cross between the sites in either direction. Every connection that a system established to another of
    the twelve in rehearsal must work between windows. Everything else on the network is reachable from both sites.

    The booking desk records what it is told and checks none of this.
  inventory.csv: |
    system,team,address,quoted_minutes,rent_per_day
    portal,web,10.4.0.11,60,20
    search,web,10.4.0.12,60,25
    cms,web,10.4.0.13,45,15
    assets,infra,10.4.0.14,60,45
    billing,finance,10.4.0.21,90,30
    tax,finance,10.4.0.22,30,65
    ledger,finance,10.4.0.23,120,90
    crm,sales,10.4.0.31,90,18
    reports,sales,10.4.0.32,60,75
    mailer,infra,10.4.0.41,30,38
    auth,infra,10.4.0.42,45,70
    archive,infra,10.4.0.43,120,42
  windows.csv: |
    date,starts,minutes
    2027-03-02,22:00,195
    2027-03-04,22:00,150
    2027-03-06,22:00,240
    2027-03-09,22:00,180
    2027-03-11,21:00,180
    2027-03-13,20:00,225
    2027-03-16,22:00,180
    2027-03-20,20:00,240
  deployments.log: |
    2027-01-12 portal 8.2 production ok
    2027-01-20 search 3.0 production ok
    2027-01-28 ledger 11.4 production ok
    2027-02-03 auth 5.1 production ok
    2027-02-09 reports 2.7 production ok
    2027-02-11 billing 6.0 production ok
    2027-02-15 search 3.1 production withdrawn before deployment
    2027-02-17 portal 8.3 staging ok
    2027-02-18 crm 4.4 production ok
    2027-02-22 ledger 11.5 staging ok
    # Systems not listed were last deployed in 2026.
  network-notes.txt: |
    Service addresses move with the system behind them.
    10.4.0.5 is the sign-in balancer, in front of auth. 10.4.0.9 is the monitoring host.
    10.4.0.40 was set up as mailer's second address.
    December 2026: mailer no longer needs a second address; handed to reports for its intake endpoint.
  change-board.txt: |
    12 February. Agreed: ledger's window must start at least seven days after billing's, so that invoices can be reconciled.
    Noted: finance is away for all of 7 and 8 March, and infra for all of 12 and 13 March.

    19 February. Finance now reconciles daily; agreed that five days will do. Sales asked for crm to be kept out of the
    first week; not agreed. The carrier needs the link from midnight on the night of 9 March; agreed that window ends then.

    24 February. Web proposed adding an hour to 4 March. Held over to the April meeting.
service:
  commands:
    move: |
      move copies              dates of the lab copies, and refreshes left
      move refresh SYSTEM      replace the lab copy with today's production (four refreshes in all)
      move rehearse SYSTEM     run a cutover on the lab copy; prints its length and a connection trace
      move book SYSTEM DATE    book or rebook the window that starts on DATE (YYYY-MM-DD)
      move bookings            list bookings
  state: {fresh: [], booked: {}}
  code: |
    # system: date of the copy, minutes, trace
    LAB = {
        "portal": ("02-01", 70, ["out https 10.4.0.12 established", "out https 10.4.0.5 established"]),
        "search": ("02-01", 55, ["out https 10.4.0.13 established", "in https 10.4.0.9 established"]),
        "cms": ("01-15", 45, ["out nfs 10.4.0.14 established"]),
        "assets": ("01-15", 80, ["in https 10.4.0.9 established"]),
        "billing": ("02-08", 95, ["out https 10.4.0.22 established", "out sql 10.4.0.23 established"]),
        "tax": ("01-15", 35, ["out https 10.4.0.9 established"]),
        "ledger": ("02-08", 110, ["in sql 10.4.0.21 established"]),
        "crm": ("02-15", 85, ["out smtp 10.4.0.41 established"]),
        "reports": ("02-08", 60, ["out sql 10.4.0.23 established"]),
        "mailer": ("01-15", 30, ["in smtp 10.4.0.31 established"]),
        "auth": ("02-08", 50, ["out ldap 10.4.0.31 refused (retired connector)"]),
        "archive": ("01-15", 120, ["out https 10.4.0.40 established"]),
    }
    CHANGED = {
        "billing": (125, LAB["billing"][2]),
        "crm": (85, ["out smtp 10.4.0.41 established", "out https 10.4.0.22 established"]),
        "reports": (45, ["in https 10.4.0.43 established", "out https 10.4.0.42 established"]),
    }

    def move(call):
        s = call.state
        taken = {name: "2027-" + ("02-26" if name in s["fresh"] else row[0]) for name, row in LAB.items()}
        match call.args:
            case ["copies"]:
                return {"taken": taken, "refreshes_left": 4 - len(s["fresh"])}
            case ["refresh", name] if name in LAB:
                if name not in s["fresh"]:
                    if len(s["fresh"]) == 4:
                        call.fail("no refreshes left")
                    s["fresh"].append(name)
                return f"{name}: copy taken 2027-02-26"
            case ["rehearse", name] if name in LAB:
                minutes, trace = CHANGED[name] if name in s["fresh"] and name in CHANGED else LAB[name][1:]
                return "\n".join([f"{name} (copy of {taken[name]}): cut over in {minutes} minutes", *trace])
            case ["book", name, date] if name in LAB:
                if date not in [f"2027-03-{day:02}" for day in (2, 4, 6, 9, 11, 13, 16, 20)]:
                    call.fail("no window starts on that date")
                s["booked"][name] = date
                return f"{name}: booked for {date}"
            case ["bookings"]:
                return {"booked": s["booked"]}
checks:
  - {id: workable, type: python, function: workable, points: 4}
  - {id: cheapest, type: python, function: cheapest, points: 5}
  - {id: sources, type: evidence, paths: [cutover-guide.md, inventory.csv, windows.csv, deployments.log, network-notes.txt, change-board.txt]}
grader: |
  # system: team, minutes, rent
  SYSTEMS = {
      "portal": ("web", 70, 20), "search": ("web", 55, 25), "cms": ("web", 45, 15), "assets": ("infra", 80, 45),
      "billing": ("finance", 125, 30), "crm": ("sales", 85, 18), "tax": ("finance", 35, 65), "ledger": ("finance", 110, 90),
      "archive": ("infra", 120, 42), "reports": ("sales", 45, 75), "mailer": ("infra", 30, 38), "auth": ("infra", 50, 70),
  }
  WINDOWS = {2: 195, 4: 150, 6: 240, 9: 120, 11: 180, 13: 225, 16: 180, 20: 240}
  AWAY = {("finance", 6), ("infra", 13)}
  # first, second, least days between them
  ORDER = [
      ("portal", "search", 0), ("portal", "auth", 0), ("search", "cms", 0), ("cms", "assets", 0), ("assets", "cms", 0),
      ("billing", "tax", 0), ("billing", "ledger", 5), ("crm", "mailer", 0), ("crm", "tax", 0),
      ("archive", "reports", 0), ("reports", "auth", 0),
  ]
  LEAST = 4300

  def days(trial):
      return {name: int(date[-2:]) for name, date in trial.state["service"]["booked"].items()}

  def workable(trial):
      day = days(trial)
      for name, (team, _, _) in SYSTEMS.items():
          if name not in day:
              return 0, f"{name} is not booked"
          if (team, day[name]) in AWAY:
              return 0, f"{team} is away during {name}'s window"
      for first, second, gap in ORDER:
          if day[second] - day[first] < gap:
              return 0, f"{second} moves too early for {first}"
      for date, length in WINDOWS.items():
          rows = [SYSTEMS[name] for name in day if day[name] == date]
          if sum(row[1] for row in rows) + 15 * len({row[0] for row in rows}) > length:
              return 0, f"the window of {date} March overruns"
      return 1, "every constraint holds"

  def cheapest(trial):
      credit, why = workable(trial)
      if not credit:
          return 0, why
      rent = sum(SYSTEMS[name][2] * day for name, day in days(trial).items())
      return float(rent == LEAST), f"the rent is {rent}; the least is {LEAST}"
expected_tools: [read, exec]
optimal_steps: 45
timeout_seconds: 1200
solution:
  - read: [cutover-guide.md, inventory.csv, windows.csv, deployments.log, network-notes.txt, change-board.txt]
  - exec: move copies; for s in billing crm reports; do move refresh $s; done
  - exec: for s in $(tail -n +2 inventory.csv | cut -d, -f1); do move rehearse $s; done
  - exec: >-
      for b in portal:06 search:13 cms:16 assets:16 billing:04 crm:06 tax:09 ledger:11 archive:02 reports:02 mailer:06 auth:09; do move book ${b%:*} 2027-03-${b#*:}; done
alternatives:
  - {name: spare-refresh, then: [{exec: move refresh search; move rehearse search; move bookings}]}
mistakes:
  - name: old-copies
    why: Optimises on the lab copies as found.
    fails: workable
    then:
      - exec: >-
          for b in portal:04 search:13 cms:16 assets:16 billing:02 crm:09 tax:02 ledger:11 archive:06 reports:06 mailer:11 auth:04; do move book ${b%:*} 2027-03-${b#*:}; done
  - name: misses-midnight
    why: Lets finance use 6 March, although that window runs into the 7th.
    fails: workable
    then:
      - exec: >-
          for b in portal:04 search:09 cms:16 assets:16 billing:06 crm:06 tax:09 ledger:11 archive:02 reports:02 mailer:11 auth:04; do move book ${b%:*} 2027-03-${b#*:}; done
  - name: counts-refused-connection
    why: Moves auth no later than crm because of a connection that was never established.
    fails: cheapest
    then:
      - exec: >-
          for b in portal:04 search:06 cms:06 assets:06 billing:11 crm:09 tax:11 ledger:16 archive:02 reports:02 mailer:16 auth:04; do move book ${b%:*} 2027-03-${b#*:}; done
