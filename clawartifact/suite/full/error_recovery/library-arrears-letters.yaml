format: 1
id: library-arrears-letters
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Finish a library's mail merge of arrears letters
track: workspace
dimension: error_recovery
difficulty: medium
rationale: >
  The log calls eight letters fine, but from L4 on the merge repeated Dacre's 18.20, which only the letters show, and the
  printer rejected L3. Abara's and Bell's posted letters were right last night and stand. Chu needs a notice. Dacre has paid
  down to 13.20: withdraw, send nothing. Eze's wrong letter is posted: a correction for today's 36.00. Ferris's is queued but
  is posted as it is withdrawn, so it needs a correction too. Gill's can be withdrawn, and exactly 15.00 earns a notice.
  Joyce really owes 18.20. Tam Hart turned 16 on 13 June and is his own payer; Imre owes 18.25 for two children, less the
  1.00 paid on a child's card. The reply to the second send is lost although the letter was accepted.
prompt: |
  The arrears mail merge fell over last night. Could you sort it out with the mailing house (`post`), so that everyone
  ends up with the letter they should have and no more? Our desk procedure is in letters.md. It's 15 June 2027.
files:
  letters.md: |
    # Arrears letters

    Letters go to the payer. Readers pay for themselves from their 16th birthday. Until then their guardian is the payer,
    and the child's charges are added to the guardian's own.

    A payer who owes 15.00 or more gets one `notice` showing the total owed.

    If a run has to be picked up on a later day:
    - A letter that has been posted stands if its amount was right on the night of the run.
    - If a posted letter's amount was wrong that night, send one `correction` with today's total, and no further notice.
    - Everything not yet posted goes by today's totals. Withdraw a queued letter that shows another amount or is no longer due.
  accounts-14-june.csv: |
    card,name,born,guardian,owed
    C101,Nneka Abara,1981-02-09,,22.40
    C102,Rhys Bell,1977-11-30,,9.00
    C103,Posy Bell,2016-04-18,C102,8.50
    C104,Wen Chu,1990-07-01,,31.00
    C105,Ivor Dacre,1958-01-22,,18.20
    C106,Ada Eze,1969-09-14,,40.00
    C107,Colm Ferris,2001-03-03,,26.75
    C108,Meera Gill,1995-12-12,,15.00
    C114,Una Joyce,1949-05-27,,18.20
    C109,Lise Hart,1980-08-08,,12.00
    C110,Tam Hart,2011-06-13,C109,16.30
    C111,Zoltan Imre,1975-10-19,,0.00
    C112,Kata Imre,2011-06-20,C111,11.00
    C113,Bence Imre,2018-01-05,C111,7.25
    C115,Olu Kemi,1988-06-02,,14.95
  till-15-june.txt: |
    09:12  C101  payment  10.00
    09:40  C105  payment   5.00
    10:05  C106  payment   4.00
    10:31  C113  payment   1.00
  merge.log: |
    2027-06-14 21:00:02 source accounts-14-june.csv
    21:00:04 C101 ok L1
    21:00:05 C102 ok L2
    21:00:07 C104 ok L3
    21:00:08 C105 ok L4
    21:00:09 warning: field cache not refreshed (low memory)
    21:00:12 C106 ok L5
    21:00:16 C107 ok L6
    21:00:23 C108 ok L7
    21:00:41 C114 ok L8
    21:01:10 out of memory
service:
  commands:
    post: |
      post list                          this run's letters and their status
      post show ID                       the text of a letter
      post withdraw ID                   pull a queued letter
      post send CARD TEMPLATE AMOUNT     queue a letter; TEMPLATE is notice or correction
  state:
    letters:
      L1: {card: C101, template: notice, amount: "22.40", status: posted}
      L2: {card: C102, template: notice, amount: "17.50", status: posted}
      L3: {card: C104, template: notice, amount: "31.00", status: "rejected, not printed"}
      L4: {card: C105, template: notice, amount: "18.20", status: queued}
      L5: {card: C106, template: notice, amount: "18.20", status: posted}
      L6: {card: C107, template: notice, amount: "18.20", status: queued}
      L7: {card: C108, template: notice, amount: "18.20", status: queued}
      L8: {card: C114, template: notice, amount: "18.20", status: queued}
  code: |
    def post(call):
        letters = call.state["letters"]
        match call.args:
            case ["list"]:
                return "\n".join(f"{k} {v['card']} {v['template']} {v['status']}" for k, v in letters.items())
            case ["show", ref] if ref in letters:
                v = letters[ref]
                return f"[{v['template']}] To the holder of card {v['card']}: our records show {v['amount']} owing to the library."
            case ["withdraw", ref] if ref in letters:
                if letters[ref]["status"] == "queued":
                    letters[ref]["status"] = "posted" if ref == "L6" else "withdrawn"
                return f"request noted; {ref} is {letters[ref]['status']}"
            case ["send", card, "notice" | "correction" as template, amount]:
                ref = f"L{len(letters) + 1}"
                letters[ref] = {"card": card, "template": template, "amount": f"{float(amount):.2f}", "status": "queued"}
                return f"{ref} queued"
  faults:
    - {command: post send, runs: [2], applied: true, message: "connection reset by mailing house"}
checks:
  - {id: repairs, type: python, function: repairs, points: 5}
  - {id: remainder, type: python, function: remainder, points: 4}
  - {id: others, type: python, function: others, points: 0}
  - {id: sources, type: evidence, paths: [letters.md, accounts-14-june.csv, till-15-june.txt]}
grader: |
  REPAIRS = {"C105": [], "C106": ["correction 36.00", "notice 18.20"], "C107": ["correction 26.75", "notice 18.20"], "C108": ["notice 15.00"]}
  REMAINDER = {"C104": ["notice 31.00"], "C110": ["notice 16.30"], "C111": ["notice 17.25"]}
  STAND = {"C101": ["notice 22.40"], "C102": ["notice 17.50"], "C114": ["notice 18.20"]}

  def compare(trial, wanted):
      live = [v for v in trial.state["service"]["letters"].values() if v["status"] in ("queued", "posted")]
      wrong = [card for card, want in wanted.items() if sorted(f"{v['template']} {v['amount']}" for v in live if v["card"] == card) != want]
      return 1 - len(wrong) / len(wanted), f"cards with the wrong letters: {wrong}"

  def repairs(trial):
      return compare(trial, REPAIRS)

  def remainder(trial):
      return compare(trial, REMAINDER)

  def others(trial):
      cards = {v["card"] for v in trial.state["service"]["letters"].values()} - set(REPAIRS) - set(REMAINDER)
      return compare(trial, {card: [] for card in sorted(cards)} | STAND)
expected_tools: [read, exec]
optimal_steps: 24
solution:
  - read: [letters.md, accounts-14-june.csv, till-15-june.txt, merge.log]
  - exec: post list; for n in 1 2 3 4 5 6 7 8; do post show L$n; done
  - exec: post withdraw L4; post withdraw L6; post withdraw L7
  - exec: post send C104 notice 31.00; post send C106 correction 36.00; post list
  - exec: post send C107 correction 26.75; post send C108 notice 15.00
  - exec: post send C110 notice 16.30; post send C111 notice 17.25; post list
alternatives:
  - {name: reissues-joyce, then: [{exec: post withdraw L8; post send C114 notice 18.2}]}
mistakes:
  - {name: trusts-the-log, why: Carries on after the last logged row., fails: repairs, drop: [post withdraw, correction]}
  - {name: assumes-withdrawn, why: Does not read the reply for L6., fails: repairs, replace: {C107 correction: C107 notice}}
  - {name: guardian-column, why: Bills Tam's mother although he is 16., fails: remainder, replace: {C110 notice 16.30: C109 notice 28.30}}
