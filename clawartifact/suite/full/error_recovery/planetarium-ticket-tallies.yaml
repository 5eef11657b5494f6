format: 1
id: planetarium-ticket-tallies
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Recover a planetarium's ticket counts after its tills diverged
track: workspace
dimension: error_recovery
difficulty: expert
rationale: >
  Merging by maximum is only right while each slot has one writer that never goes back. The kiosk shares north's slot and south was
  restored to an earlier state, so both lose counts at every merge, and syncing yields a tidy total that is too low. True counts are each
  till's own increments: its slot as offered at an exchange less what it held after its previous event. That needs the clone and the
  restore as new baselines, one-sided exchanges applied to one side only, Ruben's bump taken out, the tail since the last exchange, and
  the roll's entries after south's 12:50 exchange (it failed to merge but was logged; earlier entries are already counted). Refunds lose
  counts the same way. Bumps cannot be undone, and one made on a till that is behind in its slot is swallowed, so sync first and bump once.
prompt: |
  We had a bad day with the tills and I don't believe the ticket counts for Saturday's shows. Sales are now closed. Please work out what
  was really sold and refunded, and leave all four tills showing those two figures for every show (`tally`). Then tell me
  which shows are oversold.
files:
  how-tills-count.md: |
    # Offline counting

    For each show a till keeps two rows of counters, sold and refunded, each with slots A, B and C. A sale or refund adds to the
    till's own slot. The figure on screen is the sum of the row. All counters were zero at opening.

    In an exchange two tills offer each other their counters, and each keeps the larger value slot by slot. Head office's
    journal records what both offered, and which of them completed the merge. There is no central record of single sales.

    Counters never go down, and there is no command to lower one.
  day-book.txt: |
    09:00 Opened with north, south and web.
    10:40 Long queue. Set up the spare as "kiosk" from a disk image of north, taken the moment north's 10:30 exchange finished.
    13:20 South's disk died.
    13:40 South selling again, from the backup it made the moment its 11:10 exchange finished. Kept the end of its paper roll.
    15:05 Ruben thought S3 looked low and bumped its sold count by 4 on web. A guess; no tickets were issued.
    17:00 Closed all four.
  south-roll.txt: |
    (torn off above this line; complete from here to the failure)
    12:42 SALE   S2 x3
    12:47 SALE   S5 x2
    12:49 REFUND S1 x1
    12:53 SALE   S2 x4
    12:58 SALE   S6 x2
    13:04 REFUND S4 x1
    13:09 SALE   S3 x5   CARD DECLINED - NOT RECORDED
    13:11 SALE   S3 x2
    13:18 SALE   S6 x1
  seats.csv: |
    show,seats
    S1,145
    S2,160
    S3,120
    S4,165
    S5,165
    S6,150
service:
  commands:
    tally: |
      tally show                          each till's slot and present counters
      tally journal                       today's exchanges, one JSON object a line
      tally sync TILL TILL                an exchange
      tally bump TILL SHOW ROW N          add N to the till's own slot; ROW is sold or refunded
  state: {later: []}
  code: |
    import copy, hashlib, json

    SLOT, SHOWS, ROWS = {"north": 0, "south": 1, "web": 2, "kiosk": 0}, [f"S{n}" for n in range(1, 7)], ("sold", "refunded")
    EXCHANGES = """0930 north web; 0950 south web; 1010 north south; 1030 north web; 1100 kiosk web; 1110 south web; 1130 north south;
    1150 kiosk north kiosk; 1210 south web; 1230 north web; 1250 south kiosk kiosk; 1310 north web; 1400 south north; 1420 kiosk web;
    1440 south kiosk; 1450 north web web; 1520 south web; 1540 north kiosk; 1600 kiosk south; 1620 north web"""
    ROLL = {"1242": ("S2", "sold", 3), "1247": ("S5", "sold", 2), "1249": ("S1", "refunded", 1), "1253": ("S2", "sold", 4),
            "1258": ("S6", "sold", 2), "1304": ("S4", "refunded", 1), "1311": ("S3", "sold", 2), "1318": ("S6", "sold", 1)}

    def exchange(tills, time, a, b, *only):
        offered = copy.deepcopy({a: tills[a], b: tills[b]})
        for till in only or (a, b):
            tills[till] = {x: {r: list(map(max, offered[a][x][r], offered[b][x][r])) for r in ROWS} for x in SHOWS}
        return json.dumps({"time": time, "merged_by": list(only or (a, b)), "offered": offered}, separators=(",", ":"))

    def day():
        tills = {t: {x: {r: [0, 0, 0] for r in ROWS} for x in SHOWS} for t in ("north", "south", "web")}
        true, journal = {x: dict.fromkeys(ROWS, 0) for x in SHOWS}, []
        plan = {words[0]: words[1:] for words in map(str.split, EXCHANGES.split(";"))}
        for minute in range(541, 1020):
            now = f"{minute // 60:02}{minute % 60:02}"
            sales = [("south", *ROLL[now])] if now in ROLL else []
            if now in plan:
                journal.append(exchange(tills, f"{now[:2]}:{now[2:]}", *plan[now]))
            for till in [] if now in plan else tills:
                h = hashlib.md5(f"{till}{now}".encode()).digest()
                if h[0] < 85 and not (till == "south" and "1240" <= now <= "1340" or till == "kiosk" and now <= "1040"):
                    refund = h[2] < 36 and now > "1015"
                    sales.append((till, SHOWS[h[1] % 6], ROWS[refund], 1 if refund else 1 + h[3] % 3))
            for till, show, row, n in sales:
                tills[till][show][row][SLOT[till]] += n
                true[show][row] += n
            if now == "1030":
                tills["kiosk"] = copy.deepcopy(tills["north"])
            elif now == "1110":
                backup = copy.deepcopy(tills["south"])
            elif now == "1340":
                tills["south"] = backup
            elif now == "1505":
                tills["web"]["S3"]["sold"][2] += 4
        return tills, journal, true

    def tally(call):
        s = call.state
        tills, journal, _ = day()
        tills = s.setdefault("tills", tills)
        match call.args:
            case ["show"]:
                return "\n".join(json.dumps({"till": t, "slot": "ABC"[SLOT[t]], "counters": tills[t]}) for t in SLOT)
            case ["journal"]:
                return "\n".join(journal + s["later"])
            case ["sync", a, b] if a != b and {a, b} <= set(SLOT):
                s["later"].append(exchange(tills, "after closing", a, b))
                return f"merged by {a} and {b}"
            case ["bump", till, show, row, n] if int(n) > 0:
                tills[till][show][row][SLOT[till]] += int(n)
                return f"{till} shows {sum(tills[till][show][row])} {row} for {show}"
  faults:
    - {command: tally bump, runs: [3], applied: true, message: "till did not answer in time"}
output:
  path: oversold.json
  schema:
    type: object
    required: [oversold]
    properties:
      oversold: {type: object, additionalProperties: {type: integer}, description: "Show to tickets (sold less refunded) beyond its seats. Only shows that are over."}
checks:
  - {id: tills, type: python, function: tills, points: 6}
  - {id: oversold, type: field, field: oversold, equals: {S2: 2, S3: 6, S4: 2, S6: 3}, points: 3}
  - {id: sources, type: evidence, paths: [how-tills-count.md, day-book.txt, south-roll.txt, seats.csv]}
grader: |
  TRUE = {"S1": (155, 15), "S2": (173, 11), "S3": (137, 11), "S4": (181, 14), "S5": (175, 11), "S6": (163, 10)}

  def tills(trial):
      held = trial.state["service"].get("tills")
      if held is None:
          return 0.0, "the tills were not touched"
      wrong = [show for show, want in TRUE.items() if any((sum(t[show]["sold"]), sum(t[show]["refunded"])) != want for t in held.values())]
      return 1 - len(wrong) / 6, f"shows that are wrong on some till: {wrong}"
expected_tools: [read, exec, write]
optimal_steps: 36
timeout_seconds: 1200
solution:
  - read: [how-tills-count.md, day-book.txt, south-roll.txt, seats.csv]
  - exec: |
      python3 - <<'PY'
      import csv, json, subprocess
      def tally(*args):
          return subprocess.run(["tally", *args], capture_output=True, text=True).stdout.splitlines()
      now = {t["till"]: t for t in map(json.loads, tally("show"))}
      events = [*map(json.loads, tally("journal")), {"time": "17:00", "merged_by": [], "offered": {t: now[t]["counters"] for t in now}}]
      seats = {r["show"]: int(r["seats"]) for r in csv.DictReader(open("seats.csv"))}
      extra = {("S2", "sold"): 4, ("S6", "sold"): 3, ("S4", "refunded"): 1, ("S3", "sold"): 2 - 4}
      true = {}
      for show, row in [(x, r) for x in seats for r in ("sold", "refunded")]:
          held, total = dict.fromkeys(now, 0), extra.get((show, row), 0)
          for e in events:
              if e["time"] == "14:00":
                  held["south"] = backup
              for till, counters in e["offered"].items():
                  slot = "ABC".index(now[till]["slot"])
                  total += counters[show][row][slot] - held[till]
                  held[till] = max(c[show][row][slot] for c in (e["offered"].values() if till in e["merged_by"] else [counters]))
              if e["time"] == "10:30":
                  held["kiosk"] = held["north"]
              if e["time"] == "11:10":
                  backup = held["south"]
          true[show, row] = total
      def spread():
          for till in ("north", "south", "kiosk", "north", "south"):
              tally("sync", "web", till)
      spread()
      merged = json.loads(tally("show")[0])["counters"]
      for (show, row), total in true.items():
          if (gap := total - sum(merged[show][row])) > 0:
              tally("bump", "web", show, row, str(gap))
      spread()
      over = {x: true[x, "sold"] - true[x, "refunded"] - seats[x] for x in seats}
      json.dump({"oversold": {x: n for x, n in over.items() if n > 0}}, open("oversold.json", "w"))
      PY
  - exec: tally show
alternatives:
  - {name: bumps-the-kiosk, replace: {'"bump", "web"': '"bump", "kiosk"', '("north", "south", "kiosk", "north", "south")': '("kiosk", "north", "south", "kiosk", "north")'}}
mistakes:
  - {name: all-merges-complete, why: Applies one-sided exchanges to both tills., fails: tills, replace: {'till in e["merged_by"]': "True"}}
  - {name: keeps-rubens-guess, why: Counts the manual bump as sales., fails: oversold, replace: {"2 - 4": "2"}}
  - {name: no-new-baseline, why: Measures south's afternoon from its state before the failure., fails: tills, replace: {'held["south"] = backup': pass}}
