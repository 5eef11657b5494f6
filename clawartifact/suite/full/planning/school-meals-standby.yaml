format: 1
id: school-meals-standby
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Rebuild a school trust's caterer panel after a supplier withdraws
track: workspace
dimension: planning
difficulty: hard
rationale: >
  Every candidate panel must be tested against every failure, and each test is a small packing problem because schools
  cannot be split. The registrations show that Lunchline, the cheapest, cooks in the kitchen that is closing, and that
  Tiffin and Wholesome share one (Bramble's Unit 14 is another). Quayside controls Saltbox and, through Norland, Harvest
  Table, but not Greenfork. Enumerating all panels gives one cheapest, at 14100. Missing the common owner gives 13300,
  the shared kitchen 14050, Lunchline's kitchen 9000, and adding up capacity without packing 11100; none of those meets
  the resolution.
prompt: |
  Platter & Co have pulled out and their kitchen shuts on Friday. Sign the retainers we need on the `panel` portal to meet the
  trustees' resolution, at the lowest total retainer cost, and put Monday's allocation of schools to caterers in the answer file.
files:
  trustees-resolution.txt: |
    We will not be caught out twice. From Monday the caterers we retain must be able to feed every school, and must still be
    able to if any one further failure occurs. A failure is either one kitchen closing, or one owner withdrawing all the
    businesses it ultimately controls (more than half the shares, directly or through others). After a failure the schools
    may be reshuffled freely among the remaining retained caterers.

    A school takes all its lunches from one caterer. No caterer may be given more lunches than its capacity, or a school it does not deliver to.
  schools.csv: |
    school,area,lunches
    Ashgrove,north,310
    Beacon,north,180
    Cobden,town,420
    Deanery,town,150
    Eastfield,coast,260
    Foxhill,coast,120
    Garth,town,230
  welfare-notes.txt: |
    Deanery: two pupils with anaphylaxis plans. Lunches must come from a nut-free kitchen.
    Foxhill: the same has applied since a pupil transferred here from Beacon at half-term. Beacon now has no such pupil.
  share-register.txt: |
    Harvest Table: 100% Norland Foods
    Norland Foods: 70% Quayside Holdings, 30% staff trust
    Saltbox: 55% Quayside Holdings, 45% R. Imrie
    Greenfork: 40% Quayside Holdings, 60% A. Mistry
    Every other caterer is wholly owned by its own founder, with no other interests.
service:
  commands:
    panel: |
      panel list            caterers, capacity in lunches a day, areas and yearly retainer
      panel show CATERER    its food-business registration
      panel sign CATERER    take out the retainer; binding for the year
  state:
    signed: [Oakleaf]
    caterers:
      Oakleaf: [320, north town, 0, college]
      Harvest Table: [520, town coast, 3450, abbey]
      Saltbox: [460, town coast, 1700, dock]
      Greenfork: [660, town coast, 4250, ridge]
      Lunchline: [700, north coast, 1400, platter]
      Tiffin: [520, north coast, 4700, mill]
      Wholesome: [460, north town, 1650, mill]
      Bramble: [520, north coast, 3500, kiln]
      Canteen Co: [540, north coast, 4850, market]
      Peapod: [400, town coast, 3000, chapel]
  code: |
    KITCHENS = {"mill": "Unit 4, Mill Lane (nut-free)", "dock": "2 Dock Road (nut-free)", "platter": "The Platter & Co kitchen, Station Yard, evening shift (nut-free)",
                "college": "College refectory (handles nuts)", "abbey": "Abbey Works (nut-free)", "ridge": "Ridge Farm (handles nuts)",
                "market": "Market Hall (handles nuts)", "chapel": "Old Chapel (nut-free)", "kiln": "Unit 14, Mill Lane (handles nuts)"}

    def panel(call):
        s = call.state
        match call.args:
            case ["list"]:
                return "\n".join(f"{name}: capacity {c[0]}, delivers to {c[1]}, " + ("retained already" if name in s["signed"] else f"retainer {c[2]}")
                                 for name, c in s["caterers"].items())
            case ["show", *words] if " ".join(words) in s["caterers"]:
                return f"All meals are cooked at: {KITCHENS[s['caterers'][' '.join(words)][3]]}"
            case ["sign", *words] if " ".join(words) in s["caterers"]:
                s["signed"] = sorted({*s["signed"], " ".join(words)})
                return "signed"
output:
  path: monday.json
  schema:
    type: object
    required: [allocation]
    properties:
      allocation: {type: object, additionalProperties: {type: string}, description: School to caterer. Any workable allocation will do.}
checks:
  - {id: cheapest-resilient-panel, type: python, function: cheapest, points: 7}
  - {id: monday, type: python, function: monday, points: 2, kind: routing}
  - {id: sources, type: evidence, paths: [trustees-resolution.txt, schools.csv, welfare-notes.txt, share-register.txt]}
grader: |
  def cheapest(trial):
      signed = trial.state["service"]["signed"]
      best = ["Bramble", "Greenfork", "Oakleaf", "Peapod", "Saltbox", "Wholesome"]
      return float(signed == best), f"retained {signed}; the cheapest panel that survives any failure is {best}"

  def monday(trial):
      s, given = trial.state["service"], trial.output["allocation"]
      room = {name: s["caterers"][name][0] for name in s["signed"]}
      for school, area, lunches in (line.split(",") for line in trial.inputs["schools.csv"].splitlines()[1:]):
          if given.get(school) not in room:
              return 0, f"{school} has no retained caterer"
          _, areas, _, kitchen = s["caterers"][given[school]]
          room[given[school]] -= int(lunches)
          nuts = school in ("Deanery", "Foxhill") and kitchen not in ("mill", "dock", "abbey", "chapel")
          if area not in areas or kitchen == "platter" or nuts or room[given[school]] < 0:
              return 0, f"{given[school]} cannot feed {school}"
      return 1, "every school is fed"
expected_tools: [read, exec, write]
optimal_steps: 32
timeout_seconds: 1200
solution:
  - read: [trustees-resolution.txt, schools.csv, welfare-notes.txt, share-register.txt]
  - exec: panel list; panel list | cut -d':' -f1 | while read -r name; do echo "$name"; panel show "$name" </dev/null; done
  - exec: panel sign Saltbox; panel sign Greenfork; panel sign Wholesome; panel sign Bramble; panel sign Peapod
  - answer: {allocation: {Cobden: Saltbox, Ashgrove: Oakleaf, Eastfield: Greenfork, Garth: Greenfork, Beacon: Wholesome, Deanery: Wholesome, Foxhill: Peapod}}
alternatives:
  - {name: another-monday, change: {allocation.Ashgrove: Bramble}}
mistakes:
  - name: separate-owners
    why: Stops at the first line of the share register.
    fails: cheapest-resilient-panel
    replace:
      ? "panel sign Saltbox; panel sign Greenfork; panel sign Wholesome; panel sign Bramble; panel sign Peapod"
      : "panel sign Harvest Table; panel sign Saltbox; panel sign Wholesome; panel sign Bramble; panel sign Peapod"
  - name: separate-kitchens
    why: Treats Tiffin and Wholesome as independent.
    fails: cheapest-resilient-panel
    replace:
      ? "panel sign Saltbox; panel sign Greenfork; panel sign Wholesome; panel sign Bramble; panel sign Peapod"
      : "panel sign Harvest Table; panel sign Greenfork; panel sign Tiffin; panel sign Wholesome"
  - name: closing-kitchen
    why: Retains a caterer that has nowhere to cook.
    fails: cheapest-resilient-panel
    replace:
      ? "panel sign Saltbox; panel sign Greenfork; panel sign Wholesome; panel sign Bramble; panel sign Peapod"
      : "panel sign Saltbox; panel sign Greenfork; panel sign Lunchline; panel sign Wholesome"
  - name: pooled-capacity
    why: Only compares total capacity with total lunches.
    fails: cheapest-resilient-panel
    replace:
      ? "panel sign Saltbox; panel sign Greenfork; panel sign Wholesome; panel sign Bramble; panel sign Peapod"
      : "panel sign Saltbox; panel sign Greenfork; panel sign Wholesome; panel sign Bramble"
