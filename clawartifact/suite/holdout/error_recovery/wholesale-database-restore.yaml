format: 1
id: wholesale-database-restore
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Restore three linked databases and choose what to replay
track: holdout
dimension: error_recovery
difficulty: hard
rationale: >
  Orders must stop before TX-313. BK-45 exists only on a tape that arrives at 13:30 UTC, too late, so stock cannot hold
  TX-314 and neither may ledger. Ledger's BK-34 is bulk-logged: all of it (with TX-314) or none. BK-35 would land inside it,
  but its base is BK-32, whose key is gone. So ledger ends at TX-304; losing TX-306 puts stock at TX-303; losing TX-309
  puts orders at TX-307. Orders: BK-16's base is BK-13 (BK-15 is copy-only and BK-14 never finished), on a tape that comes
  at 12:45 UTC, in time: 34+9+6+5=54 with BK-18 and BK-20, against 55 from BK-15. BK-19 failed verification. Ledger: BK-30,
  BK-31 (taken before BK-32), BK-33, and BK-36 is the cheaper of the logs that reach 720. Stock: BK-42 overshoots, so BK-40, BK-41, BK-43.
  TX-306 has expired (retention began 08:00 UTC on the 12th); TX-308 is just inside. TX-310 came from the console. Blocking
  spreads from TX-306 to TX-311 and on to TX-315, from TX-310 to TX-316 and from TX-313 to TX-317. TX-312 and TX-309
  share records only with later blocked or with restored work, and replay.
prompt: |
  The storage array is gone, and before it went someone ran a destructive price update. Work out the recovery for the
  orders, ledger and stock databases from recovery-standard.md and the records beside it. All three are rebuilt from backups.
files:
  recovery-standard.md: |
    A restored database holds every transaction up to its final log position (LSN) and none after it. The destructive
    transaction must be in none. A transaction that wrote to several databases must be in all of them or in none.
    Within that, each database keeps as many transactions as it can. Then, for those contents, use the chain with the
    fewest restore minutes; a piece costs its full minutes even if stopped early.

    A chain is one full, then at most one differential, then any logs.
    - A full or differential lands exactly on its to_lsn.
    - A differential fits only its base: the latest full of that database completed before it was taken, copy-only fulls
      aside. What has happened to the base since makes no difference to which full that is.
    - A log can be applied when from_lsn <= the current position < to_lsn. It can be stopped at any position, except that
      a bulk-logged one must run to its end.
    - A piece is usable if it completed, has not failed verification, its key exists, and it is on site when the restore starts.

    Afterwards go through the transactions that were not restored, oldest first. The destructive one is discarded. Any
    other is replayed if the queue still has it when the restore starts and it shares no record with an earlier
    unrestored transaction that is not being replayed. The rest are re-keyed by hand.
  catalog.csv: |
    piece,db,type,taken_utc,from_lsn,to_lsn,minutes,key,medium,job_result
    BK-11,orders,full,05-02 01:00,,300,30,KEY-1,disk,completed
    BK-12,orders,log,05-10 00:30,300,395,22,KEY-3,disk,completed
    BK-13,orders,full,05-09 01:00,,360,34,KEY-3,TAPE-71,completed
    BK-14,orders,full,05-10 01:00,,396,20,KEY-3,disk,aborted
    BK-15,orders,full copy-only,05-10 12:00,,400,36,KEY-3,disk,completed
    BK-16,orders,differential,05-11 12:00,,420,9,KEY-3,disk,completed
    BK-17,orders,log,05-11 12:30,395,420,8,KEY-3,disk,completed
    BK-18,orders,log,05-12 07:00,420,445,6,KEY-3,disk,completed
    BK-19,orders,log,05-12 11:00,415,465,7,KEY-3,disk,completed
    BK-20,orders,log,05-13 18:00,445,510,5,KEY-3,disk,completed
    BK-30,ledger,full,05-02 02:00,,600,41,KEY-1,disk,completed
    BK-31,ledger,differential,05-08 02:00,,660,8,KEY-1,disk,completed
    BK-32,ledger,full,05-09 02:00,,680,38,KEY-2,disk,completed
    BK-33,ledger,log,05-11 11:00,655,705,10,KEY-3,disk,completed
    BK-34,ledger,log bulk-logged,05-13 11:00,730,785,12,KEY-3,disk,completed
    BK-35,ledger,differential,05-12 09:00,,750,7,KEY-3,disk,completed
    BK-36,ledger,log,05-12 01:00,705,722,3,KEY-3,disk,completed
    BK-37,ledger,log,05-12 07:00,700,730,5,KEY-3,disk,completed
    BK-38,ledger,log,05-08 23:00,600,660,11,KEY-1,disk,completed
    BK-39,ledger,log,05-13 18:00,785,810,4,KEY-3,disk,completed
    BK-40,stock,full,05-09 03:00,,180,25,KEY-3,disk,completed
    BK-41,stock,log,05-11 13:00,180,218,9,KEY-3,disk,completed
    BK-42,stock,differential,05-12 08:00,,232,4,KEY-3,disk,completed
    BK-43,stock,log,05-12 20:00,218,255,6,KEY-3,disk,completed
    BK-45,stock,log,05-13 11:00,255,266,3,KEY-3,TAPE-72,completed
    BK-46,stock,log,05-13 18:00,266,290,3,KEY-3,disk,completed
  transactions.csv: |
    id,committed_utc,via,orders_lsn,ledger_lsn,stock_lsn,records
    TX-301,05-11 10:00,api,410,700,,cust/ash
    TX-302,05-11 12:10,api,,,215,bin/north
    TX-303,05-11 15:00,api,425,,222,bin/east cust/birch
    TX-304,05-11 22:00,console,,720,,acct/freight
    TX-305,05-12 06:00,api,440,,,cust/cedar
    TX-306,05-12 07:40,api,,735,230,acct/shrinkage bin/north
    TX-307,05-12 07:50,console,452,,,cust/birch
    TX-308,05-12 08:20,api,,748,,acct/freight
    TX-309,05-12 10:30,api,460,,241,cust/birch bin/east
    TX-310,05-12 14:00,console,,755,,acct/rebates
    TX-311,05-12 17:00,api,,,250,bin/north bin/south
    TX-312,05-13 08:15,api,471,766,,cust/ash price/flour
    TX-313,05-13 09:05,console,480,,,price/flour price/yeast
    TX-314,05-13 10:05,api,,778,262,acct/freight bin/east
    TX-315,05-13 12:00,api,492,,270,cust/cedar bin/south
    TX-316,05-13 13:30,api,,790,,acct/rebates
    TX-317,05-13 15:00,api,500,,,cust/ash price/yeast
    TX-318,05-13 16:20,api,,801,281,acct/freight bin/west
  bridge-notes.txt: |
    14 May 2027. Clock times in these notes are Lisbon summer time (UTC+1).
    Marisol: The destructive update is the one committed at 10:05 yesterday. The restore starts at 14:00 today, no later.
    Tobias: Verification finished. BK-19 has bad checksums. BK-33 raised a read error, but that was the test host; it passed
    on the second run. Everything else that we could test passed. All disk pieces are on site.
    Marisol: The queue only ever sees what comes through the API. It used to keep 72 hours; since April it is 53 hours from commit.
    Tobias: I'd just take the newest differential for each one, they are all green in the catalog.
  suppliers.txt: |
    Key custodian, 14 May: KEY-1 is retired, so it encrypts nothing new but is still held. KEY-2 was held only on the array
    and has no escrow copy. KEY-3 is active.

    Vault courier, 14 May (our depot's time, UTC+2): TAPE-71 will be with you at 14:45. TAPE-72 is on the second van, 15:30.
output:
  path: recovery.json
  schema:
    type: object
    required: [last_transaction, chains, replay, rekey]
    properties:
      last_transaction:
        type: object
        description: The id of the newest transaction in each restored database, before any replay.
        required: [orders, ledger, stock]
        properties: {orders: {type: string}, ledger: {type: string}, stock: {type: string}}
      chains:
        type: object
        description: Piece ids in the order applied.
        required: [orders, ledger, stock]
        properties:
          orders: {type: array, items: {type: string}}
          ledger: {type: array, items: {type: string}}
          stock: {type: array, items: {type: string}}
      replay: {type: array, items: {type: string}, description: "Transaction ids, oldest first."}
      rekey: {type: array, items: {type: string}, description: "Transaction ids, in any order."}
checks:
  - {id: points, type: field, field: last_transaction, equals: {orders: TX-307, ledger: TX-304, stock: TX-303}, points: 3}
  - {id: orders-chain, type: field, field: chains.orders, equals: [BK-13, BK-16, BK-18, BK-20], ordered: true}
  - {id: ledger-chain, type: field, field: chains.ledger, equals: [BK-30, BK-31, BK-33, BK-36], ordered: true}
  - {id: stock-chain, type: field, field: chains.stock, equals: [BK-40, BK-41, BK-43], ordered: true}
  - {id: replay, type: field, field: replay, equals: [TX-308, TX-309, TX-312, TX-314, TX-318], ordered: true, points: 2}
  - {id: rekey, type: field, field: rekey, equals: [TX-306, TX-310, TX-311, TX-315, TX-316, TX-317]}
  - {id: sources, type: evidence, paths: [recovery-standard.md, catalog.csv, transactions.csv, bridge-notes.txt, suppliers.txt]}
solution:
  - read: [recovery-standard.md, catalog.csv, transactions.csv, bridge-notes.txt, suppliers.txt]
  - answer:
      last_transaction: {orders: TX-307, ledger: TX-304, stock: TX-303}
      chains: {orders: [BK-13, BK-16, BK-18, BK-20], ledger: [BK-30, BK-31, BK-33, BK-36], stock: [BK-40, BK-41, BK-43]}
      replay: [TX-308, TX-309, TX-312, TX-314, TX-318]
      rekey: [TX-306, TX-310, TX-311, TX-315, TX-316, TX-317]
alternatives:
  - {name: other-order, change: {rekey: [TX-317, TX-316, TX-315, TX-311, TX-310, TX-306]}}
mistakes:
  - {name: stops-inside-bulk-log, why: Stops BK-34 early and so misses the cascade., fails: points, change: {last_transaction: {orders: TX-312, ledger: TX-312, stock: TX-311}}}
  - {name: copy-only-base, why: Puts the differential on the newest full., fails: orders-chain, change: {chains.orders: [BK-15, BK-16, BK-18, BK-20]}}
  - {name: direct-blocking-only, why: Misses that TX-311 blocks TX-315 in its turn., fails: replay, change: {replay: [TX-308, TX-309, TX-312, TX-314, TX-315, TX-318]}}
variables:
  ids: [TX-301, TX-302, TX-303, TX-304, TX-305, TX-306, TX-307, TX-308, TX-309, TX-310, TX-311, TX-312, TX-313, TX-314, TX-315, TX-316, TX-317, TX-318,
        BK-11, BK-12, BK-13, BK-14, BK-15, BK-16, BK-17, BK-18, BK-19, BK-20, BK-30, BK-31, BK-32, BK-33, BK-34, BK-35, BK-36, BK-37, BK-38, BK-39,
        BK-40, BK-41, BK-42, BK-43, BK-45, BK-46, KEY-1, KEY-2, KEY-3, TAPE-71, TAPE-72]
  names: [Marisol, Tobias]
