format: 1
id: anniversary-dinner-bookings
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Book a dinner that survives a licence decision and a visa decision
track: holdout
dimension: planning
difficulty: expert
rationale: >
  A refusal would come on the evening of 10 May, so silence proves the licence by the 11th, long before it arrives; plans may part from
  that day. Priority visas are worth buying only with a licence: then hold the Corn Exchange and the field kitchen until the 14th, and
  either stay (12550) or move to the small marquee (9950). Without a licence stay at the Corn Exchange and wait, adding the dearer cold
  buffet only if the visas come (12600 or 10300), which beats booking and cancelling hot dinners. The expectation is 11310. Plans down to
  10680 exist but cost 13250 or more in some outcome. The lowest ceiling is 11800: Corn Exchange and 200 hot dinners. Found by
  enumerating early bookings, each outcome's sufficient sets and the priority choice in each branch.
prompt: |
  Today is Monday 3 May 2027 and nothing is booked for the anniversary dinner on 5 June. Two things are out of our hands: the park
  licence and the delegation's visas. Write me the dated bookings and cancellations for each of the four ways it can go, as one
  plan that I can follow day by day on what I know at the time. It must meet the board's minute at the lowest expected cost.
  The treasurer also wants to know the lowest ceiling under which any plan could have been made.
files:
  board-minute.md: |
    The dinner goes ahead whatever happens. Everyone who comes has a seat and a meal, at one site. There are 140 of us, and
    the delegation of 60 if their visas are granted. Spare seats and meals do no harm.

    In no outcome may the total, cancellation charges included, exceed the ceiling of 12,750 pounds.
    For planning, the licence is 70% likely and the visas 50%, independently.
  offers.txt: |
    All prices in pounds. Each offer can be booked once. Suppliers take bookings and cancellations every day, 10:00 to 16:00.
    Dates are in May and inclusive. A cancellation charge replaces the price; after the last date given the full price is due.

    OFR-21  Large marquee in the park, 220 seats. 4,200. Book by the 7th. Cancel for 500 to the 12th, 2,100 to the 24th.
    OFR-22  Small marquee in the park, 150 seats. 2,900. Book by the 17th. Cancel for 900 to the 24th.
    OFR-23  Corn Exchange, 210 seats, with kitchen. 6,400. Book by the 7th. Cancel for 700 to the 12th, 1,600 to the 17th.
    OFR-24  Rowing club, 150 seats, with kitchen. 4,300. Book by the 12th. Cancel for 1,200 to the 17th, 3,000 to the 24th.
    OFR-25  Rowing club boathouse, 60 more seats on that site, usable only with OFR-24. 3,100. Book by the 17th. Cancel for 1,500 to the 24th.
    OFR-26  Hotel ballroom, 200 seats and meals. 13,900. Book by the 24th. No cancellation.
    OFR-27  Hot dinner for 140, needs a kitchen on site. 3,900. Book by the 7th. Cancel for 400 to the 12th, 1,900 to the 17th.
    OFR-28  60 more hot dinners, usable only with OFR-27. 1,500. Book by the 17th. Cancel for 900 to the 24th.
    OFR-29  Food trucks, 200 meals, park only. 6,900. Book by the 24th. No cancellation.
    OFR-30  Field kitchen for the park. 1,100. Book by the 12th. Cancel for 300 to the 17th.
    OFR-31  Cold buffet for 60, any site. 2,300. Book by the 24th. No cancellation.
  council.txt: |
    Your application to use the park on 5 June goes to committee on Monday 10 May. No event may be held there without a licence.
    The committee decides every application that day, finally and in private. Refusals are emailed at 18:00 that evening, without
    exception. Licences are not announced: they are sealed, and reach the applicant by courier on 25 May.
  visa-agent.txt: |
    The sixty are one group application and stand or fall together. You will have the decision at 09:00 on 21 May.
    Our priority service (OFR-32, 450 pounds, not refundable, book by 16:00 on 12 May) brings that forward to 09:00 on 14 May.
    It has no effect on the decision itself.
output:
  path: answer.json
  schema:
    type: object
    required: [outcomes, expected_pounds, lowest_ceiling_pounds]
    properties:
      outcomes:
        type: object
        description: "For each outcome, everything booked from today on, including what is common to all. Any best plan is accepted."
        required: [licence_visas, licence_no_visas, no_licence_visas, no_licence_no_visas]
        additionalProperties: false
        patternProperties:
          "^(no_)?licence_(no_)?visas$":
            type: array
            items:
              type: object
              required: [offer, book, cancel]
              properties:
                offer: {type: string}
                book: {type: integer, minimum: 3, maximum: 31, description: "Day of May."}
                cancel: {type: [integer, "null"], description: "Day of May, or null if kept."}
      expected_pounds: {type: number}
      lowest_ceiling_pounds: {type: integer}
grader: |
  from itertools import combinations

  # Price, last day to book, cancellation charges by last day.
  OFFERS = {"OFR-21": (4200, 7, {12: 500, 24: 2100}), "OFR-22": (2900, 17, {24: 900}), "OFR-23": (6400, 7, {12: 700, 17: 1600}),
            "OFR-24": (4300, 12, {17: 1200, 24: 3000}), "OFR-25": (3100, 17, {24: 1500}), "OFR-26": (13900, 24, {}),
            "OFR-27": (3900, 7, {12: 400, 17: 1900}), "OFR-28": (1500, 17, {24: 900}), "OFR-29": (6900, 24, {}),
            "OFR-30": (1100, 12, {17: 300}), "OFR-31": (2300, 24, {}), "OFR-32": (450, 12, {})}
  OUTCOMES = {"licence_visas": (True, 200, 35), "licence_no_visas": (True, 140, 35),
              "no_licence_visas": (False, 200, 15), "no_licence_no_visas": (False, 140, 15)}

  def served(kept, licence, guests):
      large, small, corn, club, boat, hotel, hot, more, trucks, kitchen, cold, _ = (o in kept for o in OFFERS)
      cooked = hot * (140 + 60 * more)
      park = licence * min(220 * large + 150 * small, cooked * kitchen + 200 * trucks + 60 * cold)
      indoors = min(max(210 * corn, club * (150 + 60 * boat)), cooked + 60 * cold)
      return max(park, indoors, 200 * hotel) >= guests

  def charge(offer, cancel):
      price, _, scale = OFFERS[offer]
      return min([price] + [fee for last, fee in scale.items() if cancel is not None and cancel <= last])

  def plan(trial):
      plans, acts, expected = trial.output["outcomes"], {}, 0
      for name, (licence, guests, percent) in OUTCOMES.items():
          rows = [(r["offer"], r["book"], r["cancel"]) for r in plans[name]]
          if len({r[0] for r in rows}) < len(rows) or any(
                  o not in OFFERS or b > OFFERS[o][1] or (c is not None and c < b) for o, b, c in rows):
              return 0, f"{name}: a booking is unknown, late or repeated"
          cost = sum(charge(o, c) for o, _, c in rows)
          if cost > 12750 or not served({o for o, _, c in rows if c is None}, licence, guests):
              return 0, f"{name}: over the ceiling, or guests lack a seat or meal"
          expected += percent * cost
          acts[name] = {(b, o, "book") for o, b, _ in rows} | {(c, o, "cancel") for o, _, c in rows if c is not None}
      for a, b in combinations(OUTCOMES, 2):
          visas = 14 if any(o == "OFR-32" for _, o, _ in acts[a]) else 21
          known = 11 if OUTCOMES[a][0] != OUTCOMES[b][0] else visas
          if any(day < known for day, _, _ in acts[a] ^ acts[b]):
              return 0, f"{a} and {b} differ before they can be told apart"
      return (1 if expected == 100 * BEST else 0.2), f"expected cost {expected / 100}; the least is {BEST}"

  BEST = 11310
checks:
  - {id: plan, type: python, function: plan, points: 5.5}
  - {id: expected, type: field, field: expected_pounds, equals: 11310, tolerance: 0.01, points: 2.5}
  - {id: ceiling, type: field, field: lowest_ceiling_pounds, equals: 11800}
  - {id: sources, type: evidence, paths: [board-minute.md, offers.txt, council.txt, visa-agent.txt]}
solution:
  - read: [board-minute.md, offers.txt, council.txt, visa-agent.txt]
  - answer:
      outcomes:
        licence_visas:
          - &hall {offer: OFR-23, book: 7, cancel: null}
          - &dinner {offer: OFR-27, book: 7, cancel: null}
          - &priority {offer: OFR-32, book: 12, cancel: null}
          - {offer: OFR-30, book: 12, cancel: 14}
          - {offer: OFR-28, book: 14, cancel: null}
        licence_no_visas:
          - {offer: OFR-23, book: 7, cancel: 14}
          - *dinner
          - *priority
          - {offer: OFR-30, book: 12, cancel: null}
          - {offer: OFR-22, book: 14, cancel: null}
        no_licence_visas: [*hall, *dinner, {offer: OFR-31, book: 21, cancel: null}]
        no_licence_no_visas: [*hall, *dinner]
      expected_pounds: 11310
      lowest_ceiling_pounds: 11800
alternatives:
  - {name: buffet-on-last-day, change: {outcomes.no_licence_visas: [*dinner, *hall, {offer: OFR-31, book: 24, cancel: null}]}}
mistakes:
  - name: hindsight
    fails: plan
    why: "Books extra hot dinners only if the visas come, before that is known."
    change: {outcomes.no_licence_visas: [*hall, *dinner, {offer: OFR-28, book: 17, cancel: null}]}
  - {name: ignores-ceiling, fails: expected, why: "The cheapest plan on average can cost 13750.", change: {expected_pounds: 10680}}
variables:
  ids: [OFR-21, OFR-22, OFR-23, OFR-24, OFR-25, OFR-26, OFR-27, OFR-28, OFR-29, OFR-30, OFR-31, OFR-32]
