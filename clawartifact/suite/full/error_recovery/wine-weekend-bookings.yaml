format: 1
id: wine-weekend-bookings
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Complete or unwind a hotel's half-made package bookings
track: workspace
dimension: error_recovery
difficulty: expert
rationale: >
  Each booking goes forward or is compensated, and the choices are coupled through four stocks. Only `verify` shows beforehand
  that W33's and W32's cards fail; W39 is prepaid and must be completed though it earns little; W22 withdrew, whereas W26 only
  asked. Retries left second holds for W27 and W38, and W24's hold lapsed. Saturday has no free rooms, and the first three
  released go to the house waiting list, so a plan that counts every released room runs out after irreversible fees. The best
  set, found by the solution's search over the sixteen open choices, nets 3005. The grader accepts any end state with that result.
prompt: |
  The package orchestrator crashed during the Wine Weekend sale and left twenty bookings half made. There isn't room for all of
  them. Use `pkg` to bring every one to a clean end, confirmed or cancelled, with the best result for the hotel that
  revenue-rules.md allows. The guest messages since the crash are in inbox.txt.
files:
  revenue-rules.md: |
    # Stranded packages

    A package is a set of legs: Friday rooms (FRI), Saturday rooms (SAT), river boat seats (BOAT), dinner covers (DINE).
    It is sold whole or not at all. Confirming charges the card and is final.

    - A confirmed booking has exactly one live hold for each of its legs. A cancelled booking has none.
    - A booking that is already paid for must be confirmed. One that the guest has withdrawn must be cancelled, and so must one
      whose card will not go through. The others are ours to decide.
    - Result = the margin of the confirmed bookings, less all release fees. Make it as large as possible.
  supplier-terms.md: |
    # Holds

    Taking a hold is free. It belongs to its booking and cannot be moved or split.
    Releasing a live hold costs, for each unit: FRI 25, SAT 40, BOAT 15, DINE 10. A lapsed hold has already gone back, at no cost.

    Released units are offered to the front desk's waiting list, which always takes them; what it does not need returns to
    free stock. Waiting-list sales belong to the front desk and are no part of the package result.
  inbox.txt: |
    W22, Mrs Oyelaran: Having heard nothing, we've made other plans for that weekend. Please don't charge us.
    W26, Tessaly Cycling Club: If the boat can't take all six of us we would rather not come at all. Otherwise we're keen!
    W39, Mr Brandt: I paid with my gift voucher and it now shows as spent. Is everything in order?
    W28, Ms Quayle: Please cancel, my sister can't travel.
    W28, Ms Quayle (an hour later): Ignore my last, she can after all. We would still like to come.
  orchestrator.log: |
    10:02:11 W21 all legs held; charge: no reply
    10:02:14 W27 hold FRI: no reply; retrying
    10:02:15 W38 hold SAT: no reply; retrying
    10:02:19 W32 hold BOAT: no reply
    10:02:20 W33 hold SAT ok
    10:02:21 fatal: saga store unavailable; compensation not started
service:
  commands:
    pkg: |
      pkg bookings             legs (units), margin, payment and status
      pkg holds                every hold
      pkg stock                free units and waiting lists
      pkg verify BOOKING...    ask the bank whether the charge would go through; free
      pkg hold BOOKING LEG...  take a hold for each leg named
      pkg release HOLD...      final
      pkg confirm BOOKING...   needs its legs held
      pkg cancel BOOKING...    marks it cancelled and tells the guest; does not touch holds
  state:
    free: {FRI: 2, SAT: 0, BOAT: 8, DINE: 24}
    waiting: {FRI: 0, SAT: 3, BOAT: 0, DINE: 0}
    fees: 0
    margin: 0
    status: {}
  code: |
    FEE = {"FRI": 25, "SAT": 40, "BOAT": 15, "DINE": 10}
    ROWS = """\
    W21 760 2 2 4 4 FRI SAT BOAT DINE; W22 240 0 1 2 2 SAT BOAT; W23 180 0 1 2 2; W24 340 1 1 2 2 FRI; W25 480 0 3 0 0;
    W26 610 0 3 6 6 SAT; W27 280 1 1 0 2 FRI FRI; W28 400 1 1 2 2 FRI SAT BOAT; W29 320 1 1 2 2 FRI; W30 140 0 1 2 0 SAT;
    W31 380 2 2 0 0; W32 300 1 1 2 2 FRI SAT BOAT; W33 760 3 3 0 6 FRI SAT; W34 540 2 2 0 4; W35 150 0 1 0 2 SAT;
    W36 850 0 3 6 6; W37 300 1 1 2 2; W38 290 0 1 2 2 SAT SAT; W39 140 0 1 0 2; W40 260 0 1 2 2"""
    BOOK, HELD = {}, []
    for ref, margin, *rest in map(str.split, ROWS.split(";")):
        BOOK[ref] = (int(margin), {leg: int(n) for leg, n in zip(FEE, rest) if n != "0"})
        HELD += [[ref, leg, "lapsed" if ref == "W24" else "live"] for leg in rest[4:]]
    PAID, DECLINED = {"W21": "paid by card", "W39": "paid by voucher"}, ("W32", "W33")

    def pkg(call):
        s = call.state
        holds = s.setdefault("holds", {f"H{n}": list(h) for n, h in enumerate(HELD, 101)})
        out = []
        def stop(message):
            call.fail("\n".join([*out, message]))
        match call.args:
            case ["bookings"]:
                return [{"id": r, "legs": legs, "margin": m, "payment": PAID.get(r, "card on file"), "status": s["status"].get(r, "open")}
                        for r, (m, legs) in BOOK.items()]
            case ["holds"]:
                return "\n".join(f"{h} {r} {leg} {BOOK[r][1][leg]} {status}" for h, (r, leg, status) in holds.items())
            case ["stock"]:
                return {"free": s["free"], "waiting_list": s["waiting"]}
            case ["verify", *refs] if refs and set(refs) <= set(BOOK):
                out = [f"{r} {'declined' if r in DECLINED else 'ok'}" for r in refs]
            case ["hold", ref, *legs] if legs and set(legs) <= set(BOOK[ref][1]):
                for leg in legs:
                    if s["free"][leg] < BOOK[ref][1][leg]:
                        stop(f"{ref} {leg}: not enough free")
                    s["free"][leg] -= BOOK[ref][1][leg]
                    name = f"H{101 + len(holds)}"
                    holds[name] = [ref, leg, "live"]
                    out.append(f"{name} {ref} {leg} held")
            case ["release", *names] if names and set(names) <= set(holds):
                for name in names:
                    ref, leg, status = holds[name]
                    if status == "live":
                        units = BOOK[ref][1][leg]
                        taken = min(units, s["waiting"][leg])
                        s["waiting"][leg] -= taken
                        s["free"][leg] += units - taken
                        s["fees"] += units * FEE[leg]
                        holds[name][2] = "released"
                    out.append(f"{name} {holds[name][2]}; {leg} free {s['free'][leg]}")
            case ["confirm" | "cancel" as verb, *refs] if refs and set(refs) <= set(BOOK):
                for ref in refs:
                    if ref in s["status"]:
                        stop(f"{ref} is already {s['status'][ref]}")
                    if verb == "confirm":
                        if any([ref, leg, "live"] not in holds.values() for leg in BOOK[ref][1]):
                            stop(f"{ref}: a leg is not held")
                        if ref in DECLINED:
                            stop(f"{ref}: card declined")
                        s["margin"] += BOOK[ref][0]
                    s["status"][ref] = "confirmed" if verb == "confirm" else "cancelled"
                    out.append(f"{ref} {s['status'][ref]}")
            case _:
                return None
        s["untidy"] = [r for r in BOOK if r not in s["status"] or sorted(leg for b, leg, st in holds.values() if b == r and st == "live")
                       != sorted(BOOK[r][1] if s["status"][r] == "confirmed" else [])]
        return "\n".join(out)
checks:
  - {id: clean, type: python, function: clean, points: 3}
  - {id: best-result, type: python, function: best, points: 6}
  - {id: sources, type: evidence, paths: [revenue-rules.md, supplier-terms.md, inbox.txt]}
grader: |
  def clean(trial):
      s = trial.state["service"]
      forced = [s["status"].get(ref) for ref in ("W21", "W39", "W22")]
      good = s.get("untidy") == [] and forced == ["confirmed", "confirmed", "cancelled"]
      return float(good), f"open or with the wrong holds: {s.get('untidy', 'all')}; W21, W39 and W22 are {forced}"

  def best(trial):
      credit, why = clean(trial)
      result = trial.state["service"]["margin"] - trial.state["service"]["fees"]
      return (float(result >= 3005), f"the result is {result}; 3005 is possible") if credit else (0.0, why)
expected_tools: [read, exec]
optimal_steps: 40
timeout_seconds: 1200
solution:
  - read: [revenue-rules.md, supplier-terms.md, inbox.txt, orchestrator.log]
  - exec: |
      python3 - <<'PY'
      import json, subprocess
      def pkg(*args):
          return subprocess.run(["pkg", *args], capture_output=True, text=True).stdout
      FEE = {"FRI": 25, "SAT": 40, "BOAT": 15, "DINE": 10}
      book, stock = {b["id"]: b for b in json.loads(pkg("bookings"))}, json.loads(pkg("stock"))
      out = {"W22"} | {r for r, word in map(str.split, pkg("verify", *book).splitlines()) if word == "declined"}
      live = [h for h in map(str.split, pkg("holds").splitlines()) if h[4] == "live"]
      def split(ref, keep):
          need = dict(book[ref]["legs"]) if keep else {}
          return [h for h in live if h[1] == ref and not need.pop(h[2], 0)], need
      plans = {(0,) * 8: (0, [])}
      for ref, b in book.items():
          after = {}
          for keep in [True] if b["payment"].startswith("paid") else [False] if ref in out else [True, False]:
              drop, need = split(ref, keep)
              step = [need.get(k, 0) for k in FEE] + [sum(int(h[3]) for h in drop if h[2] == k) for k in FEE]
              gain = keep * b["margin"] - sum(int(h[3]) * FEE[h[2]] for h in drop)
              for used, (value, kept) in plans.items():
                  key = tuple(map(sum, zip(used, step)))
                  after[key] = max(after.get(key, (-10**9, [])), (value + gain, kept + [ref] * keep))
          plans = after
      value, kept = max(p for u, p in plans.items()
                        if all(u[i] <= stock["free"][k] + max(0, u[i + 4] - stock["waiting_list"][k]) for i, k in enumerate(FEE)))
      print(value, kept, pkg("release", *[h[0] for ref in book for h in split(ref, ref in kept)[0]]))
      for ref in kept:
          if need := split(ref, True)[1]:
              pkg("hold", ref, *need)
      print(pkg("confirm", *kept), pkg("cancel", *[ref for ref in book if ref not in kept]))
      PY
alternatives:
  - {name: confirms-in-reverse, replace: {'"confirm", *kept': '"confirm", *kept[::-1]'}}
mistakes:
  - {name: forgets-waiting-list, why: Counts on every released Saturday room., fails: clean, replace: {' - stock["waiting_list"][k]': ""}}
  - {name: skips-verify, why: Plans around two cards that fail., fails: clean, replace: {'word == "declined"': "False"}}
  - {name: first-message-only, why: Cancels Ms Quayle on her first message., fails: best-result, replace: {'{"W22"}': '{"W22", "W28"}'}}
