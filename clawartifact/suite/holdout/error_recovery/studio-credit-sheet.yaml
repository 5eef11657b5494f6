format: 1
id: studio-credit-sheet
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Restore members' credit after a spreadsheet column was sorted alone
track: holdout
dimension: error_recovery
difficulty: hard
rationale: |
  The history gives cells, not people or amounts, so the sheet must be replayed as staff saw it. After the first sort it showed
  240, 120, 105, 95, 60, 35, 15 and (unsorted) 150. Dagny was handed the 95 shown against her, and Anouk 140. Eskil's gift is half of his
  true 240. After the whole-row sort, row 6 is Fenna and row 3 is Gorm. Pernille's undo put back C2:C5 and so wiped Gorm's top-up from
  the sheet but not from his credit, and he was then handed half of 15. The bonus goes by true credit: Cosima 105, Eskil 120,
  Fenna 150, Gorm 132.50 and Hedda 150 earn it. Had Rasmus undone his sort on 7 May, the column would have gone back to before Bertil's firing; Dagny
  would have had 15 and Anouk 20, and after Pernille's sort and undo Gorm's cell would have shown 95, for 47.50.
prompt: |
  Our pottery studio keeps members' prepaid credit in a spreadsheet. This month somebody sorted the credit column without the names,
  and the desk carried on using it. The file is now corrupt too; all we have is the backup, the edit history and the desk book.
  Tell me what each member's credit really is after the month-end bonus, and how much cash went out over the desk.
  The committee also wants to know what the sheet showed at the very end, and how much cash would have gone out if Rasmus had pressed undo on 7 May,
  with the same members making the same requests afterwards and the same ranges being sorted.
files:
  backup-1-may.csv: |
    row,A member,B name,C credit
    2,MB-1,Anouk,120.00
    3,MB-2,Bertil,35.00
    4,MB-3,Cosima,80.00
    5,MB-4,Dagny,15.00
    6,MB-5,Eskil,240.00
    7,MB-6,Fenna,60.00
    8,MB-7,Gorm,95.00
    9,MB-8,Hedda,150.00
  history.txt: |
    03 May 10:12 Pernille  add 25 to C4
    04 May 17:40 Rasmus    sort C2:C8 by C, largest first
    06 May 11:05 Pernille  subtract 40 from C3
    08 May 09:30 Pernille  insert a row above row 5: MB-9, Ivo, 50
    11 May 14:00 Rasmus    set C6 to 0
    13 May 16:20 Pernille  move half of C7 to C8
    15 May 09:00 Rasmus    sort A2:C10 by C, smallest first
    17 May 12:45 Rasmus    subtract 30 from C6
    20 May 10:10 Pernille  sort C2:C5 by C, largest first
    20 May 10:25 Rasmus    add 45 to C3
    20 May 10:31 Pernille  undo
    24 May 15:15 Rasmus    set C10 to 100
    27 May 13:50 Pernille  halve C3
    31 May 18:00 Rasmus    add 10% to every cell of C2:C10 that is at least 100
  desk-book.txt: |
    03 May  top-up, 25 by card
    06 May  kiln firing, 40 off credit
    08 May  new member, 50 by card
    11 May  member pausing, whole credit handed back in cash
    13 May  member asks us to give half of his credit, whatever it is, to a friend
    17 May  clay, 30 off credit
    18 May  Eskil wanted glazes for 70, turned away for lack of credit
    20 May  top-up, 45 by card
    24 May  member took out everything above 100, in cash
    27 May  member took out half, in cash
    31 May  bonus run
  studio-notes.md: |
    At the desk we always find the row by the member's number in column A, and count out cash by what the sheet shows.

    Undo in this program is personal: it takes your own latest edit and puts every cell that it covered back to the value it had
    before that edit, whatever others have typed there since.

    The committee's ruling on the mix-up: money that changed hands and goods that were taken count at their actual amounts, even if a
    credit goes below zero. Gifts between members and the bonus are to be worked out again from what the credits really were.
    The bonus is 10% of the month-end credit, for members who have at least 100. Nobody is compensated for being turned away.
output:
  schema:
    type: object
    required: [credit, cash_paid_out, sheet_showed, cash_if_undone]
    properties:
      credit: {type: object, additionalProperties: {type: number}, description: "Every member number to the true credit, negative if the member owes."}
      cash_paid_out: {type: number}
      sheet_showed: {type: object, additionalProperties: {type: number}, description: Every member number to column C after the last edit.}
      cash_if_undone: {type: number}
checks:
  - id: credit
    type: field
    field: credit
    equals: {MB-1: -20, MB-2: -5, MB-3: 115.5, MB-4: -80, MB-5: 132, MB-6: 165, MB-7: 145.75, MB-8: 165, MB-9: 50}
    tolerance: 0.001
    points: 4
  - {id: cash, type: field, field: cash_paid_out, equals: 242.5, tolerance: 0.001, points: 1}
  - {id: sheet, type: field, field: sheet_showed, equals: {MB-1: 110, MB-2: 80, MB-3: 115.5, MB-4: 0, MB-5: 30, MB-6: 35, MB-7: 7.5, MB-8: 165, MB-9: 50}, tolerance: 0.001, points: 2}
  - {id: undone, type: field, field: cash_if_undone, equals: 82.5, tolerance: 0.001, points: 2}
  - {id: sources, type: evidence, paths: [backup-1-may.csv, history.txt, desk-book.txt, studio-notes.md]}
solution:
  - read: [backup-1-may.csv, history.txt, desk-book.txt, studio-notes.md]
  - answer:
      credit: {MB-1: -20, MB-2: -5, MB-3: 115.5, MB-4: -80, MB-5: 132, MB-6: 165, MB-7: 145.75, MB-8: 165, MB-9: 50}
      cash_paid_out: 242.5
      sheet_showed: {MB-1: 110, MB-2: 80, MB-3: 115.5, MB-4: 0, MB-5: 30, MB-6: 35, MB-7: 7.5, MB-8: 165, MB-9: 50}
      cash_if_undone: 82.5
mistakes:
  - {name: true-refunds, why: "Replays the history without the sorts, so that refunds are of the true credit.", fails: cash, change: {credit.MB-1: 110, credit.MB-4: 0, credit.MB-7: 70, cash_paid_out: 105}}
  - {name: global-undo, why: Takes the undo for a reversal of the top-up., fails: credit, change: {credit.MB-7: 80, cash_paid_out: 250}}
  - {name: gift-as-shown, why: Moves the 30 that the sheet moved., fails: credit, change: {credit.MB-5: 231, credit.MB-6: 60}}
variables:
  ids: [MB-1, MB-2, MB-3, MB-4, MB-5, MB-6, MB-7, MB-8, MB-9]
  names: [Anouk, Bertil, Cosima, Dagny, Eskil, Fenna, Gorm, Hedda, Ivo, Pernille, Rasmus]
