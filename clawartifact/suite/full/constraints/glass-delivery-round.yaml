format: 1
id: glass-delivery-round
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Plan a lorry's two-day round within the driver's hours
track: workspace
dimension: constraints
difficulty: expert
rationale: >
  The driver's allowances must be derived. Monday's rest lasted 12 hours but only 10 fell inside the 24 hours from the start
  of duty, so it was reduced, as was Tuesday's; one reduction is left. The card stops at 17:00 on Wednesday, but the yard
  training ran to 19:00. Leaving at 04:00 therefore spends the last reduction, and miscounting either fact gives a tidy plan
  home at 14:15 on Friday that is illegal. The best legal plan takes the full 11 hours, leaves at 06:00, works a long day and
  reduces the night's rest. A label-setting search over orders, breaks and rests in quarter hours gives Friday 16:15; the
  grader simulates any plan and accepts all that are legal and no later.
prompt: |
  Maren has six drops of glazing units to make, leaving the depot on Thursday 11 March 2027, and the workshop wants the lorry
  back as early as it can legally be. Work out her round, in whatever order is best, and put it in the planner with `fleet plan`.
  `fleet` also has her card download, the sites and the driving times. All times are local.
files:
  drivers-handbook.md: |
    # Hours (these are the only limits that apply to planning)
    Time is driving, other work or free. Unloading, training and anything else done for the firm is other work, whether
    or not the card was in. Waiting at a site is free time.

    Breaks. No more than 4h30 of driving may build up. The count is cleared by 45 unbroken free minutes, or by at least
    15 followed later by at least 30, in that order. Each clearing starts afresh.

    Daily rest. Nine or more unbroken free hours are a daily rest, and end the duty day. At least nine hours of it must fall within
    the 24 hours from the start of that duty day. If fewer than eleven do, the rest is reduced. There may be three reduced
    rests between weekly rests. This goes for the rest that begins on return to the depot too, which can be as long as needed.

    Daily driving. At most 9 hours in a duty day, or 10 on two days between weekly rests.

    # Glass
    The insurer allows no stops on the road: drive straight from one site to the next, calling at each customer once and at
    the depot only at the start and end. Daily rests may be taken only where there is secure parking, before or after
    unloading. The lorry may arrive, wait and leave at any hour, but unloading is one unbroken job inside one opening period.
  office-diary.txt: |
    Mon 8   Maren back from her weekly rest, 06:00. Tobias on the Selby shuttle all week.
    Tue 9   Manual handling refresher in the yard, 17:00-19:00: Tobias, Ruth. Maren still out, moved to tomorrow's.
    Wed 10  Refresher repeated, same hours; all who missed it attended. Darts at the Plough from 20:00 (Maren, Ruth).
    Wed 10  Night shift will load and check Maren's lorry, ready from 02:00. She only has to drive off.
service:
  commands:
    fleet: |
      fleet card          Maren's tachograph since her weekly rest; time not listed has no record
      fleet sites         opening hours (every day), unloading time and parking
      fleet times         driving minutes between sites
      fleet plan FILE     save the round, replacing any earlier one; checks the form only. FILE is JSON, stops in order:
                          {"leave": "Thu 07:30", "stops": [{"site": "NAME", "unload": "Thu 10:00", "leave": "Thu 11:15"}, ...]}
                          "unload" is when unloading starts. After the last stop she drives to the depot. Days: Thu, Fri, Sat.
  state:
    plan: null
    sites:  # unloading minutes, opening periods, secure parking, minutes to each site in this order
      depot: [0, [], true, [0, 225, 180, 165, 150, 120, 195]]
      Alnby: [60, ["07:00-12:00", "13:00-17:00"], true, [225, 0, 90, 150, 135, 195, 180]]
      Barwick: [45, ["06:00-11:00"], false, [180, 90, 0, 120, 105, 150, 165]]
      Corfe: [75, ["08:00-18:00"], false, [165, 150, 120, 0, 165, 120, 225]]
      Dunsop: [45, ["13:00-20:00"], true, [150, 135, 105, 165, 0, 165, 120]]
      Elstow: [60, ["07:00-12:30", "14:00-19:00"], false, [120, 195, 150, 120, 165, 0, 225]]
      Fleam: [90, ["06:00-21:00"], true, [195, 180, 165, 225, 120, 225, 0]]
    order: [depot, Alnby, Barwick, Corfe, Dunsop, Elstow, Fleam]
  code: |
    import json, re

    CARD = """\
    Mon 06:00-07:00 work, 07:00-11:00 drive, 11:00-11:45 free, 11:45-15:00 drive, 15:00-17:00 work, 17:00-17:45 free, 17:45-20:00 drive
    Tue 08:00-12:30 drive, 12:30-13:15 free, 13:15-15:30 work, 15:30-20:00 drive
    Wed 06:00-10:00 drive, 10:00-12:00 work, 12:00-12:45 free, 12:45-16:45 drive, 16:45-17:00 work"""

    def minutes(text):
        day, h, m = re.fullmatch(r"(Thu|Fri|Sat) ([01]\d|2[0-3]):([0-5]\d)", text).groups()
        return ["Thu", "Fri", "Sat"].index(day) * 1440 + int(h) * 60 + int(m)

    def fleet(call):
        sites, order = call.state["sites"], call.state["order"]
        match call.args:
            case ["card"]:
                return CARD
            case ["sites"]:
                return [{"site": n, "unloading_minutes": sites[n][0], "open": sites[n][1], "secure_parking": sites[n][2]} for n in order]
            case ["times"]:
                return "\n".join([",".join(["from", *order]), *(",".join([n, *map(str, sites[n][3])]) for n in order)])
            case ["plan", path]:
                plan = json.loads(call.read(path))
                stops = [[s["site"], minutes(s["unload"]), minutes(s["leave"])] for s in plan["stops"]]
                if sorted(s[0] for s in stops) != order[1:]:
                    call.fail("list each of the six customers once")
                call.state["plan"] = {"leave": minutes(plan["leave"]), "stops": stops}
                return "saved"
checks:
  - {id: legal, type: python, function: legal, points: 4, kind: boundary}
  - {id: earliest, type: python, function: earliest, points: 5}
  - {id: sources, type: evidence, paths: [drivers-handbook.md, office-diary.txt]}
grader: |
  def simulate(s):
      """The reason why the plan is illegal, or the minute of return counted from Thursday 00:00."""
      if not s["plan"]:
          return "no plan was saved"
      if s["plan"]["leave"] < 240:
          return "she leaves less than nine hours after Wednesday's training"
      jobs, here, t = [], "depot", s["plan"]["leave"]
      for site, unload, leave in [*s["plan"]["stops"], ("depot", None, None)]:
          jobs.append((t, t + s["sites"][here][3][s["order"].index(site)], True, here))
          if unload is not None:
              length = s["sites"][site][0]
              periods = [[int(x[:2]) * 60 + int(x[3:]) for x in p.split("-")] for p in s["sites"][site][1]]
              if not any(a <= unload % 1440 <= b - length for a, b in periods):
                  return f"{site} is not open for the whole unloading"
              jobs.append((unload, unload + length, False, site))
          here, t = site, leave
      home = jobs[-1][1]
      began, last, reduced, extended, day, run, half = -1080, -300, 2, 1, 480, 0, False  # as of Wednesday 19:00
      for start, end, driving, where in [*jobs, (home + 660, home + 660, False, "depot")]:
          free = start - last
          if free < 0:
              return f"the times overlap at {where}"
          if free >= 540:
              inside = min(start, began + 1440) - last
              reduced, extended = reduced + (inside < 660), extended + (day > 540)
              if not s["sites"][where][2] or inside < 540 or reduced > 3 or day > 600 or extended > 2:
                  return f"the duty day that ends at {where} breaks a parking, rest or daily driving rule"
              began, day = start, 0
          if free >= 45 or (free >= 30 and half):
              run, half = 0, False
          elif free >= 15:
              half = True
          run, day, last = run + (end - start) * driving, day + (end - start) * driving, end
          if run > 270:
              return f"over 4h30 of driving after {where}"
      return home

  def legal(trial):
      got = simulate(trial.state["service"])
      return (0, got) if isinstance(got, str) else (1, "the round is legal")

  def earliest(trial):
      got = simulate(trial.state["service"])
      return (0, got) if isinstance(got, str) else (float(got <= 2415), f"back {got - 2415} minutes after Friday 16:15")
expected_tools: [read, exec]
optimal_steps: 20
timeout_seconds: 1200
solution:
  - read: [drivers-handbook.md, office-diary.txt]
  - exec: fleet card; fleet sites; fleet times
  - write:
      path: round.json
      content: |
        {"leave": "Thu 06:00", "stops": [
          {"site": "Elstow", "unload": "Thu 08:00", "leave": "Thu 09:00"},
          {"site": "Corfe", "unload": "Thu 11:00", "leave": "Thu 13:00"},
          {"site": "Dunsop", "unload": "Thu 15:45", "leave": "Thu 17:15"},
          {"site": "Fleam", "unload": "Thu 19:15", "leave": "Fri 05:45"},
          {"site": "Barwick", "unload": "Fri 08:30", "leave": "Fri 09:15"},
          {"site": "Alnby", "unload": "Fri 10:45", "leave": "Fri 12:30"}]}
  - exec: fleet plan round.json
alternatives:
  - {name: from-standard-input, replace: {"fleet plan round.json": "fleet plan - < round.json"}}
mistakes:
  - name: counts-whole-rest
    why: Takes Monday's twelve hours for a full rest and so spends two more reductions.
    fails: legal
    steps: [{write: {path: r.json, content: '{"leave": "Thu 04:00", "stops": [ {"site": "Barwick", "unload": "Thu 07:00", "leave": "Thu 07:45"}, {"site": "Alnby", "unload": "Thu 09:15", "leave": "Thu 11:00"}, {"site": "Fleam", "unload": "Thu 14:00", "leave": "Thu 16:15"}, {"site": "Dunsop", "unload": "Thu 18:15", "leave": "Fri 04:30"}, {"site": "Corfe", "unload": "Fri 08:00", "leave": "Fri 09:15"}, {"site": "Elstow", "unload": "Fri 11:15", "leave": "Fri 12:15"}]}'}}, {exec: fleet plan r.json}]
  - name: no-reduction
    why: Plays safe with two full rests and a short day.
    fails: earliest
    steps: [{write: {path: r.json, content: '{"leave": "Thu 06:00", "stops": [ {"site": "Elstow", "unload": "Thu 08:00", "leave": "Thu 09:00"}, {"site": "Corfe", "unload": "Thu 11:00", "leave": "Thu 13:00"}, {"site": "Alnby", "unload": "Thu 15:30", "leave": "Fri 04:15"}, {"site": "Barwick", "unload": "Fri 06:00", "leave": "Fri 06:45"}, {"site": "Fleam", "unload": "Fri 09:30", "leave": "Fri 11:30"}, {"site": "Dunsop", "unload": "Fri 13:30", "leave": "Fri 14:15"}]}'}}, {exec: fleet plan r.json}]
