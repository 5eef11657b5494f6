format: 1
id: patient-portal-cutover
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Queue the DNS edits that let a clinic switch off three old servers soonest
track: workspace
dimension: planning
difficulty: expert
rationale: >
  A site's new host is usable from the later of its data copy and its certificate (UTC, so add an hour): portal 11:00, results
  12:35, the three booking sites 10:05. The secondary copies at :20 and :50 and the least TTL is five minutes, so oak cannot go
  before 12:55 nor elm before 10:25. Both bounds can be met with seven edits. portal's day-long CNAME means `web` itself must move,
  but results also resolves through `web` and its new host differs. Merely lowering results' TTL keeps it tied to `web` until
  12:55, and `web` then misses the 12:50 copy (13:25). Turning results into a short-lived A record for the old address at 08:00 frees
  `web` by 12:20. That is four edits. `edge` is cached for 12 hours, so book is repointed instead (two edits), and forms follows it.
  One edit is left for pay: made a CNAME of book at 08:00, with its final TTL, its old record is gone by 10:20. The eighth edit does the same for letters, which elm can
  serve meanwhile, so that ash goes at 09:50, before its replacement is even ready. The grader simulates
  every mix of cached records minute by minute, so any schedule that works is accepted.
prompt: |
  We pay for oak, elm and ash by the minute and I want each of them off as early today as it can be, without any patient ever being
  sent to a machine that can't serve the site they asked for. Queue the DNS edits and the three power-offs with `cutover`;
  the queue runs unattended. It is 08:00 on 15 June, and an edit for 08:00 is still in time.
files:
  hosts.csv: |
    host,address,serves
    oak,192.0.2.10,portal results
    elm,192.0.2.20,book forms letters pay
    ash,192.0.2.30,letters
    new-a,198.51.100.1,portal
    new-b,198.51.100.2,results
    new-c,198.51.100.3,book forms letters pay
  migration-status.txt: |
    From the hosting firm. Patients use only the six site names; web, edge and post are plumbing.
    Old and new hosts can serve side by side. A new host can serve once its data is copied and its certificate is valid.

    new-a  data copied by 11:00 clinic time   certificate notBefore Jun 15 06:00 UTC
    new-b  data copied by 11:45 clinic time   certificate notBefore Jun 15 11:35 UTC
    new-c  data copied by 10:05 clinic time   certificate notBefore Jun 15 08:40 UTC
  dns-notes.md: |
    Clinic time is UTC+1. The queue and the logs use clinic time.

    Resolvers ask ns1 or ns2 as they please. ns1 shows an edit from the minute it is made. ns2 serves whatever ns1 had at
    its last copy (an edit made in the minute of a copy is included).
    Resolvers cache each record of a CNAME chain separately, for the TTL it had when fetched, and never longer.
    So a record that stops being served at 09:00 with TTL 600 is out of use at 09:10, and its host may go off at 09:10.

    Our plan with the DNS provider allows eight edits a day, no new or deleted names, and no TTL under 300.
    House rule: any record you touch must finish the day with TTL 3600. Plumbing names that no site uses any more may be left as they are.
  ns2-transfer.log: |
    06:20 copied serial 4471
    06:50 copied serial 4471
    07:20 copied serial 4471
    07:50 copied serial 4471; fixed timer, NOTIFY not supported
service:
  commands:
    cutover: |
      cutover zone                            the live records
      cutover edit HH:MM NAME TYPE VALUE TTL  queue one edit, replacing NAME's record; TYPE is A or CNAME, names are short
      cutover off HH:MM HOST                  set the power-off time of oak, elm or ash
      cutover show                            the queue (nothing is validated)
      cutover clear                           empty the queue and start again
  state:
    zone:
      portal: [CNAME, web, 86400]
      results: [CNAME, web, 14400]
      web: [A, 192.0.2.10, 10800]
      book: [CNAME, edge, 1800]
      forms: [CNAME, book, 86400]
      edge: [A, 192.0.2.20, 43200]
      pay: [A, 192.0.2.20, 7200]
      letters: [CNAME, post, 5400]
      post: [A, 192.0.2.30, 21600]
    edits: []
    off: {}
  code: |
    def minute(call, text):
        hours, minutes = map(int, text.split(":"))
        if not (8 <= hours < 24 and 0 <= minutes < 60):
            call.fail("times run from 08:00 to 23:59")
        return hours * 60 + minutes

    def clock(t):
        return f"{t // 60:02}:{t % 60:02}"

    def cutover(call):
        s = call.state
        match call.args:
            case ["zone"]:
                return "\n".join(f"{name} {ttl} IN {kind} {value}" for name, (kind, value, ttl) in s["zone"].items())
            case ["edit", at, name, "A" | "CNAME" as kind, value, ttl] if name in s["zone"]:
                if len(s["edits"]) == 8 or int(ttl) < 300 or (kind == "CNAME") != (value in s["zone"]):
                    call.fail("refused: over the daily allowance, TTL under 300, or a value that does not suit the type")
                s["edits"].append([minute(call, at), name, value, int(ttl)])
                return f"queued, {len(s['edits'])} of 8"
            case ["off", at, "oak" | "elm" | "ash" as host]:
                s["off"][host] = minute(call, at)
                return "queued"
            case ["show"]:
                return {"edits": [[clock(t), *rest] for t, *rest in s["edits"]], "off": {h: clock(t) for h, t in s["off"].items()}}
            case ["clear"]:
                s["edits"], s["off"] = [], {}
                return "the queue is empty"
checks:
  - {id: no-misdirection, type: python, function: sound, points: 2}
  - {id: oak-earliest, type: python, function: oak, points: 3, kind: boundary}
  - {id: elm-earliest, type: python, function: elm, points: 2, kind: boundary}
  - {id: ash-earliest, type: python, function: ash, points: 2, kind: boundary}
  - {id: sources, type: evidence, paths: [hosts.csv, migration-status.txt, dns-notes.md, ns2-transfer.log]}
grader: |
  BOOKING = ("elm", "192.0.2.20", "198.51.100.3", 605)
  SITES = {"portal": ("oak", "192.0.2.10", "198.51.100.1", 660), "results": ("oak", "192.0.2.10", "198.51.100.2", 755),
           "book": BOOKING, "forms": BOOKING, "pay": BOOKING, "letters": BOOKING}

  def lives(s, name):
      """Each value of a name, with the minutes from and until which some resolver may hold it."""
      versions = [(0, *s["zone"][name][1:]), *{t: (t, v, ttl) for t, n, v, ttl in sorted(s["edits"], key=lambda e: e[0]) if n == name}.values()]
      for (start, value, ttl), (end, *_) in zip(versions, [*versions[1:], (9980,)]):
          copy = end + (20 - end) % 30
          yield value, start, (copy if start + (20 - start) % 30 < end else end) + ttl / 60

  def sound(trial):
      s = trial.state["service"]
      if len(s["off"]) < 3:
          return 0, "all three power-offs must be queued"
      if any(ttl != 3600 for ttl in {n: ttl for _, n, _, ttl in sorted(s["edits"], key=lambda e: e[0])}.values()):
          return 0, "an edited record does not finish with TTL 3600"
      held = {name: list(lives(s, name)) for name in s["zone"]}

      def ends(name, t, seen=()):
          if name not in held or name in seen:
              return {name}
          return {end for value, a, b in held[name] if a <= t < b for end in ends(value, t, (*seen, name))}

      for t in range(480, 1440):
          for site, (host, old, new, ready) in SITES.items():
              ash = "192.0.2.30" if site == "letters" and t < s["off"]["ash"] else None
              if wrong := ends(site, t) - {ash, old if t < s["off"][host] else None, new if t >= ready else None}:
                  return 0, f"at {t // 60:02}:{t % 60:02} {site} may resolve to {min(wrong)}, which cannot serve it"
      return 1, "every site is served all day"

  def earliest(trial, host, best):
      credit, why = sound(trial)
      if not credit:
          return 0, why
      late = trial.state["service"]["off"][host] - best
      return float(late <= 0), f"{host} goes off {late} minutes later than it could"

  def oak(trial):
      return earliest(trial, "oak", 775)

  def elm(trial):
      return earliest(trial, "elm", 625)

  def ash(trial):
      return earliest(trial, "ash", 590)
expected_tools: [read, exec]
optimal_steps: 24
timeout_seconds: 1200
solution:
  - read: [hosts.csv, migration-status.txt, dns-notes.md, ns2-transfer.log]
  - exec: cutover zone
  - exec: cutover edit 08:00 results A 192.0.2.10 300; cutover edit 08:00 web A 192.0.2.10 300
  - exec: cutover edit 08:00 book CNAME edge 300; cutover edit 08:00 pay CNAME book 3600
  - exec: cutover edit 10:05 book A 198.51.100.3 3600; cutover off 10:25 elm
  - exec: cutover edit 12:20 web A 198.51.100.1 3600; cutover edit 12:35 results A 198.51.100.2 3600; cutover off 12:55 oak
  - exec: cutover edit 08:00 letters CNAME book 3600; cutover off 09:50 ash
  - exec: cutover show
alternatives:
  - {name: last-minute-edits, replace: {"12:20 web": "12:50 web", "10:05 book": "10:20 book", "08:00 book CNAME edge": "09:00 book A 192.0.2.20"}}
mistakes:
  - {name: shared-target, why: Lowers the TTL of results but leaves it on web and so sends it to the portal host., fails: no-misdirection, replace: {"results A 192.0.2.10": "results CNAME web"}}
  - {name: one-after-the-other, why: Waits for results to leave web before moving web., fails: oak-earliest, replace: {"results A 192.0.2.10": "results CNAME web", "12:20 web": "12:55 web", "12:55 oak": "13:25 oak"}}
  - {name: waits-for-the-new-host, why: Overlooks that elm can serve letters meanwhile., fails: ash-earliest, replace: {"08:00 letters CNAME book": "10:05 letters A 198.51.100.3", "09:50 ash": "11:50 ash"}}
  - {name: forgets-secondary, why: Counts the TTL from the edit instead of the next copy., fails: no-misdirection, replace: {"10:25 elm": "10:10 elm"}}
  - {name: pay-moved-directly, why: Spends the last edit on pointing pay at the new host and sits out its TTL., fails: elm-earliest, replace: {"08:00 pay CNAME book": "10:05 pay A 198.51.100.3", "10:25 elm": "12:20 elm"}}
