format: 1
id: four-drop-load-plan
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Load a box van for four drops and a bin swap
track: holdout
dimension: planning
difficulty: hard
rationale: >
  Rows 4 and 5 are behind the rear axle, so taking pallets off them loads the front axle: a van that is legal at the depot can be overweight
  after its first drop. Lane balance also changes at each stop. The wire weighs 1040, and the 700 kg bin stays aboard after Brindle and
  blocks whatever is ahead of it. Checking only the departure allows one lift of 320 kg. Enumerating every layout over all five legs
  gives three lifts and 1750 kg: the dip and roof sheets at Aldermoor, and the full bin at Coldharbour. The front axle then peaks at 4442 kg on the second leg.
prompt: |
  Load plan for tomorrow's valley run, please. The driver wants as few extra lifts as possible over the whole run and, between plans
  with equally few, the least weight in those lifts. It has to be within the vehicle's limits every time the wheels turn.
files:
  vehicle-card.txt: |
    12-tonne box van, rear tail lift, no side doors. Two lanes (left, right) of five pallet places. No stacking.
    Centres of rows 1 to 5, measured back from the front axle: 1.6, 2.8, 4.0, 5.2, 6.4 m. Wheelbase 4.8 m.
    Empty, with driver and fuel (treat as constant): front axle 3,300 kg, rear axle 2,700 kg.
    A pallet of weight W at distance D adds W x D / wheelbase to the rear axle, and W less that amount to the front.
    Axle limits: front 4,450 kg, rear 7,900 kg. The loads in the two lanes may differ by at most 800 kg.
  manifest.csv: |
    pallet,customer,goods,kg
    PLT-50,Aldermoor Builders,floor tiles,980
    PLT-51,Aldermoor Builders,sand,860
    PLT-52,Brindle Garage,empty battery bin,320
    PLT-53,Brindle Garage,crisps and sweets for the shop,410
    PLT-54,Coldharbour Farm,fence wire,840
    PLT-55,Coldharbour Farm,sheep dip (toxic),290
    PLT-56,Coldharbour Farm,roof sheets,760
    PLT-57,Dunnock Bakery,sugar,350
    PLT-58,Dunnock Bakery,flour,620
    PLT-59,Brindle Garage,tyres,540
  depot-rules.md: |
    Each pallet is strapped in its place and keeps that place for as long as it is carried.
    A pallet comes off straight back along its own lane. Any pallet behind it that is not for that customer is lifted out and
    put back in the same place: that is one extra lift, counted once for that pallet at that stop.
    Toxic goods may not be directly beside, ahead of or behind food. Diagonally is allowed. Nothing else on this run is classed as toxic.
  dispatch-notes.txt: |
    Route, fixed by delivery slots: depot, Aldermoor, Brindle, Coldharbour, Dunnock, depot.

    14:10 Brindle is a bin swap. Their full bin, 700 kg, takes the place of the empty one and comes back to the depot.
          The swap itself is no extra lift, nor is unloading at the depot.
    15:25 Coldharbour added eight rolls of wire at 25 kg each. They are on the same pallet; the manifest was printed before.
    16:00 Dunnock asked to be first. Told them no.
output:
  path: answer.json
  schema:
    type: object
    required: [left, right, extra_lifts, lifted_kg]
    properties:
      left: {type: array, items: {type: string}, minItems: 5, maxItems: 5, description: "Pallet ids on leaving the depot, row 1 to row 5. Any best plan is accepted."}
      right: {type: array, items: {type: string}, minItems: 5, maxItems: 5, description: "Likewise."}
      extra_lifts: {type: integer}
      lifted_kg: {type: integer, description: "The sum over all extra lifts."}
grader: |
  # Weight and stop.
  PALLETS = {"PLT-50": (980, 1), "PLT-51": (860, 1), "PLT-52": (320, 2), "PLT-53": (410, 2), "PLT-54": (1040, 3),
             "PLT-55": (290, 3), "PLT-56": (760, 3), "PLT-57": (350, 4), "PLT-58": (620, 4), "PLT-59": (540, 2)}

  def weight(pallet, after):
      kg, stop = PALLETS[pallet]
      return kg if stop > after else 700 * (pallet == "PLT-52")

  def load(trial):
      lanes = trial.output["left"], trial.output["right"]
      place = {p: (side, row) for side, lane in enumerate(lanes) for row, p in enumerate(lane)}
      if set(place) != set(PALLETS):
          return 0, "each pallet is needed once"
      if any(sum(abs(a - b) for a, b in zip(place["PLT-55"], place[p])) == 1 for p in ("PLT-53", "PLT-57", "PLT-58")):
          return 0, "toxic goods are next to food"
      lifts = []
      for stop in range(5):
          left, right = (sum(weight(p, stop) for p in lane) for lane in lanes)
          rear = sum(weight(p, stop) * (16 + 12 * row) for p, (_, row) in place.items()) / 48
          if 2700 + rear > 7900 or 3300 + left + right - rear > 4450 or abs(left - right) > 800:
              return 0, f"outside the vehicle's limits on leg {stop + 1}"
          for lane in lanes:
              deepest = next((row for row, p in enumerate(lane) if PALLETS[p][1] == stop), 5)
              lifts += [weight(p, stop) for p in lane[deepest:] if PALLETS[p][1] != stop and weight(p, stop)]
      result = len(lifts), sum(lifts)
      return (1 if result == BEST else 0.2), f"lifts and weight are {result}; the best is {BEST}"

  BEST = (3, 1750)
checks:
  - {id: load, type: python, function: load, points: 6}
  - {id: lifts, type: field, field: extra_lifts, equals: 3}
  - {id: weight, type: field, field: lifted_kg, equals: 1750, points: 2}
  - {id: sources, type: evidence, paths: [vehicle-card.txt, manifest.csv, depot-rules.md, dispatch-notes.txt]}
solution:
  - read: [vehicle-card.txt, manifest.csv, depot-rules.md, dispatch-notes.txt]
  - answer:
      left: [PLT-54, PLT-53, PLT-59, PLT-52, PLT-51]
      right: [PLT-57, PLT-58, PLT-50, PLT-55, PLT-56]
      extra_lifts: 3
      lifted_kg: 1750
alternatives:
  - {name: mirrored, change: {right: [PLT-54, PLT-53, PLT-59, PLT-52, PLT-51], left: [PLT-57, PLT-58, PLT-50, PLT-55, PLT-56]}}
mistakes:
  - name: checks-departure-only
    fails: load
    why: "Legal at the depot, but far out of balance after Aldermoor."
    change: {left: [PLT-53, PLT-59, PLT-50, PLT-51, PLT-52], right: [PLT-57, PLT-58, PLT-54, PLT-56, PLT-55], extra_lifts: 1, lifted_kg: 320}
  - {name: forgets-full-bin, fails: weight, why: "The swapped bin blocks the wire at Coldharbour.", change: {extra_lifts: 2, lifted_kg: 1050}}
variables:
  ids: [PLT-50, PLT-51, PLT-52, PLT-53, PLT-54, PLT-55, PLT-56, PLT-57, PLT-58, PLT-59]
