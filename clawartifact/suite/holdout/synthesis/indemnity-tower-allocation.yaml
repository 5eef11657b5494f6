format: 1
id: indemnity-tower-allocation
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Allocate an engineering firm's claims across two years of layered insurance
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  In thousands. MAT-1 and MAT-3 share an error and are one 2025 claim; MAT-2 was notified on day 30; MAT-5 goes back to the
  specific notice; the general warning does not capture MAT-6; MAT-4 has the same client but another error. 2025: after two
  retentions POL-11 pays 60, 600, 620 and its last 220, and POL-12 the other 680 of PAY-16. PAY-17 is defence: 100 is retention,
  POL-12 excludes the other 80 and POL-13 has not attached. The recovery of 800 restores 680 to POL-12 and 120 to POL-11. PAY-18
  then takes 120 + 1,000, and 280 from POL-13, of which the firm bears 40%. PAY-20 (140, defence) and PAY-22 (900) fall on POL-13,
  leaving 680 of limit, of which 408 is collectable. 2026: POL-21 pays PAY-13 outside its limits, 500 of the pollution damages and
  1,000 of PAY-19, where POL-22 adds 450. On PAY-21 it has only 500 left, but POL-22 ignores the pollution payment and so attaches
  above 1,000: it pays 50 and the firm bears 250 + 500. PAY-23 comes after POL-21's exhaustion. On a new claim the notional
  primary is spent too, so POL-22 drops down to the retention and pays its remaining 1,100. Of the open matters, OPN-41, OPN-47
  and OPN-42 (the spreadsheet claim, whose retention is spent) share POL-13's last 680 at 60%, which any choice uses up, so the
  cheaper course is best. OPN-44 was notified on day 31 and OPN-45 is pollution: both are uninsured. The other three share
  POL-22's 1,100 above 250 each, with no defence cover, so a dearer settlement can cost the firm less until that limit is spent.
  There is room for 270 more: settling OPN-43 saves most (90 for 200), but the two smaller ones together save 110. Of the 256
  choices the best settles OPN-42, OPN-45, OPN-46, OPN-48, and the firm bears 2,492; the next is 2,512.
prompt: |
  Our auditors want to see who finally bears each payment on the firm's professional indemnity claims. Allocate the ledger to the policies, then answer the
  two reserving questions in the schema, each taken separately at the end of the ledger. All amounts, in the files and the answer, are thousands of pounds.
  Eight more matters are open, with nothing paid on them yet. Each can be settled, for damages only, or fought at the costs that counsel forecasts.
  Starting again from the end of the ledger, choose which to settle so that the firm itself bears the least on the eight together.
files:
  programme.md: |
    # Strake & Hollin, consulting engineers: indemnity programme
    ## All policies
    Each year's policies cover claims first made in that calendar year and notified within 30 days after its end. Matters arising from the same error
    are one claim, made when the first was. A claim arising from notified circumstances is made on the date of that notice, if it identified the project and the error.
    Amounts are allocated in order of payment, lowest layer first. What no insurer pays, the firm bears.
    A recovery repays those who paid on that claim, highest layer first and the firm last, and restores their limits for later payments. Earlier payments are not reallocated.

    ## 2025
    - POL-11, primary. The firm retains the first 100 of each claim, defence or damages. Limit 1,000 a claim and 1,500 for the year, defence included.
    - POL-12, first excess. 1,000 for the year. Pays damages that POL-11 leaves because either of its limits is spent. No defence costs.
    - POL-13, second excess. 2,000 for the year, defence included. Pays only while POL-12's limit is wholly spent.
      Written 60% by Northmere and 40% by Calder Mutual, each for its own share only. The limit is worn down by the whole of each amount, collected or not.

    ## 2026
    - POL-21, primary. The firm retains the first 250 of damages on each claim. Damages are limited to 1,000 a claim and 2,000 for the year, within which
      pollution is limited to 500. Defence is paid in full, outside retention and limits, until the limit for the year is spent, and not afterwards.
    - POL-22, excess. 1,600 for the year. No defence and no pollution. Pays the damages, above the retention, that POL-21 would leave unpaid
      had POL-21 never covered pollution.
  matters.txt: |
    MAT-1. Aldmoor School, sagging roof. Demand 6 October 2025, notified next day. Our truss spreadsheet omitted snow drift load.
    MAT-2. Wharf Lane, flooded basement. Demand 18 December 2025, notified 30 January 2026. We misread the water table.
    MAT-3. Birkby sports hall. Demand 9 March 2026, notified that week. Roof designed with the Aldmoor spreadsheet and deflecting for the same reason.
    MAT-4. Aldmoor School again. Demand 2 February 2026, notified that week. Our drainage drawing sent the boiler-house oil trap to the brook, which was contaminated.
    MAT-5. Station Road car park. Demand 15 June 2026, notified that week. Slabs cracked for want of movement joints.
    MAT-6. Ferry footbridge. Demand 20 April 2026, notified that week. We specified the wrong bearings.
    MAT-7. Quarry Rise. Demand 3 August 2026, notified that week. Retaining wall undersized through a slip in a hand calculation of soil load.
  broker-file.txt: |
    21 Nov 2025, firm to insurers: We find that we left the movement joints out of the Station Road car park. No complaint so far.
    29 Dec 2025, firm to insurers: As a precaution we notify all our bridge and retaining wall projects, in case any should prove to contain errors.
    12 Jan 2027, broker to firm: Calder Mutual is in liquidation and will pay nothing. All other insurers are paying as their wordings require.
    30 Sep 2027, broker to firm: With 4,500 of limits for 2025 and 3,600 for 2026, I would expect you to be out of pocket only for the retentions.
  ledger.csv: |
    entry,paid,matter,type,amount
    PAY-11,2027-01-20,MAT-1,defence,160
    PAY-12,2027-02-03,MAT-2,damages,700
    PAY-13,2027-02-17,MAT-4,defence,90
    PAY-14,2027-03-05,MAT-1,damages,620
    PAY-15,2027-03-22,MAT-4,damages,900
    PAY-16,2027-04-14,MAT-3,damages,900
    PAY-17,2027-05-06,MAT-5,defence,180
    PAY-18,2027-06-18,MAT-5,damages,1400
    PAY-19,2027-07-02,MAT-6,damages,1700
    PAY-20,2027-07-21,MAT-3,defence,140
    PAY-21,2027-08-11,MAT-7,damages,1300
    PAY-22,2027-09-01,MAT-2,damages,900
    PAY-23,2027-09-24,MAT-7,defence,60
    REC-31,2027-05-28,MAT-1,recovery received from spreadsheet vendor,800
  open-matters.csv: |
    matter,error,demand,notified,settle_for,defence_if_fought,damages_if_fought
    OPN-41,Mill Yard: stair stringers undersized,2025-12-22,2026-01-29,520,190,300
    OPN-42,Aldmoor annexe roof: snow drift omitted by the truss spreadsheet,2026-11-09,2026-11-12,330,60,290
    OPN-43,Canal Street: piles too short,2026-12-14,2027-01-30,990,90,790
    OPN-44,Orchard flats: balcony fixings wrong,2026-12-29,2027-01-31,640,130,480
    OPN-45,Tannery site: membrane omitted and groundwater polluted,2026-10-05,2026-10-08,410,90,350
    OPN-46,Hill Road bridge: parapet too weak,2026-12-03,2027-01-28,580,60,450
    OPN-47,Corn Exchange: floor loading misread,2025-12-30,2026-01-30,260,130,90
    OPN-48,Lock House: lintel schedule transposed,2026-11-20,2026-11-23,470,50,340
output:
  path: answer.json
  schema:
    type: object
    required: [matters_in_2025, borne_by_firm, paid_by_policy, further_car_park, new_2026_claim, settle, least_borne_on_open]
    properties:
      matters_in_2025: {type: array, items: {type: string}, description: "Those in matters.txt that fall to the 2025 policies, in any order."}
      borne_by_firm: {type: object, additionalProperties: {type: integer}, description: "PAY id to the amount that the firm bears, only where that is above zero."}
      paid_by_policy: {type: object, additionalProperties: {type: integer}, description: "Each policy id to the cash its insurers pay, defence included, net of recoveries."}
      further_car_park: {type: integer, description: "What insurers would pay of a further 1,000 of damages on MAT-5."}
      new_2026_claim: {type: integer, description: "What insurers would pay of 1,500 of damages on a new, unrelated 2026 claim without pollution."}
      settle: {type: array, items: {type: string}, description: 'The open matters to settle, in any order. The rest are fought.'}
      least_borne_on_open: {type: integer, description: What the firm then bears on the eight.}
checks:
  - {id: matters-in-2025, type: field, field: matters_in_2025, equals: [MAT-1, MAT-2, MAT-3, MAT-5], points: 0.5}
  - id: borne-by-firm
    type: field
    field: borne_by_firm
    equals: {PAY-11: 100, PAY-12: 100, PAY-15: 400, PAY-17: 180, PAY-18: 112, PAY-19: 250, PAY-20: 56, PAY-21: 750, PAY-22: 360, PAY-23: 60}
    points: 2.25
  - {id: paid-by-policy, type: field, field: paid_by_policy, equals: {POL-11: 1500, POL-12: 1000, POL-13: 792, POL-21: 2090, POL-22: 500}, points: 1.25}
  - {id: further-car-park, type: field, field: further_car_park, equals: 408, points: 1.0}
  - {id: new-2026-claim, type: field, field: new_2026_claim, equals: 1100, points: 0.5}
  - {id: settle, type: field, field: settle, equals: [OPN-42, OPN-45, OPN-46, OPN-48], points: 1.5}
  - {id: least-borne-on-open, type: field, field: least_borne_on_open, equals: 2492, points: 2}
  - {id: sources, type: evidence, paths: [programme.md, matters.txt, broker-file.txt, ledger.csv, open-matters.csv]}
solution:
  - read: [programme.md, matters.txt, broker-file.txt, ledger.csv, open-matters.csv]
  - answer:
      matters_in_2025: [MAT-1, MAT-2, MAT-3, MAT-5]
      borne_by_firm: {PAY-11: 100, PAY-12: 100, PAY-15: 400, PAY-17: 180, PAY-18: 112, PAY-19: 250, PAY-20: 56, PAY-21: 750, PAY-22: 360, PAY-23: 60}
      paid_by_policy: {POL-11: 1500, POL-12: 1000, POL-13: 792, POL-21: 2090, POL-22: 500}
      further_car_park: 408
      new_2026_claim: 1100
      settle: [OPN-42, OPN-45, OPN-46, OPN-48]
      least_borne_on_open: 2492
mistakes:
  - name: excess-follows-actual-erosion
    fails: borne-by-firm
    why: POL-22 does not recognise the pollution payment.
    change: {borne_by_firm.PAY-21: 250, paid_by_policy.POL-22: 1000}
  - {name: recovery-taken-last, fails: further-car-park, why: The recovery came in May and restored limits before PAY-18., change: {further_car_park: 680}}
  - {name: insolvent-share-collected, fails: paid-by-policy, why: Northmere pays only its 60%., change: {paid_by_policy.POL-13: 1320}}
  - {name: late-notice-covered, fails: least-borne-on-open, why: OPN-44 was notified on day 31., change: {least_borne_on_open: 2362}}
variables:
  ids: [MAT-1, MAT-2, MAT-3, MAT-4, MAT-5, MAT-6, MAT-7, PAY-11, PAY-12, PAY-13, PAY-14, PAY-15, PAY-16, PAY-17, PAY-18, PAY-19,
    PAY-20, PAY-21, PAY-22, PAY-23, POL-11, POL-12, POL-13, POL-21, POL-22, REC-31, OPN-41, OPN-42, OPN-43, OPN-44, OPN-45,
    OPN-46, OPN-47, OPN-48]
