format: 1
id: clinic-leave-restatement
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Restate three leave accounts after sick notes were never entered
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  The opening balances follow from April's deductions as the old system ran, with no sick day restored: only 22 for Pascal
  and 31 for Thea give 2 and 25 hours (all openings up to the caps were tried). Noor's note (day 14) and Thea's February
  note qualify. Pascal's covers only two working days, as 6 April is a closure, and Thea's July note came on day 15. Of
  Noor's 24 restored hours, 16 are lost to the cap in February and March. Thea's April shortfall falls to 4 hours, so she
  also earns April's 14. GFT-51 moves 30; GFT-52 moves nothing, as Thea holds 28, under her 35; GFT-53 now moves 2, as
  Noor holds 42. Month-end balances from April are Noor 66, 42, 42, 56, 16, 32; Pascal 12, 22, 0, 10, 10, 20; Thea 14, 28,
  42, 0, 14, 14. Unpaid hours are Noor 8 (August, exactly one day, so she still accrues), Pascal 2 + 23 + 10 and Thea 4 +
  33 + 7.
prompt: |
  We have found that the leave system at the veterinary clinic, since switched off, never had any sick notes entered in 2026. In every other respect it applied the handbook
  correctly. Its data is gone, and these papers are what we have left. Restate the three nurses' accounts from 1 January to the end of 30 September 2026 as they should have run. All figures are whole hours.
files:
  handbook.md: |
    # Annual leave
    1. At the end of each month's last day you earn 40% of your weekly hours as they then stand, but only as far as takes your balance to twice those weekly hours.
    2. Each working day within a booking uses that day's hours. Clinic closures are not working days. In 2026 they are 3 April, 6 April, 4 May, 25 May and 31 August.
    3. A balance never goes below zero. Hours that it cannot cover on the day are unpaid, and stay so.
    4. You earn nothing for a month in which your unpaid hours exceed your longest working day.
    5. If a doctor's note covers at least three of your working days within one booking, and reaches us within 14 days after the first day it covers,
       those days are paid sick days and never counted as leave.
    6. You may give hours to a colleague. They move at the start of the day named, and only as far as leaves you one week's hours. The rest of the offer lapses.
  staff.txt: |
    Noor: Monday to Friday, 8 hours a day. Her December 2025 statement shows 70 hours carried into the new year.
    Pascal: Monday to Wednesday, 10 hours a day. From 1 May 2026: Wednesday 10, Thursday 10, Friday 5. No statement kept.
    Thea: Tuesday to Saturday, 7 hours a day. No statement kept. She thinks she carried over "about a week".

    Only April's payroll run survives. Unpaid leave deducted for days in April, as reported by the leave system: Noor none, Pascal 2 hours, Thea 25 hours.
  bookings.csv: |
    nurse,first_day,last_day,status
    Pascal,2026-01-19,2026-01-20,taken
    Noor,2026-02-09,2026-02-13,taken
    Thea,2026-02-17,2026-02-21,taken
    Thea,2026-03-10,2026-03-11,cancelled
    Pascal,2026-03-30,2026-04-14,taken
    Thea,2026-03-31,2026-04-11,taken
    Noor,2026-05-22,2026-06-02,taken
    Pascal,2026-06-10,2026-06-18,taken
    Thea,2026-07-14,2026-07-28,taken
    Noor,2026-08-10,2026-08-19,taken
    Pascal,2026-08-19,2026-08-20,taken
    Thea,2026-09-08,2026-09-10,taken
  office-drawer.txt: |
    Doctors' notes, with the office's date stamp:
      Noor, unfit 11 to 13 February. Stamped 25 February.
      Thea, unfit 19 to 22 February. Stamped 24 February.
      Pascal, unfit 4 to 9 April. Stamped 15 April.
      Thea, unfit 21 to 23 July. Stamped 5 August.

    Gift forms, all entered in the system at the time:
      GFT-51. Noor offers Pascal 30 hours on 7 April.
      GFT-52. Thea offers Pascal 20 hours on 15 June.
      GFT-53. Noor offers Thea 25 hours on 20 July.
output:
  path: answer.json
  schema:
    type: object
    required: [opening, gifts, unpaid, closing]
    properties:
      opening: {type: object, additionalProperties: {type: integer}, description: "Pascal and Thea, by name, to the hours carried into 2026."}
      gifts: {type: object, additionalProperties: {type: integer}, description: "Each gift id to the hours that should have moved, even if none."}
      unpaid: {type: object, additionalProperties: {type: integer}, description: "Each nurse to restated unpaid hours over the nine months."}
      closing: {type: object, additionalProperties: {type: integer}, description: "Each nurse to the restated balance, after September's accrual."}
checks:
  - {id: opening, type: field, field: opening, equals: {Pascal: 22, Thea: 31}, points: 2}
  - {id: gifts, type: field, field: gifts, equals: {GFT-51: 30, GFT-52: 0, GFT-53: 2}, points: 2}
  - {id: unpaid, type: field, field: unpaid, equals: {Noor: 8, Pascal: 35, Thea: 44}, points: 3}
  - {id: closing, type: field, field: closing, equals: {Noor: 32, Pascal: 20, Thea: 14}, points: 2}
  - {id: sources, type: evidence, paths: [handbook.md, staff.txt, bookings.csv, office-drawer.txt]}
solution:
  - read: [handbook.md, staff.txt, bookings.csv, office-drawer.txt]
  - answer:
      opening: {Pascal: 22, Thea: 31}
      gifts: {GFT-51: 30, GFT-52: 0, GFT-53: 2}
      unpaid: {Noor: 8, Pascal: 35, Thea: 44}
      closing: {Noor: 32, Pascal: 20, Thea: 14}
mistakes:
  - name: credits-sick-hours-at-the-end
    fails: closing
    why: 'Restored hours change the cap, later accruals and a gift.'
    change: {closing: {Noor: 40, Pascal: 20, Thea: 35}}
  - name: notes-left-out
    fails: unpaid
    why: These are the figures of the old system.
    change: {unpaid: {Noor: 14, Pascal: 35, Thea: 81}, gifts.GFT-53: 0}
variables:
  ids: [GFT-51, GFT-52, GFT-53]
  names: [Noor, Pascal, Thea]
