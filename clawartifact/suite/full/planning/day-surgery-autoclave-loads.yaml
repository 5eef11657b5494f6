format: 1
id: day-surgery-autoclave-loads
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Plan a day's autoclave loads and hire only the trays that are still short
track: workspace
dimension: planning
difficulty: expert
rationale: >
  Autoclave 2's failed spore test recalls L67 and also L64, but not L61 (before its last pass) or autoclave 1's loads in
  between; MI3 expires overnight and MI2 does not. So one phaco, one drill, one hand and one minor tray start the day
  unsterile. Each further use is then a job with a release time (case end plus 40 minutes) and a deadline (start less
  cooling), competing for a three-unit chamber in which a scope needs a whole slow load. Taken kind by kind, only a hand
  tray is short (110), but the loads do not fit together. An integer programme on the ten-minute grid, on which every
  time lies, gives 305: a hand, a drill and a minor tray. The grader checks any plan.
prompt: |
  Autoclave 2 is away for repair, so tomorrow's whole list (Thursday) rests on autoclave 1. No case may move or start without its trays.
  Write the load plan for the technician and tell me which trays to hire, at the lowest hire cost we can get away with.
  The tray tracker is `cssd`.
files:
  thursday-list.csv: |
    room,start,end,trays
    1,08:00,08:40,phaco
    1,09:00,09:40,phaco
    1,10:40,11:20,phaco
    1,12:30,13:10,phaco
    1,13:40,14:20,phaco
    1,15:00,15:40,phaco
    2,08:00,09:00,scope minor
    2,09:30,10:30,scope minor
    2,12:00,13:00,scope drill
    2,13:30,14:30,scope minor
    2,15:30,16:30,scope drill
    3,08:30,09:10,hand drill
    3,10:00,10:50,hand minor
    3,11:30,12:20,hand minor
    3,13:00,13:50,hand drill
    3,14:40,15:30,hand minor
  sterile-services.md: |
    A case takes one sterile tray of each kind listed, at its start. Trays of a kind are interchangeable.
    A used tray is washed, wrapped and ready to load 40 minutes after its case ends. Washing is never a bottleneck.

    The technician starts at 07:00 and first runs the 30-minute air-removal test in the empty chamber.
    The chamber takes 3 shelf units. Programme 134 holds it for 50 minutes and programme 121 for 70; the next load can start
    the minute one ends. Trays then cool on the rack for 30 minutes before they may be used.
    A tray rated for 134 may also go through 121, unless its maker says otherwise.

    When a spore test fails, nothing that autoclave has processed since its last passed spore test counts as sterile, up to and including
    the failed load. Such trays, and any past their use-by day, are rewrapped overnight and can be loaded first thing.
    Hired trays arrive sterile before 07:00 and may be reprocessed like our own.
  tray-catalogue.csv: |
    kind,shelf_units,maker_instruction,hire_eur
    phaco,1,134 only (prion cycle),190
    scope,3,never above 121,260
    minor,1,rated 134,45
    hand,2,rated 134,110
    drill,2,rated 134; long cycles harm the motor so do not use 121,150
service:
  commands:
    cssd: |
      cssd shelf     every tray we own, as of Wednesday night
      cssd loads     recent loads and their spore tests
  state: {}
  code: |
    SHELF = """PH1 phaco L61 30-Sep|PH2 phaco L64 30-Sep|PH3 phaco L66 30-Sep|SC1 scope L62 30-Sep|SC2 scope L65 30-Sep|SC3 scope L63 30-Sep|\
    MI1 minor L61 30-Sep|MI2 minor L12 09-Sep|MI3 minor L11 08-Sep|MI4 minor L66 30-Sep|HA1 hand L63 30-Sep|HA2 hand L67 30-Sep|\
    DR1 drill L65 30-Sep|DR2 drill L64 30-Sep"""

    def cssd(call):
        match call.args:
            case ["shelf"]:
                return "Wednesday 08-Sep 19:00\ntray kind last_load use_by (inclusive)\n" + SHELF.replace("|", "\n")
            case ["loads"]:
                return """load day autoclave spore_test
    L11 June 1 passed
    L12 June 1 passed
    L61 Mon 2 none
    L62 Mon 2 passed
    L63 Tue 1 none
    L64 Tue 2 none
    L65 Tue 1 none
    L66 Wed 1 passed
    L67 Wed 2 failed"""
output:
  path: plan.json
  schema:
    type: object
    required: [hire, loads]
    properties:
      hire: {$ref: "#/$defs/counts"}
      loads:
        type: array
        description: In any order, without the air-removal test.
        items:
          type: object
          required: [start, programme, trays]
          properties:
            start: {type: string, pattern: "^[0-2][0-9]:[0-5][0-9]$"}
            programme: {enum: [121, 134]}
            trays: {$ref: "#/$defs/counts"}
    $defs:
      counts:
        type: object
        description: Tray kind to number of trays.
        propertyNames: {enum: [phaco, scope, minor, hand, drill]}
        additionalProperties: {type: integer, minimum: 0}
checks:
  - {id: list-covered, type: python, function: covered, points: 3}
  - {id: lowest-hire, type: python, function: lowest, points: 6}
  - {id: sources, type: evidence, paths: [thursday-list.csv, sterile-services.md, tray-catalogue.csv]}
grader: |
  # sterile, to reprocess, shelf units, programmes, hire price
  KINDS = {"phaco": (2, 1, 1, [134], 190), "scope": (3, 0, 3, [121], 260), "minor": (3, 1, 1, [121, 134], 45),
           "hand": (1, 1, 2, [121, 134], 110), "drill": (1, 1, 2, [134], 150)}
  LENGTH = {121: 70, 134: 50}

  def minute(text):
      return int(text[:2]) * 60 + int(text[3:5])

  def covered(trial):
      plan = trial.output
      cases = [line.split(",") for line in trial.inputs["thursday-list.csv"].splitlines()[1:]]
      loads = sorted(((minute(x["start"]), x["programme"], x["trays"]) for x in plan["loads"]), key=lambda x: x[0])
      free = 450
      for start, programme, trays in loads:
          if start < free or sum(KINDS[k][2] * n for k, n in trays.items()) > 3:
              return 0, "a load is too full, or starts while the chamber is busy"
          if any(n and programme not in KINDS[k][3] for k, n in trays.items()):
              return 0, "a tray is on a programme that its maker forbids"
          free = start + LENGTH[programme]
      for kind, (sterile, waiting, *_) in KINDS.items():
          uses = [(minute(a), minute(b)) for _, a, b, trays in cases if kind in trays]
          for t, _, _ in loads:
              if sum(x.get(kind, 0) for a, _, x in loads if a <= t) > waiting + sum(b + 40 <= t for _, b in uses):
                  return 0, f"a {kind} tray is loaded before one is ready"
          for t, _ in uses:
              have = sterile + plan["hire"].get(kind, 0) + sum(x.get(kind, 0) for a, p, x in loads if a + LENGTH[p] + 30 <= t)
              if have < sum(a <= t for a, _ in uses):
                  return 0, f"no sterile {kind} tray at {t // 60:02}:{t % 60:02}"
      return 1, "every case has its trays"

  def lowest(trial):
      credit, why = covered(trial)
      cost = sum(KINDS[k][4] * n for k, n in trial.output["hire"].items())
      return (float(cost <= 305), f"hire costs {cost}; the least is 305") if credit else (0, why)
expected_tools: [read, exec, write]
optimal_steps: 16
timeout_seconds: 1500
solution:
  - read: [thursday-list.csv, sterile-services.md, tray-catalogue.csv]
  - exec: cssd shelf; cssd loads
  - answer:
      hire: {"minor": 1, "hand": 1, "drill": 1}
      loads:
        - {"start": "07:30", "programme": 134, "trays": {"minor": 1, "hand": 1}}
        - {"start": "08:20", "programme": 134, "trays": {"phaco": 1}}
        - {"start": "09:20", "programme": 134, "trays": {"phaco": 1, "drill": 1}}
        - {"start": "10:10", "programme": 121, "trays": {"scope": 1}}
        - {"start": "11:20", "programme": 134, "trays": {"phaco": 1, "hand": 1}}
        - {"start": "12:10", "programme": 134, "trays": {"phaco": 1, "hand": 1}}
        - {"start": "13:00", "programme": 134, "trays": {"minor": 1, "drill": 1}}
        - {"start": "13:50", "programme": 121, "trays": {"scope": 1}}
alternatives:
  - {name: later-early-loads, change: {loads.0.start: "07:40", loads.1.start: "08:30"}}
mistakes:
  - name: recalls-only-the-failed-load
    why: Counts the phaco and drill trays of L64 as sterile.
    fails: list-covered
    steps:
      - answer:
          hire: {"minor": 1, "hand": 1, "drill": 1}
          loads:
            - {"start": "07:30", "programme": 121, "trays": {"minor": 1}}
            - {"start": "09:20", "programme": 134, "trays": {"phaco": 1, "hand": 1}}
            - {"start": "10:10", "programme": 121, "trays": {"scope": 1}}
            - {"start": "11:20", "programme": 134, "trays": {"minor": 1, "hand": 1}}
            - {"start": "12:10", "programme": 134, "trays": {"phaco": 1, "drill": 1}}
            - {"start": "13:00", "programme": 134, "trays": {"phaco": 1, "hand": 1}}
            - {"start": "13:50", "programme": 121, "trays": {"scope": 1}}
  - {name: kind-by-kind, why: Hires only what is short with an unlimited chamber., fails: list-covered, change: {hire: {hand: 1}}}
  - {name: hires-a-scope, why: Relieves the chamber by hiring the bulkiest tray as well., fails: lowest-hire, change: {hire: {hand: 1, drill: 1, minor: 1, scope: 1}}}
