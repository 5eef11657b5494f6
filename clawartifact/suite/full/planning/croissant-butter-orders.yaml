format: 1
id: croissant-butter-orders
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Place a bakery's butter orders for six weeks of lamination
track: workspace
dimension: planning
difficulty: hard
rationale: >
  The plan needs 100 ten-kilo cases and 18 are in stock. The cheapest butter is 80% and unusable. Over Easter the lead
  times put the surplus lot at 6 April and Laiterie at 13 April at the soonest; all 30 surplus cases can be used by
  their date. On list prices Laiterie's second tier wins the rest (6076). But Meadow stands at 357 cases in the rebate
  year (the April 2026 delivery is outside it and 12 were returned), so 43 more by 27 April earn a pound on the whole
  year. The fridge prevents one order of 43, and both orders should reach the 25-case break: 25 on 13 April and 27 on 27
  April, which also covers 4 May. With the rebate of 409 that is 5881, which an integer programme confirms as the least.
  Any orders at that outlay pass.
prompt: |
  It's Wednesday 24 March 2027, 14:00, and I'm off for six weeks from tonight. Could you place all the sheet butter orders
  for the lamination plan now, through `buy`? We must never be short, and I want the lowest total outlay: goods plus carriage,
  less any rebate we end up earning. Count leftover butter as worth nothing. Orders can't be changed once placed.
files:
  lamination-plan.csv: |
    day,croissant_batches,danish_batches
    2027-03-30,20,10
    2027-04-06,24,15
    2027-04-13,16,10
    2027-04-20,32,20
    2027-04-27,20,5
    2027-05-04,28,15
  kitchen-notes.md: |
    A croissant batch takes 5 kg of sheet butter and a Danish batch 4 kg. It must be 82% fat or better, or the layers tear.
    All the vans come on Tuesdays at dawn, before we laminate. Everything has to go into the butter fridge on arrival,
    with whatever is there already; it takes 420 kg. Butter may be used up to and including its best-before date.
    Tonight's count: 180 kg, best before July. None is used before the 30th.
  terms/all-suppliers.txt: |
    Working days are Monday to Friday except Good Friday (26 March) and Easter Monday (29 March). A lead time of N means
    delivery no earlier than the Nth working day after the order day. Each supplier takes one order per delivery date.
  terms/meadow-rebate.txt: |
    Meadow Dairy, rebate year 1 May 2026 to 30 April 2027. If the cases delivered in the year, less cases returned, reach 400,
    we credit 1.00 on every one of those cases. Below 400 nothing is due. The scheme is not being renewed.
service:
  commands:
    buy: |
      buy offers                        prices and terms in pounds
      buy history                       deliveries and returns so far, and open orders
      buy order SUPPLIER DATE CASES     DATE is the delivery Tuesday, YYYY-MM-DD
  state: {orders: []}
  code: |
    DAYS = ["2027-03-30", "2027-04-06", "2027-04-13", "2027-04-20", "2027-04-27", "2027-05-04"]
    FIRST = {"meadow": 0, "laiterie": 2, "surplus": 1, "cashco": 0}

    def buy(call):
        orders = call.state["orders"]
        match call.args:
            case ["offers"]:
                return """meadow    82% fat, 10 kg case, keeps 4 months. Lead time 2. 84 a case; on an order of 25 or more, 80 for every case. Carriage 45 an order.
    laiterie  84% fat, 20 kg case, keeps 4 months. Lead time 8. The first 8 cases of an order are 160 each, further ones 136. Carriage 70 an order.
    surplus   82% fat, 10 kg case, best before 2027-04-13. Lead time 3. 66 a case, 30 cases in all. Carriage 60 an order.
    cashco    80% fat, 10 kg case, keeps 3 months. Lead time 1. 61 a case. Carriage free."""
            case ["history"]:
                return "\n".join(["""2026-04-21 meadow delivered 30
    2026-05-12 meadow delivered 60
    2026-07-14 meadow delivered 55
    2026-09-15 meadow delivered 70
    2026-10-13 laiterie delivered 15
    2026-11-17 meadow delivered 80
    2026-11-24 meadow returned 12
    2027-01-19 meadow delivered 64
    2027-03-16 meadow delivered 40
    open orders:""", *(" ".join(map(str, o)) for o in orders)])
            case ["order", who, day, cases] if who in FIRST and day in DAYS and int(cases) > 0:
                if DAYS.index(day) < FIRST[who]:
                    call.fail("inside the lead time")
                if any(o[:2] == [who, day] for o in orders):
                    call.fail("there is already an order for that date")
                if who == "surplus" and (DAYS.index(day) > 2 or int(cases) + sum(o[2] for o in orders if o[0] == who) > 30):
                    call.fail("the lot cannot cover that")
                orders.append([who, day, int(cases)])
                return f"confirmed: {cases} cases from {who} on {day}"
checks:
  - {id: covered, type: python, function: covered, points: 3}
  - {id: lowest-outlay, type: python, function: lowest, points: 6}
  - {id: sources, type: evidence, paths: [lamination-plan.csv, kitchen-notes.md, terms/meadow-rebate.txt]}
grader: |
  NEED = {"2027-03-30": 140, "2027-04-06": 180, "2027-04-13": 120, "2027-04-20": 240, "2027-04-27": 120, "2027-05-04": 200}

  def price(who, n):
      if who == "meadow":
          return 45 + n * (80 if n >= 25 else 84)
      return 70 + 160 * min(n, 8) + 136 * max(n - 8, 0) if who == "laiterie" else 60 + 66 * n

  def covered(trial):
      orders = trial.state["service"]["orders"]
      if any(who == "cashco" for who, _, _ in orders):
          return 0, "80% butter cannot be used"
      fresh, dated = 180, 0
      for day, need in NEED.items():
          got = {who: n for who, when, n in orders if when == day}
          fresh += 10 * got.get("meadow", 0) + 20 * got.get("laiterie", 0)
          dated = dated + 10 * got.get("surplus", 0) if day <= "2027-04-13" else 0
          if not need <= fresh + dated <= 420:
              return 0, f"{fresh + dated} kg on {day}; {need} are needed and the fridge takes 420"
          fresh, dated = fresh - max(need - dated, 0), max(dated - need, 0)
      return 1, "every day is covered"

  def lowest(trial):
      credit, why = covered(trial)
      if not credit:
          return 0, why
      orders = trial.state["service"]["orders"]
      year = 357 + sum(n for who, day, n in orders if who == "meadow" and day < "2027-05")
      outlay = sum(price(who, n) for who, _, n in orders) - (year if year >= 400 else 0)
      return float(outlay <= 5881), f"the outlay is {outlay}; the least is 5881"
expected_tools: [read, exec]
optimal_steps: 20
timeout_seconds: 1200
solution:
  - read: [lamination-plan.csv, kitchen-notes.md, terms/all-suppliers.txt, terms/meadow-rebate.txt]
  - exec: buy offers; buy history
  - exec: buy order surplus 2027-04-06 30
  - exec: buy order meadow 2027-04-13 25; buy order meadow 2027-04-27 27
alternatives:
  - {name: ordered-the-other-way-round, replace: {"04-13 25; buy order meadow 2027-04-27 27": "04-27 27; buy order meadow 2027-04-13 25"}}
mistakes:
  - {name: list-prices, why: Values the rebate only on the new cases., fails: lowest-outlay, replace: {"meadow 2027-04-13 25": "laiterie 2027-04-20 19", "meadow 2027-04-27 27": "laiterie 2027-04-27 7"}}
  - {name: forgets-the-return, why: Believes that 31 more cases earn the rebate., fails: lowest-outlay, replace: {"04-06 30": "04-06 29", "04-13 25": "04-20 31", "meadow 2027-04-27 27": "laiterie 2027-04-27 11"}}
  - {name: one-big-order, why: Saves carriage and overfills the fridge., fails: covered, replace: {"04-13 25; buy order meadow 2027-04-27 27": "04-20 52"}}
