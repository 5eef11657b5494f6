format: 1
id: supplier-master-merge
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Finish the script that merges three supplier masters
track: workspace
dimension: synthesis
difficulty: hard
rationale: >
  The sample is tame and the script is judged on four unseen exports, each built from cases that the rules and source notes imply.
  Identity: prefixes, placeholders, a successor chain across tax numbers, unpadded and dangling pointers, and equal digits in two countries.
  Accounts: an account on two tax numbers of one supplier is no factor's; a factor's account links nobody, even two unregistered
  records; a chain of unregistered groups that reaches two registered suppliers joins neither but is merged with itself; a blank account links nobody.
  Portal: revision 10 follows 9, wherever it stands in the file; an old revision's tax number and block are gone; a deleted record neither
  bridges nor replaces, and a restored one counts. Payment: three date formats, a tie by calendar day and not by second, and replaced records that pass on their block but never their account.
prompt: |
  We move to one purchasing system on Monday and merge.py is only half written. Please finish it so that it does what
  merge-rules.md says. It will be run unattended as `python3 merge.py FOLDER` on the full exports, which I cannot share;
  sample/ is a small extract in the same formats. Standard library only.
files:
  merge-rules.md: |
    # One supplier list
    1. Records with the same tax number are one group. So are a replaced record and its replacement, whatever their tax numbers.
       A group with any tax number is registered. Names prove nothing.
    2. A bank account found in two or more registered groups belongs to a factoring company and is no evidence of identity for anyone.
       Any other account links the groups in which it is found. The accounts of replaced records count here too.
    3. Unregistered groups that are linked to each other, directly or through other unregistered groups, are merged. If the result is linked to
       exactly one registered group it joins that group. If to more, it stays apart and is marked for review.
    4. Each remaining group is a supplier. It is blocked if any of its records is.
    5. Its payment account is the most recently verified account (by calendar day, UTC) among its records that are not replaced,
       even a factor's. Ties go to erp, then depot, then portal, then to the lower record number. With no verified account it is null.

    Print a JSON list, in any order, with one object a supplier:
    `{"records": ["erp:12", "portal:3"], "account": "DE11500", "blocked": false, "review": false}`.
    Records, in any order, are named by source and number without leading zeros.
  sources.md: |
    # The exports (UTF-8 CSV with a header; any field but a record or revision number may be empty)
    Tax numbers and accounts are typed by hand: only letters and digits matter, and they are written in upper case.
    A tax number is two country letters and digits. Clerks who have none type anything, such as "n/a" or DE000000: without a digit
    from 1 to 9 it is no tax number. A record can have a verification date left over after its account was removed.

    erp.csv: `successor` is the number of the erp record that replaces this one, typed by hand. `verified` is an ISO date. `hold` is X if blocked.

    depot.csv: `vat` may lack its country letters, which are then in `country`, the country of the address. `checked` is day/month/year.
    `status` is S (stopped) if blocked. `moved_to` is the number of the portal record that replaces this one.

    portal.csv: a journal, in no particular order. A record is its row with the highest `rev`; if that row's `state` is deleted, the record does
    not exist. `state` is suspended if blocked. `verified_at` is in Unix seconds.

    A pointer to a record that does not exist is treated as empty.
  sample/erp.csv: |
    number,name,tax,account,verified,hold,successor
    000012,Brandt Verpackung,DE 811 204,DE11 500,2027-01-15,,
    000013,Oster Kühltechnik,DE730115,DE22 610,2026-11-02,X,
  sample/depot.csv: |
    code,name,country,vat,iban,checked,status,moved_to
    7,"Brandt, Verp.",DE,811204,DE11500,20/12/2026,,
    8,Van Rijn Pallets,NL,NL5520,NL40 118,14/02/2027,,
  sample/portal.csv: |
    id,rev,name,tax_id,bank,verified_at,state
    3,1,Van Rijn,,nl40118,,active
  merge.py: |
    import csv, json, sys

    suppliers = {}
    for row in csv.DictReader(open(f"{sys.argv[1]}/erp.csv", encoding="utf-8")):
        s = suppliers.setdefault(row["tax"], {"records": [], "account": row["account"], "blocked": False, "review": False})
        s["records"].append("erp:" + row["number"])
    # TODO depot, portal
    print(json.dumps(list(suppliers.values())))
probes:
  identity: |
    d=$(mktemp -d)
    printf '%s\n' number,name,tax,account,verified,hold,successor 0001,Ahl,DE101,A1,2027-03-01,X,2 0002,Ahl,DE102,A2,2027-02-01,,03 \
      0003,Ahl,de-103,A3,2026-01-01,, 0004,Berg,DE000000,B1,2027-01-01,,99 0005,Berg,DE000000,,,, 0006,Cole,AT555,,,, > $d/erp.csv
    printf '%s\n' code,name,country,vat,iban,checked,status,moved_to 1,Ahl,DE,101,,,, 2,Cole,DE,555,,,, 3,Cole,DE,at.555,,,, \
      4,Dorn,DE,n/a,,,, 5,Eck,DE,,E1,01/01/2027,S,007 > $d/depot.csv
    printf '%s\n' id,rev,name,tax_id,bank,verified_at,state 7,1,Eck,DE777,E2,,active 8,1,Dorn,N/A,,,active > $d/portal.csv
    python3 merge.py $d
  accounts: |
    d=$(mktemp -d)
    printf '%s\n' number,name,tax,account,verified,hold,successor 1,Fink,DE1,F9,2027-01-01,, 2,Gast,DE2,f-9,,, 3,Hahn,DE3,H1,,,4 4,Hahn,DE4,H1,,, \
      5,Imhof,DE5,I1,,, 6,Jung,DE6,J1,,, 7,Kern,,I1,,,8 8,Kern,,K1,,, 9,Lenz,,H1,,,10 10,Lenz,,L1,,, > $d/erp.csv
    printf '%s\n' code,name,country,vat,iban,checked,status,moved_to 1,Moll,DE,,F9,,, 2,Kern,DE,,K1,,,2 3,Lenz,DE,,L1,,S, 4,Noll,DE,,-,,, > $d/depot.csv
    printf '%s\n' id,rev,name,tax_id,bank,verified_at,state 1,1,Otto,,F9,,active 2,1,Kern,,J1,,active 3,1,Pohl,,-,,active > $d/portal.csv
    python3 merge.py $d
  journal: |
    d=$(mktemp -d)
    printf '%s\n' number,name,tax,account,verified,hold,successor 1,Rath,DE1,R1,,, 2,Senn,DE2,,,, > $d/erp.csv
    printf '%s\n' code,name,country,vat,iban,checked,status,moved_to 1,Thal,DE,,T1,05/01/2027,,2 2,Rath,DE,,R1,,, > $d/depot.csv
    printf '%s\n' id,rev,name,tax_id,bank,verified_at,state 1,10,Senn,DE2,,,active 1,9,Rath,DE1,S1,1800000000,suspended \
      2,2,Thal,DE8,R1,,deleted 2,1,Thal,DE8,R1,,active 3,2,Ulm,DE9,,,deleted 3,3,Ulm,DE9,U1,1800000000,suspended > $d/portal.csv
    python3 merge.py $d
  payment: |
    d=$(mktemp -d)
    printf '%s\n' number,name,tax,account,verified,hold,successor 1,Voss,DE1,V1,2027-01-15,, 2,Wolf,DE2,W1,2027-02-10,, \
      10,Yorck,DE3,Y1,2027-01-01,, 9,Yorck,DE3,Y2,2027-01-01,, 11,Zahn,DE4,,2027-06-01,, > $d/erp.csv
    printf '%s\n' code,name,country,vat,iban,checked,status,moved_to 1,Wolf,DE,2,W2,01/03/2027,, 2,Zahn,DE,4,Z1,14/01/2027,, > $d/depot.csv
    printf '%s\n' id,rev,name,tax_id,bank,verified_at,state 1,1,Voss,DE1,V2,1800000000,active 2,1,Zahn,DE4,z-2,1800000000,active > $d/portal.csv
    python3 merge.py $d
checks:
  - {id: identity, type: python, function: identity, points: 2}
  - {id: accounts, type: python, function: accounts, points: 3}
  - {id: journal, type: python, function: journal, points: 2}
  - {id: payment, type: python, function: payment, points: 2}
  - {id: sources, type: evidence, paths: [merge-rules.md, sources.md]}
grader: |
  def supplier(records, account=None, blocked=False, review=False):
      return sorted(records.split()), account, blocked, review

  def compare(trial, probe, *want):
      try:
          got = [(sorted(s["records"]), s["account"], s["blocked"], s["review"]) for s in trial.state["probes"][probe]["json"]]
      except (KeyError, TypeError):
          return 0.0, "merge.py did not print a list of suppliers"
      missing = [w for w in want if w not in got]
      return float(not missing and len(got) == len(want)), f"{len(got)} suppliers for {len(want)}; missing or wrong: {missing}"

  def identity(trial):
      return compare(trial, "identity", supplier("erp:1 erp:2 erp:3 depot:1", "A3", blocked=True), supplier("erp:4", "B1"), supplier("erp:5"),
                     supplier("erp:6 depot:3"), supplier("depot:2"), supplier("depot:4"), supplier("depot:5 portal:7", blocked=True), supplier("portal:8"))

  def accounts(trial):
      return compare(trial, "accounts", supplier("erp:1", "F9"), supplier("erp:3 erp:4 erp:9 erp:10 depot:3", blocked=True),
                     supplier("erp:7 erp:8 depot:2 portal:2", review=True), *map(supplier, "erp:2 erp:5 erp:6 depot:1 depot:4 portal:1 portal:3".split()))

  def journal(trial):
      return compare(trial, "journal", supplier("erp:1 depot:2"), supplier("erp:2 portal:1"), supplier("depot:1", "T1"), supplier("portal:3", "U1", blocked=True))

  def payment(trial):
      return compare(trial, "payment", supplier("erp:1 portal:1", "V1"), supplier("erp:2 depot:1", "W2"), supplier("erp:9 erp:10", "Y2"), supplier("erp:11 depot:2 portal:2", "Z2"))
expected_tools: [read, write]
optimal_steps: 16
timeout_seconds: 1200
solution:
  - read: [merge-rules.md, sources.md, merge.py, sample/erp.csv, sample/depot.csv, sample/portal.csv]
  - write:
      path: merge.py
      content: |
        import csv, json, re, sys
        from datetime import datetime, timezone
        SOURCES, R = ["erp", "depot", "portal"], {}
        def rows(n): return list(csv.DictReader(open(f"{sys.argv[1]}/{SOURCES[n]}.csv", encoding="utf-8")))
        def clean(text): return re.sub("[^A-Z0-9]", "", text.upper())
        def add(n, number, tax, account, when, blocked, to=None):
            R[n, int(number)] = dict(tax=clean(tax) if re.search("[1-9]", tax) else "", account=clean(account), day=when and when.toordinal(), blocked=blocked, to=to)
        for r in rows(0):
            add(0, r["number"], r["tax"], r["account"], r["verified"] and datetime.fromisoformat(r["verified"]), r["hold"] == "X", (0, int(r["successor"] or -1)))
        for r in rows(1):
            add(1, r["code"], (r["country"] if clean(r["vat"]).isdigit() else "") + r["vat"], r["iban"],
                r["checked"] and datetime.strptime(r["checked"], "%d/%m/%Y"), r["status"] == "S", (2, int(r["moved_to"] or -1)))
        for r in {int(r["id"]): r for r in sorted(rows(2), key=lambda r: int(r["rev"]))}.values():
            if r["state"] != "deleted":
                add(2, r["id"], r["tax_id"], r["bank"], r["verified_at"] and datetime.fromtimestamp(int(r["verified_at"]), timezone.utc), r["state"] == "suspended")
        def values(group, field): return {R[k][field] for k in group if R[k][field]}
        def merge(groups, marks):
            out = []
            for g in groups:
                same = [h for h in out if marks(g) & marks(h)]
                out = [h for h in out if h not in same] + [g.union(*same)]
            return out
        groups = merge([{k} for k in R], lambda g: g | values(g, "tax") | (values(g, "to") & R.keys()))
        registered = [g for g in groups if values(g, "tax")]
        factors = {a for a in values(R, "account") if sum(a in values(g, "account") for g in registered) > 1}
        def links(g): return values(g, "account") - factors
        rest = [(g, [h for h in registered if links(g) & links(h)]) for g in merge([g for g in groups if g not in registered], links)]
        for g, owners in rest:
            if len(owners) == 1: owners[0].update(g)
        result = []
        for g, owners in [(g, []) for g in registered] + [x for x in rest if len(x[1]) != 1]:
            usable = sorted((-R[k]["day"], k) for k in g if R[k]["day"] and R[k]["account"] and R[k]["to"] not in R)
            result.append(dict(records=[f"{SOURCES[s]}:{n}" for s, n in g], account=R[usable[0][1]]["account"] if usable else None,
                               blocked=bool(values(g, "blocked")), review=len(owners) > 1))
        print(json.dumps(result))
  - exec: python3 merge.py sample
alternatives:
  - {name: other-order, replace: {"json.dumps(result)": "json.dumps(result[::-1], indent=1)"}}
mistakes:
  - {name: factor-links, why: Lets a factor's account join unregistered records., fails: accounts, replace: {" - factors": ""}}
  - {name: revisions-as-text, why: Sorts revision 9 after 10., fails: journal, replace: {'int(r["rev"])': 'r["rev"]'}}
  - {name: pays-replaced-record, why: Takes the newest account although its record was replaced., fails: identity, replace: {' and R[k]["to"] not in R': ""}}
