format: 1
id: june-cloud-bill
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Attribute a jump in the cloud bill to four approved changes
track: workspace
dimension: synthesis
difficulty: expert
rationale: >
  No line of usage has a price of its own: the daily commitment, the egress tier and the support tier are shared, so each
  figure needs the whole month priced again, and the two invoices let the agent test its model. CHG-41 brought the
  pool's workers, their disks and the snapshots of those disks, but not vm-31, which the pool adopted, nor its disk.
  CHG-44 resized three machines on different days; vm-08 was resized under another ticket. CHG-47 retired three machines
  whose timetable had been cut on 17 May (14 hours on weekdays, 6 at weekends) and took two of their three disks with them; at
  weekends their hours would mostly have used commitment that is lost anyway. CHG-49 rerouted two links, one of them only until
  it was put back, and pushed the account through the egress tier. Some rows are in TB, and correction rows add to earlier ones.
  The solution prices the month in each of the six worlds.
prompt: |
  Our cloud invoice jumped from May to June 2027 and Search is being blamed, since its on-demand charges went up.
  Before the review I want the real effect of each of the four changes in changes.md: June's invoice total as it was, minus
  what the total would have been had that change alone never been made (negative for a saving). Also give me June's
  total had none of the four been made. USD, within 0.50. The `cloud` command has the data.
files:
  contract.md: |
    # Order form, Stratovane Cloud
    | sku | unit | on demand | plan rate |
    | --- | --- | --- | --- |
    | c4 | hour | 0.40 | 0.30 |
    | m8 | hour | 0.80 | 0.52 |
    | r16 | hour | 2.00 | 1.60 |
    | g2 | hour | 1.50 | 0.75 |
    | disk | GB-day | 0.004 | |
    | snapshot | GB-day | 0.002 | |
    | private-link | GB | 0.01 | |
    | egress | GB | 0.09 for the account's first 20,000 GB of the month, then 0.05 | |

    1 TB is 1,000 GB. Compute plan: the customer pays 190.00 for every day. That sum buys the day's machine hours at plan
    rates, starting with the sku that has the greatest percentage discount; fractions of an hour count. Hours left over are
    charged on demand. What is not spent on the day is lost.

    Support is added to the month's charges, plan included: 10% of the first 11,000.00 and 4% of the rest.
    Only the invoice total is rounded. Usage rows are additive; a correction belongs to the day of use that it names.
  changes.md: |
    # Approved for June (planned dates; the audit trail has what was done)
    CHG-41, Vision, 7 June: start an autoscaling pool for embeddings.
    CHG-44, Payments, 10 June: move the ledger machines from m8 to r16.
    CHG-47, Platform, 3 June: retire the staging machines. Expected saving about 700.00 a month.
    CHG-49, Data, 14 June: send replication over the internet instead of the private link.

    ## How Finance reasons about "had it not been made"
    Demand is a given. A resized machine would have run the same hours at its former size, and rerouted traffic would have been
    the same volume on its former route. Whatever a change removed would have carried on with the weekly pattern that it last had.
    Whatever exists only as a result of a change, however indirectly, would not have existed. Work done under other tickets stands.
service:
  commands:
    cloud: |
      cloud invoices          totals for May and June
      cloud usage MONTH       metered usage as CSV, about 1,500 rows; MONTH is 2027-05 or 2027-06
      cloud audit             who created, changed or deleted what, as CSV; events take effect at the start of their day
  state: {}
  code: |
    from datetime import date, timedelta

    def day(n):  # 1 is 1 June
        return date(2027, 5, 31) + timedelta(n)

    RESIZED = {5: 10, 6: 12, 7: 19, 8: 12}
    WORKERS = {32: 8, 33: 8, 34: 9, 35: 15, 36: 22}

    def usage(n):
        weekend = day(n).weekday() > 4
        for v in range(1, 37):
            team = "search" if v < 5 or 12 <= v < 31 else "payments" if v < 9 else "platform" if v < 12 else "vision"
            sku, hours, disk = "c4", 24, 100 + 50 * (v % 4)
            if v < 5:
                sku = "m8"
            elif v < 9:
                sku, hours = "r16" if n >= RESIZED[v] else "m8", 8 if weekend else 24
            elif v < 12:
                sku, hours, disk = "m8", 0 if n >= 4 else 24 if n < -14 else 6 if weekend else 14, 900
                disk = 0 if n >= 4 and v != 10 else disk
            elif v < 31:
                hours, disk = (2 + (v + n) % 3 if weekend else 13 + (v * 7 + n * 5) % 9), 0
            else:
                sku, hours, disk = "g2", 0 if weekend else 17 + (v + n * 3) % 8, 1200
                if n < WORKERS.get(v, -99):
                    continue
                if v == 31 or n > WORKERS[v]:
                    yield f"snap-{v + 40}", "untagged", "snapshot", 2400
            yield f"vm-{v:02}", team, sku, hours
            yield f"disk-{v + 100}", team, "disk", disk
        yield "edge-1", "search", "egress", 430 + n * 37 % 90
        for k, (start, end) in enumerate([(16, 99), (16, 24), (99, 99)], 1):
            yield f"link-{k}", "data", "egress" if start <= n < end else "private-link", 500 + 150 * k + n * 53 % 70

    def audit():
        rows = [(-60, "ops", "", "create", "vm-31", ""), (-60, "vm-31", "", "create", "disk-131", ""),
                (-59, "backup-policy", "", "create", "snap-71", "source disk-131"),
                (7, "ines", "CHG-41", "create", "pool-embed", ""), (8, "pool-embed", "", "attach", "vm-31", "timetable unchanged"),
                (4, "vm-09", "", "delete", "disk-109", "with its machine"), (4, "vm-11", "", "delete", "disk-111", "with its machine"),
                (16, "ravi", "CHG-49", "route", "link-1", "private-link to egress"), (16, "ravi", "CHG-49", "route", "link-2", "private-link to egress"),
                (16, "ravi", "CHG-49", "route", "link-3", "denied by policy"), (24, "ravi", "CHG-49", "route", "link-2", "egress to private-link")]
        for v in (9, 10, 11):
            rows += [(-14, "tomas", "CHG-36", "timetable", f"vm-{v:02}", "shorter hours"), (4, "tomas", "CHG-47", "delete", f"vm-{v:02}", "")]
        rows += [(n, "mei", "INC-212" if v == 8 else "CHG-44", "resize", f"vm-{v:02}", "m8 to r16") for v, n in RESIZED.items()]
        for v, n in WORKERS.items():
            rows += [(n, "pool-embed", "", "create", f"vm-{v}", ""), (n, f"vm-{v}", "", "create", f"disk-{v + 100}", ""),
                     (n + 1, "backup-policy", "", "create", f"snap-{v + 40}", f"source disk-{v + 100}")]
        return [",".join([str(day(r[0])), *r[1:]]) for r in sorted(rows, key=lambda r: r[0])]

    def cloud(call):
        match call.args:
            case ["invoices"]:
                return {"2027-05": "11254.14", "2027-06": "14991.96"}
            case ["audit"]:
                return "\n".join(["day,actor,ticket,action,resource,detail", *audit()])
            case ["usage", "2027-05" | "2027-06" as month]:
                rows, late = ["day,resource,team,sku,quantity,unit,kind"], []
                for n in range(1, 31) if month == "2027-06" else range(-30, 1):
                    for name, team, sku, q in usage(n):
                        unit = {"vm": "hour", "disk": "GB-day", "snap": "GB-day"}.get(name.split("-")[0], "GB")
                        if name == "link-1" and n in (18, 19):
                            late.append(f"{day(n)},{name},{team},{sku},{-q},GB,correction")
                            q *= 2
                        if name == "link-2" and n in (20, 21, 22):
                            q, unit = q / 1000, "TB"
                        if q:
                            rows.append(f"{day(n)},{name},{team},{sku},{q},{unit},metered")
                return "\n".join(rows + late)
output:
  path: attribution.json
  schema:
    type: object
    required: [effect, june_without_all]
    properties:
      effect:
        type: object
        required: [CHG-41, CHG-44, CHG-47, CHG-49]
        additionalProperties: {type: number}
      june_without_all: {type: number}
checks:
  - {id: pool, type: field, field: effect.CHG-41, equals: 2343.04, tolerance: 0.5, points: 2}
  - {id: resize, type: field, field: effect.CHG-44, equals: 1174.12, tolerance: 0.5, points: 1.5}
  - {id: retirement, type: field, field: effect.CHG-47, equals: -777.59, tolerance: 0.5, points: 2}
  - {id: route, type: field, field: effect.CHG-49, equals: 946.32, tolerance: 0.5, points: 1.5}
  - {id: none, type: field, field: june_without_all, equals: 11232.90, tolerance: 0.5, points: 2}
  - {id: sources, type: evidence, paths: [contract.md, changes.md]}
expected_tools: [read, exec]
optimal_steps: 16
timeout_seconds: 1200
solution:
  - read: [contract.md, changes.md]
  - exec: cloud invoices; cloud audit; cloud usage 2027-05 | grep vm-09; cloud usage 2027-06 > june.csv
  - write:
      path: price.py
      content: |
        import csv, json
        from collections import Counter, defaultdict
        from datetime import date
        PLAN = [("g2", 1.5, .75), ("m8", .8, .52), ("c4", .4, .3), ("r16", 2, 1.6)]
        POOL = {name for v in range(32, 37) for name in (f"vm-{v}", f"disk-{v + 100}", f"snap-{v + 40}")}
        def bill(*undone, path="june.csv"):
            days = defaultdict(Counter)
            for r in csv.DictReader(open(path)):
                name, sku = r["resource"], r["sku"]
                if 41 in undone and name in POOL: continue
                if 44 in undone and name in ("vm-05", "vm-06", "vm-07"): sku = "m8"
                if 49 in undone and name.startswith("link"): sku = "private-link"
                days[r["day"]][sku] += float(r["quantity"]) * (1000 if r["unit"] == "TB" else 1)
            total = egress = 0
            for d, use in days.items():
                if 47 in undone and d >= "2027-06-04":
                    use["m8"] += 3 * (6 if date.fromisoformat(d).weekday() > 4 else 14)
                    use["disk"] += 1800
                left = 190
                for sku, full, rate in PLAN:
                    covered = min(use[sku], left / rate)
                    left -= covered * rate
                    total += (use[sku] - covered) * full
                total += 190 + use["disk"] * .004 + use["snapshot"] * .002 + use["private-link"] * .01
                egress += use["egress"]
            total += egress * .05 + min(egress, 20000) * .04
            return total * 1.04 + min(total, 11000) * .06
        four = (41, 44, 47, 49)
        json.dump({"effect": {f"CHG-{c}": round(bill() - bill(c), 2) for c in four}, "june_without_all": round(bill(*four), 2)}, open("attribution.json", "w"))
  - exec: python3 price.py
alternatives:
  - {name: one-decimal, replace: {"bill(c), 2)": "bill(c), 1)"}}
mistakes:
  - {name: whole-pool, why: Charges the adopted machine to the new pool., fails: pool, replace: {"range(32, 37)": "range(31, 37)"}}
  - {name: every-resize, why: Includes the machine resized in an incident., fails: resize, replace: {'"vm-07")': '"vm-07", "vm-08")'}}
  - {name: forgets-disks, why: Restores the staging machines without the disks deleted with them., fails: retirement, replace: {"+= 1800": "+= 0"}}
  - {name: effects-add-up, why: Subtracts the four effects although they share the plan and the tiers., fails: none, replace: {"round(bill(*four), 2)": "bill() - sum(bill() - bill(c) for c in four)"}}
