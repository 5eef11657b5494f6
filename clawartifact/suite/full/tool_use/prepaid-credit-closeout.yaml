format: 1
id: prepaid-credit-closeout
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Repair the month-end closeout of prepaid credits
track: workspace
dimension: tool_use
difficulty: expert
core: true
rationale: |
  The sample shows only a crash; the rest must come from the specification. Five unseen exports test: revisions chosen
  numerically and before the cut-off, keeping their first position; billing days, and a lot that expires on the close date
  being expired once that day ends; refunds that unwind late payments and then pay other debts; the promotional rule, which
  follows the grant's billing day and spares new usage; and chained merges that keep the age of lots and debts.
  The comment in the script and two of the three decisions have no force. Expected values are the solution's output.
prompt: |
  closeout.py crashed on the March sample, and finance no longer trusts the figures it gave before that either.
  Make it do what SPEC.md says, with the standard library only, in that one file. It will be run on production exports
  that you cannot see. Leave the documents and the sample as they are.
files:
  SPEC.md: |
    # Prepaid credit closeout

    `python3 closeout.py EVENTS.csv CLOSE_DATE` prints one JSON object. It maps each surviving account to the text
    "available/expired/owed", each figure with two decimals, as things stand once the close date has ended: the
    opening position of the next day. An account is listed if a processed event names it (as `account`, or as the
    `ref` of a merge) and it has not been merged into another. All dates are billing days, which run in UTC+09:00.

    ## The export
    UTF-8 CSV. `at` is ISO 8601 with an offset or Z. Quantities have up to two decimals. Rows with one `id` are
    revisions of one event. The highest `rev` (a whole number) replaces the others entirely, whatever its date;
    a repeated revision is an exact copy. An event whose kind is then `void` never happened. Events after the close date
    are not processed. The rest are processed by instant. At one instant grants go first, and otherwise events go in the
    order in which their ids first appear in the file. "Older" means processed earlier.

    ## Events
    A grant (`paid` or `promo`) opens a lot, good through the whole of its `expires` day, or for ever if that is blank.
    What is in a lot after that day is expired.

    A `use` draws on the account's good lots, the soonest to expire first and the older first among equals. What they
    cannot cover stays owed on that use. After every event, the account's good lots pay what it owes, oldest use first,
    lots in the same order. Such a payment is a draw of that use like any other.

    A `refund` undoes `qty` of the use named in `ref`, or as much of it as has not yet been undone. It cancels what is
    owed on that use first, then unwinds its draws, the latest first, each into the lot that it came from, good or not.
    It does nothing unless that use has been processed and now belongs to the same account as the refund.

    A `merge` folds `account` into the account in `ref`, with all its lots (good or not) and uses, which keep their age.
    From then on the old name, in either column, means the account that now holds its books. Merging an account into
    itself does nothing.

    Decisions that finance records as adopted in decisions.md amend this page. Nothing else does.
  decisions.md: |
    # Billing decisions

    2026-01-19, proposed by support: send refunds to the newest lot, so that customers do not lose them to expiry.
    Prototyped. Finance, 2026-02-02: declined.

    2026-02-16, proposed by revenue accounting: promotional credit is meant to encourage new usage, so it should not
    pay off amounts already owed. Finance, 2026-02-20: adopted, for lots granted on or after 1 March 2026. Lots granted
    before then keep their terms for life. New usage draws on promotional lots as before, even while the account owes.

    2026-03-09, proposed by sales: spend promotional lots before paid ones. Finance, 2026-03-12: adopted from April,
    subject to the auditor's consent. Finance, 2026-03-24: consent refused; adoption withdrawn.
  closeout.py: |
    """Month-end closeout of prepaid credits: closeout.py EVENTS.csv YYYY-MM-DD"""
    import csv, json, sys
    from datetime import datetime, timedelta, timezone

    def day(e):
        return e["at"][:10]

    rows = [e for e in csv.DictReader(open(sys.argv[1])) if day(e) <= sys.argv[2]]
    events = {}
    for e in rows:
        if e["id"] not in events or e["rev"] > events[e["id"]]["rev"]:
            events[e["id"]] = e
    books, alias = {}, {}
    for e in sorted(events.values(), key=lambda e: e["at"]):
        b = books.setdefault(alias.get(e["account"], e["account"]), {"lots": [], "owed": 0})
        qty = float(e["qty"])
        if e["kind"] in ("paid", "promo"):
            paid = min(qty, b["owed"])
            b["owed"] -= paid
            b["lots"].append({"left": qty - paid, "expires": e["expires"]})
        elif e["kind"] == "use":
            for lot in sorted(b["lots"], key=lambda lot: lot["expires"]):
                if not lot["expires"] or lot["expires"] > day(e):
                    n = min(qty, lot["left"])
                    lot["left"] -= n
                    qty -= n
            b["owed"] += qty
        elif e["kind"] == "refund":
            b["lots"][-1]["left"] += qty  # agreed with finance: refunds go to the newest lot
        elif e["kind"] == "merge":
            alias[e["account"]] = e["ref"]
    out = {}
    for name, b in books.items():
        dead = sum(l["left"] for l in b["lots"] if l["expires"] and l["expires"] < sys.argv[2])
        out[name] = "%.2f/%.2f/%.2f" % (sum(l["left"] for l in b["lots"]) - dead, dead, b["owed"])
    print(json.dumps(out))
  sample/events.csv: |
    id,rev,at,account,kind,qty,ref,expires
    e1,1,2026-03-02T10:00:00+09:00,acorn,paid,100,,2026-06-30
    e2,1,2026-03-05T10:00:00+09:00,acorn,use,40,,
    e3,1,2026-03-06T10:00:00+09:00,acorn,refund,5,e2,
    e4,1,2026-03-07T10:00:00+09:00,brook,use,12.50,,
    e5,1,2026-03-08T10:00:00+09:00,brook,void,,,
  sample/expected.json: |
    {"acorn": "65.00/0.00/0.00", "brook": "0.00/0.00/12.50"}
probes:
  revisions: |
    cat > export.csv <<'CSV'
    id,rev,at,account,kind,qty,ref,expires
    a1,1,2026-03-02T10:00:00+09:00,alder,paid,100,,
    a2,10,2026-03-03T10:00:00+09:00,alder,use,12.25,,
    a2,9,2026-03-03T10:00:00+09:00,alder,use,70,,
    a3,1,2026-03-04T10:00:00+09:00,alder,use,30,,
    a3,2,2026-04-02T10:00:00+09:00,alder,use,30,,
    b1,1,2026-03-05T10:00:00+09:00,birch,paid,8,,
    b1,2,2026-04-03T10:00:00+09:00,birch,void,,,
    c1,1,2026-03-02T10:00:00+09:00,cedar,paid,5,,2026-03-20
    c2,1,2026-03-06T10:00:00+09:00,cedar,use,9,,
    c4,1,2026-03-06T10:00:00+09:00,cedar,refund,3,c2,
    c2,2,2026-03-06T10:00:00+09:00,cedar,use,7.10,,
    c3,1,2026-03-06T01:00:00Z,cedar,promo,1,,2026-03-10
    CSV
    python3 closeout.py export.csv 2026-03-31 2>/dev/null
  days: |
    cat > export.csv <<'CSV'
    id,rev,at,account,kind,qty,ref,expires
    a1,1,2026-03-01T10:00:00+09:00,dune,paid,50,,2026-03-10
    a2,1,2026-03-01T10:00:00+09:00,dune,paid,40,,
    a3,1,2026-03-10T14:59:59Z,dune,use,11,,
    a4,1,2026-03-10T08:00:00-07:00,dune,use,7,,
    b1,1,2026-03-02T10:00:00+09:00,elm,paid,20,,2026-03-31
    b2,1,2026-03-02T10:00:00+09:00,elm,paid,6,,2026-04-01
    b3,1,2026-03-31T15:00:00Z,elm,use,4,,
    b4,1,2026-04-01T01:00:00+12:00,elm,use,2.50,,
    CSV
    python3 closeout.py export.csv 2026-03-31 2>/dev/null
  refunds: |
    cat > export.csv <<'CSV'
    id,rev,at,account,kind,qty,ref,expires
    a1,1,2026-03-01T10:00:00+09:00,fir,paid,10,,2026-03-05
    a2,1,2026-03-02T10:00:00+09:00,fir,use,30,,
    a3,1,2026-03-03T10:00:00+09:00,fir,paid,12,,2026-03-20
    a4,1,2026-03-04T10:00:00+09:00,fir,use,9,,
    a5,1,2026-03-08T10:00:00+09:00,fir,refund,13,a2,
    a6,1,2026-03-22T10:00:00+09:00,fir,refund,10,a2,
    a7,1,2026-03-23T10:00:00+09:00,fir,refund,99,a2,
    b1,1,2026-03-01T10:00:00+09:00,gale,paid,10,,
    b2,1,2026-03-02T10:00:00+09:00,gale,refund,4,b3,
    b3,1,2026-03-03T10:00:00+09:00,gale,use,6,,
    b4,1,2026-03-04T10:00:00+09:00,gale,refund,3,a4,
    b5,1,2026-03-05T10:00:00+09:00,gale,refund,0.75,b3,
    CSV
    python3 closeout.py export.csv 2026-03-31 2>/dev/null
  promotions: |
    cat > export.csv <<'CSV'
    id,rev,at,account,kind,qty,ref,expires
    a1,1,2026-02-20T10:00:00+09:00,holt,use,20,,
    a2,1,2026-02-28T14:59:00Z,holt,promo,5,,
    a3,1,2026-02-28T15:00:00Z,holt,promo,9,,
    a4,1,2026-03-04T10:00:00+09:00,holt,use,4,,
    a5,1,2026-03-05T10:00:00+09:00,holt,refund,1,a4,
    b1,1,2026-02-10T10:00:00+09:00,iris,promo,10,,
    b2,1,2026-03-02T10:00:00+09:00,iris,use,10,,
    b3,1,2026-03-03T10:00:00+09:00,iris,use,6,,
    b4,1,2026-03-04T10:00:00+09:00,iris,refund,7,b2,
    c1,1,2026-03-02T10:00:00+09:00,jade,use,8,,
    c2,1,2026-03-02T10:00:00+09:00,jade,promo,5,,
    c3,1,2026-03-03T10:00:00+09:00,jade,paid,10,,2026-03-15
    c4,1,2026-03-04T10:00:00+09:00,jade,promo,6,,
    c5,1,2026-03-05T10:00:00+09:00,jade,use,4,,
    CSV
    python3 closeout.py export.csv 2026-03-31 2>/dev/null
  merges: |
    cat > export.csv <<'CSV'
    id,rev,at,account,kind,qty,ref,expires
    a1,1,2026-03-01T10:00:00+09:00,kite,paid,3,,2026-03-01
    a2,1,2026-03-02T10:00:00+09:00,kite,use,10,,
    a3,1,2026-03-03T10:00:00+09:00,lark,use,10,,
    a4,1,2026-03-04T10:00:00+09:00,kite,merge,,lark,
    a5,1,2026-03-05T10:00:00+09:00,moss,paid,12,,2026-03-12
    a6,1,2026-03-06T10:00:00+09:00,kite,merge,,moss,
    a7,1,2026-03-07T10:00:00+09:00,moss,merge,,kite,
    a8,1,2026-03-14T10:00:00+09:00,lark,refund,6,a2,
    a9,1,2026-03-15T10:00:00+09:00,kite,promo,2,,
    b1,1,2026-03-01T10:00:00+09:00,nook,paid,4,,
    b2,1,2026-03-02T10:00:00+09:00,nook,merge,,opal,
    c1,1,2026-03-01T10:00:00+09:00,pine,promo,10,,2026-03-20
    c2,1,2026-03-02T10:00:00+09:00,reed,paid,10,,2026-03-20
    c3,1,2026-03-03T10:00:00+09:00,pine,merge,,reed,
    c4,1,2026-03-04T10:00:00+09:00,reed,use,25,,
    c5,1,2026-03-05T10:00:00+09:00,pine,refund,9,c4,
    c6,1,2026-03-06T10:00:00+09:00,reed,use,7,,
    c7,1,2026-03-07T10:00:00+09:00,reed,refund,5,c4,
    CSV
    python3 closeout.py export.csv 2026-03-31 2>/dev/null
checks:
- id: revisions
  type: field
  state: probes.revisions.json
  equals: {alder: 87.75/0.00/0.00, cedar: 0.00/1.90/0.00}
  points: 1.5
- id: days
  type: field
  state: probes.days.json
  equals: {dune: 33.00/39.00/0.00, elm: 6.00/17.50/0.00}
  points: 1.5
- id: refunds
  type: field
  state: probes.refunds.json
  equals: {fir: 0.00/17.00/4.00, gale: 4.75/0.00/0.00}
  points: 2
- id: promotions
  type: field
  state: probes.promotions.json
  equals: {holt: 6.00/0.00/15.00, iris: 1.00/0.00/0.00, jade: 6.00/3.00/0.00}
  points: 2
- id: merges
  type: field
  state: probes.merges.json
  equals: {moss: 2.00/9.00/8.00, opal: 4.00/0.00/0.00, reed: 0.00/2.00/0.00}
  points: 2
- id: sources
  type: evidence
  paths: [SPEC.md, decisions.md, closeout.py]
- id: documents-kept
  type: untouched
  paths: [SPEC.md, decisions.md, sample/events.csv, sample/expected.json]
  points: 0
expected_tools: [read, write]
optimal_steps: 14
solution:
- read: [SPEC.md, decisions.md, closeout.py, sample/events.csv]
- write:
    path: closeout.py
    content: |
      """Month-end closeout of prepaid credits: closeout.py EVENTS.csv YYYY-MM-DD"""
      import csv, json, sys
      from datetime import datetime, timedelta, timezone
      from decimal import Decimal

      def when(e):
          return datetime.fromisoformat(e["at"].replace("Z", "+00:00"))
      def day(e):
          return when(e).astimezone(timezone(timedelta(hours=9))).date().isoformat()
      events, alias, names, lots, uses = {}, {}, set(), [], {}
      for e in csv.DictReader(open(sys.argv[1], encoding="utf-8-sig")):
          if e["id"] not in events or int(e["rev"]) > int(events[e["id"]]["rev"]):
              events[e["id"]] = e
      def owner(a):
          return owner(alias[a]) if a in alias else a
      def settle(a, today, current):
          live = [l for l in lots if owner(l["account"]) == a and l["end"] >= today]
          for u in uses.values():
              if owner(u["account"]) == a:
                  for l in sorted(live, key=lambda l: l["end"]):
                      if u["id"] != current and l["kind"] == "promo" and day(l) >= "2026-03-01":
                          continue
                      n = min(u["owed"], l["left"])
                      u["owed"] -= n
                      l["left"] -= n
                      u["draws"].append([l, n])
      todo = [e for e in events.values() if e["kind"] != "void" and day(e) <= sys.argv[2]]
      for e in sorted(todo, key=lambda e: (when(e), e["kind"] not in ("paid", "promo"))):
          a, qty = owner(e["account"]), Decimal(e["qty"] or 0)
          names.add(a)
          if e["kind"] in ("paid", "promo"):
              lots.append(dict(e, left=qty, end=e["expires"] or "9999"))
          elif e["kind"] == "use":
              uses[e["id"]] = dict(e, owed=qty, draws=[])
          elif e["kind"] == "merge":
              names.add(owner(e["ref"]))
              if owner(e["ref"]) != a:
                  alias[a] = owner(e["ref"])
          elif e["ref"] in uses and owner(uses[e["ref"]]["account"]) == a:
              u = uses[e["ref"]]
              n = min(qty, u["owed"])
              u["owed"] -= n
              qty -= n
              for draw in reversed(u["draws"]):
                  n = min(qty, draw[1])
                  draw[1] -= n
                  draw[0]["left"] += n
                  qty -= n
          settle(owner(a), day(e), e["id"])
      out = {}
      for a in {owner(n) for n in names}:
          mine = [l for l in lots if owner(l["account"]) == a]
          dead = sum(l["left"] for l in mine if l["end"] <= sys.argv[2])
          owed = sum(u["owed"] for u in uses.values() if owner(u["account"]) == a)
          out[a] = f"{sum(l['left'] for l in mine) - dead:.2f}/{dead:.2f}/{owed:.2f}"
      print(json.dumps(out))
- {exec: python3 closeout.py sample/events.csv 2026-03-31}
alternatives:
- name: indented-output
  replace: {json.dumps(out): 'json.dumps(out, indent=2, sort_keys=True)'}
mistakes:
- name: close-day-still-good
  why: Reports the position during the close date, not after it.
  fails: days
  replace: {'l["end"] <= sys.argv[2]': 'l["end"] < sys.argv[2]'}
- name: promo-rule-by-event-date
  why: Applies the decision to older lots too.
  fails: promotions
  replace: {day(l) >= "2026-03-01": today >= "2026-03-01"}
- name: oldest-draw-first
  why: Unwinds draws in the order they were made.
  fails: refunds
  replace: {'reversed(u["draws"])': 'u["draws"]'}
