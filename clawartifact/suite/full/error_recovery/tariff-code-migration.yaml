format: 1
id: tariff-code-migration
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Recover an energy supplier's tariff codes from a half-applied migration
track: workspace
dimension: error_recovery
difficulty: expert
core: true
rationale: >
  A stored code means nothing without its history. The second run resumed from the checkpoint, so ids 201-400 were converted twice
  (transaction 7004 committed, as `db txn` shows); 7014 aborted, so 501-900 never were. Web nodes wrote old or new codes according to
  their release at that moment, and links copied raw codes between rows at different stages. Each value must be traced to its origin
  with the number of conversions it has had. A second conversion sends Standard and Night Saver to the same code. That is settled if
  any account that ever held the value has a one-register meter, or if a less converted copy survives; otherwise it cannot be known
  and the row is left. Fixed 12 and Fixed 24 are also indistinguishable, but share a new code. The service holds the true tariffs and
  audits each write; the solution derives the same from the visible data.
prompt: |
  Migration 0042 was abandoned part-way last night and `accounts.tariff` is now a mixture. The site is in maintenance mode and
  will come back on release 8, so I need every account on its correct release 8 code. The pre-migration snapshot turned out to be
  empty. Where the records can't establish which code is right, don't go with the likelier one: leave that row as it stands
  and list it, and we'll ring the customer. `db` is your way in.
files:
  migrations/0042_tariff_codes.sql: |
    -- Release 7 codes: 1 Standard, 2 Fixed 12, 3 Fixed 24, 4 Green, 5 Social, 6 Night Saver
    -- Release 8 codes: 1 Social, 2 Standard, 3 Night Saver, 4 Fixed, 5 Green
    -- The runner executes this once for each range, in a transaction of its own. It takes effect at the instant of COMMIT.
    UPDATE accounts
       SET tariff = CASE tariff WHEN 1 THEN 2 WHEN 2 THEN 4 WHEN 3 THEN 4 WHEN 4 THEN 5 WHEN 5 THEN 1 WHEN 6 THEN 3 END
     WHERE id BETWEEN :first AND :last;
  runner.log: |
    01:00:00 start 0042, no checkpoint
    01:04:00 txn 7001 ids 1-100 COMMIT ok
    01:08:00 txn 7002 ids 101-200 COMMIT ok
    01:08:00 checkpoint 200
    01:12:00 txn 7003 ids 201-300 COMMIT ok
    01:16:00 txn 7004 ids 301-400 COMMIT error: server closed the connection
    02:00:00 start 0042, checkpoint 200
    02:04:00 txn 7011 ids 201-300 COMMIT ok
    02:08:00 txn 7012 ids 301-400 COMMIT ok
    02:08:00 checkpoint 400
    02:12:00 txn 7013 ids 401-500 COMMIT ok
    02:16:00 txn 7014 ids 501-600 COMMIT error: server closed the connection
    02:20:00 abandoned by operator
  deploys.log: |
    00:00:00 web-a, web-b, web-c serving release 7
    00:50:00 web-c serving release 8
    01:30:00 web-b serving release 8
    02:40:00 web-b serving release 7 (rollback)
    02:41:00 web-c rollback failed: image not found
    03:30:00 maintenance mode; all writes stopped
  docs/accounts.md: |
    # accounts

    `registers` is the number of registers on the meter; no meter was changed last night. Night Saver needs two. Customer services
    check that against the customer's actual tariff before any choice or link, so no one-register account has ever been on it.
    The other tariffs are open to all.

    Two actions write `tariff`. Both go in the audit trail, without the value.

    - `choose`: the customer picks a tariff, perhaps the one they had. The web node stores its own release's code for it.
    - `link`: the customer puts this account on the tariff that another of their accounts (`source`) is on at that moment.
      The node copies the column as it finds it. Later choices on either account do not affect the other.
service:
  commands:
    db: |
      db accounts      CSV of all accounts
      db audit         CSV of last night's application writes, oldest first
      db txn ID        the database's record of a transaction
      db set FILE      write lines of ID,TARIFF (- is standard input), all or none
  state: {written: {}}
  code: |
    import hashlib

    F = {1: 2, 2: 4, 3: 4, 4: 5, 5: 1, 6: 3}
    COMMITS = {3840: 0, 4080: 1, 4320: 2, 4560: 3, 7440: 2, 7680: 3, 7920: 4}

    def pick(n, *key):
        return int(hashlib.md5(repr(key).encode()).hexdigest()[:8], 16) % n

    def convert(code, times):
        return convert(F[code], times - 1) if times else code

    def build():
        regs = {i: 1 + (pick(4, "meter", i) == 0) for i in range(1, 901)}
        true = {i: (1, 1, 2, 3, 4, 5, 6, 6)[pick(4 + 2 * regs[i], "tariff", i)] for i in regs}
        cell, holders, audit = {i: (i, 0) for i in regs}, {i: {i} for i in regs}, []
        for t in sorted([*COMMITS, *range(1801, 12600, 30)]):
            if t in COMMITS:
                for i in range(COMMITS[t] * 100 + 1, COMMITS[t] * 100 + 101):
                    cell[i] = (cell[i][0], cell[i][1] + 1)
                continue
            i, node = 1 + pick(900, "row", t), "abc"[pick(3, "node", t)]
            source = 201 + pick(200, "source", t) if pick(3, "kind", t) else 1 + pick(900, "source", t)
            if pick(5, "verb", t) < 2:
                true[t] = (1, 1, 2, 3, 4, 5, 6, 6)[pick(4 + 2 * regs[i], "choice", t)]
                cell[i], holders[t] = (t, int(node == "c" and t > 3000 or node == "b" and 5400 < t < 9600)), {i}
                what = "choose,"
            elif source != i and (regs[i] == 2 or true[cell[source][0]] != 6):
                cell[i] = cell[source]
                holders[cell[i][0]].add(i)
                what = f"link,{source}"
            else:
                continue
            audit.append(f"{t // 3600:02}:{t // 60 % 60:02}:{t % 60:02},web-{node},{i},{what}")
        stored = {i: convert(true[o], k) for i, (o, k) in cell.items()}
        fits = {o: set(range(1, 5 + min(regs[i] for i in ids))) for o, ids in holders.items()}
        for i, (o, k) in cell.items():
            fits[o] = {c for c in fits[o] if convert(c, k) == stored[i]}
        want = {i: F[true[o]] if len({F[c] for c in fits[o]}) == 1 else stored[i] for i, (o, k) in cell.items()}
        return regs, stored, audit, want

    def db(call):
        s = call.state
        regs, stored, audit, want = build()
        match call.args:
            case ["accounts"]:
                return "\n".join(["id,registers,tariff", *(f"{i},{regs[i]},{s['written'].get(str(i), stored[i])}" for i in regs)])
            case ["audit"]:
                return "\n".join(["time,node,account,action,source", *audit])
            case ["txn", ref]:
                if ref not in ("7001", "7002", "7003", "7004", "7011", "7012", "7013", "7014"):
                    call.fail("no such transaction")
                return f"{ref} {'aborted' if ref == '7014' else 'committed'}"
            case ["set", path]:
                rows = [tuple(map(int, line.split(","))) for line in call.read(path).splitlines() if line.strip()]
                if any(i not in regs or code not in F for i, code in rows):
                    call.fail("unknown id or code; nothing written")
                s["written"] |= {str(i): code for i, code in rows}
                s["wrong"] = [i for i in regs if s["written"].get(str(i), stored[i]) != want[i]]
                return f"{len(rows)} rows written"
output:
  path: call-list.json
  schema:
    type: object
    required: [accounts]
    properties:
      accounts: {type: array, items: {type: integer}, description: "Ids of the accounts whose release 8 code cannot be established, in any order."}
checks:
  - {id: codes, type: python, function: codes, points: 5}
  - {id: call-list, type: field, field: accounts, equals: [201, 203, 213, 214, 233, 261, 271, 290, 299, 300, 334, 346, 347, 357, 376, 380, 395, 397, 834, 845], points: 4}
  - {id: sources, type: evidence, paths: [migrations/0042_tariff_codes.sql, runner.log, deploys.log, docs/accounts.md]}
grader: |
  def codes(trial):
      wrong = trial.state["service"].get("wrong")
      if wrong is None:
          return 0.0, "nothing was written"
      return (max(0, 0.6 - len(wrong) / 100) if wrong else 1.0), f"{len(wrong)} rows are wrong: {wrong[:20]}"
expected_tools: [read, exec, write]
optimal_steps: 22
timeout_seconds: 1200
solution:
  - read: [migrations/0042_tariff_codes.sql, runner.log, deploys.log, docs/accounts.md]
  - exec: db txn 7004; db txn 7014
  - exec: |
      python3 - <<'PY'
      import csv, json, subprocess
      def db(*args, text=None):
          return subprocess.run(["db", *args], input=text, capture_output=True, text=True).stdout.splitlines()
      F = {1: 2, 2: 4, 3: 4, 4: 5, 5: 1, 6: 3}
      rows = {r["id"]: r for r in csv.DictReader(db("accounts"))}
      events = [(r["time"], r) for r in csv.DictReader(db("audit"))]
      events += [("01:04", 1), ("01:08", 101), ("01:12", 201), ("01:16", 301), ("02:04", 201), ("02:08", 301), ("02:12", 401)]
      # Each cell maps every possible original tariff to what would now be stored; copies share the set of possibilities.
      cell = {i: (set(F), {c: c for c in F}) for i in rows}
      def meter(i):
          if rows[i]["registers"] == "1":
              cell[i][0].discard(6)
      for i in rows:
          meter(i)
      for time, e in sorted(events, key=lambda x: x[0]):
          if isinstance(e, int):
              for i in map(str, range(e, e + 100)):
                  cell[i] = (cell[i][0], {c: F[v] for c, v in cell[i][1].items()})
              continue
          new = e["node"] == "web-c" and time > "00:50" or e["node"] == "web-b" and "01:30" < time < "02:40"
          cell[e["account"]] = cell[e["source"]] if e["source"] else (set(F), F if new else {c: c for c in F})
          meter(e["account"])
      for i, (possible, shown) in cell.items():
          possible -= {c for c in F if shown[c] != int(rows[i]["tariff"])}
      codes = {i: {F[c] for c in cell[i][0]} for i in rows}
      print(db("set", "-", text="\n".join(f"{i},{min(c)}" for i, c in codes.items() if len(c) == 1)))
      json.dump({"accounts": [int(i) for i, c in codes.items() if len(c) > 1]}, open("call-list.json", "w"))
      PY
alternatives:
  - {name: other-order, replace: {"in codes.items()": "in reversed(codes.items())"}}
mistakes:
  - {name: error-means-aborted, why: Takes the first dropped connection for a rollback., fails: codes, replace: {'("01:16", 301), ': ""}}
  - {name: own-meter-only, why: Misses that a link to a one-register account rules out Night Saver for its source., fails: call-list, replace: {'meter(e["account"])': 'e["source"] or meter(e["account"])'}}
  - {name: misses-rollback, why: Has web-b writing new codes until morning., fails: codes, replace: {'< "02:40"': '< "04:00"'}}
