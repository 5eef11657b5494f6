format: 1
id: order-feed-watermark
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Work out what an incremental order feed has silently dropped
track: holdout
dimension: error_recovery
difficulty: hard
rationale: |
  Replaying the runs gives the watermarks 09:07, 09:17, 09:26, 09:26 (not saved), 09:38, 09:47 and 09:53. Slow transactions are stamped before a
  watermark that passes them while they are still invisible: OD-3, OD-2's shipping, OD-8's payment and OD-4's shipping. The second run's limit cuts
  through the three rows stamped 09:17; OD-6 heals when it is cancelled, and OD-7 never does. Deletions are never seen, so OD-1 stays, and so does
  OD-9, which only the run that crashed after loading ever saw. From 09:16, one run takes OD-7, OD-2, OD-6 and OD-8, and stops short of OD-4.
prompt: |
  The reporting database disagrees with the shop again, and I can query neither until the network people are done. From the logs, tell me
  which orders reporting has wrong now, at 10:05, and what it shows for them. Kasimir proposes to set the watermark back to 09:16 and let
  the feed run once before the 10:15 report; tell me also which orders would still be wrong after that.
files:
  feed.sql: |
    -- Runs against the replica. Reporting was empty and the watermark 09:00 before the first run today.
    SELECT id, status, updated_at FROM orders
    WHERE updated_at > :watermark
    ORDER BY updated_at, id
    LIMIT 4;
    -- Step 2: upsert these rows into reporting, and commit.
    -- Step 3: if there were any, save the greatest updated_at among them as the watermark.
  database.md: |
    The shop keeps one row an order. A write sets `updated_at` to the minute in which its transaction began. Nobody else sees the write until it
    commits. Orders placed in error are deleted outright.

    The replica trails the shop. A query at 09:30 with a lag of 5 minutes sees exactly the transactions that committed at or before 09:25.
    Order ids sort by their number. The shop has been closed to writes since 09:55, and the replica has caught up.
  transactions.csv: |
    began,committed,order,write
    09:01,09:02,OD-1,placed
    09:03,09:04,OD-2,placed
    09:07,09:08,OD-4,placed
    09:09,09:09,OD-1,paid
    09:12,09:13,OD-2,paid
    09:05,09:14,OD-3,placed
    09:15,09:16,OD-5,placed
    09:17,09:18,OD-7,placed
    09:17,09:18,OD-6,placed
    09:17,09:18,OD-4,paid
    09:21,09:22,OD-5,paid
    09:26,09:27,OD-8,placed
    09:28,09:29,OD-1,DELETE
    09:29,rolled back,OD-7,paid
    09:31,09:32,OD-9,placed
    09:33,09:33,OD-6,cancelled
    09:36,09:36,OD-9,DELETE
    09:24,09:37,OD-2,shipped
    09:38,09:39,OD-10,placed
    09:42,09:43,OD-5,shipped
    09:35,09:44,OD-8,paid
    09:47,09:48,OD-10,paid
    09:46,09:52,OD-4,shipped
    09:53,09:54,OD-11,placed
  feed.log: |
    09:10 run, replica lag 2 min: finished
    09:20 run, replica lag 1 min: finished
    09:30 run, replica lag 2 min: finished
    09:35 run, replica lag 1 min: disk full in step 3, nothing saved
    09:45 run, replica lag 5 min: finished
    09:48 run, replica lag 0 min: connection lost in step 2, rolled back
    09:53 run, replica lag 3 min: finished
    10:00 run, replica lag 0 min: finished
output:
  schema:
    type: object
    required: [wrong_now, wrong_after_rewind]
    properties:
      wrong_now:
        type: object
        description: Each order whose status or existence differs between shop and reporting, to what reporting shows.
        additionalProperties: {enum: [absent, placed, paid, shipped, cancelled]}
      wrong_after_rewind: {type: array, items: {type: string}}
checks:
  - {id: now, type: field, field: wrong_now, equals: {OD-1: paid, OD-2: paid, OD-3: absent, OD-4: paid, OD-7: absent, OD-8: placed, OD-9: placed}, points: 6}
  - {id: rewind, type: field, field: wrong_after_rewind, equals: [OD-1, OD-3, OD-4, OD-9], points: 3}
  - {id: sources, type: evidence, paths: [feed.sql, database.md, transactions.csv, feed.log]}
solution:
  - read: [feed.sql, database.md, transactions.csv, feed.log]
  - answer:
      wrong_now: {OD-1: paid, OD-2: paid, OD-3: absent, OD-4: paid, OD-7: absent, OD-8: placed, OD-9: placed}
      wrong_after_rewind: [OD-1, OD-3, OD-4, OD-9]
mistakes:
  - {name: failed-run-did-nothing, why: Discards the run that crashed after its load was committed., fails: now, change: {wrong_now: {OD-1: paid, OD-2: paid, OD-3: absent, OD-4: paid, OD-7: absent, OD-8: placed}}}
  - {name: rewind-without-limit, why: Forgets that a run takes four rows and that correct rows use them up., fails: rewind, change: {wrong_after_rewind: [OD-1, OD-3, OD-9]}}
variables:
  ids: [OD-1, OD-2, OD-3, OD-4, OD-5, OD-6, OD-7, OD-8, OD-9, OD-10, OD-11]
  names: [Kasimir]
