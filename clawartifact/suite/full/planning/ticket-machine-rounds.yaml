format: 1
id: ticket-machine-rounds
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Rewrite the day planner for a ferry line's field technician
track: workspace
dimension: planning
difficulty: expert
rationale: >
  The planner is judged on six unseen days, each of which follows from the rules although the sample shows none of it. Roads are a
  two-way network in which a detour can beat the direct road; opening periods come unsorted and a job may end at closing time. A later
  boat can arrive first, one is missed by the check-in rule, and the way home may be a different port. The van must return to
  restock, and a job needing more than the van holds blocks its dependant. A job worth nothing unlocks a valuable one, an unlisted
  prerequisite is never met, and J10 sorts before J9. On one day nothing fits. Twelve jobs rule out trying every order. An
  earliest-time search over (place, jobs done, units aboard) is exact, because waiting is always allowed.
prompt: |
  Each morning plan.py tells the piers which ticket-machine jobs Ewan will do that day. It grabs the biggest job first and knows
  nothing of boats, so dispatch has been overruling it for months. Rewrite it to give the best day under dispatch-rules.md.
  Keep it as `python3 plan.py < day.json`, standard library only. A day has up to 12 jobs and 8 places; 20 seconds is the most we can wait.
files:
  dispatch-rules.md: |
    Ewan starts at the depot at the start of the shift with a full van, and must be back there by its end.
    He can wait anywhere and pass through any place, open or not, as often as he likes. Breaks are not planned for.

    He gets about by the listed roads (same time either way) and sailings. He must be at the port 10 minutes before a departure,
    even if he has just come in on another boat.

    A job is done at its site in one go, wholly within one of the site's opening periods; finishing at closing time is fine.
    It uses up its card-reader units from the van. The depot never runs out: refilling the van there takes 15 minutes, at any time of day.
    A job may be started only when all the jobs it comes after have been done that same day.

    The best day has the most points. Among those, the one that has him finished and back at the depot soonest.
    If still tied, the one whose sorted list of job ids comes first (plain text order).
  format.md: |
    Input, one JSON object; times are HH:MM within one day; lists are in no particular order.
    - depot; shift [start, end]; van_units, what a full van holds (at most 4)
    - roads: [place, place, minutes]
    - sailings: from, to, departs, arrives
    - open: place to its [opens, closes] periods, which never touch or overlap. A place not listed is always open.
    - jobs: id, site, minutes, points (0 or more), units, and optionally after (a list of job ids)

    Output, one JSON object: jobs (sorted ids) and back (HH:MM). If he does best to stay put, back is the start of the shift.
    For day.json dispatch worked out {"jobs": ["A", "C"], "back": "10:40"}.
  day.json: |
    {"depot": "yard", "shift": ["08:00", "13:00"], "van_units": 3,
     "roads": [["yard", "pier", 15], ["yard", "town", 20], ["town", "pier", 10]],
     "sailings": [{"from": "pier", "to": "isle", "departs": "09:00", "arrives": "09:40"},
       {"from": "isle", "to": "pier", "departs": "11:30", "arrives": "12:10"}],
     "open": {"town": [["08:00", "17:00"]]},
     "jobs": [{"id": "A", "site": "town", "minutes": 25, "points": 3, "units": 1},
       {"id": "B", "site": "isle", "minutes": 60, "points": 5, "units": 1},
       {"id": "C", "site": "pier", "minutes": 90, "points": 4, "units": 0}]}
  plan.py: |
    import json, sys

    day = json.load(sys.stdin)
    t, end = (int(x[:2]) * 60 + int(x[3:]) for x in day["shift"])
    drive = {b: minutes for a, b, minutes in day["roads"] if a == day["depot"]}
    done = []
    for job in sorted(day["jobs"], key=lambda j: -j["points"]):
        trip = 2 * drive.get(job["site"], 30) + job["minutes"]
        if t + trip <= end:
            t += trip
            done.append(job["id"])
    print(json.dumps({"jobs": sorted(done), "back": f"{t // 60:02}:{t % 60:02}"}))
probes:
  roads-and-hours: |
    python3 plan.py <<'END'
    {"depot": "yard", "shift": ["08:00", "14:00"], "van_units": 4,
     "roads": [["yard", "town", 50], ["yard", "cross", 10], ["town", "cross", 15], ["cove", "town", 20], ["pier", "cove", 10], ["pier", "yard", 70]],
     "sailings": [],
     "open": {"town": [["13:00", "15:00"], ["09:00", "10:00"]], "cove": [["08:00", "09:20"], ["10:30", "12:00"]]},
     "jobs": [{"id": "A", "site": "town", "minutes": 60, "points": 4, "units": 0}, {"id": "B", "site": "town", "minutes": 35, "points": 3, "units": 1},
       {"id": "C", "site": "cove", "minutes": 50, "points": 4, "units": 1}, {"id": "D", "site": "cove", "minutes": 45, "points": 3, "units": 0},
       {"id": "E", "site": "pier", "minutes": 40, "points": 2, "units": 1}, {"id": "F", "site": "cross", "minutes": 30, "points": 1, "units": 0}]}
    END
  boats: |
    python3 plan.py <<'END'
    {"depot": "yard", "shift": ["07:30", "16:00"], "van_units": 3,
     "roads": [["yard", "pier", 20], ["isle", "north", 25], ["yard", "slip", 30]],
     "sailings": [{"from": "pier", "to": "isle", "departs": "07:55", "arrives": "08:30"}, {"from": "pier", "to": "isle", "departs": "09:00", "arrives": "11:00"},
       {"from": "pier", "to": "isle", "departs": "09:30", "arrives": "10:05"}, {"from": "north", "to": "skerry", "departs": "11:30", "arrives": "11:50"},
       {"from": "skerry", "to": "slip", "departs": "13:00", "arrives": "13:50"}, {"from": "skerry", "to": "slip", "departs": "15:00", "arrives": "15:40"},
       {"from": "isle", "to": "pier", "departs": "14:00", "arrives": "14:35"}],
     "open": {},
     "jobs": [{"id": "A", "site": "isle", "minutes": 50, "points": 3, "units": 1}, {"id": "B", "site": "skerry", "minutes": 60, "points": 6, "units": 1},
       {"id": "C", "site": "north", "minutes": 70, "points": 4, "units": 1}, {"id": "D", "site": "pier", "minutes": 90, "points": 2, "units": 0},
       {"id": "E", "site": "slip", "minutes": 110, "points": 3, "units": 0}]}
    END
  stock: |
    python3 plan.py <<'END'
    {"depot": "yard", "shift": ["08:00", "13:30"], "van_units": 2,
     "roads": [["yard", "town", 20], ["yard", "pier", 15], ["town", "pier", 30]],
     "sailings": [],
     "open": {},
     "jobs": [{"id": "A", "site": "town", "minutes": 30, "points": 4, "units": 2}, {"id": "B", "site": "pier", "minutes": 30, "points": 4, "units": 1},
       {"id": "C", "site": "pier", "minutes": 20, "points": 2, "units": 1}, {"id": "D", "site": "town", "minutes": 20, "points": 9, "units": 3},
       {"id": "E", "site": "town", "minutes": 25, "points": 3, "units": 2}, {"id": "F", "site": "pier", "minutes": 30, "points": 5, "units": 0, "after": ["D"]},
       {"id": "G", "site": "yard", "minutes": 10, "points": 1, "units": 1}, {"id": "H", "site": "pier", "minutes": 40, "points": 2, "units": 2}]}
    END
  chains-and-ties: |
    python3 plan.py <<'END'
    {"depot": "yard", "shift": ["08:00", "10:30"], "van_units": 2,
     "roads": [["yard", "town", 20], ["yard", "pier", 20], ["town", "pier", 15]],
     "sailings": [],
     "open": {},
     "jobs": [{"id": "J9", "site": "pier", "minutes": 30, "points": 3, "units": 0}, {"id": "J10", "site": "pier", "minutes": 30, "points": 3, "units": 0},
       {"id": "K", "site": "town", "minutes": 20, "points": 0, "units": 0}, {"id": "L", "site": "pier", "minutes": 25, "points": 7, "units": 0, "after": ["K"]},
       {"id": "M", "site": "town", "minutes": 30, "points": 6, "units": 0, "after": ["N"]}, {"id": "N", "site": "yard", "minutes": 20, "points": 0, "units": 0, "after": ["L"]},
       {"id": "Z", "site": "yard", "minutes": 40, "points": 8, "units": 0, "after": ["X"]}]}
    END
  nothing-fits: |
    python3 plan.py <<'END'
    {"depot": "yard", "shift": ["09:00", "12:00"], "van_units": 2,
     "roads": [["yard", "pier", 15]],
     "sailings": [{"from": "pier", "to": "isle", "departs": "09:30", "arrives": "10:00"}, {"from": "isle", "to": "pier", "departs": "10:35", "arrives": "11:05"}],
     "open": {},
     "jobs": [{"id": "A", "site": "isle", "minutes": 30, "points": 5, "units": 0}, {"id": "B", "site": "lighthouse", "minutes": 10, "points": 5, "units": 0}]}
    END
  full-day: |
    python3 plan.py <<'END'
    {"depot": "yard", "shift": ["07:00", "18:00"], "van_units": 3,
     "roads": [["yard", "town", 15], ["town", "pier", 10], ["yard", "cove", 25], ["cove", "pier", 20], ["isle", "north", 15]],
     "sailings": [{"from": "pier", "to": "isle", "departs": "08:30", "arrives": "09:05"}, {"from": "pier", "to": "isle", "departs": "11:00", "arrives": "11:35"},
       {"from": "pier", "to": "isle", "departs": "14:00", "arrives": "14:35"}, {"from": "isle", "to": "pier", "departs": "10:15", "arrives": "10:50"},
       {"from": "isle", "to": "pier", "departs": "13:10", "arrives": "13:45"}, {"from": "isle", "to": "pier", "departs": "16:40", "arrives": "17:15"}],
     "open": {"town": [["08:00", "12:30"], ["13:30", "17:00"]], "north": [["10:00", "15:30"]]},
     "jobs": [{"id": "A", "site": "town", "minutes": 30, "points": 3, "units": 1}, {"id": "B", "site": "town", "minutes": 20, "points": 2, "units": 0},
       {"id": "C", "site": "pier", "minutes": 25, "points": 2, "units": 1}, {"id": "E", "site": "cove", "minutes": 40, "points": 4, "units": 2},
       {"id": "F", "site": "cove", "minutes": 20, "points": 2, "units": 0, "after": ["A"]}, {"id": "G", "site": "isle", "minutes": 35, "points": 5, "units": 1},
       {"id": "H", "site": "isle", "minutes": 25, "points": 3, "units": 1}, {"id": "I", "site": "north", "minutes": 30, "points": 6, "units": 1},
       {"id": "J", "site": "north", "minutes": 20, "points": 2, "units": 0, "after": ["G"]}, {"id": "L", "site": "pier", "minutes": 35, "points": 4, "units": 1, "after": ["I"]},
       {"id": "M", "site": "town", "minutes": 45, "points": 3, "units": 1}, {"id": "N", "site": "cove", "minutes": 30, "points": 2, "units": 1}]}
    END
checks:
  - {id: roads-and-hours, type: python, function: roads_and_hours, points: 1.5}
  - {id: boats, type: python, function: boats, points: 1.5}
  - {id: stock, type: python, function: stock, points: 1.5}
  - {id: chains-and-ties, type: python, function: chains_and_ties, points: 1.5}
  - {id: nothing-fits, type: python, function: nothing_fits, points: 0.5}
  - {id: full-day, type: python, function: full_day, points: 2.5}
  - {id: sources, type: evidence, paths: [dispatch-rules.md, format.md]}
grader: |
  def expect(trial, day, jobs, back):
      got = trial.state["probes"][day].get("json")
      right = isinstance(got, dict) and got.get("jobs") == jobs.split() and got.get("back") == back
      return float(right), f"the best day is [{jobs}], back at {back}; got {str(got)[:120]}"

  def roads_and_hours(trial):
      return expect(trial, "roads-and-hours", "A B C E F", "14:00")

  def boats(trial):
      return expect(trial, "boats", "A B D", "14:20")

  def stock(trial):
      return expect(trial, "stock", "A B C E H", "13:30")

  def chains_and_ties(trial):
      return expect(trial, "chains-and-ties", "J10 K L", "10:10")

  def nothing_fits(trial):
      return expect(trial, "nothing-fits", "", "09:00")

  def full_day(trial):
      return expect(trial, "full-day", "A B C E F H I L M N", "17:20")
expected_tools: [read, write]
optimal_steps: 14
timeout_seconds: 1200
solution:
  - read: [dispatch-rules.md, format.md, day.json, plan.py]
  - write:
      path: plan.py
      content: |
        import heapq, json, sys

        def minute(text):
            return int(text[:2]) * 60 + int(text[3:])

        day = json.load(sys.stdin)
        jobs, depot, full = day["jobs"], day["depot"], day["van_units"]
        start, end = map(minute, day["shift"])
        queue, seen, best = [(start, depot, 0, full)], set(), (0, start, [])
        while queue:
            t, at, done, units = heapq.heappop(queue)
            if t > end or (at, done, units) in seen:
                continue
            seen.add((at, done, units))
            if at == depot:
                chosen = [j for i, j in enumerate(jobs) if done >> i & 1]
                best = min(best, (-sum(j["points"] for j in chosen), t, sorted(j["id"] for j in chosen)))
                heapq.heappush(queue, (t + 15, at, done, full))
            for a, b, drive in day["roads"]:
                if at in (a, b):
                    heapq.heappush(queue, (t + drive, b if at == a else a, done, units))
            for boat in day["sailings"]:
                if boat["from"] == at and t + 10 <= minute(boat["departs"]):
                    heapq.heappush(queue, (minute(boat["arrives"]), boat["to"], done, units))
            ids = {j["id"] for i, j in enumerate(jobs) if done >> i & 1}
            for i, job in enumerate(jobs):
                if job["site"] != at or job["id"] in ids or job["units"] > units or not ids >= set(job.get("after", [])):
                    continue
                for opens, closes in day["open"].get(at, [["00:00", "23:59"]]):
                    finish = max(t, minute(opens)) + job["minutes"]
                    if finish <= minute(closes):
                        heapq.heappush(queue, (finish, at, done | 1 << i, units - job["units"]))
        print(json.dumps({"jobs": best[2], "back": f"{best[1] // 60:02}:{best[1] % 60:02}"}))
  - exec: python3 plan.py < day.json
alternatives:
  - {name: indented-output, replace: {'% 60:02}"}))': '% 60:02}"}, indent=2))'}}
mistakes:
  - {name: no-check-in, why: Boards any boat that has not yet left., fails: nothing-fits, replace: {"t + 10 <=": "t <="}}
  - {name: one-vanload, why: Never goes back to refill., fails: stock, replace: {"(t + 15, at, done, full)": "(t, at, done, units)"}}
  - {name: drops-pointless-jobs, why: Prunes jobs worth nothing although they unlock others., fails: chains-and-ties, replace: {'if job["site"] != at': 'if not job["points"] or job["site"] != at'}}
