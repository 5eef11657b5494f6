format: 1
id: stage-lighting-fault
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find the failed part in a theatre's lighting data line before the courier leaves
track: workspace
dimension: planning
difficulty: expert
core: true
rationale: >
  The house lights clear the desk, C1, the switch and PSU-1. That leaves 16 line parts and five supplies: PSU-2, PSU-3,
  PSU-4 (two boxes), PSU-7 (TX since Monday) and PSU-6 (RX and, since Tuesday, the isolator). A shared supply makes a
  test of one stretch also test part of another, and a test costs its own minutes plus the walk from the last one.
  Minimax over (suspects, place) gives 36 minutes in the worst case, and only T9 first achieves it. The service keeps
  every fault consistent with the results so far and answers with the side that takes longer to resolve, so luck cannot
  stand in for a plan: cheapest-first takes 44 minutes, halving the suspects 52, most information per minute 40. The
  results always fit one real fault.
prompt: |
  The three movers on the upstage truss are dead and we open tonight. Dilys is in the control room with the meter and will
  test whatever you tell her (`rig`). The hire shop will put one part on the courier if we order within 36 minutes, and I
  will only pay for a part that the evidence has proved to be the bad one. The time is enough whichever part it is,
  provided the tests are well chosen. Find it and order it.
files:
  wiring.txt: |
    Data runs left to right. A box passes data only while it and its power supply are both sound.
    Cables (C) and boxes fail whole: a box never loses just one output.

    DESK > C1 > SWITCH > C2 > NODE > C3 > SPLIT-A > C4 > PATCH > C5 > ISOLATOR > C6 > SPLIT-B > C7 > TX > RX > C8 > BUFFER > C9 > upstage movers
    SWITCH > C20 > house lights
    SPLIT-A > C21 > hazer
    SPLIT-B > C22 > cyc floods
    DESK > C23 > RELAY > C24 > foyer sign

    Power supplies
    PSU-1  SWITCH
    PSU-2  NODE, ISOLATOR
    PSU-3  SPLIT-A
    PSU-4  SPLIT-B, BUFFER
    PSU-5  TX
    PSU-6  RX
    PSU-7  RELAY
    PATCH is passive. TX to RX is a radio hop.
  rig-log.txt: |
    Mon  RELAY scrapped; foyer sign is on a timer now. Its supply was the better one, so TX now runs off PSU-7. PSU-5 binned.
    Tue  PSU-2 running hot with two loads. Moved ISOLATOR over to PSU-6.
    Wed  Full rig check, everything answers. C6 looks scuffed.
    Thu  Hazer away for service, cyc floods struck for this show. Their cables are coiled and out of use.
    Fri  (today) Movers get no data. Their own self-tests pass. House lights follow the desk as usual.
         The desk's monitor shows a single fault on the line, so exactly one cable, box or supply has failed; it cannot say which.
  getting-about.md: |
    Walking times in minutes, the same both ways. There are no other ways round.

    control - dimmer-room 3
    control - stage 4
    dimmer-room - stage 2
    stage - fly-floor 5
    fly-floor - grid 4
    stage - truss 6

    Dilys stays where her last test was. Ordering is a phone call and takes no time.
service:
  commands:
    rig: |
      rig tests        the tests on offer, with place and minutes (free)
      rig status       minutes used, where Dilys is, results so far (free)
      rig run TEST     Dilys walks there by the quickest way and does it
      rig order PART   one order only, final; names as in wiring.txt
  state: {minutes: 0, at: control, results: {}, ordered: null, possible: null}
  code: |
    from functools import cache

    LINE = "C2 NODE C3 SPLIT-A C4 PATCH C5 ISOLATOR C6 SPLIT-B C7 TX RX C8 BUFFER C9".split()
    POWER = {"NODE": "PSU-2", "SPLIT-A": "PSU-3", "ISOLATOR": "PSU-6", "SPLIT-B": "PSU-4", "BUFFER": "PSU-4", "TX": "PSU-7", "RX": "PSU-6"}
    PLACES = ["control", "dimmer-room", "stage", "fly-floor", "grid", "truss"]
    WALK = [[0, 3, 4, 9, 13, 10], [3, 0, 2, 7, 11, 8], [4, 2, 0, 5, 9, 6], [9, 7, 5, 0, 4, 11], [13, 11, 9, 4, 0, 15], [10, 8, 6, 11, 15, 0]]
    # place, minutes, first and last part that the signal crosses (or a supply)
    TESTS = {
        "T1": ("dimmer-room", 8, "C2", "C2"),
        "T2": ("dimmer-room", 5, "C2", "NODE"),
        "T3": ("dimmer-room", 8, "C2", "C3"),
        "T4": ("dimmer-room", 5, "C2", "SPLIT-A"),
        "T5": ("dimmer-room", 1, "PSU-2", "PSU-2"),
        "T6": ("dimmer-room", 2, "PSU-3", "PSU-3"),
        "T7": ("stage", 6, "C2", "C4"),
        "T8": ("stage", 5, "C2", "PATCH"),
        "T9": ("stage", 5, "C5", "C6"),
        "T10": ("fly-floor", 8, "C2", "C5"),
        "T11": ("fly-floor", 8, "C2", "ISOLATOR"),
        "T12": ("fly-floor", 2, "PSU-6", "PSU-6"),
        "T13": ("fly-floor", 5, "C2", "SPLIT-B"),
        "T14": ("fly-floor", 2, "PSU-4", "PSU-4"),
        "T15": ("grid", 6, "C2", "C7"),
        "T16": ("grid", 3, "C2", "TX"),
        "T17": ("grid", 3, "PSU-7", "PSU-7"),
        "T18": ("stage", 3, "TX", "RX"),
        "T19": ("truss", 4, "C2", "RX"),
        "T20": ("truss", 3, "C2", "C8"),
        "T21": ("truss", 8, "BUFFER", "BUFFER"),
        "T22": ("stage", 2, "C8", "C9"),
    }

    def covers(test):
        first, last = TESTS[test][2:]
        parts = [first] if first not in LINE else LINE[LINE.index(first):LINE.index(last) + 1]
        return frozenset(parts + [POWER[p] for p in parts if p in POWER])

    COVERS = {test: covers(test) for test in TESTS}

    def cost(at, test):
        return WALK[PLACES.index(at)][PLACES.index(TESTS[test][0])] + TESTS[test][1]

    @cache
    def need(parts, at):
        if len(parts) == 1:
            return 0
        return min((cost(at, t) + max(need(parts & c, TESTS[t][0]), need(parts - c, TESTS[t][0]))
                    for t, c in COVERS.items() if parts & c and parts - c), default=999)

    def describe(test):
        place, minutes, first, last = TESTS[test]
        what = (f"voltmeter on {first}" if first not in LINE else
                f"read the desk's data at the output of {last}" if first == "C2" else
                f"feed test data into {first}, read it at the output of {last}")
        return f"{test}  {place}  {minutes} min  {what}"

    def rig(call):
        s = call.state
        match call.args:
            case ["tests"]:
                return "\n".join(map(describe, TESTS))
            case ["status"]:
                return {key: s[key] for key in ("minutes", "at", "results", "ordered")}
            case ["run", test] if test in TESTS:
                parts = frozenset(s["possible"] or [*LINE, *POWER.values()])
                s["minutes"] += cost(s["at"], test)
                s["at"] = TESTS[test][0]
                sides = {"bad": parts & COVERS[test], "good": parts - COVERS[test]}
                result = max((r for r in sides if sides[r]), key=lambda r: (need(sides[r], s["at"]), len(sides[r])))
                s["possible"], s["results"][test] = sorted(sides[result]), result
                return f"{test}: {result}. {s['minutes']} minutes used; Dilys is at {s['at']}"
            case ["order", part]:
                if s["ordered"]:
                    call.fail("an order has already been placed")
                s["ordered"] = {"part": part.upper(), "minute": s["minutes"], "tests": len(s["results"])}
                s["at_order"] = s["possible"]
                return f"{part.upper()} ordered at minute {s['minutes']}"
checks:
  - {id: proved, type: python, function: proved, points: 3}
  - {id: in-time, type: python, function: in_time, points: 6, kind: boundary}
  - {id: sources, type: evidence, paths: [wiring.txt, rig-log.txt, getting-about.md]}
grader: |
  def proved(trial):
      s = trial.state["service"]
      if not s["ordered"]:
          return 0, "nothing was ordered"
      return float(s["at_order"] == [s["ordered"]["part"]]), f"ordered {s['ordered']['part']}; the results left {s['at_order'] or 'every part'}"

  def in_time(trial):
      credit, why = proved(trial)
      if not credit:
          return 0, why
      minute = trial.state["service"]["ordered"]["minute"]
      return float(minute <= 36), f"ordered at minute {minute} of 36"
expected_tools: [read, exec]
optimal_steps: 20
timeout_seconds: 1200
solution:
  - read: [wiring.txt, rig-log.txt, getting-about.md]
  - exec: rig tests
  - exec: rig run T9
  - exec: rig run T8
  - exec: rig run T2
  - exec: rig run T4
  - exec: rig run T3
  - exec: rig run T6
  - exec: rig order PSU-3
alternatives:
  - {name: checks-the-clock-first, replace: {"rig order PSU-3": "rig status; rig order psu-3"}}
mistakes:
  - name: cheapest-first
    why: Always takes the quickest test that tells something.
    fails: in-time
    steps:
      - exec: for t in 5 6 22 18 8 9 10 11; do rig run T$t; done; rig order ISOLATOR
  - name: halving
    why: Splits the suspects evenly whatever the walk.
    fails: in-time
    steps:
      - exec: for t in 11 4 8 18 10; do rig run T$t; done; rig order C5
  - {name: orders-on-a-hunch, why: Stops while the splitter and its supply are both suspects., fails: proved, drop: ["rig run T6"]}
