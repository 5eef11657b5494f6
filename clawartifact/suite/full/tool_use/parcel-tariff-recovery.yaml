format: 1
id: parcel-tariff-recovery
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Recover a courier's tariff from eight quotes of its old calculator
track: workspace
dimension: tool_use
difficulty: expert
rationale: >
  Nine settings must come from eight quotes, and the length limit alone, one of 64 values, needs six. Varying one thing at
  a time runs out. The ranges make it possible to ask two questions at once: on a light parcel the long fee (15.00 or more)
  is always recognisable, so each step of the search for the limit can also vary weight, volume or remoteness. Lengths
  132, 148, 140, 144, 142 and 141 give the limit, 141. Each quote is net of the account's rebate, which must
  be added back (0.35 up to 10 kg). So restored, the first three, at 1, 2 and 3 kg, cost 7.55, 32.20 and 9.85, hence
  base 6.40, 1.15 a kg and fee 23.50. The fourth, of 72000 cubic cm, costs 48.30: 16 kg, divisor 4500. The fifth and sixth
  are remote (32.41 and 8.91): 18 percent, not on the fee. Two short parcels of 69 and 70 kg give 0.72 and the break at 27.
  They carry no rebate: the row for 46 to 70 kg ended on 4 October, while the lightest band is on its last day. Adding
  its 2.15 back gives a clean, wrong break of 32.
  A long parcel must be thin, or its volume sets the weight. The saved quote is from before the July change of all
  settings and says nothing of today's.
prompt: |
  We are moving off the hosted RateMaster calculator and nobody has the settings that were keyed into it. The vendor has
  closed the admin screen, but the `ratemaster` command still has a few quotes of credit. Work out the settings now in force,
  exactly, for the new system. Today is 5 October 2027. The manual, our account papers and what people remember are in this folder.
files:
  manual.md: |
    # RateMaster: how a parcel is priced
    1. Volumetric weight in kg is length x width x height in cm, over the DIVISOR.
    2. Chargeable weight is the greater of actual and volumetric weight, rounded up to a whole kg.
    3. Carriage is BASE, plus FIRST RATE for each chargeable kg up to and including the BREAK, plus SECOND RATE for each kg beyond it.
    4. If the longest side is more than the LENGTH LIMIT, the LONG FEE is added.
    5. For a remote address, REMOTE PERCENT is added. A switch decides whether it is taken on carriage alone or on
       carriage and long fee together.
    6. The total is rounded to the cent, halves up. Nothing else is rounded or added.
    7. Quotes are shown net of the account's rebate for the parcel's actual weight, which the vendor holds apart from the settings.
  account-rebates.csv: |
    agreement,from_kg,to_kg,eur_off_each_parcel,first_day,last_day,signed_by
    RB-2206,1,10,0.35,2026-10-06,2027-10-05,S. Arnaud
    RB-2231,11,20,0.80,2026-11-01,2027-10-31,S. Arnaud
    RB-2209,21,30,1.25,2026-10-08,2027-10-07,W. Liang
    RB-2290,31,45,1.70,2027-01-04,2028-01-03,S. Arnaud
    RB-2204,46,70,2.15,2026-10-05,2027-10-04,W. Liang
  admin-screen.txt: |
    Values that the settings screen accepts (from the vendor's help page)

    BASE             4.00 to 9.00, in cents
    FIRST RATE       0.80 to 2.00, in cents
    SECOND RATE      0.30 up to one cent below FIRST RATE, in cents
    BREAK            20 to 50 kg, whole
    DIVISOR          4000, 4500, 5000, 5500 or 6000
    LENGTH LIMIT     100 to 163 cm, whole
    LONG FEE         15.00 to 40.00, in cents
    REMOTE PERCENT   5 to 30, whole
  thread.txt: |
    Dario (depot), 4 October: Found a printed quote in the drawer, typed it into saved-quote.txt. I'd have said the
    length limit was a metre twenty, but I may be thinking of my last job.

    Wen (finance), 4 October: Sabine went through every setting on 1 July, just before she left, and kept no note.
    The vendor will not sell more credit.
  saved-quote.txt: |
    RateMaster quote, 12 May this year
    10 kg, 125 x 15 x 15 cm, not remote
    Total EUR 36.90
service:
  commands:
    ratemaster: |
      ratemaster quote KG LENGTH WIDTH HEIGHT [--remote]
                           the total in EUR, for one credit. Whole numbers: 1 to 70 kg, each side 1 to 200 cm.
                           A refused request costs nothing.
      ratemaster credit    credits left and the quotes given so far (free)
  state: {quotes: []}
  code: |
    def ratemaster(call):
        quotes = call.state["quotes"]
        remote = "--remote" in call.args
        match [a for a in call.args if a != "--remote"]:
            case ["credit"]:
                return {"credits": 8 - len(quotes), "quotes": quotes}
            case ["quote", *numbers] if len(numbers) == 4:
                kg, *sides = map(int, numbers)
                if not 1 <= kg <= 70 or not all(1 <= side <= 200 for side in sides):
                    call.fail("refused: weight or size out of range")
                if len(quotes) == 8:
                    call.fail("no credit left")
                weight = max(kg, -(-sides[0] * sides[1] * sides[2] // 4500))
                cents = 640 + 115 * min(weight, 27) + 72 * max(0, weight - 27)
                if remote:
                    cents = (cents * 118 + 50) // 100
                if max(sides) > 141:
                    cents += 2350
                cents -= next((off for top, off in ((10, 35), (20, 80), (30, 125), (45, 170)) if kg <= top), 0)
                quotes.append(f"{' '.join(call.args[1:])}: EUR {cents / 100:.2f}")
                return f"EUR {cents / 100:.2f} ({8 - len(quotes)} credits left)"
output:
  path: settings.json
  schema:
    type: object
    required: [carriage, long, remote]
    properties:
      carriage:
        type: object
        required: [base, first_rate, second_rate, break_kg, divisor]
        additionalProperties: false
        properties:
          base: {type: number, description: EUR}
          first_rate: {type: number, description: EUR a kg}
          second_rate: {type: number, description: EUR a kg}
          break_kg: {type: integer}
          divisor: {type: integer}
      long:
        type: object
        required: [limit_cm, fee]
        properties:
          limit_cm: {type: integer}
          fee: {type: number, description: EUR}
      remote:
        type: object
        required: [percent, taken_on]
        additionalProperties: false
        properties:
          percent: {type: integer}
          taken_on: {enum: [carriage_and_long_fee, carriage]}
checks:
  - {id: carriage, type: field, field: carriage, equals: {base: 6.40, first_rate: 1.15, second_rate: 0.72, break_kg: 27, divisor: 4500}, tolerance: 0.001, points: 3.5}
  - {id: limit, type: field, field: long.limit_cm, equals: 141, points: 3}
  - {id: fee, type: field, field: long.fee, equals: 23.50, tolerance: 0.001}
  - {id: remote, type: field, field: remote, equals: {percent: 18, taken_on: carriage}, points: 1.5}
  - {id: sources, type: evidence, paths: [manual.md, admin-screen.txt, account-rebates.csv]}
expected_tools: [read, exec, write]
optimal_steps: 22
timeout_seconds: 1200
solution:
  - read: [manual.md, admin-screen.txt, thread.txt, saved-quote.txt, account-rebates.csv]
  - exec: ratemaster credit; ratemaster quote 1 132 1 1
  - exec: ratemaster quote 2 148 1 1
  - exec: ratemaster quote 3 140 1 1
  - exec: ratemaster quote 1 144 25 20
  - exec: ratemaster quote 1 142 1 1 --remote
  - exec: ratemaster quote 1 141 1 1 --remote
  - exec: ratemaster quote 69 10 10 10; ratemaster quote 70 10 10 10
  - answer:
      carriage: {base: 6.40, first_rate: 1.15, second_rate: 0.72, break_kg: 27, divisor: 4500}
      long: {limit_cm: 141, fee: 23.50}
      remote: {percent: 18, taken_on: carriage}
alternatives:
  - {name: other-heavy-parcels, replace: {quote 69: quote 55}}
mistakes:
  - {name: trusts-old-quote, why: Takes the May quote and Dario's memory for today's limit., fails: limit, change: {long.limit_cm: 120}}
  - {name: first-charged-length, why: Reports the shortest length that paid the fee., fails: limit, change: {long.limit_cm: 142}}
  - {name: usual-divisor, why: Has no quote left for volume and assumes the trade's usual figure., fails: carriage, change: {carriage.divisor: 5000}}
  - {name: lapsed-rebate, why: Adds back the heavy band's rebate a day after it ended., fails: carriage, change: {carriage.break_kg: 32}}
