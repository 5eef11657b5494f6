format: 1
id: film-archive-flood
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Rebuild flooded film scans from parity discs
track: holdout
dimension: error_recovery
difficulty: hard
rationale: |
  Gone are RL-02, 03, 05, 07, 08, 10 and 11 (RL-12 was out on loan), the corrupt RL-09, and PD-7 and PD-8. RL-06 survives, but PD-3 and
  PD-4 were written from its earlier scan, which is one more unknown. No disc has a single unknown, yet combinations do: PD-1 with PD-2
  gives RL-05; PD-3 with PD-4 then gives RL-08; PD-5 with PD-6 then gives RL-11. Three pairs stay tied: 02+03, 07+old 06, 09+10.
  BX-1's old RL-06 frees RL-07. BX-2 holds a superseded RL-02 and a sum that is already known. BX-3's two discs add up to RL-07 plus
  known pairs. BX-4 gives RL-02 and so RL-03. BX-5 gives RL-10 and RL-09, but arrives on the 22nd, since the 18th is no working day.
  BX-3 with BX-4 unties all three pairs, for 160; with BX-5 it would be 150. Those nine sums fix nine unknowns with none to spare; the reels that each disc
  puts at risk come from eliminating over the other eight.
prompt: |
  It is Monday 14 June 2027, 09:00, and the basement flooded at the weekend. The festival needs the current scan of all twelve reels by the
  end of Monday 21 June. Tell me which damaged reels we can rebuild from what is in the building, what each off-site box would add by itself,
  and the cheapest boxes to order now to have everything in time. The discs are old, so tell me also what we would be left without, having those boxes, if any one disc failed before we read it.
files:
  storage.md: |
    Each reel's scan is one file, and all files are padded to one length. A parity disc holds the bytewise XOR of the scans on its label,
    as they were on the day it was written. Our workstation can XOR any files and discs together; rebuilding takes minutes.
    A new scan of a reel overwrites the old one, and shares no bytes with it. Discs and copies are never refreshed.

    Shelf A: RL-01, RL-04, RL-06, RL-09, PD-1 to PD-6, in a case.
    Shelf B: RL-02, RL-03, RL-05, RL-07, RL-08, RL-10, RL-11, RL-12, PD-7.
    Office safe: PD-8.
  parity.csv: |
    disc,written,label
    PD-1,2027-03-20,RL-01 RL-02 RL-03 RL-05
    PD-2,2027-03-20,RL-02 RL-03 RL-04
    PD-3,2027-04-02,RL-05 RL-06 RL-07
    PD-4,2027-04-16,RL-06 RL-07 RL-08 RL-12
    PD-5,2027-05-21,RL-06 RL-09 RL-10
    PD-6,2027-05-28,RL-08 RL-09 RL-10 RL-11
    PD-7,2027-05-28,RL-02 RL-07
    PD-8,2027-06-04,RL-03 RL-04 RL-09
  diary.txt: |
    2027-01-15  All twelve reels scanned.
    2027-03-08  RL-02 scanned again after cleaning.
    2027-04-20  RL-04 catalogue entry corrected; file untouched.
    2027-05-10  RL-06 scanned again with the new gate.
    2027-06-01  Quarterly checksums: all reels and discs good.
    2027-06-09  RL-12 taken up to the grading suite on the second floor.
    2027-06-11  PD-8 borrowed from the safe for a test, and left beside PD-7.
    2027-06-14  Everything that was on shelf B is beyond saving. Checksums of all that stayed dry are good, except RL-09, which is unreadable.
  vault.txt: |
    Boxes ordered before noon arrive on the given working day, counting the day after the order as the first.
    We are closed at weekends and on Friday 18 June. Each box is charged separately.

    BX-1  fee 40, 2 working days   copy of RL-06 made 2027-04-30; copy of RL-05 made 2027-04-30
    BX-2  fee 30, 1 working day    copy of RL-02 made 2027-02-12; parity disc of RL-02 RL-03 RL-09 RL-10, written 2027-05-03
    BX-3  fee 90, 4 working days   parity disc of RL-03 RL-07 RL-09, and parity disc of RL-02 RL-06 RL-10, both written 2027-05-14
    BX-4  fee 70, 3 working days   parity disc of RL-02 RL-06 RL-07, written 2027-04-23
    BX-5  fee 60, 5 working days   copy of RL-10 made 2027-02-12
output:
  schema:
    type: object
    required: [rebuild_now, box_adds, order, at_risk]
    properties:
      rebuild_now: {type: array, items: {type: string}}
      box_adds:
        type: object
        additionalProperties: {type: array, items: {type: string}}
        description: Every box, however late it would come, to the further reels whose current scan we would have with that box and no other.
      order: {type: array, items: {type: string}}
      at_risk:
        type: object
        additionalProperties: {type: array, items: {type: string}}
        description: Each surviving disc in the building, to the reels whose current scan could not be had without it.
checks:
  - {id: now, type: field, field: rebuild_now, equals: [RL-05, RL-08, RL-11], points: 2}
  - {id: boxes, type: field, field: box_adds, equals: {BX-1: [RL-07], BX-2: [], BX-3: [RL-07], BX-4: [RL-02, RL-03], BX-5: [RL-09, RL-10]}, points: 2}
  - {id: order, type: field, field: order, equals: [BX-3, BX-4], points: 2, kind: boundary}
  - id: at-risk
    type: field
    field: at_risk
    equals: {PD-1: [RL-02, RL-03, RL-05, RL-08, RL-09, RL-10, RL-11], PD-2: [RL-02, RL-05, RL-07, RL-08, RL-09, RL-10, RL-11], PD-3: [RL-02, RL-03, RL-08, RL-09, RL-10, RL-11], PD-4: [RL-08, RL-11], PD-5: [RL-07, RL-09, RL-11], PD-6: [RL-11]}
    points: 3
  - {id: sources, type: evidence, paths: [storage.md, parity.csv, diary.txt, vault.txt]}
solution:
  - read: [storage.md, parity.csv, diary.txt, vault.txt]
  - answer:
      rebuild_now: [RL-05, RL-08, RL-11]
      box_adds: {BX-1: [RL-07], BX-2: [], BX-3: [RL-07], BX-4: [RL-02, RL-03], BX-5: [RL-09, RL-10]}
      order: [BX-3, BX-4]
      at_risk: {PD-1: [RL-02, RL-03, RL-05, RL-08, RL-09, RL-10, RL-11], PD-2: [RL-02, RL-05, RL-07, RL-08, RL-09, RL-10, RL-11], PD-3: [RL-02, RL-03, RL-08, RL-09, RL-10, RL-11], PD-4: [RL-08, RL-11], PD-5: [RL-07, RL-09, RL-11], PD-6: [RL-11]}
mistakes:
  - {name: one-disc-at-a-time, why: Uses a disc only when it has a single unknown., fails: now, change: {rebuild_now: []}}
  - {name: current-scan-in-old-discs, why: Cancels today's RL-06 out of discs written before it existed., fails: now, change: {rebuild_now: [RL-05, RL-07, RL-08, RL-11]}}
  - {name: late-box, why: Counts the closed Friday as a working day., fails: order, change: {order: [BX-3, BX-5]}}
variables:
  ids: [RL-01, RL-02, RL-03, RL-04, RL-05, RL-06, RL-07, RL-08, RL-09, RL-10, RL-11, RL-12, BX-1, BX-2, BX-3, BX-4, BX-5]
