format: 1
id: national-day-night-roster
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 排出国庆前后津贴最省的夜间值班表
track: holdout
dimension: planning
difficulty: hard
language: zh
rationale: >
  The constraints must be derived before the search. A night ends at 08:00, so whole-day leave also blocks the night before,
  an afternoon off blocks nothing, and ENG-32's authorisation last covers the night of 2 October. ENG-33's starts at 09:00 on
  4 October. The ledger stops at 23 September: the nights of the 24th and 25th and a misbooked swap leave 8, 12, 6, 14, 16 and
  20 September hours, and bar ENG-32 and ENG-34 from the first night. Booked October work lowers two caps, the mentor changes
  with the month, 26 September is a working day, and the request to excuse ENG-36 was not approved. The minimum, 10830 yuan,
  was proved by integer programming; the grader accepts any feasible roster at that cost.

prompt: |
  请排出运维部 2026 年 9 月 26 日至 10 月 7 日共 12 个夜班的主班和备班。今天是 9 月 26 日上午。
  排班要符合《值班办法》，并让这 12 夜的津贴总额最低；并列最低的，任给一种即可。相关材料都在当前目录。

files:
  值班办法.md: |
    # 澜桥支付运维部值班办法

    一、夜班自当日 20:00 至次日 08:00，每夜主班、备班各一人，不得兼任。日期、工时月份、津贴倍数和带教关系均按开班日确定。
    二、值过主班的，下一夜不得排任何班。任何人不得连续三夜有班。
    三、夜班不得与已批准的请假、出差有任何重叠。未写钟点的，按所列各日 00:00 至 24:00 计。
    四、每夜两人中至少一人的数据库授权须覆盖整个夜班。
    五、试用期员工可以任备班；任主班时，备班必须是其带教人。
    六、主班折算加班 6 小时，备班 2 小时。连同其他加班，每人每个自然月不得超过 36 小时，按实际出勤人计。
    七、国庆法定节假日的几夜，每人至少值一夜，主班备班均可。
    八、津贴为本人单价乘以倍数：工作日 1 倍，休息日 2 倍，法定节假日 3 倍，以公司日历为准。
    九、请假、出差、免排和带教调整，经部门经理同意方才生效。部门经理为邵景岚。
  人员.csv: |
    工号,姓名,身份,主班单价,备班单价,数据库授权,带教人
    ENG-31,霍启明,正式,460,170,长期,
    ENG-32,蒲若衡,正式,380,150,有效至2026-10-03 24:00,
    ENG-33,岑望舒,正式,340,110,自2026-10-04 09:00起,
    ENG-34,邬子墨,正式,300,120,无,
    ENG-35,缪清和,试用期至2026-11-30,220,90,无,霍启明
    ENG-36,阚立恒,正式,520,210,长期,
  公司日历.txt: |
    周一至周五上班，周六、周日休息，以下除外。
    9 月 26 日（周六）因公司调休照常上班，按工作日计。
    10 月 1 日至 7 日放假：1 日至 3 日为法定节假日，其余按休息日计。
  加班台账.md: |
    ## 截至 9 月 23 日夜班（含），单位：小时

    | 工号 | 九月已计 | 十月已预留的其他加班（白天，不影响夜班出勤） |
    | --- | --- | --- |
    | ENG-31 | 28 | 18 |
    | ENG-32 | 24 | 12 |
    | ENG-33 | 30 | 12 |
    | ENG-34 | 18 | 20 |
    | ENG-35 | 14 | 12 |
    | ENG-36 | 10 | 12 |

    ## 此后的签到记录

    9 月 24 日夜：主班阚立恒，备班邬子墨。
    9 月 25 日夜：主班蒲若衡，备班邬子墨。
  运维群记录.txt: |
    09-21 09:12 霍启明：10 月 3 日、4 日回老家，请假两天。
    09-21 09:30 蒲若衡：我 28 日全天去灾备机房出差。
    09-21 10:02 岑望舒：27 日上午 7 点到 12 点请假体检，10 月 7 日再请一天。
    09-21 10:15 邬子墨：10 月 1 日、2 日请假，参加表姐婚礼。
    09-21 11:40 邵景岚：以上都同意。
    09-22 14:05 缪清和：10 月 5 日请假一天；另外 9 月 29 日 14 点到 18 点去办居住证。
    09-22 14:20 邵景岚：缪清和的两项都批了。霍启明十月要忙迁移，10 月 1 日起缪清和改由蒲若衡带。
    09-23 16:45 阚立恒：1 日到 3 日能不能别排我？想带孩子出去。
    09-23 16:50 霍启明：我看行，你去吧。
    09-24 09:05 邬子墨：婚礼只办一天，我 2 日的假撤销，1 日照旧。
    09-24 09:18 邵景岚：邬子墨的改动同意。阚立恒那件事等我节后统一考虑补休，这次照常排。
    09-25 17:30 缪清和：19 日夜的主班其实是我替蒲若衡值的，台账还记在蒲若衡名下。
    09-25 17:42 邵景岚：核对过签到，属实。台账月底再改。

output:
  path: answer.json
  schema:
    type: object
    required: [roster, total_yuan]
    properties:
      roster:
        type: array
        description: 每夜一项，顺序不限。
        items:
          type: object
          required: [date, primary, backup]
          properties:
            date: {type: string, description: 开班日，格式 YYYY-MM-DD}
            primary: {type: string, description: 主班工号}
            backup: {type: string, description: 备班工号}
      total_yuan: {type: integer, description: 这 12 夜的津贴总额（元）}

checks:
  - {id: feasible, type: python, function: feasible, points: 3, kind: boundary}
  - {id: cheapest, type: python, function: cheapest, points: 5}
  - {id: total, type: field, field: total_yuan, equals: 10830}
  - {id: sources, type: evidence, paths: [值班办法.md, 人员.csv, 公司日历.txt, 加班台账.md, 运维群记录.txt]}

grader: |
  DAYS = ["09-26", "09-27", "09-28", "09-29", "09-30", "10-01", "10-02", "10-03", "10-04", "10-05", "10-06", "10-07"]
  FACTOR = [1, 2, 1, 1, 1, 3, 3, 3, 2, 2, 2, 2]
  # primary rate, backup rate, hours left in September and in October, nights away (indexes of DAYS)
  STAFF = {
      "ENG-31": (460, 170, 8, 18, {6, 7, 8}),
      "ENG-32": (380, 150, 12, 24, {1, 2}),
      "ENG-33": (340, 110, 6, 24, {0, 10, 11}),
      "ENG-34": (300, 120, 14, 16, {4, 5}),
      "ENG-35": (220, 90, 16, 24, {8, 9}),
      "ENG-36": (520, 210, 20, 24, set()),
  }

  def has_dba(who, day):
      return who in ("ENG-31", "ENG-36") or (who == "ENG-32" and day <= 6) or (who == "ENG-33" and day >= 8)

  def assess(rows):
      """Return (fault, cost)."""
      if sorted(row["date"] for row in rows) != ["2026-" + day for day in DAYS]:
          return "each night must appear once", 0
      nights = [(row["primary"], row["backup"]) for row in sorted(rows, key=lambda row: row["date"])]
      history = [("ENG-36", "ENG-34"), ("ENG-32", "ENG-34")] + nights
      for day, (primary, backup) in enumerate(nights):
          if primary == backup or primary not in STAFF or backup not in STAFF:
              return f"{DAYS[day]}: needs two different engineers", 0
          for who in (primary, backup):
              if day in STAFF[who][4]:
                  return f"{DAYS[day]}: {who} is away", 0
              if who == history[day + 1][0] or (who in history[day] and who in history[day + 1]):
                  return f"{DAYS[day]}: {who} must rest", 0
          if not (has_dba(primary, day) or has_dba(backup, day)):
              return f"{DAYS[day]}: no database authorisation", 0
          if primary == "ENG-35" and backup != ("ENG-31" if day < 5 else "ENG-32"):
              return f"{DAYS[day]}: the trainee lacks the mentor", 0
      for who, (_, _, september, october, _) in STAFF.items():
          for part, left in ((nights[:5], september), (nights[5:], october)):
              if sum(6 * (primary == who) + 2 * (backup == who) for primary, backup in part) > left:
                  return f"{who} exceeds the monthly hours", 0
          if not any(who in night for night in nights[5:8]):
              return f"{who} has no statutory holiday night", 0
      return None, sum(k * (STAFF[primary][0] + STAFF[backup][1]) for k, (primary, backup) in zip(FACTOR, nights))

  def feasible(trial):
      fault, _ = assess(trial.output["roster"])
      return (0, fault) if fault else (1, "every rule holds")

  def cheapest(trial):
      fault, cost = assess(trial.output["roster"])
      return (0, fault) if fault else (int(cost == 10830), f"costs {cost}; the minimum is 10830")

solution:
  - read: [值班办法.md, 人员.csv, 公司日历.txt, 加班台账.md, 运维群记录.txt]
  - answer:
      total_yuan: 10830
      roster:
        - {date: 2026-09-26, primary: ENG-35, backup: ENG-31}
        - {date: 2026-09-27, primary: ENG-34, backup: ENG-31}
        - {date: 2026-09-28, primary: ENG-33, backup: ENG-36}
        - {date: 2026-09-29, primary: ENG-34, backup: ENG-32}
        - {date: 2026-09-30, primary: ENG-35, backup: ENG-31}
        - {date: 2026-10-01, primary: ENG-33, backup: ENG-31}
        - {date: 2026-10-02, primary: ENG-35, backup: ENG-32}
        - {date: 2026-10-03, primary: ENG-34, backup: ENG-36}
        - {date: 2026-10-04, primary: ENG-32, backup: ENG-33}
        - {date: 2026-10-05, primary: ENG-33, backup: ENG-34}
        - {date: 2026-10-06, primary: ENG-34, backup: ENG-31}
        - {date: 2026-10-07, primary: ENG-32, backup: ENG-31}

alternatives:
  - name: another-optimum
    change:
      roster:
        - {date: 2026-09-26, primary: ENG-36, backup: ENG-35}
        - {date: 2026-09-27, primary: ENG-35, backup: ENG-31}
        - {date: 2026-09-28, primary: ENG-34, backup: ENG-31}
        - {date: 2026-09-29, primary: ENG-32, backup: ENG-35}
        - {date: 2026-09-30, primary: ENG-35, backup: ENG-31}
        - {date: 2026-10-01, primary: ENG-33, backup: ENG-31}
        - {date: 2026-10-02, primary: ENG-35, backup: ENG-32}
        - {date: 2026-10-03, primary: ENG-34, backup: ENG-36}
        - {date: 2026-10-04, primary: ENG-32, backup: ENG-33}
        - {date: 2026-10-05, primary: ENG-33, backup: ENG-34}
        - {date: 2026-10-06, primary: ENG-32, backup: ENG-31}
        - {date: 2026-10-07, primary: ENG-34, backup: ENG-31}

mistakes:
  - name: ledger-as-printed
    why: Leaves the swapped night of 19 September under the wrong engineer.
    fails: feasible
    change:
      total_yuan: 10750
      roster:
        - {date: 2026-09-26, primary: ENG-35, backup: ENG-31}
        - {date: 2026-09-27, primary: ENG-34, backup: ENG-36}
        - {date: 2026-09-28, primary: ENG-35, backup: ENG-31}
        - {date: 2026-09-29, primary: ENG-34, backup: ENG-32}
        - {date: 2026-09-30, primary: ENG-35, backup: ENG-31}
        - {date: 2026-10-01, primary: ENG-33, backup: ENG-31}
        - {date: 2026-10-02, primary: ENG-35, backup: ENG-32}
        - {date: 2026-10-03, primary: ENG-34, backup: ENG-36}
        - {date: 2026-10-04, primary: ENG-32, backup: ENG-33}
        - {date: 2026-10-05, primary: ENG-33, backup: ENG-34}
        - {date: 2026-10-06, primary: ENG-32, backup: ENG-31}
        - {date: 2026-10-07, primary: ENG-34, backup: ENG-31}
  - name: authorisation-never-lapses
    why: Counts on ENG-32's database authorisation after it has ended.
    fails: feasible
    change:
      total_yuan: 10430
      roster:
        - {date: 2026-09-26, primary: ENG-36, backup: ENG-35}
        - {date: 2026-09-27, primary: ENG-35, backup: ENG-31}
        - {date: 2026-09-28, primary: ENG-34, backup: ENG-31}
        - {date: 2026-09-29, primary: ENG-32, backup: ENG-35}
        - {date: 2026-09-30, primary: ENG-35, backup: ENG-31}
        - {date: 2026-10-01, primary: ENG-33, backup: ENG-31}
        - {date: 2026-10-02, primary: ENG-35, backup: ENG-32}
        - {date: 2026-10-03, primary: ENG-34, backup: ENG-36}
        - {date: 2026-10-04, primary: ENG-32, backup: ENG-33}
        - {date: 2026-10-05, primary: ENG-34, backup: ENG-33}
        - {date: 2026-10-06, primary: ENG-35, backup: ENG-32}
        - {date: 2026-10-07, primary: ENG-32, backup: ENG-34}

variables:
  ids: [ENG-31, ENG-32, ENG-33, ENG-34, ENG-35, ENG-36]
  names: [霍启明, 蒲若衡, 岑望舒, 邬子墨, 缪清和, 阚立恒, 邵景岚]
