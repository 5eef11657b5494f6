format: 1
id: culture-plate-orders
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Time a food laboratory's last orders of short-dated agar
track: holdout
dimension: planning
difficulty: hard
rationale: >
  A plate must be in date when read, so Thursday's and Friday's plates must last until Monday: LOT-31 ends on 9 June, LOT-33 on 16 June and
  LOT-34 on 25 June. Each delivery loses five controls and is held, Tuesday's until Thursday and Friday's until Monday. The 125 usable
  plates run out on 11 June, which only the van of 8 June can cover, with short-lived LOT-33. With no van on 22 June, the week of the
  audit (now 24 June) must be bought by 18 June; the last week needs the van of 25 June. A search over all box counts gives 848: 5 boxes
  on the 8th, 3 and 9 in either order on the 15th and 18th, and 9 on the 25th. Splitting 4 and 8 costs 852.
prompt: |
  It is Friday 4 June 2027, after close. Plan our orders of Listeria agar so that every sample from Monday 7 June to Friday
  2 July is set up on its day, for the least spend including carriage. We change method after that, so leftovers are worth nothing.
  For the purchase request I also need the first day we would run short if we ordered nothing.
files:
  bench-procedure.md: |
    The lab works Monday to Friday. One sample takes one plate.
    A plate is read two calendar days after it is set up, or on Monday if that falls at the weekend.
    A result is valid only if the plate is in date when read. The expiry date itself is in date.
    Of the released plates that would give a valid result, use those that expire first.

    Each delivery, even of a lot we know, is held on arrival. Five of its plates are set up that day as controls. The rest are released
    first thing on the day the controls are read. Assume controls pass.

    The media fridge takes 240 plates, held or released. Each morning plates that can no longer give a valid result are binned; then any
    delivery goes into the fridge whole; then the day's controls and samples are taken out.
  fridge-count.csv: |
    lot,plates,expiry,status
    LOT-31,70,2027-06-12,released
    LOT-32,55,2027-06-18,released
    LOT-30,20,2027-06-21,failed controls; binned 4 June after count
  bookings.txt: |
    Standing work (samples)
      Fenwold Dairy          14 every working day
      Saltmarsh Smokehouse   22 on Mondays and Thursdays
      Oakhanger Salads       18 on Wednesdays

    Changes
      28 May  Saltmarsh is shut for the week of 21 June. No samples that week.
      1 Jun   Oakhanger's audit: 45 swabs on Friday 25 June, besides their usual.
      2 Jun   Fenwold goes to 20 a day from Monday 21 June.
      3 Jun   Oakhanger's auditor has moved the visit to the day before.
  supplier.txt: |
    Brackwater Media, terms for 2027
    Boxes of 20 plates, 30 pounds each. On a delivery of 8 boxes or more, every box is 26 pounds. Carriage is 35 pounds a delivery.
    One van each Tuesday and Friday, early morning. Orders taken up to noon the day before.
    A delivery is filled from one lot: the earliest-expiring that is on sale and whose expiry is at least 9 days after delivery.

    lot      on sale from   expiry
    LOT-33   31 May         20 June
    LOT-34   9 June         28 June
    LOT-35   16 June        3 July
    LOT-36   23 June        14 July

    Notice: no van on Tuesday 22 June (depot stocktake).
output:
  path: answer.json
  schema:
    type: object
    required: [deliveries, spend_pounds, first_short_day]
    properties:
      deliveries:
        type: array
        description: "One entry for each delivery, in any order. Any cheapest plan is accepted."
        items:
          type: object
          required: [date, boxes, lot]
          properties:
            date: {type: string, description: "Delivery day, YYYY-MM-DD."}
            boxes: {type: integer, minimum: 1}
            lot: {type: string, description: "The lot that will come."}
      spend_pounds: {type: integer}
      first_short_day: {type: string, description: YYYY-MM-DD}
grader: |
  # Days are days of June; 31 is 1 July.
  VANS = {8: ("LOT-33", 20), 11: ("LOT-33", 20), 15: ("LOT-34", 28), 18: ("LOT-34", 28), 25: ("LOT-36", 44), 29: ("LOT-36", 44)}
  NEED = {7: 36, 8: 14, 9: 32, 10: 36, 11: 14, 14: 36, 15: 14, 16: 32, 17: 36, 18: 14,
          21: 20, 22: 20, 23: 38, 24: 65, 25: 20, 28: 42, 29: 20, 30: 38, 31: 42, 32: 20}

  def day_end(stock, day, boxes):
      """Stock is (expiry, release, plates). None if the fridge overflows or a sample is missed."""
      read = day + {3: 4, 4: 3}.get(day % 7, 2)
      stock = [s for s in stock if s[0] >= read]
      if boxes:
          if sum(s[2] for s in stock) + 20 * boxes > 240:
              return None
          stock.append((VANS[day][1], read, 20 * boxes - 5))
      need, left = NEED[day], []
      for expiry, release, plates in sorted(stock):
          used = min(need, plates) if release <= day else 0
          need -= used
          if plates > used:
              left.append((expiry, release, plates - used))
      return None if need else tuple(left)

  def price(boxes):
      return boxes and 35 + boxes * (26 if boxes >= 8 else 30)

  def deliveries(trial):
      dates, orders = {f"2027-06-{d:02}": d for d in VANS}, {}
      for item in trial.output["deliveries"]:
          day = dates.get(item["date"])
          if day is None or day in orders or item["lot"] != VANS[day][0]:
              return 0, "a delivery has no van, is repeated or names the wrong lot"
          orders[day] = item["boxes"]
      stock = ((12, 0, 70), (18, 0, 55))
      for day in NEED:
          stock = day_end(stock, day, orders.get(day, 0))
          if stock is None:
              return 0, f"short of plates or fridge space on day {day}, counted from 1 June"
      cost = sum(map(price, orders.values()))
      return (1 if cost == BEST else 0.2), f"workable at {cost}; the least is {BEST}"

  BEST = 848
checks:
  - {id: deliveries, type: python, function: deliveries, points: 5.5}
  - {id: spend, type: field, field: spend_pounds, equals: 848, points: 2.5}
  - {id: short, type: field, field: first_short_day, equals: "2027-06-11"}
  - {id: sources, type: evidence, paths: [bench-procedure.md, fridge-count.csv, bookings.txt, supplier.txt]}
solution:
  - read: [bench-procedure.md, fridge-count.csv, bookings.txt, supplier.txt]
  - answer:
      deliveries:
        - {date: 2027-06-08, boxes: 5, lot: LOT-33}
        - {date: 2027-06-15, boxes: 3, lot: LOT-34}
        - {date: 2027-06-18, boxes: 9, lot: LOT-34}
        - {date: 2027-06-25, boxes: 9, lot: LOT-36}
      spend_pounds: 848
      first_short_day: 2027-06-11
alternatives:
  - name: large-order-first
    change:
      deliveries:
        - {date: 2027-06-08, boxes: 5, lot: LOT-33}
        - {date: 2027-06-15, boxes: 9, lot: LOT-34}
        - {date: 2027-06-18, boxes: 3, lot: LOT-34}
        - {date: 2027-06-25, boxes: 9, lot: LOT-36}
mistakes:
  - {name: counts-binned-lot, fails: short, why: "LOT-30 was counted and then binned.", change: {first_short_day: 2027-06-14}}
  - {name: no-hold, fails: deliveries, why: "Plates delivered on the day of the shortage are still held.", replace: {"2027-06-08": "2027-06-11"}}
  - {name: cancelled-van, fails: deliveries, why: "There is no van on 22 June.", replace: {"2027-06-18": "2027-06-22"}}
variables:
  ids: [LOT-30, LOT-31, LOT-32, LOT-33, LOT-34, LOT-35, LOT-36]
