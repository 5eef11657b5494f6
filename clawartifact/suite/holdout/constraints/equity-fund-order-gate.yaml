format: 1
id: equity-fund-order-gate
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Clear a morning of fund orders against concentration limits
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  In lots, the limits are 100 a group, 400 for all groups over 50, and cash of 10. Brennock's group (83) takes in Juniper Docks,
  so ORD-204 gets 17; Castellan starts at 83 with its tracker; Eskdale is not Aldermoor's. The worst case of a switch can lie in
  the middle: with 5 to 7 lots of ORD-202 filled, Dunmarrow and Eskdale both exceed 50 and the sum is 384, so ORD-205 may only
  bring Glenholt to 50 (3 lots), although all 8 pass if only none-or-all fills are tried. The unfilled sale of Aldermoor gives
  no room. ORD-206 stops with Farrowgate at 50 (7). After the reports ORD-207 and ORD-208 pass whole. A fifth lot of ORD-209
  would put Dunmarrow over 50 and the sum at 402, so it gets 4. ORD-210 passes whole, and leaves cash of 56 - 3 - 12 - 25 = 16,
  so ORD-211 gets 6.
prompt: |
  The compliance engine is down, so this morning's orders for the Larchmont Equity Fund have to be cleared by hand.
  Work down the blotter in time order and tell the desk how many lots of each order may be released.
files:
  limits.md: |
    # Investment limits and the pre-trade check
    Exposure is measured by group: an issuer, whatever it owns more than half of, and so on down the chain.
    A tracker note counts wholly towards the company whose shares it tracks, and not towards the bank that wrote it.

    A. No group may exceed 10% of net assets.
    B. The groups that each exceed 5% of net assets may not together exceed 40%.
    C. Cash may not fall below 1% of net assets.

    A released order is working until it is reported filled or cancelled. Any number of its lots, from none to all, may yet fill,
    independently of other orders. Each lot of a switch sells one lot and buys one lot at the same instant, and uses no cash.

    Release the greatest whole number of lots, up to the number asked, for which A, B and C hold however this order and
    all working orders turn out. The remainder is dropped for good. Prices are frozen for the morning and there are no dealing costs.
  fund.txt: |
    At the open: net assets 100,000,000, of which cash 4,500,000. No orders are working.
    A lot of any security is worth 100,000. Holdings not in holdings.csv are each under 1% and belong to none of these groups.
  holdings.csv: |
    security,lots
    Aldermoor,88
    Brennock,61
    Brennock Marine,22
    Castellan,74
    Dunmarrow,58
    Eskdale,46
    Farrowgate,43
    Glenholt,30
    Harbin Tools,17
    Ivelet Bank,38
    Ivelet Bank tracker on Castellan,9
  ownership.txt: |
    Brennock owns 70% of Brennock Marine. Brennock Marine owns 55% of Juniper Docks.
    Glenholt owns 51% of Harbin Tools. Aldermoor owns 50% of Eskdale.
    There are no other links among the companies on the blotter or in the holdings.
  blotter.txt: |
    08:01 ORD-201 buy 9 Castellan
    08:04 ORD-202 switch 12 out of Dunmarrow into Eskdale
    08:09 ORD-203 sell 15 Aldermoor
    08:12 ORD-204 buy 20 Juniper Docks
    08:15 ORD-205 buy 8 Harbin Tools
    08:20 Broker: ORD-203 filled in full. ORD-201 filled 4 lots, rest cancelled.
    08:24 ORD-206 switch 14 out of Brennock into Farrowgate
    08:30 Broker: ORD-202 filled in full, as released.
    08:33 ORD-207 buy 12 Ivelet Bank tracker on Glenholt
    08:37 ORD-208 switch 10 out of Castellan into Ivelet Bank
    08:41 Broker: ORD-204 cancelled with nothing filled. ORD-206 filled in full, as released.
    08:45 ORD-209 switch 16 out of Aldermoor into Dunmarrow
    08:50 ORD-210 buy 25 Eskdale
    08:55 ORD-211 buy 20 Aldermoor
output:
  path: answer.json
  schema:
    type: object
    required: [released]
    properties:
      released: {type: object, additionalProperties: {type: integer}, description: "Every order id to the lots released, 0 if none."}
checks:
  - {id: released, type: field, field: released, equals: {ORD-201: 9, ORD-202: 12, ORD-203: 15, ORD-204: 17, ORD-205: 3, ORD-206: 7, ORD-207: 12, ORD-208: 10, ORD-209: 4, ORD-210: 25, ORD-211: 6}, points: 3}
  - {id: harbin, type: field, field: released.ORD-205, equals: 3, points: 2}
  - {id: farrowgate, type: field, field: released.ORD-206, equals: 7, points: 1}
  - {id: dunmarrow, type: field, field: released.ORD-209, equals: 4, points: 1.5}
  - {id: last-buy, type: field, field: released.ORD-211, equals: 6, points: 1.5}
  - {id: sources, type: evidence, paths: [limits.md, fund.txt, holdings.csv, ownership.txt, blotter.txt]}
solution:
  - read: [limits.md, fund.txt, holdings.csv, ownership.txt, blotter.txt]
  - answer:
      released: {ORD-201: 9, ORD-202: 12, ORD-203: 15, ORD-204: 17, ORD-205: 3, ORD-206: 7, ORD-207: 12, ORD-208: 10, ORD-209: 4, ORD-210: 25, ORD-211: 6}
mistakes:
  - name: all-or-nothing-fills
    fails: harbin
    why: "Tests each working order only unfilled and fully filled."
    change: {released.ORD-205: 8, released.ORD-211: 1}
  - name: juniper-stands-alone
    fails: released
    why: "Multiplies the stakes instead of following control down the chain."
    change: {released.ORD-204: 20}
variables:
  ids: [ORD-201, ORD-202, ORD-203, ORD-204, ORD-205, ORD-206, ORD-207, ORD-208, ORD-209, ORD-210, ORD-211]
