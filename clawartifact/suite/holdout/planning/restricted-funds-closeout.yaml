format: 1
id: restricted-funds-closeout
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Spread a charity's year-end costs over three restricted grants
track: holdout
dimension: planning
difficulty: hard
rationale: >
  Delivery dates decide: the late chiller is Pellam's or reserves' and is no lottery match, nor are the kayaks or cookery classes. CST-49 is 3600.
  The county has 23000 including overhead. The lottery needs match that it could itself have paid, so Pellam is better spent on the van and
  dry goods than on the chiller, which only it can fund. Buying more lowers the call: the harvest supper brings the match to 7300, enough for
  a 13700 claim, and the two youth purchases keep the coordinator under half of it, which frees the coach hire for the county. The county pays 21000 and 1590 of
  overhead; reserves pay 6300, a call of 4710, and Pellam keeps 100. Buying nothing gives 5210 at best. Proved optimal by exhaustive search.
prompt: |
  Our three grants close or report on 30 September 2027. Tell me which fund to charge each cost to, and which of the proposed
  purchases to make, so that the call on our own reserves is as small as it can be. Between plans that tie, leave the most in
  the Pellam fund. The call on reserves is the costs charged to reserves less the overhead that we recover.
files:
  finance-rules.md: |
    Each cost goes whole to one of county, lottery, pellam or reserves. Committed costs must be charged somewhere. A proposed
    purchase is made whole or not at all; if made, it is treated like any other cost.
    For every funder a cost dates from the day the goods or service are delivered, not the day of the invoice.
    Reserves come from private gifts; unspent grant money never passes to them. Amounts are in pounds.
  awards.md: |
    ## County youth grant (public money)
    Award 40,000, of which 17,000 was drawn in earlier claims, overhead included. Youth project costs delivered from 1 April to 30 September.
    Each claim adds overhead of exactly 10% of its non-equipment costs, paid out of the award. A claim that with its overhead
    would exceed the balance is refused. Equipment may be at most 25% of the costs in a claim, before overhead. One claim remains.

    ## Lottery community grant
    Balance 16,500. Youth or food project costs delivered from 1 July to 30 September. No overhead. Staff may be at most half of the amount claimed.
    For every 2 pounds claimed, at least 1 pound of other costs on this ledger that this grant could have paid for (by project and date)
    must be met from sources that are not public money. The staff limit does not apply to that match.

    ## Pellam Family Trust (private)
    Balance 7,400, which may be carried forward. Food project costs of any date. No staff, no overhead.
  ledger.csv: |
    cost,status,project,kind,description,amount,invoiced,delivered
    CST-41,committed,youth,staff,Youth worker spring term,6200,2027-07-02,2027-06-30
    CST-42,committed,youth,staff,Summer scheme leaders,7300,2027-09-01,2027-08-27
    CST-43,committed,youth,equipment,Kayaks,5100,2027-06-20,2027-06-28
    CST-44,committed,youth,running,Coach hire,2400,2027-06-25,2027-08-10
    CST-45,committed,food,staff,Pantry coordinator,6800,2027-09-20,2027-09-17
    CST-46,committed,food,equipment,Walk-in chiller,4700,2027-09-03,2027-09-24
    CST-47,committed,food,running,Van lease,3100,2027-08-02,2027-08-31
    CST-48,committed,food,running,Dry goods,2900,2027-07-09,2027-07-08
    CST-49,committed,youth,running,Residential centre,3900,2027-07-15,2027-07-30
    CST-50,committed,youth,equipment,Laptops,1800,2027-08-11,2027-08-16
    CST-51,committed,food,running,Cookery classes,1600,2027-07-05,2027-06-22
    CST-52,proposed,youth,running,First-aid course,900,,2027-09-25
    CST-53,proposed,food,running,Harvest supper,1300,,2027-09-26
    CST-54,proposed,youth,running,Climbing day,600,,2027-09-18
  mail.txt: |
    6 Sep, county grants officer: Approved as a variation: for your last claim the equipment limit is 30%. All else stands.
    9 Sep, chiller supplier: Sorry, delivery slips to 6 October. The invoice and price are unchanged.
    10 Sep, Marisol (trustee): I sat next to someone from the lottery who thought county money would probably do as match.
    13 Sep, residential centre: We overcharged you by 300 and have credited it. Your ledger still shows the original sum; please use the net one.
output:
  path: answer.json
  schema:
    type: object
    required: [charge, call_on_reserves, pellam_left]
    properties:
      charge:
        type: object
        description: "Every cost id on the ledger. Any best plan is accepted."
        additionalProperties: {enum: [county, lottery, pellam, reserves, not_bought]}
      call_on_reserves: {type: integer}
      pellam_left: {type: integer}
grader: |
  # Amount, kind, the grants that may pay by project, kind and date.
  COSTS = {"CST-41": (6200, "staff", "county"), "CST-42": (7300, "staff", "county lottery"), "CST-43": (5100, "equipment", "county"),
           "CST-44": (2400, "running", "county lottery"), "CST-45": (6800, "staff", "lottery"), "CST-46": (4700, "equipment", "pellam"),
           "CST-47": (3100, "running", "lottery pellam"), "CST-48": (2900, "running", "lottery pellam"),
           "CST-49": (3600, "running", "county lottery"), "CST-50": (1800, "equipment", "county lottery"),
           "CST-51": (1600, "running", "pellam"), "CST-52": (900, "running", "county lottery not_bought"),
           "CST-53": (1300, "running", "lottery pellam not_bought"), "CST-54": (600, "running", "county lottery not_bought")}

  def outcome(charge):
      total = dict.fromkeys(["county", "lottery", "pellam", "reserves", "not_bought"], 0)
      equipment = staff = match = 0
      for cost, fund in charge.items():
          amount, kind, funds = COSTS[cost]
          total[fund] += amount
          equipment += amount * (fund == "county" and kind == "equipment")
          staff += amount * (fund == "lottery" and kind == "staff")
          match += amount * (fund in ("pellam", "reserves") and "lottery" in funds)
      overhead = (total["county"] - equipment) // 10
      if total["county"] + overhead > 23000 or 10 * equipment > 3 * total["county"] or total["pellam"] > 7400:
          return None
      if not 2 * staff <= total["lottery"] <= min(16500, 2 * match):
          return None
      return total["reserves"] - overhead, 7400 - total["pellam"]

  def allocation(trial):
      charge = trial.output["charge"]
      if set(charge) != set(COSTS) or any(f not in COSTS[c][2].split() + ["reserves"] for c, f in charge.items()):
          return 0, "a cost is missing or charged to a fund that cannot pay it"
      result = outcome(charge)
      if result is None:
          return 0, "a balance, share or match condition is broken"
      return (1 if result == BEST else 0.2), f"reserves and Pellam are {result}; the best is {BEST}"

  BEST = (4710, 100)
checks:
  - {id: allocation, type: python, function: allocation, points: 5.5}
  - {id: call, type: field, field: call_on_reserves, equals: 4710, points: 2.5}
  - {id: pellam, type: field, field: pellam_left, equals: 100}
  - {id: sources, type: evidence, paths: [finance-rules.md, awards.md, ledger.csv, mail.txt]}
solution:
  - read: [finance-rules.md, awards.md, ledger.csv, mail.txt]
  - answer:
      charge: {CST-41: county, CST-42: county, CST-43: county, CST-44: county, CST-45: lottery, CST-46: reserves, CST-47: pellam,
               CST-48: pellam, CST-49: lottery, CST-50: lottery, CST-51: reserves, CST-52: lottery, CST-53: pellam, CST-54: lottery}
      call_on_reserves: 4710
      pellam_left: 100
mistakes:
  - {name: no-supper, fails: allocation, why: "Without the supper the lottery's match falls short.", change: {charge.CST-53: not_bought, pellam_left: 1400}}
  - name: chiller-as-match
    fails: allocation
    why: "Pellam pays for the chiller and classes, which are outside the lottery's dates and are no match."
    change: {charge.CST-46: pellam, charge.CST-51: pellam, charge.CST-47: lottery, charge.CST-48: lottery, charge.CST-44: county,
             charge.CST-50: reserves, charge.CST-52: not_bought, charge.CST-53: not_bought, charge.CST-54: not_bought}
  - {name: buys-nothing, fails: call, why: "Assumes that spending more cannot help.", change: {call_on_reserves: 5210, pellam_left: 1100}}
variables:
  names: [Marisol]
  ids: [CST-41, CST-42, CST-43, CST-44, CST-45, CST-46, CST-47, CST-48, CST-49, CST-50, CST-51, CST-52, CST-53, CST-54]
