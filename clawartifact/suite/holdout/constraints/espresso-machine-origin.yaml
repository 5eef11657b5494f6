format: 1
id: espresso-machine-origin
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Qualify three espresso machines for preferential origin at least cost
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  The bearings were delivered after their declaration ended, the wands before theirs began, and the sensors were only
  relabelled; the housings arrived on the last covered day and originate. So the motor fails (54 of 100), and looked through it
  sinks the pump (80 of 220, with a pump head of 26 over the tolerance of 22). The heater block fails both tests (elements 18
  over 16; 70 over 64). The controller passes at 83 of 185 and counts for nothing above. Ex-works prices are 840, 1,400 and
  1,880. Over all sets of offers the cheapest uses two that are still non-originating: OFR-84 brings the elements to exactly the
  tolerance, so the whole heater block originates, and OFR-88 with OFR-90 brings Trio's same-heading parts to 186 against 188.
  Trio then needs OFR-91 for the value test. The cost is (1,500 - 560) + (2,400 - 560) + (200 + 320) + 400 = 3,700; the next
  best, with OFR-83 for OFR-84, is 3,760.
prompt: |
  Our importer in Valdoria wants statements of origin for the three espresso machines in the batch that we build on
  15 June 2027. We are in Norland. For everything that we make, tell me whether it originates and its non-originating
  value as things stand. Then choose from the purchasing offers so that all three machines originate, at the least extra
  cost for the batch. Money is in whole crowns.
files:
  protocol.md: |
    # Norland-Valdoria origin protocol, extracts
    Art. 3. A bought material originates only if it was made in Norland or Valdoria and a supplier's declaration covers the day of its delivery.
    Art. 4. A product that we make originates if it meets the list rule for its heading (the first four digits of its code).
    Art. 5. Its non-originating materials are found thus. A bought component counts at its price unless it originates. A component of our own
    that originates counts for nothing, whatever went into it. A component of our own that does not originate is looked through: it is
    disregarded and its own non-originating materials count in its place, under their own headings. The non-originating value is their sum.
    Art. 6. "Change" means that no non-originating material has the product's heading. Such materials are nevertheless tolerated if together they are
    worth no more than 10% of the product's ex-works price. Tolerated materials still count towards the non-originating value.
    Art. 7. "Max N%" means that the non-originating value is no more than N% of the ex-works price.
    Art. 8. The ex-works price is the list price less any freight included in it. For our own components it is the transfer price.

    | Heading | List rule |
    | --- | --- |
    | 8413 | Change, or Max 30% |
    | 8419 | Change and Max 35%, both |
    | 8501 | Max 50% |
    | 8516 | Change, or Max 40% |
    | 8537 | Max 45% |
  made.csv: |
    part,name,code,list_or_transfer_price,freight_included,batch_for_export,components
    ASM-21,motor,850140,100,0,0,1 BUY-41; 1 BUY-42; 2 BUY-43
    ASM-22,pump,841370,220,0,0,1 ASM-21; 1 BUY-44; 1 BUY-45
    ASM-23,heater block,851680,160,0,0,2 BUY-46; 1 BUY-47; 1 BUY-48
    ASM-24,controller,853710,185,0,0,1 BUY-49; 1 BUY-50; 1 BUY-48
    FIN-71,Solo,841981,900,60,100,1 ASM-22; 1 ASM-23; 1 ASM-24; 1 BUY-51; 1 BUY-52
    FIN-72,Duo,841981,1500,100,60,1 ASM-22; 2 ASM-23; 1 ASM-24; 2 BUY-51; 1 BUY-52; 1 BUY-53
    FIN-73,Trio,841981,2000,120,20,2 ASM-22; 3 ASM-23; 1 ASM-24; 3 BUY-51; 2 BUY-52; 1 BUY-53; 1 BUY-54
  bought.csv: |
    part,name,code,price,made_in,delivered,declaration_covers
    BUY-41,stator,850300,34,Kestria,2027-05-03,none
    BUY-42,magnet set,850511,12,Kestria,2027-05-03,none
    BUY-43,bearing,848210,4,Norland,2027-04-02,2026-04-01 to 2027-03-31
    BUY-44,pump head,841391,26,Kestria,2027-05-10,none
    BUY-45,brass housing,741999,40,Valdoria,2027-05-31,2026-06-01 to 2027-05-31
    BUY-46,heating element,851680,9,Kestria,2027-05-12,none
    BUY-47,copper shell,741999,44,Kestria,2027-05-12,none
    BUY-48,sensor,902519,8,Norland,2027-05-20,2027-01-01 to 2027-12-31
    BUY-49,circuit board,853400,45,Kestria,2027-05-18,none
    BUY-50,display,852491,30,Kestria,2027-05-18,none
    BUY-51,brew group,841990,64,Kestria,2027-05-25,none
    BUY-52,casing,732690,130,Kestria,2027-05-25,none
    BUY-53,steam wand,841990,14,Valdoria,2027-05-06,2027-05-10 to 2028-05-09
    BUY-54,cup warmer,851679,70,Kestria,2027-05-27,none
  goods-in.txt: |
    21 May. The sensors invoiced by our Norland distributor came in cartons marked Kestria. The distributor confirms that this whole
    delivery was made there and only relabelled here. The purchasing list has not been corrected.
    1 June. The housing supplier's declaration ran out yesterday and no new one has come. The batch will use the housings already in store.
  offers.md: |
    An offer replaces that part throughout the batch, in every model. Old stock goes back at full price. Our list and transfer
    prices stay as they are. All would be delivered on 10 June, with a declaration covering that day where made in Norland or Valdoria.

    | Offer | Part | New price | Made in | One-off charge |
    | --- | --- | --- | --- | --- |
    | OFR-81 | BUY-42 | 19 | Norland | 0 |
    | OFR-82 | BUY-43 | 6 | Valdoria | 300 |
    | OFR-83 | BUY-44 | 31 | Norland | 0 |
    | OFR-84 | BUY-46 | 8 | Kestria | 1500 |
    | OFR-85 | BUY-48 | 11 | Norland | 0 |
    | OFR-86 | BUY-50 | 28 | Kestria | 900 |
    | OFR-87 | BUY-51 | 85 | Norland | 0 |
    | OFR-88 | BUY-51 | 62 | Kestria | 2400 |
    | OFR-89 | BUY-52 | 150 | Valdoria | 0 |
    | OFR-90 | BUY-53 | 18 | Norland | 200 |
    | OFR-91 | BUY-54 | 90 | Norland | 0 |
output:
  path: answer.json
  schema:
    type: object
    required: [originating_now, non_originating_value_now, offers, extra_cost]
    properties:
      originating_now: {type: array, items: {type: string}, description: "Parts in made.csv that originate, in any order."}
      non_originating_value_now:
        type: object
        additionalProperties: {type: integer}
        description: "Every part in made.csv to the value for one unit under Art. 5, whether or not the part itself originates."
      offers: {type: array, items: {type: string}, description: "Offers to accept, in any order."}
      extra_cost: {type: integer, description: "One-off charges plus the net change in the cost of the batch's materials."}
checks:
  - {id: status, type: field, field: originating_now, equals: [ASM-24], points: 1}
  - {id: values, type: field, field: non_originating_value_now, equals: {ASM-21: 54, ASM-22: 80, ASM-23: 70, ASM-24: 83, FIN-71: 344, FIN-72: 492, FIN-73: 906}, points: 3}
  - {id: offers, type: field, field: offers, equals: [OFR-84, OFR-88, OFR-90, OFR-91], points: 3}
  - {id: cost, type: field, field: extra_cost, equals: 3700, points: 2}
  - {id: sources, type: evidence, paths: [protocol.md, made.csv, bought.csv, goods-in.txt, offers.md]}
solution:
  - read: [protocol.md, made.csv, bought.csv, goods-in.txt, offers.md]
  - answer:
      originating_now: [ASM-24]
      non_originating_value_now: {ASM-21: 54, ASM-22: 80, ASM-23: 70, ASM-24: 83, FIN-71: 344, FIN-72: 492, FIN-73: 906}
      offers: [OFR-84, OFR-88, OFR-90, OFR-91]
      extra_cost: 3700
mistakes:
  - name: pump-instead-of-heater
    fails: offers
    why: "Misses that a cheaper foreign element makes the heater block originate through the tolerance."
    change: {offers: [OFR-83, OFR-88, OFR-90, OFR-91], extra_cost: 3760}
  - name: trusts-norland-bearings
    fails: status
    why: "Their declaration had ended before delivery."
    change: {originating_now: [ASM-21, ASM-22, ASM-24]}
variables:
  ids: [ASM-21, ASM-22, ASM-23, ASM-24, BUY-41, BUY-42, BUY-43, BUY-44, BUY-45, BUY-46, BUY-47, BUY-48, BUY-49, BUY-50, BUY-51, BUY-52, BUY-53, BUY-54, FIN-71, FIN-72, FIN-73, OFR-81, OFR-82, OFR-83, OFR-84, OFR-85, OFR-86, OFR-87, OFR-88, OFR-89, OFR-90, OFR-91]
