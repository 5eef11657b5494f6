format: 1
id: cold-store-acceleration
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Buy the right days out of a cold store's building programme
track: holdout
dimension: planning
difficulty: hard
rationale: >
  Damages run after 18 October (the certificate, not the store manager). Curing and pull-down run through weekends, while the inspector's
  days and the 4 October closure make savings lumpy. Roof steel is held back to shorten the crane hire, and saving panel days also saves
  crane days. Pipework and racking cannot overlap, but racking need not precede the inspection. The cheapest programme saves two days of
  drainage (1000), three of panels (2850) and two of racking (1200), hires the crane for 16 days (3360) and hands over on 18 October: 8410.
  Handing over a day later costs 8420. Panels cannot start before 23 September and the fitters' limit forbids 11 October, so the earliest
  handover is 12 October, at 13310. Found by enumerating all durations, both floor orders and held-back starts.
prompt: |
  We start the cold store on Monday 6 September 2027 and the programme as tendered hands over late. I need the programme that
  costs us least in all (acceleration, mix upgrade, crane and damages). The client will also ask how early we could possibly hand
  over, so give me that date and the least such total at which it can be met.
files:
  programme.csv: |
    activity,work,working_days,shortest,pounds_per_day_saved,follows
    ACT-11,Strip out,5,3,900,
    ACT-12,Under-slab drainage,4,2,500,ACT-11
    ACT-13,Pour slab,3,2,1400,ACT-12
    ACT-14,Roof steel,8,5,380,ACT-11
    ACT-15,Insulated panels,7,4,950,ACT-13 ACT-14
    ACT-16,Wiring,7,4,450,ACT-15
    ACT-17,Refrigeration pipework,6,3,1100,ACT-15
    ACT-18,Racking,5,3,600,ACT-15
    ACT-19,Pressure and electrical inspection,1,1,0,ACT-16 ACT-17
  method-statement.md: |
    Work is Monday to Friday. The site is shut on Monday 4 October. An activity starts no sooner than the working day after all
    it follows have finished, may be held back, and once begun runs on consecutive working days. Days are saved whole.

    The slab cures for seven clear calendar days after the last day of the pour. Panels stand on the slab. Roof steel is
    lifted from outside and does not touch it.

    The crane serves roof steel and panels. Pipework and racking each need the whole chamber floor; wiring and the inspection are
    done from the roof void. No other limit applies to working side by side.

    With the inspection done and all other activities finished, the doors are sealed and the chamber is pulled down to temperature,
    unattended, for three clear calendar days. Handover is on the first working day after those.
  contract-extract.md: |
    14.1 The date for handover is Friday 15 October 2027.
    14.2 Damages are 750 pounds for each calendar day by which handover is later than that. There is no bonus for being early.
    14.3 Only the contract administrator's certificate extends the date.

    Certificate 1, 27 August: late access. Five days were claimed; the date for handover is extended by three calendar days.
  inbox.txt: |
    Crane hire, 24 Aug: 210 pounds for each calendar day from the first day you use it to the last, both included. One mobilisation
    only: the access ramp is dug out once it leaves.

    Concrete supplier, 25 Aug: the rapid mix is 1,900 pounds extra and cures in three clear days. The pour takes as long either way.

    Inspector's office, 30 Aug: we cover your district on Tuesdays and Thursdays. Nobody is available on 12 October.

    Panel factory, 31 Aug: your panels arrive on the evening of Wednesday 22 September.

    Ysolde (M&E subcontractor), 1 Sep: our day rates for saving time stand, but wiring and pipework draw on the same spare fitters.
    We can take out four days across the two, no more.

    Client's store manager, 2 Sep: between us, anything up to 22 October would not trouble me.
output:
  path: answer.json
  schema:
    type: object
    required: [programme, rapid_mix, total_pounds, earliest_handover, earliest_total_pounds]
    properties:
      programme:
        type: object
        description: "The cheapest programme, keyed by activity id. Any one of equal cost will do."
        additionalProperties:
          type: object
          required: [start, working_days]
          properties:
            start: {type: string, description: YYYY-MM-DD}
            working_days: {type: integer}
      rapid_mix: {type: boolean, description: "Whether that programme uses it."}
      total_pounds: {type: integer}
      earliest_handover: {type: string, description: YYYY-MM-DD}
      earliest_total_pounds: {type: integer}
grader: |
  from datetime import date, timedelta

  ACTS = {"ACT-11": (5, 3, 900), "ACT-12": (4, 2, 500), "ACT-13": (3, 2, 1400), "ACT-14": (8, 5, 380), "ACT-15": (7, 4, 950),
          "ACT-16": (7, 4, 450), "ACT-17": (6, 3, 1100), "ACT-18": (5, 3, 600), "ACT-19": (1, 1, 0)}
  WORK = [d for d in range(200) if d % 7 < 5 and d != 28]  # days after 6 September
  INDEX = {str(date(2027, 9, 6) + timedelta(d)): i for i, d in enumerate(WORK[:100])}

  def programme(trial):
      plan, rapid = trial.output["programme"], trial.output["rapid_mix"]
      if set(plan) != set(ACTS):
          return 0, "each activity is needed once"
      spans, cost = [], 1900 * rapid
      for act, (normal, shortest, rate) in ACTS.items():
          first, days = INDEX.get(plan[act]["start"]), int(plan[act]["working_days"])
          if first is None or not shortest <= days <= normal:
              return 0, f"{act} has an impossible start or length"
          spans.append((WORK[first], WORK[first + days - 1]))
          cost += (normal - days) * rate
      strip, drain, pour, steel, panel, wire, pipe, rack, visit = spans
      links = [(strip, drain), (drain, pour), (strip, steel), (steel, panel), (panel, wire), (panel, pipe), (panel, rack),
               (wire, visit), (pipe, visit), sorted([pipe, rack])]
      if any(a[1] >= b[0] for a, b in links):
          return 0, "activities overlap or are out of order"
      if panel[0] <= max(16, pour[1] + (3 if rapid else 7)):
          return 0, "panels start before delivery or on an uncured slab"
      if visit[0] % 7 not in (1, 3) or visit[0] == 36:
          return 0, "no inspector that day"
      if plan["ACT-16"]["working_days"] + plan["ACT-17"]["working_days"] < 9:
          return 0, "too few spare fitters"
      handover = min(d for d in WORK if d > max(visit[1], rack[1]) + 3)
      cost += 210 * (panel[1] - steel[0] + 1) + 750 * max(0, handover - 42)
      return (1 if cost == BEST else 0.2), f"workable at {cost}; the least is {BEST}"

  BEST = 8410
checks:
  - {id: programme, type: python, function: programme, points: 4}
  - {id: total, type: field, field: total_pounds, equals: 8410, points: 2}
  - {id: earliest, type: field, field: earliest_handover, equals: "2027-10-12"}
  - {id: earliest-total, type: field, field: earliest_total_pounds, equals: 13310, points: 2}
  - {id: sources, type: evidence, paths: [programme.csv, method-statement.md, contract-extract.md, inbox.txt]}
solution:
  - read: [programme.csv, method-statement.md, contract-extract.md, inbox.txt]
  - answer:
      programme:
        ACT-11: {start: 2027-09-06, working_days: 5}
        ACT-12: {start: 2027-09-13, working_days: 2}
        ACT-13: {start: 2027-09-15, working_days: 3}
        ACT-14: {start: 2027-09-15, working_days: 8}
        ACT-15: {start: 2027-09-27, working_days: 4}
        ACT-16: {start: 2027-10-01, working_days: 7}
        ACT-17: {start: 2027-10-01, working_days: 6}
        ACT-18: {start: 2027-10-12, working_days: 3}
        ACT-19: {start: 2027-10-14, working_days: 1}
      rapid_mix: false
      total_pounds: 8410
      earliest_handover: 2027-10-12
      earliest_total_pounds: 13310
alternatives:
  - {name: wiring-held-back, change: {programme.ACT-16.start: 2027-10-05}}
mistakes:
  - {name: steel-at-once, fails: programme, why: "Starting everything early leaves the crane idle for two days.", change: {programme.ACT-14.start: 2027-09-13}}
  - {name: shared-floor, fails: programme, why: "The links allow racking beside pipework; the floor does not.", change: {programme.ACT-18.start: 2027-10-01}}
  - {name: unlimited-fitters, fails: earliest, why: "Saves more than four days of wiring and pipework.", change: {earliest_handover: 2027-10-11, earliest_total_pounds: 14410}}
variables:
  names: [Ysolde]
  ids: [ACT-11, ACT-12, ACT-13, ACT-14, ACT-15, ACT-16, ACT-17, ACT-18, ACT-19]
