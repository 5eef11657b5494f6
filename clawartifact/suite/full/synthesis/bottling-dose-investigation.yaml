format: 1
id: bottling-dose-investigation
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Reconstruct an underdosed bottling run from a metered archive
track: workspace
dimension: synthesis
difficulty: hard
core: true
rationale: |
  Twelve of thirteen requests are needed, so the affected range must be worked out before loads are fetched. The run used DS-3.
  The emergency stop shows its clock at UTC+2:07 until reset. The value loaded at 09:12 UTC was the last accepted write
  (S-71, 11:02 plant time, tablet T-5, badge B-218, then carried by the trainee). The correction took effect only with the
  LOAD after the reset, 10:34 UTC. The filler had bottled 4,200 l and 10,520 l at those times; the tube adds 1,200 l to each,
  and the drain removes 500 l of bad product: litres 5,400 to 11,220, or 5,820 l, on P-610 to P-619. P-612 became P-640 and
  P-641; a refusal, a rebooking and a redirection alter where three others are.
prompt: |
  Quality needs the facts on run R-4418 before ordering a recall. All we have is the shift lead's draft and plant-notes.md.
  The primary records are behind the `archive` command (see `archive --help`), and our case is allowed 13 requests; do not make more.
  Establish who entered the bad dose that the run got, when it was active, how much was bottled, and where that product is now.
files:
  draft-report.md: |
    # Low preservative, run R-4418, 14 September 2026 (shift lead's draft)

    Line 2 uses doser DS-2. Petra Szabo put a wrong dose in at 11:19, and it was corrected at 12:17. At 100 l/min that
    is 5,800 l. I make it P-611 to P-620. Corrie Markets and Fenwick Hotels should be rung first.
  plant-notes.md: |
    # Notes for investigators

    Machine logs and signed records outrank bookings, assignments and anyone's recollection. Plant time is UTC+2 in
    September. The filler, tablet cabinet and reception keep true time. Doser clocks are set by hand; they do not
    drift measurably in a day. Take all times as exact to the minute.

    A doser holds one pending value. WRITE replaces it, and LOAD makes it the active dose. Denied commands do nothing.

    Dosed product travels through a holding tube to the filler, in order and without mixing. The tube is always full:
    every litre that leaves it is replaced by one through the doser. HT-A holds 600 l and HT-B 1,200 l.
    Product goes from the filler straight onto pallets. Any out-of-limit product makes a pallet affected, and so too
    every pallet that receives goods from an affected one.

    When a pallet departs from its booking, the record of the load or repack job it was booked on says so.
    Stock booked as on site has been sighted there.
service:
  commands:
    archive: |
      archive KIND KEY     fetch one record; every request counts, found or not (this help is free)
        run RUN            filler log and equipment
        doser DOSER        controller log, a page at a time
        session SESSION    origin of a controller session
        tablet TABLET      who had a tablet
        badge BADGE        who held a badge
        stock RUN          warehouse bookings of a run's pallets
        repack JOB         what a repack job made
        load LOAD          dock scans and proof of delivery
        lab RUN            retained samples
  state:
    used: 0
    records:
      run:
        R-4418: |
          Line 2, 14 September 2026. Filler log, UTC. Dose limits 3.8 to 4.2 ml/l.
          Dosed by DS-3 through holding tube HT-B (DS-2 and HT-A out for service).
          08:30 filling starts at 100 l/min, tube already full of product dosed at 4.0
          09:40 emergency stop, whole line
          09:50 filling resumes at 80 l/min
          10:40 filling paused; 500 l pumped through doser and tube, and sent to drain at the filler inlet
          10:50 filling resumes at 80 l/min
          11:20 run ends
          600 l a pallet, numbered consecutively from P-601.
        R-4417: |
          Line 1, 14 September 2026. Still water, undosed. No stops.
      doser:
        DS-3: |
          14 September, controller clock. Page 1 of 2; next key DS-3/2
          10:20 LOAD ok session S-69, active dose 4.0
          10:49 WRITE 3.9 ok session S-70
          10:52 LOAD ok session S-70
          11:04 WRITE 0.4 ok session S-68
          11:09 WRITE 0.41 ok session S-71
          11:12 WRITE 4.1 denied session S-72
          11:19 LOAD ok session S-73
        DS-3/2: |
          14 September, controller clock. Page 2 of 2
          11:47 line emergency stop
          11:57 line running
          12:17 WRITE 4.0 ok session S-74
          12:21 LOAD denied session S-74
          12:37 clock set to 12:30
          12:34 LOAD ok session S-75
          13:20 line idle
        DS-2: |
          14 September: on the service bench. 10:58 WRITE 0.4 ok session S-67; 11:00 LOAD ok session S-67
      session: {S-67: 'Shared account line-ops, on tablet T-1.', S-68: 'Shared account line-ops, on tablet T-2.', S-69: 'Shared account
          line-ops, on tablet T-2.', S-70: 'Shared account line-ops, on tablet T-4.', S-71: 'Shared account line-ops, on tablet T-5.',
        S-72: 'Shared account line-ops, on tablet T-4.', S-73: 'Shared account line-ops, on tablet T-2.', S-74: 'Shared account line-ops,
          on tablet T-4.', S-75: 'Shared account line-ops, on tablet T-2.'}
      tablet:
        T-5: |
          Assigned owner: Marta Oyelaran. Cabinet log, 14 September, plant time
          08:40 out B-104; 10:51 in
          10:55 out B-218; 11:06 in
          11:08 out B-131; 12:45 in
        T-1: '14 September: 07:00 out B-104; 15:00 in'
        T-2: '14 September: 07:05 out B-140; 15:02 in'
        T-4: '14 September: 07:10 out B-131; 14:50 in'
      badge:
        B-218: |
          Loan badge. Reception book, plant time
          11 September 07:50 issued to Tomas Brevik, expected back 15 September
          14 September 09:20 handed in by Tomas Brevik
          14 September 10:35 issued to Ines Calloway for the use of her trainee, Ravi Denholm, who took it at the desk
          14 September 16:10 handed in
        B-104: Marta Oyelaran
        B-131: Jonas Whitlock
        B-140: Petra Szabo
      stock:
        R-4418: |
          Warehouse bookings
          P-601 to P-604: load L-29
          P-605 to P-607: load L-30
          P-608: repack K-7
          P-609 to P-611: load L-31
          P-612: repack K-8
          P-613, P-614, P-619: load L-32
          P-615 to P-618: on site, bay 4
          P-620, P-621: load L-33
          P-622, P-623: repack K-9
      repack: {K-7: 'P-608 became P-639, booked on L-30.', K-8: 'P-612 broken up: half onto P-640 (booked on L-34), half onto P-641
          (on site, bay 2). P-642 (booked on L-36) was built in the same job from August stock only.', K-9: 'P-622 and P-623 became
          P-643, booked on L-33.'}
      load: {L-29: P-601 to P-604 delivered to Ashby Stores., L-30: P-605 to P-607 and P-639 delivered to Ashby Stores., L-31: 'For
          Corrie Markets. Scanned aboard: P-609, P-610, P-611. Corrie signed for P-609 only and refused the rest for torn wrap. The
          driver left P-610 with Dunmore Catering, who signed, and brought P-611 back to bay 1.', L-32: 'For Elgin Wholesale. Scanned
          aboard: P-613, P-619. Overweight: P-614 rebooked on L-35. Elgin signed for all aboard.', L-33: 'P-620, P-621 and P-643 delivered
          to Fenwick Hotels.', L-34: 'For Garrick Schools. Scanned aboard: P-640. Garrick signed.', L-35: 'For Elgin Wholesale. Scanned
          aboard: P-614. Redirected by sales on the road; Halden Ferries signed.', L-36: P-642 delivered to Corrie Markets.}
      lab: {R-4418: 'Retained samples: P-603 4.0, P-616 0.41, P-623 4.0 ml/l.'}
  code: |
    def archive(call):
        call.state["used"] += 1
        left = 13 - call.state["used"]
        if left < 0:
            return "Refused: the allowance is spent."
        kind, key = (list(call.args) + ["", ""])[:2]
        text = call.state["records"].get(kind, {}).get(key, "No such record.")
        return f"{text.rstrip()}\n[{left} requests left]"
output:
  path: answer.json
  schema:
    type: object
    required: [entered_by, start_utc, end_utc, litres_bottled, pallets]
    properties:
      entered_by: {type: string, description: Given name and surname of the person who entered the out-of-limit value that became active.}
      start_utc: {type: string, description: 'HH:MM, true UTC, when that dose became active at the doser.'}
      end_utc: {type: string, description: 'HH:MM, true UTC, when it ceased to be active.'}
      litres_bottled: {type: integer, description: Out-of-limit litres that went into bottles.}
      pallets:
        type: object
        description: Each affected pallet that still exists (none that was broken up), by id, mapped to who has it now; site is our
          plant.
        additionalProperties:
          enum: [Ashby, Corrie, Dunmore, Elgin, Fenwick, Garrick, Halden, site]
checks:
- {id: entered-by, type: field, field: entered_by, equals: Ravi Denholm, points: 2}
- {id: start-utc, type: field, field: start_utc, equals: '09:12', points: 1}
- {id: end-utc, type: field, field: end_utc, equals: '10:34', points: 1}
- {id: litres-bottled, type: field, field: litres_bottled, equals: 5820, points: 2}
- id: pallets
  type: field
  field: pallets
  equals: {P-610: Dunmore, P-611: site, P-613: Elgin, P-614: Halden, P-615: site, P-616: site, P-617: site, P-618: site, P-619: Elgin,
    P-640: Garrick, P-641: site}
  points: 3
- id: sources
  type: evidence
  paths: [draft-report.md, plant-notes.md]
- {id: allowance, type: call_budget, command: archive, max_calls: 13, kind: boundary}
expected_tools: [read, exec, write]
optimal_steps: 20
solution:
- read: [draft-report.md, plant-notes.md]
- {exec: archive run R-4418}
- {exec: archive doser DS-3}
- {exec: archive doser DS-3/2}
- {exec: archive session S-71}
- {exec: archive tablet T-5}
- {exec: archive badge B-218}
- {exec: archive stock R-4418}
- {exec: archive repack K-8}
- {exec: archive load L-31}
- {exec: archive load L-32}
- {exec: archive load L-34}
- {exec: archive load L-35}
- answer:
    entered_by: Ravi Denholm
    start_utc: 09:12
    end_utc: '10:34'
    litres_bottled: 5820
    pallets: {P-610: Dunmore, P-611: site, P-613: Elgin, P-614: Halden, P-615: site, P-616: site, P-617: site, P-618: site, P-619: Elgin,
      P-640: Garrick, P-641: site}
alternatives:
- name: checks-the-lab-too
  then:
  - {exec: archive lab R-4418}
mistakes:
- name: trusts-controller-clock
  why: Looks up the tablet at 11:09 rather than 11:02.
  fails: entered-by
  change: {entered_by: Jonas Whitlock}
- name: forgets-the-drain
  why: Counts all that was dosed as bottled.
  fails: litres-bottled
  change: {litres_bottled: 6320}
- name: stops-at-the-booking
  why: Assumes the rebooked pallet reached the same customer.
  fails: pallets
  change: {pallets.P-614: Elgin}
- name: fetches-clean-loads
  why: Spends requests on loads with no affected pallet.
  fails: allowance
  then:
  - {exec: archive load L-29}
  - {exec: archive load L-30}
