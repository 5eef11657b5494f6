format: 1
id: special-dividend-headroom
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Size a special dividend under a springing leverage covenant
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  Before add-backs EBITDA is 5,900, 6,690, 6,590 and 6,740: the pies count from the June test, the cafes drop out from the
  September test with their gain. A limit of 20% after the add-back is 25% before it, so March adds 1,475 of 1,900; later periods
  add 1,400, 1,000 and 600 in full. The cure belongs to 2026 Q3 and so counts in March and June only. A different limit binds on
  each date. March: leverage, 27,212.5 - 22,000 + 500 + 2,400 of spare cash, rounded down to 8,112. The sugar broker's letter of
  credit renews, its notice being 89 days ahead; the other four notices are in time. June: the commitment, 10,000 - 2,550 of
  letters of credit - 1,200 = 6,250. September and December: leverage would allow only 2,370 and 2,720, but is not tested until
  drawings exceed 4,000, which gives 4,000 - 1,950 + 1,200 = 3,250 and 4,000 - 1,250 + 1,800 = 4,550. Alone, the options allow
  4,550 (OPT-11), 4,750 (OPT-12), 4,450 (OPT-13), 3,470 (OPT-14), 5,200 (OPT-15), 4,267 (OPT-16), 3,250 (OPT-17), 3,720 (OPT-18).
  Of all 256 packages the cheapest for 5,500 is OPT-11, OPT-15 (fee 60, allowing 5,800); the next costs 80. Of all 256 packages
  the cheapest for 6,500 is OPT-12, OPT-15, OPT-17 (fee 130, allowing 6,700); the next costs 148.
prompt: |
  The family wants a special dividend from Calloway Bakeries on 15 January 2027. Before the board meets I need to know
  how big it can be on our forecast. For each of the four 2027 test dates, taken by itself, give me covenant EBITDA and the
  largest January dividend that leaves us within the facility on that date. Then name the document that would be
  worth taking up from the bank's menu: the one option that allows the largest dividend on all four dates together, and that dividend.
  Everything is in thousands; round only final figures, downwards. Ignore interest and tax on the dividend.
  The family may also pay for several options at once, so I need the cheapest packages for dividends of 5,500 and of 6,500.
files:
  facility.md: |
    # Facility agreement: financial terms
    18.1 Test dates are the calendar quarter ends. The test period is the four quarters ending on that date.
    18.2 Net Debt must not exceed 3.5 times EBITDA, or 3.0 times from and including 30 September 2027. This is tested only
         if on the test date revolver loans plus letters of credit that are not backed by cash exceed 40% of the commitment.
    18.3 The revolver commitment is 10,000. Revolver loans and all letters of credit together may never exceed it.
    18.4 Net Debt is the term loan, revolver loans and deferred purchase price that has become fixed in amount, less cash up to 1,500.
         Letters of credit are not debt. Cash that backs them is not cash for any purpose here.
    18.5 EBITDA is reported EBITDA for the test period, adjusted as follows.
         (a) A business owned on the test date is included for the whole period; one sold by then is excluded for the whole period.
         (b) Gains on disposals are taken out.
         (c) Restructuring costs of the period are added back, but by no more than 20% of EBITDA as it stands after this add-back.
         (d) A cure payment is treated as EBITDA of the quarter that it cures. It is added last, and ignored in working out (c).
  forecast.csv: |
    quarter,reported_ebitda,restructuring_charged_in_it,term_loan_at_end,revolver_at_end,cash_at_end
    2026Q2,1300,700,23500,2500,600
    2026Q3,1500,500,23000,2000,700
    2026Q4,1700,400,22500,0,2600
    2027Q1,1400,300,22000,0,2900
    2027Q2,1600,200,21500,1200,500
    2027Q3,2300,100,21000,0,1700
    2027Q4,1900,0,20500,0,2300
  treasury-notes.txt: |
    The forecast has no dividend in it. It has all cash flows of the deals below. Reported EBITDA includes a business only for the time
    that we own it, includes disposal gains, and includes no cure payment. The cash column leaves out cash that backs letters of credit.

    We always keep 500 in the bank. A dividend lowers every later quarter-end position by its amount: first cash down to 500, then more revolver.

    Letters of credit are in the register. Each is outstanding from its first day to its last, both included. One that renews runs on for another
    year unless our notice reached the bank at least the stated number of days before its last day.

    The shareholders paid a cure of 400 on 10 November 2026, for the test of 30 September 2026.
  deals.txt: |
    Pennock Pies: we complete the purchase on 1 April 2027. It earned EBITDA of 150 in each quarter of 2026 and will earn 190 in the first quarter
    of 2027. The earn-out depends on its sales to 31 August 2027; it will be fixed on 20 September at 1,100 and paid in February 2028.

    The cafes: sold on 1 July 2027, with a gain of 500 booked that quarter. Their EBITDA: 2026 Q2 80, Q3 120, Q4 100; 2027 Q1 60, Q2 90.

    Neither business has had any restructuring costs.
  bank-menu.txt: |
    We could sign any of these amendments before the dividend. None is signed yet.
    OPT-11  The step down to 3.0 times is put off to 31 December 2027.
    OPT-12  The threshold for testing rises from 40% to 55%.
    OPT-13  The commitment rises to 13,000.
    OPT-14  Deferred purchase price is left out of Net Debt, and the add-back limit rises from 20% to 25%.
    OPT-15  Letters of credit are left out of the threshold for testing.
    OPT-16  The ratio is 0.25 higher on every test date.
    OPT-17  Letters of credit no longer use up the commitment.
    OPT-18  EBITDA is credited with 450 of expected savings in each test period that includes Pennock Pies, ignored in working out 18.5(c).

    Fees, which the family would pay itself: OPT-11 20, OPT-12 65, OPT-13 60, OPT-14 35, OPT-15 40, OPT-16 50, OPT-17 25, OPT-18 38.
  letters-of-credit.csv: |
    beneficiary,amount,backed_by_cash,first_day,last_day,renews,notice_days,notice_reached_bank
    flour mill,900,no,2026-01-01,2027-12-31,no,,
    landlord,600,yes,2025-06-24,2028-06-23,no,,
    gas supplier,250,no,2026-02-01,2027-01-31,yes,60,2026-12-02
    haulier,180,no,2026-03-01,2027-02-28,yes,90,2026-11-30
    sugar broker,350,no,2026-03-16,2027-03-15,yes,90,2026-12-16
    packaging firm,220,no,2026-03-31,2027-03-30,yes,120,2026-11-27
    water company,140,no,2026-02-15,2027-02-14,yes,45,2026-12-30
    oven maker,700,no,2027-05-01,2027-10-31,no,,
    fruit importer,300,no,2027-07-01,2027-09-29,no,,
output:
  path: answer.json
  schema:
    type: object
    required: [ebitda, largest_dividend, best_option, dividend_with_option, package_for_5500, package_for_6500]
    properties:
      ebitda: {type: object, additionalProperties: {type: integer}, description: "Keys q1, q2, q3, q4 of 2027. No amendment."}
      largest_dividend: {type: object, additionalProperties: {type: integer}, description: "Keys q1, q2, q3, q4 of 2027. No amendment."}
      best_option: {type: string, description: "An id from the menu."}
      dividend_with_option: {type: integer}
      package_for_5500: {type: array, items: {type: string}, description: 'The options with the lowest total fee that allow a dividend of 5,500 on all four dates. Any order.'}
      package_for_6500: {type: array, items: {type: string}, description: 'The options with the lowest total fee that allow a dividend of 6,500 on all four dates. Any order.'}
checks:
  - {id: ebitda, type: field, field: ebitda, equals: {q1: 7775, q2: 8490, q3: 7590, q4: 7340}, points: 2.0}
  - {id: headroom, type: field, field: largest_dividend, equals: {q1: 8112, q2: 6250, q3: 3250, q4: 4550}, points: 2.75}
  - {id: option, type: field, field: best_option, equals: OPT-15, points: 0.25}
  - {id: with-option, type: field, field: dividend_with_option, equals: 5200, points: 1.0}
  - {id: package-for-5500, type: field, field: package_for_5500, equals: [OPT-11, OPT-15], points: 1.5}
  - {id: package-for-6500, type: field, field: package_for_6500, equals: [OPT-12, OPT-15, OPT-17], points: 1.5}
  - {id: sources, type: evidence, paths: [facility.md, forecast.csv, treasury-notes.txt, deals.txt, bank-menu.txt, letters-of-credit.csv]}
solution:
  - read: [facility.md, forecast.csv, treasury-notes.txt, deals.txt, bank-menu.txt, letters-of-credit.csv]
  - answer:
      ebitda: {q1: 7775, q2: 8490, q3: 7590, q4: 7340}
      largest_dividend: {q1: 8112, q2: 6250, q3: 3250, q4: 4550}
      best_option: OPT-15
      dividend_with_option: 5200
      package_for_5500: [OPT-11, OPT-15]
      package_for_6500: [OPT-12, OPT-15, OPT-17]
mistakes:
  - name: always-tested
    fails: headroom
    why: Applies the ratio even when the revolver is under the threshold.
    change: {largest_dividend.q3: 2370, largest_dividend.q4: 2720}
  - {name: cap-before-add-back, fails: ebitda, why: Takes 20% of EBITDA before the add-back., change: {ebitda.q1: 7480}}
  - name: fixes-september-only
    fails: option
    why: 'Putting off the step down helps September most, but leaves December.'
    change: {best_option: OPT-11, dividend_with_option: 6165}
  - name: all-notices-in-time
    fails: headroom
    why: The notice for the sugar broker gave 89 days of the 90.
    change: {largest_dividend.q2: 6600, largest_dividend.q3: 3600, largest_dividend.q4: 4900}
variables:
  ids: [OPT-11, OPT-12, OPT-13, OPT-14, OPT-15, OPT-16, OPT-17, OPT-18]
