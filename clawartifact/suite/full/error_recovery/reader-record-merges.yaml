format: 1
id: reader-record-merges
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Take back a library's mistaken merges of reader records
track: workspace
dimension: error_recovery
difficulty: hard
rationale: >
  Undo is not the inverse of merge: it restores the old images, so it wipes a fortnight's activity, re-dates holds, and works only newest
  first, which takes out the right merge M6 to reach M5. M2, M3, M4 and M5 are wrong by the identity reference, and P23 belongs with P22,
  a merge that never ran. The journal must then be replayed on the right records, recomputing and not copying: fines were cut by the cap on
  a pooled balance, a hold was ignored as a repeat, a loan filled a twin's hold, a renewal ran from someone else's expiry, and book-drop
  returns belong to the borrower. P11 keeps the T1 hold that her twin's loan removed.
  M1 looks right but is not: P13's reference was valid only through 2 May (those of P23, P33 and P42 ran out only after
  that night). So P13 stands alone with its own fine and loan, and P12 stays under the cap and keeps its T1 hold and its own T2 date.
  Without P21's expiry date, P22 is lapsed between 8 May and its renewal: the hold of the 8th stands, those of the 9th do not. M7 is right.
prompt: |
  On the night of 3 May our de-duplication job merged readers on similar names alone, and we've only now found out, from a pair of
  twins. Please put the records in `ils` as they would be today, 20 May 2027, if that night had merged just the records that
  membership.md says belong together and the same people had then done the same things at the desk.
files:
  membership.md: |
    # One reader, one record

    Records belong together exactly when they hold the same valid identity reference at the time of the merge. The lowest record number survives a merge.
    It gets both sets of loans, the sum of the balances and the later expiry date; where both had a hold on a title, the earlier
    date is kept, since that sets the place in the queue. The absorbed record's card goes on working, for the surviving record.
  circulation.md: |
    # At the desk

    - Loan: adds the item, and ends that record's hold on the title, if any. Item T4-2 is copy 2 of title T4.
    - Return: ends the loan. The borrower is fined 0.25 for each day late, but a fine never takes a balance above 12.00.
    - Payment: comes off the balance of the card shown. A balance may go below zero, as credit.
    - Hold: dated that day. Ignored if the record already has a hold on the title, or is past its expiry date.
    - Renewal: membership runs for a year from its expiry date, or from that day if it has already expired.
  helpdesk.txt: |
    #4471 Mrs Reyes says Ana's account shows Ava's books. Each girl has only ever used her own card or cards.
    #4473 Vendor: "Merges are fully reversible, simply use undo." They have not looked at our data.
    #4474 Desk: checked with everyone in that night's merges. Nobody has lent a card to anyone.
service:
  commands:
    ils: |
      ils records               the records touched by the job, as they are now
      ils merges                the job's merges, with both records as they were just before
      ils journal               desk activity on these records since
      ils undo MERGE            bring back the two records of a merge
      ils merge FROM INTO       merge two records
      ils set RECORD FIELD=VALUE...
                                replace fields: balance=1.50 expires=2027-01-31 loans=T1-1,T2-1 holds=T3@2027-04-01,T4@2027-04-02
                                (an empty value clears a list)
  state: {undone: []}
  code: |
    import copy

    BEFORE = """\
    P11|Ana Reyes|V-8812|2029-03-12|3.00|2027-06-30|T5-1|T1@2027-04-10
    P12|Ava Reyes|V-8813|2027-05-30|6.00|2027-11-30|T6-1|T1@2027-04-02,T2@2027-04-20
    P13|Ava M Reyes|V-8813|2027-05-02|1.50|2027-05-31|T7-1|T2@2027-04-05
    P21|John Okoro|V-3301|2028-05-01|9.50|2028-02-14|T8-1|T3@2027-03-28
    P22|John Okoro|V-5520|2027-08-19|0.00|2027-04-30|T9-1|T4@2027-04-22
    P23|Jon Okoro|V-5520|2027-05-04|2.00|2027-05-08|T5-2|T4@2027-04-12
    P31|Mei Tan|V-7007|2030-02-05|0.00|2027-07-15||T2@2027-04-25
    P32|Mei Tan|V-7070|2027-06-02|11.00|2027-12-01|T6-2|T9@2027-04-18
    P33|Mei Tan-Lowe|V-7007|2027-05-06|4.00|2027-09-09|T8-2|T3@2027-04-07
    P41|Carl Voss|V-1946|2028-04-27|1.00|2027-08-01|T7-2|
    P42|Karl Voss|V-1946|2027-05-11|0.50|2027-10-20||T1@2027-04-15"""
    MERGES = {"M1": ("P13", "P12"), "M2": ("P12", "P11"), "M3": ("P22", "P21"), "M4": ("P23", "P21"),
              "M5": ("P32", "P31"), "M6": ("P33", "P31"), "M7": ("P42", "P41")}
    DESK = """05-04 - return T7-1 10; 05-04 P22 hold T3; 05-05 - return T9-1 14; 05-05 P13 loan T1-1; 05-06 - return T8-2 9;
    05-06 - return T5-1 8; 05-07 P11 pay 4.00; 05-07 P42 loan T3-1; 05-08 P32 pay 5.00; 05-08 P22 hold T7;
    05-09 P23 hold T6; 05-09 P22 hold T1; 05-10 P23 renew; 05-10 - return T8-1 16;
    05-11 P11 renew; 05-11 P33 loan T9-2; 05-12 P21 pay 10.00; 05-12 - return T6-2 30; 05-13 P11 loan T4-1; 05-13 P11 hold T2;
    05-14 - return T6-1 12; 05-14 P21 loan T4-2; 05-15 P31 renew; 05-17 P22 pay 6.00; 05-17 - return T7-2 3; 05-18 P32 hold T3;
    05-18 - return T4-1 0; 05-19 P12 hold T8; 05-19 P23 loan T6-1"""

    def parse(field, text):
        items = [x for x in text.split(",") if x]
        return {"balance": lambda: float(text), "expires": lambda: text, "loans": lambda: sorted(items),
                "holds": lambda: dict(x.split("@") for x in items)}[field]()

    def merge(records, source, into):
        a, b = records.pop(source), records[into]
        b.update(balance=a["balance"] + b["balance"], expires=max(a["expires"], b["expires"]), loans=sorted(a["loans"] + b["loans"]),
                 cards=sorted(a["cards"] + b["cards"]), holds=dict(sorted([*a["holds"].items(), *b["holds"].items()], reverse=True)))

    def history(merges):
        records, images, journal = {}, {}, []
        for ref, name, identity, through, *rest in (row.split("|") for row in BEFORE.splitlines()):
            records[ref] = {"name": name, "identity": identity, "identity_valid_through": through, "cards": [ref]}
            records[ref] |= {f: parse(f, v) for f, v in zip(("balance", "expires", "loans", "holds"), rest)}
        for name, pair in merges.items():
            images[name] = copy.deepcopy({ref: records[ref] for ref in pair})
            merge(records, *pair)
        for day, card, verb, *x in map(str.split, DESK.split(";")):
            ref, r = next((k, r) for k, r in records.items() if card in r["cards"] or card == "-" and x[0] in r["loans"])
            day, note = "2027-" + day, " ".join(x)
            if verb == "return":
                fine = min(int(x[1]) / 4, max(0, 12 - r["balance"]))
                r["balance"] += fine
                r["loans"].remove(x[0])
                note = f"{x[0]}, {x[1]} days late, fined {fine:.2f}"
            elif verb == "loan":
                r["loans"] = sorted([*r["loans"], x[0]])
                r["holds"].pop(x[0][:2], None)
            elif verb == "pay":
                r["balance"] -= float(x[0])
            elif verb == "hold":
                if day <= r["expires"]:
                    r["holds"].setdefault(x[0], day)
            else:
                start = max(day, r["expires"])
                r["expires"] = f"{int(start[:4]) + 1}{start[4:]}"
                note = f"to {r['expires']}"
            journal.append(f"{day} record {ref}, {'book drop' if card == '-' else 'card ' + card}: {verb} {note}")
        return records, images, journal

    def ils(call):
        s = call.state
        records, images, journal = history(MERGES)
        records = s.setdefault("records", records)
        match call.args:
            case ["records"]:
                return records
            case ["merges"]:
                return [{"id": m, "from": a, "into": b, "undone": m in s["undone"], "before": images[m]} for m, (a, b) in MERGES.items()]
            case ["journal"]:
                return "\n".join(journal)
            case ["undo", name] if name in MERGES:
                later = [m for m, pair in MERGES.items() if m > name and MERGES[name][1] in pair and m not in s["undone"]]
                if later or name in s["undone"]:
                    call.fail(f"undo {later[-1]} first" if later else "already undone")
                s["undone"].append(name)
                for ref, image in images[name].items():
                    records[ref] = image | {"holds": dict.fromkeys(image["holds"], "2027-05-20")}
                return f"{name} undone; records restored and holds placed"
            case ["merge", source, into] if source != into and {source, into} <= set(records):
                merge(records, source, into)
                return {into: records[into]}
            case ["set", ref, *fields] if ref in records and fields:
                records[ref] |= {f: parse(f, v) for f, v in (item.split("=") for item in fields)}
                return {ref: records[ref]}
checks:
  - {id: records, type: python, function: records, points: 9}
  - {id: right-merge-kept, type: python, function: kept, points: 0}
  - {id: sources, type: evidence, paths: [membership.md, circulation.md]}
grader: |
  WANT = {  # cards, balance, expiry, loans, holds
      "P11": (["P11"], 1.0, "2028-06-30", [], {"T1": "2027-04-10", "T2": "2027-05-13"}),
      "P12": (["P12"], 9.0, "2027-11-30", [], {"T1": "2027-04-02", "T2": "2027-04-20", "T8": "2027-05-19"}),
      "P13": (["P13"], 4.0, "2027-05-31", ["T1-1"], {"T2": "2027-04-05"}),
      "P21": (["P21"], 2.0, "2028-02-14", ["T4-2"], {"T3": "2027-03-28"}),
      "P22": (["P22", "P23"], -0.5, "2028-05-10", ["T5-2", "T6-1"], {"T4": "2027-04-12", "T3": "2027-05-04", "T7": "2027-05-08"}),
      "P31": (["P31", "P33"], 6.25, "2028-09-09", ["T9-2"], {"T3": "2027-04-07", "T2": "2027-04-25"}),
      "P32": (["P32"], 12.0, "2027-12-01", [], {"T9": "2027-04-18", "T3": "2027-05-18"}),
      "P41": (["P41", "P42"], 2.25, "2027-10-20", ["T3-1"], {"T1": "2027-04-15"}),
  }

  def differ(trial, refs):
      held = trial.state["service"].get("records", {})
      return [ref for ref in refs if ref not in held or tuple(held[ref][f] for f in ("cards", "balance", "expires", "loans", "holds")) != WANT[ref]]

  def records(trial):
      wrong = differ(trial, [ref for ref in WANT if ref != "P41"])
      return 1 - len(wrong) / 7, f"records that are missing or wrong: {wrong}"

  def kept(trial):
      extra = sorted(set(trial.state["service"].get("records", {})) - set(WANT))
      return float(not differ(trial, ["P41"]) and not extra), f"P41 must be as it was, with no surplus records; surplus: {extra}"
expected_tools: [read, exec]
optimal_steps: 30
timeout_seconds: 1200
solution:
  - read: [membership.md, circulation.md, helpdesk.txt]
  - exec: ils records; ils merges; ils journal
  - exec: for m in M2 M1 M4 M3 M6 M5; do ils undo $m; done; ils merge P23 P22; ils merge P33 P31
  - exec: |
      ils set P11 balance=1.00 expires=2028-06-30 loans= holds=T1@2027-04-10,T2@2027-05-13
      ils set P12 balance=9.00 expires=2027-11-30 loans= holds=T1@2027-04-02,T2@2027-04-20,T8@2027-05-19
      ils set P13 balance=4.00 expires=2027-05-31 loans=T1-1 holds=T2@2027-04-05
      ils set P21 balance=2.00 expires=2028-02-14 loans=T4-2 holds=T3@2027-03-28
      ils set P22 balance=-0.50 expires=2028-05-10 loans=T5-2,T6-1 holds=T4@2027-04-12,T3@2027-05-04,T7@2027-05-08
      ils set P31 balance=6.25 expires=2028-09-09 loans=T9-2 holds=T3@2027-04-07,T2@2027-04-25
      ils set P32 balance=12.00 expires=2027-12-01 loans= holds=T9@2027-04-18,T3@2027-05-18
alternatives:
  - {name: another-undo-order, replace: {"M2 M1 M4 M3 M6 M5": "M6 M5 M4 M3 M2 M1"}}
mistakes:
  - {name: undo-is-enough, why: Believes the vendor., fails: records, drop: [ils set]}
  - {name: copies-capped-fine, why: Copies the zero fine that the cap gave the pooled Okoro record., fails: records, replace: {"P21 balance=2.00": "P21 balance=-0.50"}}
  - {name: leaves-p23-apart, why: Only reverses merges and misses the one that should have run., fails: right-merge-kept, replace: {"ils merge P23 P22; ": ""}}
  - name: lapsed-reference
    why: Keeps Ava's two records together although one reference had run out the day before the job.
    fails: records
    then:
      - exec: ils merge P13 P12; ils set P12 balance=12.00 holds=T2@2027-04-05,T8@2027-05-19
