format: 1
id: plant-hire-month-report
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Repair the SQL behind a plant hire firm's monthly account report
track: workspace
dimension: tool_use
difficulty: expert
rationale: >
  The visible fault is a fan-out of hires by payments. The terms imply much that the sample never shows, and five unseen
  databases test it. Accounts: billing chains of any depth, NULL status, equal amounts that DISTINCT would lose, and accounts
  with payments only. Week: the four-day cap counts from the day out, so days of February use up part of a week that ends in March,
  but stood-down days do not (hire 1: 2 March, then 4 of each of three weeks, then 26 to 29 March, 17 days; hire 2: 1 and 2 March).
  Stand-downs overlap, may be open, and with no hire cover that customer's own hires only. Rates: the nearest customer up the chain with
  a live agreement wins, a NULL ends an agreement without reviving an older one, 0 is a price, and unpriced days still use the cap.
  Payments: a timestamp on the last day is in the month, and a reversal can itself be reversed, in any later month.
prompt: |
  The monthly account report shows Corran Civils paying twice what they did, and credit control no longer trusts any
  of it. Please rewrite report.sql so that it follows terms.md for any data that the schema allows. It must stay a single
  SELECT (WITH is fine) for Python's sqlite3, with the parameter :month and the same columns. `python3 run.py 2027-03` runs it on a small extract.
files:
  terms.md: |
    # The monthly account report
    A customer's account is the customer at the top of its bill_to chain. There is one row for each account that has a chargeable
    day or a counted payment in the month, in order of account id. Columns, all integers: account, days (chargeable days),
    unpriced (those of them without a rate), charged and paid (both in pence).

    ## Days
    A hire runs from out_on up to, but not including, back_on; one returned on the day it went out runs for that day.
    Void hires are ignored. A day under a stand-down is not chargeable. Hire weeks are blocks of seven days counted from out_on;
    in each, only the first four days that are not stood down are chargeable.

    ## Rates
    Each day is priced by itself. For one item and one customer (or the list), the row in force is the latest that has begun.
    Use the hirer's own agreed rate; failing that, the agreed rate of the nearest customer up its chain that has one; failing that, the list rate.
    A day with no rate at all adds nothing to charged.

    ## Payments
    A payment counts in the month when it was received, if it stands today. Any row of the payment table stands unless a row
    that stands reverses it. Reversals are not payments.
  schema.sql: |
    -- Dates are YYYY-MM-DD.
    CREATE TABLE customer (id INTEGER PRIMARY KEY, name TEXT NOT NULL, bill_to INTEGER);  -- no cycles
    CREATE TABLE hire (id INTEGER PRIMARY KEY, customer INTEGER NOT NULL, item TEXT NOT NULL,
      out_on TEXT NOT NULL, back_on TEXT,       -- NULL: still out
      status TEXT);                             -- 'void', or anything else
    CREATE TABLE standdown (customer INTEGER NOT NULL,
      hire INTEGER,                             -- NULL: every hire taken by this very customer
      first_day TEXT NOT NULL, last_day TEXT);  -- inclusive; NULL: until further notice
    CREATE TABLE rate (item TEXT NOT NULL,
      customer INTEGER,                         -- NULL: the list
      from_on TEXT NOT NULL,                    -- one row at most for an item, customer and date
      pence INTEGER);                           -- a day; NULL: this agreement or list price ends here
    CREATE TABLE payment (id INTEGER PRIMARY KEY, customer INTEGER NOT NULL,
      received TEXT NOT NULL,                   -- YYYY-MM-DD HH:MM
      pence INTEGER NOT NULL,
      reverses INTEGER);                        -- an earlier row; a row is named here at most once
  extract.sql: |
    INSERT INTO customer VALUES (1, 'Corran Civils', NULL), (2, 'Corran Civils, bypass site', 1), (3, 'Tye Landscapes', NULL);
    INSERT INTO hire VALUES (1, 1, 'digger', '2027-03-01', '2027-03-04', 'closed'), (2, 1, 'pump', '2027-03-08', '2027-03-10', 'closed'),
      (3, 2, 'pump', '2027-03-15', '2027-03-22', 'closed'), (4, 3, 'digger', '2027-03-09', '2027-03-11', 'void');
    INSERT INTO standdown VALUES (2, 3, '2027-03-16', '2027-03-16');
    INSERT INTO rate VALUES ('digger', NULL, '2026-01-01', 14000), ('pump', NULL, '2026-01-01', 3500);
    INSERT INTO payment VALUES (1, 1, '2027-03-12 10:15', 30000, NULL), (2, 1, '2027-03-26 09:00', 19000, NULL);
  report.sql: |
    SELECT COALESCE(c.bill_to, c.id) AS account,
           SUM(julianday(h.back_on) - julianday(h.out_on)) AS days,
           SUM(r.pence IS NULL) AS unpriced,
           SUM((julianday(h.back_on) - julianday(h.out_on)) * r.pence) AS charged,
           SUM(p.pence) AS paid
    FROM customer c
    JOIN hire h ON h.customer = c.id AND h.status <> 'void' AND h.out_on LIKE :month || '%'
    LEFT JOIN rate r ON r.item = h.item
    LEFT JOIN payment p ON p.customer = c.id AND p.received BETWEEN :month || '-01' AND :month || '-31'
    GROUP BY 1 ORDER BY 1
  run.py: |
    import sqlite3, sys
    db = sqlite3.connect(":memory:")
    db.executescript(open("schema.sql").read() + open("extract.sql").read())
    for row in db.execute(open("report.sql").read(), {"month": sys.argv[1]}):
        print(*row, sep="\t")
probes:
  unseen: |
    python3 - <<'PY'
    import json, sqlite3
    TABLES = {"customer": "id INTEGER PRIMARY KEY, name TEXT, bill_to INTEGER",
              "hire": "id INTEGER PRIMARY KEY, customer INTEGER, item TEXT, out_on TEXT, back_on TEXT, status TEXT",
              "standdown": "customer INTEGER, hire INTEGER, first_day TEXT, last_day TEXT",
              "rate": "item TEXT, customer INTEGER, from_on TEXT, pence INTEGER",
              "payment": "id INTEGER PRIMARY KEY, customer INTEGER, received TEXT, pence INTEGER, reverses INTEGER"}
    COMMON = """INSERT INTO customer VALUES (1,'a',NULL),(2,'b',1),(3,'c',2),(4,'d',3),(5,'e',NULL),(6,'f',NULL),(7,'g',NULL);
                INSERT INTO rate VALUES ('saw',NULL,'2020-01-01',100);"""
    CASES = {
      "accounts": """INSERT INTO hire VALUES (1,4,'saw','2027-03-02','2027-03-04',NULL),(2,4,'saw','2027-03-02','2027-03-04','closed'),
          (3,1,'saw','2027-03-31','2027-03-31',''),(4,6,'saw','2027-03-02',NULL,'void'),(5,7,'saw','2027-02-27','2027-03-01',NULL),(6,7,'saw','2027-04-01',NULL,NULL);
        INSERT INTO payment VALUES (1,3,'2027-03-05 09:00',250,NULL),(2,3,'2027-03-05 09:00',250,NULL),(3,5,'2027-03-09 09:00',70,NULL);""",
      "week": """INSERT INTO hire VALUES (1,1,'saw','2027-02-26',NULL,NULL),(2,5,'saw','2027-02-26','2027-03-05',NULL),
          (3,6,'saw','2027-02-25','2027-03-04',NULL),(4,7,'saw','2023-12-30',NULL,NULL);
        INSERT INTO standdown VALUES (1,1,'2027-03-01','2027-03-01'),(5,2,'2027-02-27','2027-02-27');""",
      "standdowns": """INSERT INTO hire VALUES (1,2,'saw','2027-03-01','2027-03-15',NULL),(2,3,'saw','2027-03-01','2027-03-08',NULL),
          (3,5,'saw','2027-03-01',NULL,NULL),(4,5,'saw','2027-03-10','2027-03-12',NULL),(5,6,'saw','2027-03-01',NULL,NULL);
        INSERT INTO standdown VALUES (2,NULL,'2027-03-02','2027-03-05'),(2,1,'2027-03-04','2027-03-06'),(5,3,'2027-03-09',NULL),(6,NULL,'2027-01-01',NULL);""",
      "rates": """INSERT INTO hire VALUES (1,4,'saw','2027-03-01','2027-03-12',NULL),(2,5,'lift','2027-03-01','2027-03-10',NULL),(3,6,'rig','2027-03-01','2027-03-03',NULL);
        INSERT INTO rate VALUES ('saw',4,'2027-01-01',61),('saw',4,'2027-03-02',NULL),('saw',2,'2026-01-01',73),('saw',2,'2027-03-04',NULL),
          ('saw',1,'2027-02-01',89),('saw',1,'2027-03-09',NULL),('saw',3,'2027-03-10',0),('saw',4,'2027-04-01',5),('saw',5,'2027-01-01',7),
          ('lift',NULL,'2027-03-03',900),('lift',NULL,'2027-03-09',NULL);""",
      "payments": """INSERT INTO payment VALUES (1,1,'2027-03-31 23:59',1,NULL),(2,1,'2027-04-01 00:00',2,NULL),(3,2,'2027-03-01 00:00',4,NULL),
          (4,2,'2027-04-09 10:00',4,3),(5,1,'2027-03-03 10:00',8,NULL),(6,1,'2027-03-04 10:00',8,5),(7,1,'2027-05-04 10:00',8,6),
          (8,5,'2027-03-03 10:00',16,NULL),(9,5,'2027-03-04 10:00',16,8),(10,5,'2027-03-05 10:00',16,9),(11,5,'2027-03-06 10:00',16,10),
          (12,6,'2027-02-03 10:00',32,NULL),(13,6,'2027-03-03 10:00',32,12),(14,7,'2027-03-08 10:00',64,NULL),(15,7,'2027-03-09 10:00',-64,NULL);""",
    }
    report = {}
    for case, data in CASES.items():
        db = sqlite3.connect(":memory:")
        db.executescript("".join(f"CREATE TABLE {t} ({c});" for t, c in TABLES.items()) + COMMON + data)
        try:
            rows = db.execute(open("report.sql", encoding="utf-8").read(), {"month": "2027-03"}).fetchmany(20)
            report[case] = [" ".join(f"{v:.12g}" if isinstance(v, float) else str(v) for v in row) for row in rows]
        except (sqlite3.Error, OSError, ValueError) as error:
            report[case] = [str(error)]
    print(json.dumps(report))
    PY
checks:
  - {id: accounts, type: field, state: probes.unseen.json.accounts, equals: [1 5 0 500 500, 5 0 0 0 70], ordered: true}
  - {id: week, type: field, state: probes.unseen.json.week, equals: [1 17 0 1700 0, 5 2 0 200 0, 7 18 0 1800 0], ordered: true, points: 2.5}
  - {id: standdowns, type: field, state: probes.unseen.json.standdowns, equals: [1 10 0 1000 0, 5 7 0 700 0], ordered: true, points: 1.5}
  - {id: rates, type: field, state: probes.unseen.json.rates, equals: [1 8 0 485 0, 5 6 3 2700 0, 6 2 2 0 0], ordered: true, points: 2.5}
  - {id: payments, type: field, state: probes.unseen.json.payments, equals: [1 0 0 0 9, 7 0 0 0 0], ordered: true, points: 1.5}
  - {id: sources, type: evidence, paths: [terms.md, schema.sql]}
expected_tools: [read, write]
optimal_steps: 14
timeout_seconds: 1200
solution:
  - read: [terms.md, schema.sql, extract.sql, report.sql, run.py]
  - write:
      path: report.sql
      content: |
        WITH RECURSIVE
        chain(customer, above, depth) AS (
          SELECT id, id, 0 FROM customer
          UNION ALL SELECT k.customer, c.bill_to, depth + 1 FROM chain k JOIN customer c ON c.id = k.above WHERE c.bill_to IS NOT NULL),
        top AS (SELECT k.customer, k.above AS account FROM chain k JOIN customer c ON c.id = k.above WHERE c.bill_to IS NULL),
        run(hire, customer, item, day, n, back_on) AS (
          SELECT id, customer, item, out_on, 0, back_on FROM hire WHERE status IS NOT 'void'
          UNION ALL SELECT hire, customer, item, date(day, '+1 day'), n + 1, back_on FROM run
          WHERE date(day, '+1 day') < COALESCE(back_on, '9999-12-31') AND day < date(:month || '-01', '+1 month')),
        worked AS (
          SELECT *, ROW_NUMBER() OVER (PARTITION BY hire, n / 7 ORDER BY n) AS place FROM run d
          WHERE NOT EXISTS (SELECT 1 FROM standdown s WHERE s.customer = d.customer AND COALESCE(s.hire, d.hire) = d.hire
                            AND d.day BETWEEN s.first_day AND COALESCE(s.last_day, d.day))),
        span AS (SELECT *, LEAD(from_on, 1, '9999-12-31') OVER (PARTITION BY item, customer ORDER BY from_on) AS until FROM rate),
        priced AS (
          SELECT customer, (SELECT r.pence FROM span r LEFT JOIN chain k ON k.above = r.customer AND k.customer = d.customer
                            WHERE r.item = d.item AND d.day >= r.from_on AND d.day < r.until AND r.pence IS NOT NULL
                              AND (r.customer IS NULL OR k.depth IS NOT NULL) ORDER BY k.depth IS NULL, k.depth LIMIT 1) AS pence
          FROM worked d WHERE place <= 4 AND substr(day, 1, 7) = :month),
        undo(root, id) AS (
          SELECT id, id FROM payment WHERE reverses IS NULL
          UNION ALL SELECT root, p.id FROM undo u JOIN payment p ON p.reverses = u.id),
        lines AS (
          SELECT customer, 1 AS days, pence IS NULL AS unpriced, COALESCE(pence, 0) AS charged, 0 AS paid FROM priced
          UNION ALL SELECT customer, 0, 0, 0, pence FROM payment
          WHERE substr(received, 1, 7) = :month AND id IN (SELECT root FROM undo GROUP BY root HAVING COUNT(*) % 2 = 1))
        SELECT account, SUM(days) AS days, SUM(unpriced) AS unpriced, SUM(charged) AS charged, SUM(paid) AS paid
        FROM lines JOIN top USING (customer) GROUP BY account ORDER BY account
  - exec: python3 run.py 2027-03
alternatives:
  - {name: other-null-test, replace: {"status IS NOT 'void'": "COALESCE(status, '') <> 'void'"}}
mistakes:
  - {name: cap-restarts-with-month, why: Forgets the days that February took from the week., fails: week, replace: {"hire, n / 7 ORDER": "hire, n / 7, substr(day, 1, 7) ORDER"}}
  - {name: old-rate-revives, why: Drops the NULL rows before finding the row in force., fails: rates, replace: {AS until FROM rate: AS until FROM rate WHERE pence IS NOT NULL}}
  - {name: any-reversal-cancels, why: Ignores that a reversal can be reversed., fails: payments, replace: {"COUNT(*) % 2 = 1": "COUNT(*) = 1"}}
  - {name: null-status-lost, why: Keeps the comparison that is never true of NULL., fails: accounts, replace: {"status IS NOT 'void'": "status <> 'void'"}}
