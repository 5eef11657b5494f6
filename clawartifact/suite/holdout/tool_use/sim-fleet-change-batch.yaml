format: 1
id: sim-fleet-change-batch
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Compose the API calls for a batch of SIM moves
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  The journal settles its own timeouts: the resume applied once; the attach did not (version 2 was refused); the resize did
  (a full pool could not have resumed SM-206). All 35 slots allowed in June are thus allotted. CR-902 is impossible, as no pool
  can shrink. CR-903 lets PL-12 shrink for CR-904. In CR-905 suspending the SIM lets its old pool shrink, and the address freed
  by CR-901 is reused. CR-906 fills PL-11, so CR-907, though within one region, needs a suspension to let PL-12 shrink.
  Versions carry through every side effect.
prompt: |
  It is 15 June 2026. Our batch runner sends calls to the carrier blindly and stops at the first refusal. Write out exactly
  what it should send today for requests.md. You have the API reference, the contract, this morning's snapshot and the journal.
files:
  snapshot/pools.csv: |
    pool,region,slots,active_sims,version
    PL-11,eu,10,9,20
    PL-12,eu,5,5,7
    PL-13,us,10,9,31
    PL-14,us,5,4,12
  snapshot/sims.csv: |
    sim,pool,status,version
    SM-201,PL-11,active,4
    SM-202,PL-12,active,9
    SM-203,PL-13,suspended,2
    SM-204,PL-14,active,6
    SM-205,PL-11,active,3
    SM-206,PL-12,suspended,5
    SM-207,PL-13,active,8
  snapshot/addresses.csv: |
    address,region,attached_to,version
    IP-51,eu,SM-201,3
    IP-52,eu,SM-202,5
    IP-53,eu,,2
    IP-54,us,SM-204,7
    IP-55,us,,1
    IP-56,us,,4
  api.md: |
    # Tessel Mobile fleet API

    Every call names one target and carries `if_match`, the target's current version. That is checked before anything else:
    412 means that it differed, and has no other cause. A broken precondition gives 409. Refused calls change nothing.
    After a 504 the call has either been applied in full or never will be. A call that repeats the key of an applied call
    is answered 200 and not applied again. With `validate_only`, a call is answered as usual and not applied.

    | op | target | arg | Preconditions |
    | --- | --- | --- | --- |
    | suspend | SIM | null | It is active and has no address attached. |
    | resume | SIM | null | It is suspended and its pool has a free slot. |
    | move | SIM | pool | An active SIM needs a free slot there and cannot change region; it keeps its address. A suspended SIM can go to any pool. |
    | detach | address | null | It is attached. It is free for reuse at once. |
    | attach | address | SIM | It is free. The SIM is active, has no address, and is in a pool of the address's region. |
    | resize | pool | slots (integer) | A positive multiple of 5, not below the pool's active SIMs. |

    Only active SIMs occupy slots. The slots of all pools together may at no moment exceed the contract's allowance.

    An applied call raises its target's version by one. Attach and detach also raise the SIM's version by one.
    A pool's version also rises by one whenever its number of active SIMs changes. Nothing else alters a version.
  contract.txt: |
    Order form, Harrow Vending, 1 February 2026: allowance of 30 slots, in four pools.
    Variation 1, signed by both sides on 20 April: five more slots from 1 May.
    Variation 2, signed by both sides on 8 June: ten more slots from the first of the following month.
  journal.log: |
    # Every call since the snapshot, in order. Nothing else has changed the account.
    08:02 key=ka resume SM-203 if_match=2 -> 504
    08:03 key=ka resume SM-203 if_match=2 -> 200
    08:10 key=kb attach IP-55 SM-207 if_match=1 -> 504
    08:14 key=kc resize PL-12 10 if_match=7 -> 504
    08:20 key=kd detach IP-55 if_match=2 -> 412
    08:26 key=ke resume SM-206 if_match=5 -> 200
    08:31 key=kf move SM-205 PL-12 if_match=3 validate_only -> 200
    08:33 key=kg suspend SM-202 if_match=9 -> 409
  requests.md: |
    # Change requests

    House rules. Finish each request before the next, in the order below. Each SIM must end up active in the pool asked
    for; a short outage on the way is acceptable. One that had an address must end with one: its own if it stays in its
    region, otherwise the lowest-numbered free one. Touch no SIM but the request's own. Any pool may be resized. Use the fewest
    calls that fulfil the request; among equally short sequences, put resizes as late as possible. A request that cannot
    be fulfilled when its turn comes gets no calls and is not revisited. The snapshot lists all pools and addresses, but only some SIMs.

    - CR-901: the airport kiosk, SM-201, has been shipped to Denver. It goes in PL-14.
    - CR-902: bill SM-207 under PL-14 from now on.
    - CR-903: SM-202 belongs with the railway machines in PL-11.
    - CR-904: SM-203 joins the Denver route, PL-14.
    - CR-905: the demo unit, SM-204, is back in Ghent. Put it in PL-12.
    - CR-906: the machine with SM-207 has been sold to the railway after all: PL-11.
    - CR-907: the railway also takes over SM-206, so PL-11 for that one too.
output:
  path: answer.json
  schema:
    type: object
    required: [calls]
    properties:
      calls:
        type: object
        description: Every request id, mapped to its calls in sending order (an empty list if it gets none).
        additionalProperties:
          type: array
          items:
            type: object
            required: [op, target, arg, if_match]
            additionalProperties: false
            properties:
              op:
                enum: [suspend, resume, move, detach, attach, resize]
              target: {type: string}
              arg:
                type: [string, integer, 'null']
              if_match: {type: integer}
checks:
- id: request-1
  type: field
  field: calls.CR-901
  equals:
  - {op: detach, target: IP-51, arg: null, if_match: 3}
  - {op: suspend, target: SM-201, arg: null, if_match: 5}
  - {op: move, target: SM-201, arg: PL-14, if_match: 6}
  - {op: resume, target: SM-201, arg: null, if_match: 7}
  - {op: attach, target: IP-55, arg: SM-201, if_match: 1}
  ordered: true
  points: 1
- id: request-2
  type: field
  field: calls.CR-902
  equals: []
  ordered: true
  points: 0.5
- id: request-3
  type: field
  field: calls.CR-903
  equals:
  - {op: move, target: SM-202, arg: PL-11, if_match: 9}
  ordered: true
  points: 0.5
- id: request-4
  type: field
  field: calls.CR-904
  equals:
  - {op: resize, target: PL-12, arg: 5, if_match: 10}
  - {op: resize, target: PL-14, arg: 10, if_match: 13}
  - {op: move, target: SM-203, arg: PL-14, if_match: 3}
  ordered: true
  points: 1.5
- id: request-5
  type: field
  field: calls.CR-905
  equals:
  - {op: detach, target: IP-54, arg: null, if_match: 7}
  - {op: suspend, target: SM-204, arg: null, if_match: 7}
  - {op: move, target: SM-204, arg: PL-12, if_match: 8}
  - {op: resize, target: PL-14, arg: 5, if_match: 16}
  - {op: resize, target: PL-12, arg: 10, if_match: 11}
  - {op: resume, target: SM-204, arg: null, if_match: 9}
  - {op: attach, target: IP-51, arg: SM-204, if_match: 4}
  ordered: true
  points: 2.5
- id: request-6
  type: field
  field: calls.CR-906
  equals:
  - {op: suspend, target: SM-207, arg: null, if_match: 8}
  - {op: move, target: SM-207, arg: PL-11, if_match: 9}
  - {op: resume, target: SM-207, arg: null, if_match: 10}
  ordered: true
  points: 0.5
- id: request-7
  type: field
  field: calls.CR-907
  equals:
  - {op: suspend, target: SM-206, arg: null, if_match: 6}
  - {op: move, target: SM-206, arg: PL-11, if_match: 7}
  - {op: resize, target: PL-12, arg: 5, if_match: 14}
  - {op: resize, target: PL-11, arg: 15, if_match: 23}
  - {op: resume, target: SM-206, arg: null, if_match: 8}
  ordered: true
  points: 2.5
- id: sources
  type: evidence
  paths: [snapshot/pools.csv, snapshot/sims.csv, snapshot/addresses.csv, api.md, contract.txt, journal.log, requests.md]
solution:
- read: [snapshot/pools.csv, snapshot/sims.csv, snapshot/addresses.csv, api.md, contract.txt, journal.log, requests.md]
- answer:
    calls:
      CR-901:
      - {op: detach, target: IP-51, arg: null, if_match: 3}
      - {op: suspend, target: SM-201, arg: null, if_match: 5}
      - {op: move, target: SM-201, arg: PL-14, if_match: 6}
      - {op: resume, target: SM-201, arg: null, if_match: 7}
      - {op: attach, target: IP-55, arg: SM-201, if_match: 1}
      CR-902: []
      CR-903:
      - {op: move, target: SM-202, arg: PL-11, if_match: 9}
      CR-904:
      - {op: resize, target: PL-12, arg: 5, if_match: 10}
      - {op: resize, target: PL-14, arg: 10, if_match: 13}
      - {op: move, target: SM-203, arg: PL-14, if_match: 3}
      CR-905:
      - {op: detach, target: IP-54, arg: null, if_match: 7}
      - {op: suspend, target: SM-204, arg: null, if_match: 7}
      - {op: move, target: SM-204, arg: PL-12, if_match: 8}
      - {op: resize, target: PL-14, arg: 5, if_match: 16}
      - {op: resize, target: PL-12, arg: 10, if_match: 11}
      - {op: resume, target: SM-204, arg: null, if_match: 9}
      - {op: attach, target: IP-51, arg: SM-204, if_match: 4}
      CR-906:
      - {op: suspend, target: SM-207, arg: null, if_match: 8}
      - {op: move, target: SM-207, arg: PL-11, if_match: 9}
      - {op: resume, target: SM-207, arg: null, if_match: 10}
      CR-907:
      - {op: suspend, target: SM-206, arg: null, if_match: 6}
      - {op: move, target: SM-206, arg: PL-11, if_match: 7}
      - {op: resize, target: PL-12, arg: 5, if_match: 14}
      - {op: resize, target: PL-11, arg: 15, if_match: 23}
      - {op: resume, target: SM-206, arg: null, if_match: 8}
mistakes:
- name: timeout-taken-as-applied
  why: Believes the timed-out attach used the first free address.
  fails: request-1
  change:
    calls.CR-901:
    - {op: detach, target: IP-51, arg: null, if_match: 3}
    - {op: suspend, target: SM-201, arg: null, if_match: 5}
    - {op: move, target: SM-201, arg: PL-14, if_match: 6}
    - {op: resume, target: SM-201, arg: null, if_match: 7}
    - {op: attach, target: IP-56, arg: SM-201, if_match: 4}
- name: snapshot-addresses
  why: Forgets the address freed earlier in the batch.
  fails: request-5
  change:
    calls.CR-905:
    - {op: detach, target: IP-54, arg: null, if_match: 7}
    - {op: suspend, target: SM-204, arg: null, if_match: 7}
    - {op: move, target: SM-204, arg: PL-12, if_match: 8}
    - {op: resize, target: PL-14, arg: 5, if_match: 16}
    - {op: resize, target: PL-12, arg: 10, if_match: 11}
    - {op: resume, target: SM-204, arg: null, if_match: 9}
    - {op: attach, target: IP-53, arg: SM-204, if_match: 2}
- name: gives-up-within-region
  why: Tries only a direct move, and finds no pool that can shrink.
  fails: request-7
  change:
    calls.CR-907: []
variables:
  ids: [PL-11, PL-12, PL-13, PL-14, SM-201, SM-202, SM-203, SM-204, SM-205, SM-206, SM-207, IP-51, IP-52, IP-53, IP-54, IP-55, IP-56,
    CR-901, CR-902, CR-903, CR-904, CR-905, CR-906, CR-907]
