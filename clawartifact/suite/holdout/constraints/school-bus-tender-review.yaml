format: 1
id: school-bus-tender-review
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find every conflict in a school bus tender that drew no bids
track: holdout
dimension: constraints
difficulty: expert
rationale: >
  The tender's words must first become numbers: the longest duty is River on Wednesdays (132 km), year 7 leaves 80% of the
  battery, the height limit is 3.05 m (Station Road is no longer used), 105 kW are free and the night has 7 hours. Enumerating
  body, packs, heater, charger, bays, seats and fleet size against all 2,048 subsets gives eight minimal conflicts. One is
  visible by eye (REQ-12, REQ-13, REQ-18); the rest have five members and run through mass, roof height and charger size. Seats
  may be left out to save mass. The cheapest set that touches every conflict is REQ-11, REQ-18, REQ-20 and REQ-21 at 51 days,
  against 52 for REQ-11 with REQ-13. The cheapest order is then seven Larks with three packs, a heat pump, two bays and a 22 kW
  charger, at 169,000 each.
prompt: |
  Nobody bid for our electric school buses, and the only approved builder wrote one line: "This cannot be built."
  The committee wants to know exactly why. Give me every conflict in the tender, a conflict being a set of requirements
  that no order from the catalogue can meet together, although some order can once any one of the set is left out.
  Then tell me which requirements to withdraw so that the rest can be met with the fewest consultation days in total,
  and the price of the cheapest order that meets the rest.
files:
  tender.md: |
    # Wrenfield Vale school transport: requirements as issued
    An order is for one to eight identical buses, each with its own charger. Each requirement stands alone: if it is
    left out, nothing of it remains. Limits are inclusive and nothing is rounded.

    REQ-11. Each bus has at least 22 pupil seats.
    REQ-12. Each bus has two wheelchair bays.
    REQ-13. The fleet has at least 100 pupil seats. A bay is not a seat.
    REQ-14. Each bus can work the longest daily duty on one charge in winter, in the last year of the contract.
    REQ-15. No fuel is burnt on board.
    REQ-16. Each bus passes under every bridge on the routes with 0.10 m to spare.
    REQ-17. Our present drivers may drive the bus with every seat and bay occupied.
    REQ-18. The whole fleet parks nose to tail in the depot lane, with 1.0 m between buses.
    REQ-19. A new battery charges from empty to full while the depot is closed.
    REQ-20. All chargers can run at their rated power together on the depot's supply.
    REQ-21. The order costs no more than 900,000.
  catalogue.md: |
    # Ostrander Coachworks: all that we build
    | Body | Length m | Height m | Mass kg | Most seats | Packs fitted | Traction kWh/km | Price |
    | --- | --- | --- | --- | --- | --- | --- | --- |
    | Lark | 6.6 | 2.70 | 4300 | 22 | 2 to 4 | 0.50 | 118,000 |
    | Heron | 7.6 | 2.80 | 4750 | 28 | 2 to 5 | 0.56 | 136,000 |
    | Crane | 8.8 | 2.95 | 5300 | 34 | 3 to 5 | 0.64 | 158,000 |

    Body mass includes seating, but no packs, heater or people. Order any number of seats up to the most; the price is the same.
    Up to two wheelchair bays can be fitted, at 3,000 each. Each bay lowers the most seats by three.

    A pack holds 35 kWh when new, weighs 240 kg and costs 11,000. Three fit under the floor; any more go in a roof pod 0.30 m high.
    Capacity is 100% in years 1 and 2, 90% in years 3 to 5, 80% in years 6 to 8 and 70% later. All of it is usable.

    Every bus has one heater, which runs throughout a winter duty:
    - resistive: 40 kg, adds 0.20 kWh/km, 1,000;
    - heat pump: 110 kg, adds 0.08 kWh/km, 7,000; a roof unit 0.20 m high, which stands beside any pod;
    - diesel: 70 kg, uses no battery power, 4,000.

    Chargers: 11 kW at 2,000; 22 kW at 5,000; 40 kW at 14,000. They store 90% of their rated power in the battery.
  depot-notes.txt: |
    Site visit with Marisol, transport supervisor.

    The contract is for seven years. The lane is 36.0 m long. The depot is closed from 22:00 to 05:00.
    The supply is 130 kW, of which the workshop and cold store hold 25 kW at all hours.
    Drivers' licences go up to 7,500 kg laden. Reckon 80 kg for the driver, 50 kg a seated pupil and 150 kg an occupied bay.

    Buses come back to the depot after each run, but cannot be plugged in by day. Run lengths are depot to depot.
    North duty: 58 km in the morning and the same in the afternoon. Passes under Mill Arch, 3.30 m.
    River duty: 49 km morning and afternoon, and on Wednesdays a 34 km swimming run in between. Passes under Canal Bridge, 3.15 m.
    Town duty: three runs of 40 km. No bridges since it was taken off Station Road (3.00 m).
  committee-clerk.txt: |
    Withdrawing a requirement means consulting those it protects. Consultations run one after another, so the days add up.
    REQ-11 12 days; REQ-12 45; REQ-13 40; REQ-14 38; REQ-15 16; REQ-16 21; REQ-17 26; REQ-18 11; REQ-19 15; REQ-20 9; REQ-21 19.
output:
  path: answer.json
  schema:
    type: object
    required: [conflicts, withdraw, cheapest_order_price]
    properties:
      conflicts:
        type: array
        items: {type: array, items: {type: string}}
        description: "Each conflict as a list of requirement ids. Order is free at both levels."
      withdraw: {type: array, items: {type: string}, description: "Requirement ids, in any order."}
      cheapest_order_price: {type: integer, description: "Buses and chargers, for the whole order."}
checks:
  - {id: conflicts, type: python, function: conflicts, points: 5}
  - {id: withdraw, type: field, field: withdraw, equals: [REQ-11, REQ-18, REQ-20, REQ-21], points: 2}
  - {id: price, type: field, field: cheapest_order_price, equals: 1183000, points: 2}
  - {id: sources, type: evidence, paths: [tender.md, catalogue.md, depot-notes.txt, committee-clerk.txt]}
grader: |
  CONFLICTS = [
      ["REQ-11", "REQ-12", "REQ-14", "REQ-15", "REQ-16"],
      ["REQ-12", "REQ-13", "REQ-18"],
      ["REQ-13", "REQ-14", "REQ-15", "REQ-16", "REQ-18"],
      ["REQ-12", "REQ-13", "REQ-14", "REQ-19", "REQ-20"],
      ["REQ-13", "REQ-14", "REQ-15", "REQ-19", "REQ-20"],
      ["REQ-12", "REQ-13", "REQ-17", "REQ-19", "REQ-20"],
      ["REQ-12", "REQ-13", "REQ-14", "REQ-16", "REQ-21"],
      ["REQ-12", "REQ-13", "REQ-14", "REQ-17", "REQ-21"],
  ]

  def conflicts(trial):
      want = {frozenset(c) for c in CONFLICTS}
      got = {frozenset(c) for c in trial.output["conflicts"]}
      right, wrong = len(got & want), len(got - want)
      return max(0, right - wrong) / len(want), f"{right} of {len(want)} conflicts, and {wrong} sets that are no minimal conflict"
solution:
  - read: [tender.md, catalogue.md, depot-notes.txt, committee-clerk.txt]
  - answer:
      conflicts: [[REQ-11, REQ-12, REQ-14, REQ-15, REQ-16], [REQ-12, REQ-13, REQ-18], [REQ-13, REQ-14, REQ-15, REQ-16, REQ-18], [REQ-12, REQ-13, REQ-14, REQ-19, REQ-20], [REQ-13, REQ-14, REQ-15, REQ-19, REQ-20], [REQ-12, REQ-13, REQ-17, REQ-19, REQ-20], [REQ-12, REQ-13, REQ-14, REQ-16, REQ-21], [REQ-12, REQ-13, REQ-14, REQ-17, REQ-21]]
      withdraw: [REQ-11, REQ-18, REQ-20, REQ-21]
      cheapest_order_price: 1183000
alternatives:
  - name: other-order
    change: {conflicts: [[REQ-21, REQ-17, REQ-14, REQ-13, REQ-12], [REQ-21, REQ-16, REQ-14, REQ-13, REQ-12], [REQ-20, REQ-19, REQ-17, REQ-13, REQ-12], [REQ-20, REQ-19, REQ-15, REQ-14, REQ-13], [REQ-20, REQ-19, REQ-14, REQ-13, REQ-12], [REQ-18, REQ-16, REQ-15, REQ-14, REQ-13], [REQ-18, REQ-13, REQ-12], [REQ-16, REQ-15, REQ-14, REQ-12, REQ-11]]}
mistakes:
  - name: fewest-withdrawals
    fails: withdraw
    why: "Two withdrawals suffice, but take 52 days rather than 51."
    change: {withdraw: [REQ-11, REQ-13], cheapest_order_price: 169000}
  - name: stops-at-disjoint-causes
    fails: conflicts
    why: "Finds one conflict for each physical limit and misses those that overlap."
    change: {conflicts: [[REQ-11, REQ-12, REQ-14, REQ-15, REQ-16], [REQ-12, REQ-13, REQ-18], [REQ-12, REQ-13, REQ-14, REQ-19, REQ-20], [REQ-12, REQ-13, REQ-14, REQ-16, REQ-21]]}
variables:
  ids: [REQ-11, REQ-12, REQ-13, REQ-14, REQ-15, REQ-16, REQ-17, REQ-18, REQ-19, REQ-20, REQ-21]
