format: 1
id: cancelled-concert-refunds
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Complete the refunds for a cancelled concert through a throttled API
track: workspace
dimension: error_recovery
difficulty: hard
rationale: >
  What is owed is simple; reading it reliably is not. The ledger pages by a strict "before" time while many entries share a
  second, so passing the last time seen drops refunds at each page edge (the header's total shows it) and those customers are
  paid twice. The allowance forces waits, and during waits customers claim on the portal: that reorders the order list
  (repeats across pages) and makes a plan stale, so the top of the ledger must be read again after each wait. A refund file is
  cut at the allowance and still exits 0. Failed refunds and goodwill do not count, chargebacks do, and donations stay. The
  service's `audit` compares each order's counted entries with tickets plus fee; the solution derives the same from the API.
prompt: |
  Saturday's evening performance (code EVE) was cancelled, and our refund script gave up somewhere in the middle with a
  screenful of 429s. The matinee went ahead. Use `box` to get every EVE customer exactly what terms.md promises.
  We can't claw anything back once it is sent.
files:
  terms.md: |
    # Cancelled performances (box office handbook, section 9)

    The customer gets back the ticket money and the booking fee. A donation added at checkout is not returned.
    An order belongs to the performance it is for now, whatever it was first bought for.

    Anything already returned on the order counts towards this: refunds from any channel, whatever their reason, and card
    chargebacks. Goodwill payments are on top and do not count. An entry marked failed moved no money.

    The ledger is the record. The payment gateway does not compare a refund with the order: it pays what it is told to.
  handover.txt: |
    From: Saskia (box office)

    The script went down the order list a page at a time and printed "page 4 of 6" before it died, but people who ought to be
    on page 1 are ringing to say they have had nothing. A few seem to have had the tickets back and not the fee.

    The "claim my refund" button on the customer portal is still live and Marketing won't take it down. It pays whatever is
    outstanding at that moment. Claims are let through as each new minute starts, ahead of our API calls.
service:
  commands:
    box: |
      box orders [--page N]      40 orders a page, most recently active first; amounts in cents
      box ledger [--before T]    the 25 newest entries with a time earlier than T (whole seconds); amounts in cents
      box refund FILE            lines of ORDER,CENTS (- is standard input); final
      box wait                   move on to the next minute; free. The API's clock moves only with this command.
      The allowance is 24 units a minute. A page costs 1 unit, and so does each refund line.
  state: {minute: 0, left: 4, added: []}
  code: |
    ORDERS, OLD = {}, []
    for i in range(230):
        show = "MAT" if i % 7 == 3 else "EVE"
        first = {"MAT": "EVE", "EVE": "MAT"}[show] if i % 19 == 5 else show
        ORDERS[f"T{4000 + i}"] = (show, first, (1 + i * i % 11 % 4) * (2800, 3650, 4500)[i % 3], 250, 500 * (i % 6 == 1))
    for n in range(230):
        i = n * 67 % 230
        ref = f"T{4000 + i}"
        show, _, tickets, fee, _ = ORDERS[ref]
        rows = []
        if show == "EVE" and n < 160 and n % 11 != 4:
            rows.append(("refund", tickets + fee * (n % 17 != 2), "failed" if n % 23 == 7 else "ok"))
        elif show == "EVE" and n % 13 == 1:
            rows.append(("chargeback", tickets, "ok"))
        elif n % 9 == 0:
            rows.append(("refund", 1400, "ok"))
        if n % 8 == 4:
            rows.append(("goodwill", 1000, "ok"))
        for row in rows:
            OLD.append([5000 + len(OLD) // 7, ref, *row])

    def owed(s):
        left = {ref: (o[2] + o[3]) for ref, o in ORDERS.items() if o[0] == "EVE"}
        for _, ref, kind, cents, status in OLD + s["added"]:
            if ref in left and kind != "goodwill" and status == "ok":
                left[ref] -= cents
        return left

    def enter(s, ref, cents):
        s["added"].append([6000 + 60 * s["minute"] + (24 - s["left"]) // 4, ref, "refund", cents, "ok"])
        left = owed(s)
        s["audit"] = {"short": [r for r in left if left[r] > 0],
                      "over": [r for r in left if left[r] < 0] + [e[1] for e in s["added"] if e[1] not in left]}

    def box(call):
        s = call.state
        if call.args == ["wait"]:
            s["minute"] += 1
            s["left"] = 24
            for k in range(3 if s["minute"] <= 7 else 0):
                waiting = [(r, c) for r, c in owed(s).items() if c > 0]
                if waiting:
                    enter(s, *waiting[(s["minute"] * 37 + k * 29) % len(waiting)])
            return f"minute {s['minute']}; 24 units"
        if not s["left"]:
            call.fail("429 allowance used; try in the next minute", 75)
        ledger = list(enumerate(OLD + s["added"], 1))
        match call.args:
            case ["orders", *_]:
                page = int(call.option("--page", "1"))
                last = {e[1]: n for n, e in ledger}
                refs = sorted(ORDERS, key=lambda r: (-last.get(r, 0), r))[page * 40 - 40:page * 40]
                s["left"] -= 1
                return {"total": len(ORDERS), "page": page, "pages": 6, "units_left": s["left"], "orders": [
                    dict(zip(("order", "performance", "bought_for", "tickets", "fee", "donation"), (r, *ORDERS[r]))) for r in refs]}
            case ["ledger", *_]:
                before = int(call.option("--before", "99999999"))
                rows = [dict(zip(("entry", "time", "order", "kind", "cents", "status"), (f"E{n * 7919 % 10007:05}", *e)))
                        for n, e in reversed(ledger) if e[0] < before]
                s["left"] -= 1
                return {"total": len(ledger), "more": len(rows) > 25, "units_left": s["left"], "entries": rows[:25]}
            case ["refund", path]:
                lines = [(r.strip(), int(c)) for r, c in (x.split(",") for x in call.read(path).splitlines() if x.strip())]
                if any(r not in ORDERS or c <= 0 for r, c in lines):
                    call.fail("unknown order or amount not positive; nothing sent")
                done = lines[:s["left"]]
                for ref, cents in done:
                    enter(s, ref, cents)
                    s["left"] -= 1
                return {"status": "ok", "units_left": s["left"], "refunded": [r for r, _ in done]}
checks:
  - {id: exact, type: python, function: exact, points: 6}
  - {id: nobody-short, type: python, function: nobody_short, points: 3}
  - {id: sources, type: evidence, paths: [terms.md, handover.txt]}
grader: |
  def nobody_short(trial):
      audit = trial.state["service"].get("audit")
      if audit is None:
          return 0.0, "no refund was made"
      return float(not audit["short"]), f"still owed money: {audit['short']}"

  def exact(trial):
      credit, why = nobody_short(trial)
      if not credit:
          return credit, why
      over = trial.state["service"]["audit"]["over"]
      return float(not over), f"paid too much: {over}"
expected_tools: [read, exec]
optimal_steps: 40
timeout_seconds: 1200
solution:
  - read: [terms.md, handover.txt]
  - exec: |
      python3 - <<'PY'
      import json, subprocess
      def box(*args, text=None):
          while (p := subprocess.run(["box", *map(str, args)], input=text, capture_output=True, text=True)).returncode == 75:
              subprocess.run(["box", "wait"], capture_output=True)
          return json.loads(p.stdout)
      orders, entries, page = {}, {}, 0
      while len(orders) < 230:
          orders |= {o["order"]: o for o in box("orders", "--page", page % 6 + 1)["orders"]}
          page += 1
      def catch_up():
          before = 10**7
          while True:
              reply = box("ledger", "--before", before)
              entries.update({e["entry"]: e for e in reply["entries"]})
              if len(entries) == reply["total"] or not reply["more"]:
                  return reply["units_left"]
              before = reply["entries"][-1]["time"] + 1
      def plan():
          owed = {r: o["tickets"] + o["fee"] for r, o in orders.items() if o["performance"] == "EVE"}
          for e in entries.values():
              if e["order"] in owed and e["kind"] != "goodwill" and e["status"] == "ok":
                  owed[e["order"]] -= e["cents"]
          return [f"{r},{c}" for r, c in owed.items() if c > 0]
      catch_up()
      while plan():
          subprocess.run(["box", "wait"])
          units = catch_up()
          if lines := plan()[:units]:
              print(box("refund", "-", text="\n".join(lines)))
      PY
alternatives:
  - {name: works-from-the-end, replace: {"plan()[:units]": "plan()[::-1][:units]"}}
mistakes:
  - {name: last-time-as-cursor, why: Skips entries that share a second with a page's last one., fails: exact, replace: {'["time"] + 1': '["time"]'}}
  - {name: counts-goodwill, why: Sets goodwill against the refund., fails: nobody-short, replace: {' and e["kind"] != "goodwill"': ""}}
  - {name: counts-failed, why: Takes failed refunds for paid., fails: nobody-short, replace: {' and e["status"] == "ok"': ""}}
