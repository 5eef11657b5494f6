format: 1
id: helpdesk-dashboards
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Explain why two dashboards count solved tickets differently
track: workspace
dimension: synthesis
difficulty: hard
rationale: >
  The settings must be fitted to the daily figures, and the handover is only a recollection. The wallboard is live and fits
  one combination. The board pack fits none while the whole export is used, because each of its days was computed at 06:00 the next
  morning on its own clock: "last solve" and "current queue" then meant last and current so far. Fitted that way, one combination
  explains 1 to 16 June and another, which drops the bot's solves, 17 to 30 June. A search of all 300 combinations, and of every
  change of one setting on any day, leaves only these. A rebuild sees later reopenings and moves, so it differs from the stored
  figures even after the 17th.
prompt: |
  The wallboard and the board pack show different numbers of solved tickets for June 2027, and I have to explain it on Thursday.
  The person who set them up has left and we cannot open the settings pages. Use `desk` to work out how each is really configured,
  and what the board pack's June total would be if we rebuilt it now, on the export as it stands, with the settings it has now.
files:
  vendor-help.md: |
    # The "Solved per day" widget
    The widget works on the events that exist when it is computed, in this order.

    1. `count` picks each ticket's solve events: `every` one, its `first` ever, or its `last` one (even if it was reopened since).
    2. `bots`: with `exclude`, picked events whose actor is the bot are dropped. No other solve takes their place.
    3. `hidden_queue`: picked events in this queue are dropped (billing, tech, sales, internal, or none).
       `queue_basis` says which queue is meant: the ticket's queue `at_solve`, or its `current` one.
    4. `utc_offset` (-5, 0, 1, 2 or 8 hours, with no daylight saving) sets the widget's clock, and so the day of each event.

    A live widget computes every day afresh when it is viewed. An archived widget computes each day once, at 06:00 the next
    morning on its clock, with the settings of that moment, and stores the figure. Rebuilding computes all days afresh.
  handover.txt: |
    From memory, sorry, I am writing this on the train.
    Wallboard: I think it counts every solve, on Berlin time, without the internal queue.
    Board pack: each ticket once, head office time, ditto. Finance asked me for a tweak at some point.
    Both read the same event table, and nothing is ever deleted from it.
  admin-trail.txt: |
    Widget history (your plan shows neither dates nor values)
    wallboard   mode live       created in March; never edited
    board-pack  mode archived   created in March; edited once, in June (1 setting); never rebuilt
service:
  commands:
    desk: |
      desk events              the complete event table as CSV, times in UTC (about 3,000 rows);
                               queue is the ticket's queue after the event
      desk widget NAME         daily figures for June; NAME is wallboard or board-pack
  state: {}
  code: |
    import hashlib
    from datetime import datetime, timedelta

    QUEUES = ["billing", "tech", "sales", "internal"]

    def tickets():  # minutes from 1 June 00:00 UTC
        for t in range(900):
            r = hashlib.sha512(f"ticket {t}".encode()).digest()
            at, queue = -5000 + t * 56 + r[0], QUEUES[r[1] % 4]
            events = [(at, "opened", "customer", queue)]
            for k in range(3):
                a, b, c, d, e, f = r[2 + 6 * k:8 + 6 * k]
                at += 15 + a * 3
                events.append((at, "solved", "bot" if b % 5 == 0 else "agent", queue))
                if c % 4 == 0:
                    at, queue = at + 10 + d * 9, QUEUES[(QUEUES.index(queue) + 1 + d % 3) % 4]
                    events.append((at, "moved", "agent", queue))
                if e % 3 or k == 2:
                    break
                at += 10 + f * 11
                events.append((at, "reopened", "customer", queue))
            yield f"T{7000 + t}", events

    def figures(data, count, bots, hidden, basis, offset, archived):
        days = [0] * 30
        for _, events in data:
            for event in events:
                day = (event[0] + offset * 60) // 1440
                if event[1] != "solved" or not 0 <= day < 30:
                    continue
                known = [e for e in events if not archived or e[0] < (day + 1) * 1440 + 360 - offset * 60]
                solves = [e for e in known if e[1] == "solved"]
                picked = count == "every" or event == solves[0 if count == "first" else -1]
                queue = (event if basis == "at_solve" else known[-1])[3]
                days[day] += picked and queue != hidden and (bots == "include" or event[2] != "bot")
        return days

    def desk(call):
        data = list(tickets())
        match call.args:
            case ["events"]:
                rows = sorted((e[0], t, *e[1:]) for t, events in data for e in events)
                start = datetime(2027, 6, 1, 0, 0, 30)
                return "\n".join(["time,ticket,event,actor,queue", *(",".join([(start + timedelta(minutes=r[0])).isoformat(), *r[1:]]) for r in rows)])
            case ["widget", "wallboard"]:
                days = figures(data, "first", "include", "internal", "at_solve", 1, False)
            case ["widget", "board-pack"]:
                days = figures(data, "last", "include", "sales", "current", -5, True)[:16] + figures(data, "last", "exclude", "sales", "current", -5, True)[16:]
            case _:
                return None
        return "\n".join(f"2027-06-{d:02},{n}" for d, n in enumerate(days, 1))
output:
  path: explanation.json
  schema:
    type: object
    required: [wallboard, board_pack_now, edited_setting, first_day_with_edit, rebuilt_june_total]
    properties:
      wallboard: &settings
        type: object
        required: [count, bots, hidden_queue, queue_basis, utc_offset]
        additionalProperties: false
        properties:
          count: {enum: [every, first, last]}
          bots: {enum: [include, exclude]}
          hidden_queue: {enum: [none, billing, tech, sales, internal]}
          queue_basis: {enum: [at_solve, current]}
          utc_offset: {type: integer}
      board_pack_now: *settings
      edited_setting: {enum: [count, bots, hidden_queue, queue_basis, utc_offset]}
      first_day_with_edit: {type: string, description: "The first day (YYYY-MM-DD) whose stored figure reflects the edit."}
      rebuilt_june_total: {type: integer}
checks:
  - {id: wallboard, type: field, field: wallboard, equals: {count: first, bots: include, hidden_queue: internal, queue_basis: at_solve, utc_offset: 1}, points: 1}
  - {id: board-pack, type: field, field: board_pack_now, equals: {count: last, bots: exclude, hidden_queue: sales, queue_basis: current, utc_offset: -5}, points: 2.5}
  - {id: edit, type: field, field: edited_setting, equals: bots}
  - {id: day, type: field, field: first_day_with_edit, equals: 2027-06-17, points: 2}
  - {id: rebuilt, type: field, field: rebuilt_june_total, equals: 448, points: 2.5}
  - {id: sources, type: evidence, paths: [vendor-help.md]}
expected_tools: [read, exec]
optimal_steps: 14
timeout_seconds: 1200
solution:
  - read: [vendor-help.md, handover.txt, admin-trail.txt]
  - exec: desk events > events.csv; desk widget wallboard > wall.csv; desk widget board-pack > pack.csv
  - write:
      path: fit.py
      content: |
        import csv, itertools, json
        from datetime import datetime
        OPTIONS = dict(count=["every", "first", "last"], bots=["include", "exclude"], hidden_queue=["none", "billing", "tech", "sales", "internal"],
                       queue_basis=["at_solve", "current"], utc_offset=[-5, 0, 1, 2, 8])
        tickets = {}
        for r in csv.DictReader(open("events.csv")):
            r["hour"] = (datetime.fromisoformat(r["time"]) - datetime(2027, 6, 1)).total_seconds() / 3600
            tickets.setdefault(r["ticket"], []).append(r)
        def facts(offset, stored):
            for events in tickets.values():
                for e in events:
                    day = int((e["hour"] + offset) // 24)
                    if e["event"] == "solved" and 0 <= day < 30:
                        seen = [x for x in events if not stored or x["hour"] + offset < day * 24 + 30]
                        solves = [x for x in seen if x["event"] == "solved"]
                        yield day, e["actor"], dict(every=True, first=e is solves[0], last=e is solves[-1], at_solve=e["queue"], current=seen[-1]["queue"])
        def table(stored):
            rows, out = {o: list(facts(o, stored)) for o in OPTIONS["utc_offset"]}, {}
            for c in itertools.product(*OPTIONS.values()):
                out[c] = [0] * 30
                for day, actor, f in rows[c[4]]:
                    out[c][day] += f[c[0]] and f[c[3]] != c[2] and (c[1] == "include" or actor != "bot")
            return out
        live, kept = table(False), table(True)
        wall, pack = ([int(r[1]) for r in csv.reader(open(p))] for p in ("wall.csv", "pack.csv"))
        [w] = [c for c in live if live[c] == wall]
        [(old, new, d)] = [(a, b, d) for d in range(30) for a in kept if kept[a][:d] == pack[:d] for b in kept if kept[b][d:] == pack[d:]]
        [edited] = [k for k, a, b in zip(OPTIONS, old, new) if a != b]
        json.dump(dict(wallboard=dict(zip(OPTIONS, w)), board_pack_now=dict(zip(OPTIONS, new)), edited_setting=edited,
                       first_day_with_edit=f"2027-06-{d + 1:02}", rebuilt_june_total=sum(live[new])), open("explanation.json", "w"))
  - exec: python3 fit.py
alternatives:
  - {name: indented, replace: {'open("explanation.json", "w"))': 'open("explanation.json", "w"), indent=2, sort_keys=True)'}}
mistakes:
  - {name: rebuild-as-stored, why: Forgets that a rebuild sees later events., fails: rebuilt, replace: {"sum(live[new])": "sum(kept[new])"}}
  - {name: original-settings, why: Reports the combination that fits most days., fails: board-pack, replace: {"zip(OPTIONS, new))": "zip(OPTIONS, old))"}}
