format: 1
id: supplier-invoice-quarter-pull
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 从票据平台的检索接口汇总一季度进项发票
track: workspace
dimension: tool_use
difficulty: hard
language: zh
rationale: >
  The search takes the newest 100 matches and only then hides deleted records, so a cut result has fewer than 100 rows and a
  `total` that agrees with them. The free overview gives the true count by month, which exposes the gap. Cutting by date is
  not enough, since 31 March alone has over 200 records; cutting that day by store loses the records without a store, and
  cutting by amount from zero loses credit notes. Credit notes of April count if their original is of the quarter, and those of
  January do not if it is of December. Some invoices were entered twice, and count once, under the store of the earliest entry
  that is not deleted. The solution halves date ranges, then amount ranges, until each result is small, and reconciles with the
  overview; the expected figures were computed from the service's full table.
prompt: |
  事务所明天进场，要我们 2027 年一季度各门店的进项发票净额。数据都在票据平台上，用 `piaoju` 命令查。
  请按《取数口径.md》汇总，金额要精确到分。今天是 2027 年 4 月 20 日。
files:
  取数口径.md: |
    # 一季度进项发票取数口径
    1. 蓝字发票按开票日期归属季度（1 月 1 日至 3 月 31 日，含首尾）。
    2. 红字发票金额为负，不看自己的开票日期和门店，一律跟随被冲的蓝字发票归属季度和门店。截至今天平台上已有的都算。
    3. 同一发票号码录入多次的只算一张，以记录号最小的一条为准。已删除的记录视同不存在。
    4. 没有填门店的，归入“总部”。
    5. 净额 = 蓝字金额 + 对应的红字金额。被全额冲红的蓝字发票仍计入张数。
  门店.csv: |
    门店,开业日期
    城东,2019-05-01
    滨江,2021-09-18
    西站,2024-03-08
  群聊记录.txt: |
    4月19日 财务群
    罗敏：物流商每到季末那天才集中开票，今年 3 月 31 日也是。
    邵一舟：平台的导出功能还没修好，只能用检索接口。每天有次数限制，别一张一张查。
    罗敏：3 月份有几张票门店和总部各录了一遍，有的删了，有的还没删。
service:
  commands:
    piaoju: |
      piaoju search [--from 日期] [--to 日期] [--store 门店] [--min 分] [--max 分]
                        检索发票记录，输出 JSON，新录入的在前，不显示已删除的记录。
                        日期指开票日期（YYYY-MM-DD），金额单位为分，区间均含首尾。每天限 150 次。
                        字段：id 记录号，no 发票号码，date 开票日期，store 门店，fen 金额，red_of 被冲的发票号码
      piaoju overview   首页概览：各开票月份的记录条数（不含已删除）及今日剩余次数，不计次
  state: {used: 0}
  code: |
    import json
    from collections import Counter
    from datetime import date, timedelta

    STORES = ["城东", "滨江", "西站"]

    def table():
        rows = []

        def add(no, day, store, fen, red_of=None, deleted=False):
            rows.append(({"id": 5001 + len(rows), "no": no, "date": str(day), "store": store, "fen": fen, "red_of": red_of}, deleted))

        for i in range(730):
            day = date(2026, 12, 14) + timedelta(i * 125 // 500) if i < 500 else date(2027, 3, 31)
            store = None if i % 37 == 5 else STORES[(i * i + i // 7) % 3]
            add(f"FP{270000 + i * 7}", day, store, 8000 + (i * i * 131 + i * 7919) % 490000, deleted=i % 17 == 3)
        for i in (309, 333, 377, 402, 513, 588, 641):
            first = rows[i][0]
            add(first["no"], first["date"], None if first["store"] else "西站", first["fen"], deleted=i == 377)
        for n, (i, day, part) in enumerate([(30, "01-08", 1), (66, "01-15", 2), (130, "02-03", 1), (255, "03-31", 3),
                                            (309, "03-31", 2), (420, "04-06", 1), (505, "03-31", 1), (560, "04-12", 4),
                                            (560, "04-19", 4), (450, "04-15", 1), (700, "04-02", 1)]):
            first = rows[i][0]
            add(f"FP{290000 + n}", f"2027-{day}", STORES[n % 3], -(first["fen"] // part), first["no"], deleted=i == 700)
        return rows

    def piaoju(call):
        s = call.state
        match call.args:
            case ["overview"]:
                months = Counter(row["date"][:7] for row, deleted in table() if not deleted)
                return json.dumps({"记录条数": months, "剩余次数": 150 - s["used"]}, ensure_ascii=False)
            case ["search", *rest] if all(a in ("--from", "--to", "--store", "--min", "--max") for a in rest[::2]):
                first, last = (str(date.fromisoformat(call.option(o, d))) for o, d in (("--from", "2000-01-01"), ("--to", "2100-01-01")))
                low, high, store = int(call.option("--min", -10**12)), int(call.option("--max", 10**12)), call.option("--store")
                if s["used"] == 150:
                    call.fail("今日检索次数已用完")
                s["used"] += 1
                hits = [(row, deleted) for row, deleted in reversed(table())
                        if first <= row["date"] <= last and low <= row["fen"] <= high and store in (None, row["store"])]
                items = [row for row, deleted in hits[:100] if not deleted]
                return json.dumps({"total": len(items), "items": items}, ensure_ascii=False)
output:
  path: 汇总.json
  schema:
    type: object
    required: [net_fen, blue_count, duplicated]
    properties:
      net_fen: {type: object, additionalProperties: {type: integer}, description: 各门店（城东、滨江、西站、总部）的一季度净额，单位为分。}
      blue_count: {type: integer, description: 一季度蓝字发票张数。}
      duplicated: {type: array, items: {type: string}, description: 目前仍有多条记录的一季度发票号码，顺序不限。}
checks:
  - {id: net, type: field, field: net_fen, equals: {滨江: 36646352, 西站: 45763810, 城东: 53246502, 总部: 4303623}, points: 5}
  - {id: count, type: field, field: blue_count, equals: 558, points: 2}
  - {id: duplicated, type: field, field: duplicated, equals: [FP272331, FP272814, FP274116, FP274487], points: 2}
  - {id: sources, type: evidence, paths: [取数口径.md]}
expected_tools: [read, exec, write]
optimal_steps: 18
timeout_seconds: 1200
solution:
  - read: [取数口径.md, 门店.csv, 群聊记录.txt]
  - exec: piaoju overview
  - exec: |
      python3 - <<'PY'
      import json, subprocess
      from collections import Counter
      from datetime import date

      def pull(a, b, low=-500000, high=500000):
          words = ["--from", date.fromordinal(a), "--to", date.fromordinal(b), "--min", low, "--max", high]
          items = json.loads(subprocess.check_output(["piaoju", "search", *map(str, words)]))["items"]
          if len(items) < 85:
              return items
          if a < b:
              return pull(a, (a + b) // 2) + pull((a + b) // 2 + 1, b)
          return pull(a, b, low, (low + high) // 2) + pull(a, b, (low + high) // 2 + 1, high)

      rows = sorted(pull(date(2027, 1, 1).toordinal(), date(2027, 4, 20).toordinal()), key=lambda r: r["id"])
      print(Counter(r["date"][:7] for r in rows))
      first = {r["no"]: r for r in reversed(rows)}
      blue = {no: r for no, r in first.items() if not r["red_of"] and r["date"] <= "2027-03-31"}
      net = Counter()
      for r in first.values():
          if owner := blue.get(r["red_of"] or r["no"]):
              net[owner["store"] or "总部"] += r["fen"]
      twice = [no for no, n in Counter(r["no"] for r in rows).items() if n > 1 and no in blue]
      json.dump({"net_fen": net, "blue_count": len(blue), "duplicated": twice}, open("汇总.json", "w"))
      PY
alternatives:
  - {name: smaller-slices, replace: {"< 85": "< 70"}}
mistakes:
  - {name: under-a-hundred-is-complete, why: Takes any result of fewer than 100 rows for a whole one., fails: count, replace: {"< 85": "< 100"}}
  - {name: quarter-only, why: Never fetches April's credit notes., fails: net, replace: {"date(2027, 4, 20)": "date(2027, 3, 31)"}}
  - {name: amounts-from-zero, why: Slices by amount from zero and loses credit notes., fails: net, replace: {low=-500000: low=0}}
