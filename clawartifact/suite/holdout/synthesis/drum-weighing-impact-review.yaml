format: 1
id: drum-weighing-impact-review
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Work out which drums were misweighed after scales and test weights moved
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  Every placing of the four changes was enumerated; eight sets of masses fit. SCL-2 reads +4 and then -5 on WGT-2, which
  can only lose 2, so its one shift, of -9, lies between those checks. So its error after adjustment was +6, which means
  WGT-1 was already chipped and WGT-2 had lost its 2 g by the first of them. SCL-1's check of 4998 is either a shift of -2
  with WGT-1 chipped just afterwards, or a shift of +4 masked by the chip. LOT-39 decides: SCL-1 reads 7 above SCL-2,
  which is then at +6 or -3, so SCL-1 is at +4 and SCL-2 had already shifted. That also fixes LOT-40 (5011), leaving only
  LOT-38 open on SCL-2. SCL-1's shift may fall before or after any of LOT-31, LOT-33 and LOT-34. LOT-33 is light only if
  the shift came before it and LOT-34 heavy only if it came after it, so at most one of the two is bad. Five are certainly
  bad and at most seven are, not eight.
prompt: |
  The calibration lab has failed both of our test weights, and every drum weighed that fortnight has already shipped. For the deviation report I need to know
  what each drum can really have weighed, and which customers certainly or possibly have one out of specification. Consider every history that agrees with all the records.
files:
  procedure.md: |
    # Filling room weighing
    Each lot is one sealed drum, whose mass does not change. Its true mass must be from 5000 to 5010 g inclusive.
    A scale shows true mass plus its current error, in whole grams, without noise.

    Check: place a 5000 g test weight and record the reading. From 4995 to 5005 passes.
    Adjust: place a test weight and press CAL. The scale sets its error so that this weight, as it then is, reads 5000.
  lab-report.txt: |
    Visit of 1 March 2027, before work began: SCL-1 and SCL-2 left with zero error. WGT-1 and WGT-2 each exactly 5000 g.

    Visit of 12 March 2027, after the last weighing, as found against our own standards:
      WGT-1   4994 g   one chip out of the base
      WGT-2   4998 g   sealing plug missing
      SCL-1   reads 2 g high
      SCL-2   reads 3 g low

    Each weight lost its mass in a single event. We cannot date either.
  service-note.txt: |
    These load cells do not creep. Apart from CAL, the error changes only when a knock makes the mount slip, which is a sudden step of any size, up or down.
    A mount can slip only once before it meets its stop, and CAL does not reseat it. I found both mounts at their stops; they were centred on 1 March.
    The scales keep no record of when it happened. It cannot happen during a weighing.
  room-log.csv: |
    time,scale,action,item,reading_g
    03-01 08:00,SCL-1,check,WGT-1,5000
    03-01 11:20,SCL-1,weigh,LOT-31,5008
    03-01 15:05,SCL-2,weigh,LOT-32,5003
    03-02 08:00,SCL-2,check,WGT-2,5000
    03-02 10:40,SCL-1,weigh,LOT-33,5002
    03-03 09:15,SCL-1,weigh,LOT-34,5012
    03-03 16:30,SCL-1,check,WGT-1,4998
    03-04 09:50,SCL-2,weigh,LOT-35,5011
    03-04 14:10,SCL-1,weigh,LOT-36,5003
    03-05 08:00,SCL-2,adjust,WGT-1,5000
    03-05 10:25,SCL-2,weigh,LOT-37,5005
    03-08 08:00,SCL-2,check,WGT-2,5004
    03-08 11:00,SCL-2,weigh,LOT-38,5013
    03-09 09:30,SCL-2,weigh,LOT-39,4999
    03-09 13:45,SCL-2,weigh,LOT-40,5008
    03-10 08:00,SCL-2,check,WGT-2,4995
    03-10 10:10,SCL-1,weigh,LOT-41,5013
    03-11 08:00,SCL-1,adjust,WGT-2,5000
    03-11 11:35,SCL-1,weigh,LOT-42,5001
    03-12 08:00,SCL-1,check,WGT-1,4996
    03-12 09:20,SCL-2,weigh,LOT-43,4998
  release-notes.txt: |
    3 Mar. LOT-34 a touch over; customer is waiting, released on concession.
    4 Mar. LOT-35 released on concession.
    8 Mar. LOT-38 released on concession.
    9 Mar. LOT-39 showed light, so at 09:40 I carried it over to SCL-1, which gave 5006. Released.
    10 Mar. LOT-41 released on concession.
    12 Mar. LOT-43 released on concession. All scale checks passed this fortnight, so no concerns about the equipment.
output:
  path: answer.json
  schema:
    type: object
    required: [slip_g, true_mass_g, certainly_out, undecided, most_out_at_once]
    properties:
      slip_g: {type: object, additionalProperties: {type: integer}, description: "Scale id to the signed change in its error when its mount slipped."}
      true_mass_g:
        type: object
        additionalProperties: {type: array, items: {type: integer}}
        description: "Each lot id to the list of all the distinct true masses that it can have, in any order."
      certainly_out: {type: array, items: {type: string}, description: "Lots out of specification in every history."}
      undecided: {type: array, items: {type: string}, description: "Lots out of specification in some histories but not all."}
      most_out_at_once: {type: integer, description: "The largest number of lots out of specification in any one history."}
checks:
  - {id: slip-g, type: field, field: slip_g, equals: {SCL-1: 4, SCL-2: -9}, points: 1.5}
  - {id: true-mass-g, type: field, field: true_mass_g, equals: {LOT-31: [5004, 5008], LOT-32: [5003], LOT-33: [4998, 5002], LOT-34: [5008, 5012], LOT-35: [5011], LOT-36: [4999], LOT-37: [4999], LOT-38: [5007, 5016], LOT-39: [5002], LOT-40: [5011], LOT-41: [5009], LOT-42: [4999], LOT-43: [5001]}, points: 3}
  - {id: certainly-out, type: field, field: certainly_out, equals: [LOT-35, LOT-36, LOT-37, LOT-40, LOT-42], points: 2}
  - {id: undecided, type: field, field: undecided, equals: [LOT-33, LOT-34, LOT-38], points: 1.5}
  - {id: most-out-at-once, type: field, field: most_out_at_once, equals: 7, points: 1}
  - {id: sources, type: evidence, paths: [procedure.md, lab-report.txt, service-note.txt, room-log.csv, release-notes.txt]}
solution:
  - read: [procedure.md, lab-report.txt, service-note.txt, room-log.csv, release-notes.txt]
  - answer:
      slip_g: {SCL-1: 4, SCL-2: -9}
      true_mass_g: {LOT-31: [5004, 5008], LOT-32: [5003], LOT-33: [4998, 5002], LOT-34: [5008, 5012], LOT-35: [5011], LOT-36: [4999], LOT-37: [4999], LOT-38: [5007, 5016], LOT-39: [5002], LOT-40: [5011], LOT-41: [5009], LOT-42: [4999], LOT-43: [5001]}
      certainly_out: [LOT-35, LOT-36, LOT-37, LOT-40, LOT-42]
      undecided: [LOT-33, LOT-34, LOT-38]
      most_out_at_once: 7
mistakes:
  - name: check-taken-at-face-value
    fails: slip-g
    why: The chip hid a slip in the other direction.
    change: {slip_g.SCL-1: -2}
  - name: whole-interval-suspect
    fails: undecided
    why: The second weighing of LOT-39 dates the slip of SCL-2.
    change: {undecided: [LOT-33, LOT-34, LOT-38, LOT-39, LOT-40]}
  - name: adds-up-worst-cases
    fails: most-out-at-once
    why: LOT-33 and LOT-34 cannot both be out.
    change: {most_out_at_once: 8}
variables:
  ids: [LOT-31, LOT-32, LOT-33, LOT-34, LOT-35, LOT-36, LOT-37, LOT-38, LOT-39, LOT-40, LOT-41, LOT-42, LOT-43, SCL-1, SCL-2, WGT-1, WGT-2]
