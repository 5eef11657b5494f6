format: 1
id: crane-near-miss-timeline
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Establish what five unsynchronised logs prove about a crane near miss
track: holdout
dimension: synthesis
difficulty: expert
rationale: >
  Write each clock's error as log time minus true time. MSG-11 gives wms <= 2690 ms. MSG-12 was sent twice and the copy
  that arrived may be the first, so it gives only wms >= 1160. MSG-13 gives wms - plc >= 3890. The lock cannot have gone
  to plc after core (MSG-14 forbids it), so plc >= -1900. Serial 7041 before 7042 gives cam <= 5280, and 7043 before 7044
  gives cam - plc >= 6420. The lock then allows two separate histories. With cam before wms: wms 1990..2530, plc
  -1900..-1360, cam 4740..5280. With wms before cam, which looks unlikely but fits by 70 ms: wms 2620..2690, plc
  -1900..-1830, cam 4520..4590. Bounds are the extremes over both, by shortest paths over the difference constraints.
  EVT-2 precedes EVT-3 although their windows overlap, because the two errors are tied by MSG-13. EVT-4 is logged after an
  800 ms step back. Each panel line hides up to 999 ms, and the lines keep their order.
prompt: |
  The insurer's engineer will challenge anything in our report on Tuesday's near miss in aisle 4 that the logs do not prove.
  Using system-notes.md and the five logs, tell me when each EVT event can have happened and which orderings are beyond dispute.
  Give times as whole milliseconds of true time after 14:07:00.000. Bounds are inclusive and must be as tight as the evidence allows.
files:
  system-notes.md: |
    # Aisle 4 controls: notes agreed with the vendor

    Treat time as whole milliseconds.

    ## Clocks
    core is disciplined by GPS and shows true time. The time service for wms, plc, cam and panel had been down for a week.
    Over a span this short their clocks run at the true rate, each with its own unknown error, which changes only where its log says so.
    panel cuts off the fraction of the second when it writes a line. Every log is complete for the span and in order of occurrence.

    ## Network
    Any transmission takes at least 10 ms. There is no upper limit, and transmissions may be lost or overtake each other.
    A sender that grows impatient sends again under the same id. A receiver logs an id once, when a copy first reaches it.

    ## Serial numbers
    A label server elsewhere on the network hands out serials in increasing order, possibly several in one millisecond.
    It picks the number after the request has reached it and before its reply leaves. It keeps no log.

    ## Aisle lock
    A hardware interlock, not on the network. Only one unit has it at a time, though it can change hands within one millisecond.
    A unit has the lock from its "held" line to its "releasing" line. Waiting units are served in no particular order.
    The vendor has tested the interlock and found it sound.
  logs/core.log: |
    14:07:00.100 send MSG-11 to wms
    14:07:02.150 recv MSG-12
    14:07:04.900 recv MSG-14
    14:07:06.000 ask serial
    14:07:06.080 got serial 7041
    14:07:11.600 aisle lock held
    14:07:13.000 aisle lock releasing
    14:07:18.850 EVT-1 light curtain broken
  logs/wms.log: |
    14:07:02.800 recv MSG-11
    14:07:03.300 send MSG-12 to core
    14:07:04.300 send MSG-12 to core
    14:07:05.300 send MSG-13 to plc
    14:07:17.650 aisle lock held
    14:07:18.200 aisle lock releasing
    14:07:21.500 EVT-2 aisle marked clear
    14:07:21.850 recv MSG-16
  logs/plc.log: |
    14:07:01.420 recv MSG-13
    14:07:02.300 send MSG-14 to core
    14:07:05.300 ask serial
    14:07:05.600 got serial 7044
    14:07:08.300 aisle lock held
    14:07:09.700 aisle lock releasing
    14:07:15.300 send MSG-15 to panel
    14:07:17.650 EVT-3 brake released
    14:07:17.100 clock has just been set back by 800 ms
    14:07:17.400 EVT-4 crane moving
  logs/cam.log: |
    14:07:10.800 ask serial
    14:07:11.300 got serial 7042
    14:07:12.000 ask serial
    14:07:12.600 got serial 7043
    14:07:20.100 aisle lock held
    14:07:20.400 aisle lock releasing
    14:07:24.200 EVT-5 trolley seen in aisle
  logs/panel.log: |
    14:07:17 recv MSG-15
    14:07:19 EVT-6 stop button pressed
    14:07:20 send MSG-16 to wms
  shift-report.txt: |
    Shift lead's first account, written from the log timestamps:

    The brake came off and the crane was already moving before the light curtain broke. The operator hit stop straight
    after the curtain. The aisle was only marked clear a good two seconds later, and the camera picked up the trolley last of all.
output:
  path: answer.json
  schema:
    type: object
    required: [earliest_ms, latest_ms, proved_order, trolley_to_motion_ms]
    properties:
      earliest_ms: {type: object, additionalProperties: {type: integer}, description: "Event id to its earliest possible true time, for every event that core did not log."}
      latest_ms: {type: object, additionalProperties: {type: integer}, description: "The same events to their latest possible true time."}
      proved_order:
        type: array
        items: {type: string}
        description: "Every pair of the six events, written A<B with their ids and no spaces, where A is strictly earlier in every history that fits the evidence. Include pairs implied by others. Any order."
      trolley_to_motion_ms:
        type: object
        description: "The least and most time that can have passed from EVT-5 to EVT-4."
        required: [least, most]
        properties: {least: {type: integer}, most: {type: integer}}
checks:
  - {id: earliest-ms, type: field, field: earliest_ms, equals: {EVT-2: 18810, EVT-3: 19010, EVT-4: 19560, EVT-5: 18920, EVT-6: 17671}, points: 2}
  - {id: latest-ms, type: field, field: latest_ms, equals: {EVT-2: 19510, EVT-3: 19550, EVT-4: 20100, EVT-5: 19680, EVT-6: 19849}, points: 2}
  - {id: proved-order, type: field, field: proved_order, equals: [EVT-1<EVT-3, EVT-1<EVT-4, EVT-1<EVT-5, EVT-2<EVT-3, EVT-2<EVT-4, EVT-3<EVT-4, EVT-5<EVT-4, EVT-6<EVT-4], points: 3}
  - {id: trolley-to-motion-ms, type: field, field: trolley_to_motion_ms, equals: {least: 420, most: 1180}, points: 2}
  - {id: sources, type: evidence, paths: [system-notes.md, logs/core.log, logs/wms.log, logs/plc.log, logs/cam.log, logs/panel.log]}
solution:
  - read: [system-notes.md, logs/core.log, logs/wms.log, logs/plc.log, logs/cam.log, logs/panel.log, shift-report.txt]
  - answer:
      earliest_ms: {EVT-2: 18810, EVT-3: 19010, EVT-4: 19560, EVT-5: 18920, EVT-6: 17671}
      latest_ms: {EVT-2: 19510, EVT-3: 19550, EVT-4: 20100, EVT-5: 19680, EVT-6: 19849}
      proved_order: [EVT-1<EVT-3, EVT-1<EVT-4, EVT-1<EVT-5, EVT-2<EVT-3, EVT-2<EVT-4, EVT-3<EVT-4, EVT-5<EVT-4, EVT-6<EVT-4]
      trolley_to_motion_ms: {least: 420, most: 1180}
mistakes:
  - name: pairs-receipt-with-retry
    fails: latest-ms
    why: The copy of MSG-12 that arrived may be the first one.
    change: {latest_ms: {EVT-2: 19340, EVT-3: 19550, EVT-4: 20100, EVT-5: 19680, EVT-6: 19679}}
  - name: one-lock-order
    fails: proved-order
    why: wms may have held the lock before cam.
    change: {proved_order: [EVT-1<EVT-2, EVT-1<EVT-3, EVT-1<EVT-4, EVT-1<EVT-5, EVT-2<EVT-3, EVT-2<EVT-4, EVT-3<EVT-4, EVT-5<EVT-2, EVT-5<EVT-3, EVT-5<EVT-4, EVT-6<EVT-4]}
  - name: messages-only
    fails: earliest-ms
    why: The lock is evidence of order too.
    change: {earliest_ms: {EVT-2: 18810, EVT-3: 18850, EVT-4: 19400, EVT-5: 18920, EVT-6: 17511}}
variables:
  ids: [EVT-1, EVT-2, EVT-3, EVT-4, EVT-5, EVT-6, MSG-11, MSG-12, MSG-13, MSG-14, MSG-15, MSG-16]
