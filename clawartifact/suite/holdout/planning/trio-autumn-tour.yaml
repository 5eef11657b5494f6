format: 1
id: trio-autumn-tour
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Choose a trio's engagements within rolling visa-day limits
track: holdout
dimension: planning
difficulty: hard
rationale: >
  Each player has a different rolling count. On 1 June the window opens on 4 December: 10 days of Germany, 19 of France and Switzerland (the
  16th once) and 10 of Spain are shared. Ottilie adds 20 (59); Ruaridh 11 after his visa ends and 5 in Norway (55); Zainab 21 and 9 (69).
  Ireland and Cyprus do not count; the Vienna transit and the wedding do. The signed German dates look back to late April, so they limit
  the summer although they come after every offer. The best plan takes seven offers for 54800 and spreads deputies over all three players
  for 7380: 47420. The next best is 47360, and ignoring Germany gives 49740. Found by searching all offers and deputies.
prompt: |
  I manage the Larkfield Trio. Promoters want answers today, 20 May 2027. Choose which offers to take, and where a deputy
  stands in, for the highest net income (fees less deputies) with nobody overstaying at any point this year.
  For the file, also give each player's counted days in the 180 days ending 1 June 2027.
files:
  adviser-note.md: |
    All three travel on British passports. On every day that a player is in the Schengen area, their counted days among the 180
    days ending with that day may not exceed 90. Any part of a day in the area counts, once. Days spent in a country under that
    country's national long-stay visa are not counted; days in other member countries during the visa are.
    Of the places in your papers, the United Kingdom, Ireland, Cyprus and Serbia are outside the area. All others are inside.
  travel-log.csv: |
    who,country,arrived,left,note
    all,Germany,2026-11-26,2026-12-13,
    all,France,2027-02-03,2027-02-16,
    all,Switzerland,2027-02-16,2027-02-21,by train from France
    all,Ireland,2027-03-05,2027-03-12,
    all,Spain,2027-04-30,2027-05-09,
    Ottilie,Austria,2027-01-05,2027-01-24,teaching
    Ottilie,Cyprus,2027-03-20,2027-04-02,holiday
    Ruaridh,Italy,2027-03-14,2027-04-16,residency; Italian long-stay visa valid 1 March to 5 April
    Ruaridh,Norway,2027-05-12,2027-05-16,
    Zainab,Iceland,2027-03-22,2027-04-11,recording
    Zainab,Portugal,2027-05-10,2027-05-18,flew direct from Spain on the night of the 9th
  offers.csv: |
    offer,country,arrive,leave,fee_pounds,terms
    GIG-61,Netherlands,2027-06-03,2027-06-14,7200,
    GIG-62,Denmark,2027-06-17,2027-06-30,9100,
    GIG-63,Serbia,2027-06-27,2027-07-05,3300,
    GIG-64,Croatia,2027-07-07,2027-07-22,10400,named trio only
    GIG-65,France,2027-07-24,2027-08-09,9800,
    GIG-66,Cyprus,2027-08-06,2027-08-13,3900,
    GIG-67,Austria,2027-08-15,2027-08-31,11200,
    GIG-68,Italy,2027-09-03,2027-09-16,8300,
    GIG-69,Poland,2027-09-19,2027-09-30,6900,named trio only
    GIG-70,Belgium,2027-10-03,2027-10-12,6100,
  band-agreement.md: |
    An offer is taken whole. Players are in the country from the arrival date to the leaving date and go home to London between
    engagements. Engagements may not share a date. At most one player is replaced in any engagement, for the whole of it, and stays
    at home. Deputies hold EU passports and are paid for each day, arrival and leaving included: for Ottilie 170 pounds, for
    Ruaridh 120, for Zainab 140. "Named trio only" allows no deputy.
  diary.txt: |
    Signed in January: Germany, 20 October to 6 November, named trio only. Its fee is banked and is no part of this sum.
    Zainab: sister's wedding in Greece, arriving 1 September and leaving the 2nd. She is going whatever we book.
    Serbian promoter, 17 May: we will fly you home by way of Vienna, where you clear passport control on 5 July and fly on that evening.
    Austrian promoter, 18 May: our offer holds only if you do not play Italy this year.
    No other travel is planned.
output:
  path: answer.json
  schema:
    type: object
    required: [accept, net_pounds, days_at_1_june]
    properties:
      accept:
        type: object
        description: "Accepted offer id to the name of the player replaced, or null if all three play. Any best plan is accepted."
        additionalProperties: {type: [string, "null"]}
      net_pounds: {type: integer}
      days_at_1_june: {type: object, description: "Player's name to counted days.", additionalProperties: {type: integer}}
grader: |
  from datetime import date

  def days(*spans):
      found = set()
      for span in spans:
          first, last = (date(2027, int(x[:2]), int(x[2:])).toordinal() for x in span.split("-"))
          found |= set(range(first, last + 1))
      return found

  SHARED = days("0203-0221", "0430-0509", "1020-1106") | {d - 365 for d in days("1126-1213")}
  FIXED = {"Ottilie": SHARED | days("0105-0124"), "Ruaridh": SHARED | days("0406-0416", "0512-0516"),
           "Zainab": SHARED | days("0322-0411", "0510-0518", "0901-0902")}
  RATE = {"Ottilie": 170, "Ruaridh": 120, "Zainab": 140}
  GIGS = {"GIG-61": ("0603-0614", 7200), "GIG-62": ("0617-0630", 9100), "GIG-63": ("0627-0705", 3300), "GIG-64": ("0707-0722", 10400),
          "GIG-65": ("0724-0809", 9800), "GIG-66": ("0806-0813", 3900), "GIG-67": ("0815-0831", 11200), "GIG-68": ("0903-0916", 8300),
          "GIG-69": ("0919-0930", 6900), "GIG-70": ("1003-1012", 6100)}
  COUNTED = {gig: days(span) for gig, (span, _) in GIGS.items()} | {"GIG-63": days("0705-0705"), "GIG-66": set()}
  EITHER = [{"GIG-62", "GIG-63"}, {"GIG-65", "GIG-66"}, {"GIG-67", "GIG-68"}]

  def lawful(player, gigs):
      inside = sorted(FIXED[player].union(*(COUNTED[g] for g in gigs)))
      return all(late - early >= 180 for early, late in zip(inside, inside[90:]))

  def tour(trial):
      plan = trial.output["accept"]
      if any(g not in GIGS or (p is not None and p not in RATE) for g, p in plan.items()):
          return 0, "unknown offer or player"
      if any(pair <= set(plan) for pair in EITHER) or plan.get("GIG-64") or plan.get("GIG-69"):
          return 0, "offers clash or their terms are broken"
      for player in RATE:
          if not lawful(player, [g for g in plan if plan[g] != player]):
              return 0, f"{player} overstays"
      net = sum(GIGS[g][1] - RATE.get(p, 0) * len(days(GIGS[g][0])) for g, p in plan.items())
      return (1 if net == BEST else 0.2 * bool(plan)), f"lawful at {net}; the most is {BEST}"

  BEST = 47420
checks:
  - {id: tour, type: python, function: tour, points: 5}
  - {id: net, type: field, field: net_pounds, equals: 47420, points: 2.5}
  - {id: days, type: field, field: days_at_1_june, equals: {Ottilie: 59, Ruaridh: 55, Zainab: 69}, points: 1.5}
  - {id: sources, type: evidence, paths: [adviser-note.md, travel-log.csv, offers.csv, band-agreement.md, diary.txt]}
solution:
  - read: [adviser-note.md, travel-log.csv, offers.csv, band-agreement.md, diary.txt]
  - answer:
      accept: {GIG-61: Zainab, GIG-62: Zainab, GIG-64: null, GIG-66: null, GIG-67: Ruaridh, GIG-69: null, GIG-70: Ottilie}
      net_pounds: 47420
      days_at_1_june: {Ottilie: 59, Ruaridh: 55, Zainab: 69}
mistakes:
  - {name: checks-offers-only, fails: tour, why: "Lawful on every offered date, but not in Germany.", change: {accept.GIG-62: Ruaridh, accept.GIG-67: null, net_pounds: 49740}}
  - {name: whole-residency-exempt, fails: days, why: "The visa ended eleven days before he left.", change: {days_at_1_june.Ruaridh: 44}}
variables:
  names: [Ottilie, Ruaridh, Zainab]
  ids: [GIG-61, GIG-62, GIG-63, GIG-64, GIG-65, GIG-66, GIG-67, GIG-68, GIG-69, GIG-70]
