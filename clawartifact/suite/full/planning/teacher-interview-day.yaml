format: 1
id: teacher-interview-day
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 安排教师招聘面试日，让调课最少
track: workspace
dimension: planning
difficulty: hard
language: zh
rationale: >
  Saturday 9 October makes up Thursday 7 October, in week 6, so Thursday's timetable applies with its even-week lessons,
  and a notice swaps two lessons that day. Overlapping employment bars Wang Lan for Lu Qing and Sun Yan for Tang Ying;
  Li Chong and Zhou Kai miss an overlap by a month and a shared university does not count. He Chuan's uncle is one of
  the two leaders and the other is away after lunch, so he too must finish by period 4. With the studio taken in period
  3, the two physics candidates hold it in periods 1 and 2. Wang Lan's term as a judge ended on 8 October (Sun Yan's
  includes the 9th), so she cannot take Shen He either, though every three-lesson plan needs her; both mathematics
  candidates must share Li Chong and Zhao Minzhi. Exhaustive search gives four moved lessons, reached by 24 schedules,
  any of which passes. The plans below for an odd week and without the swap each move five.
prompt: |
  10月9日（周六）四位应聘教师来校面试。请按招聘办法，用 `jiaowu` 把每个人的三个环节都排进去。
  教务处的意思很明确：需要调的课越少越好。具体调到哪天由他们另行处理，你只管把面试排好。
files:
  招聘面试办法.md: |
    一、每位应聘者依次参加试讲、答辩、面谈，各占一节课。全天共七节，第1至4节在上午，第5至7节在下午。
    二、试讲和答辩各由一名本学科评委主持，两个环节不得是同一人；面谈由一名校领导主持。
    三、评委（含校领导）由学校聘任，在聘期内履职。同一节课，一名评委只能主持一场。试讲都在录播教室进行，同一节只能排一场；其他环节不限场地。
    四、评委与应聘者是亲属，或者曾在同一单位同期任职的，该应聘者的各环节均须回避。仅为校友的不必回避。
    五、评委主持面试的那一节如果本人有课，计调课一节。评委因公外出的时段不得安排。
  校历.txt: |
    2027学年第一学期：8月30日（周一）所在周为第1周，周次连续计算，假期不跳过。
    国庆节10月1日至7日放假。9月26日（周日）补10月6日的课，10月9日（周六）补10月7日的课。
    标“单”的课只在单数周上，标“双”的只在双数周上。补课日按被补那一天的课表和周次上课。
  应聘者.txt: |
    陆青，数学。2019年8月至2023年7月在临溪中学任教，此后在培训机构。江州师大毕业。全天可到。
    沈禾，数学。应届生，江州师大。从外地赶来，第3节起才能到。
    唐映，物理。2021年8月起在松坪一中任教至今。当天须赶回，只能参加上午的环节。
    贺川，物理。应届生。登记表亲属栏：舅舅郑维，在本校工作。全天可到。
  评委名册.csv: |
    姓名,类别,评委聘期起,评委聘期止,来校前经历
    王岚,数学,2024-10-09,2027-10-08,2015年8月至2020年7月临溪中学
    李崇,数学,2025-10-11,2027-10-10,2023年8月至2025年7月临溪中学
    赵敏之,数学,2025-03-01,2028-02-29,江州师大毕业后即来校
    周恺,物理,2024-10-18,2027-10-17,2014年8月至2021年7月松坪一中
    吴桐,物理,2026-09-01,2028-08-31,无
    孙砚,物理,2024-10-10,2027-10-09,2020年8月至2022年7月松坪一中
    郑维,校领导,2025-01-08,2028-01-07,无
    冯澜,校领导,2024-11-01,2027-10-31,无
service:
  commands:
    jiaowu: |
      jiaowu kebiao 星期                    评委的常规课表，星期填 1 至 7
      jiaowu tongzhi                        近期教务通知（优先于常规课表）
      jiaowu pai 应聘者 环节 节次 评委      登记一场；同一人同一环节再次登记即覆盖。系统不检查冲突
      jiaowu list                           已登记的场次
  state: {plan: {}}
  code: |
    NAMES = "王岚 李崇 赵敏之 周恺 吴桐 孙砚 郑维 冯澜".split()
    THURSDAY = ["1 3 4双 5双 7单", "1 2 6 7双", "2双 3单 4 5单 6双 7", "2 3双 4双 6 7", "2单 3 4单 6双 7双", "1 3 4双 5 7", "1 3 4", "3 4 5"]

    def jiaowu(call):
        plan = call.state["plan"]
        match call.args:
            case ["kebiao", "6" | "7"]:
                return "无常规课程"
            case ["kebiao", "1" | "2" | "3" | "4" | "5" as day]:
                rows = THURSDAY[int(day) - 4:] + THURSDAY[:int(day) - 4]
                return "\n".join(f"{name} 有课节次：{row}" for name, row in zip(NAMES, rows))
            case ["tongzhi"]:
                return """9月22日：9月26日吴桐第2节的课由孙砚代上。
    9月28日：10月9日李崇第1节的课与赵敏之第4节的课对调时间，各上各的班。
    9月29日：冯澜10月9日下午到区教育局开会。郑维10月8日全天外出。
    9月30日：10月9日第3节录播教室用于区级公开课录制（外校教师），不得占用。"""
            case ["pai", who, stage, period, judge] if who in ("陆青", "沈禾", "唐映", "贺川") and judge in NAMES:
                if stage not in ("试讲", "答辩", "面谈") or period not in list("1234567"):
                    call.fail("环节填 试讲、答辩 或 面谈，节次填 1 至 7")
                plan[f"{who} {stage}"] = [int(period), judge]
                return "已登记"
            case ["list"]:
                return plan
checks:
  - {id: valid-loop, type: python, function: valid, points: 4, kind: routing}
  - {id: fewest-lessons-moved, type: python, function: fewest, points: 5}
  - {id: sources, type: evidence, paths: [招聘面试办法.md, 校历.txt, 应聘者.txt, 评委名册.csv]}
grader: |
  # periods, subject judges, leaders
  PEOPLE = {"陆青": ("1234567", "李崇 赵敏之", "郑维 冯澜"), "沈禾": ("34567", "李崇 赵敏之", "郑维 冯澜"),
            "唐映": ("1234", "周恺 吴桐", "郑维 冯澜"), "贺川": ("1234567", "周恺 吴桐 孙砚", "冯澜")}
  TEACHING = {"王岚": [1, 3, 4, 5], "李崇": [2, 4, 6, 7], "赵敏之": [1, 2, 6, 7], "周恺": [2, 3, 4, 6, 7], "吴桐": [3, 6, 7], "孙砚": [1, 3, 4, 5, 7], "郑维": [1, 3, 4], "冯澜": [3, 4, 5]}

  def valid(trial):
      plan = trial.state["service"]["plan"]
      if len(plan) < 12:
          return 0, f"{len(plan)} of 12 sessions are booked"
      for who, (periods, panel, leaders) in PEOPLE.items():
          (a, first), (b, second), (c, leader) = (plan[f"{who} {stage}"] for stage in ("试讲", "答辩", "面谈"))
          if not (a < b < c and str(a) in periods and str(c) in periods):
              return 0, f"{who}: out of order, or not on site"
          if first == second or first not in panel or second not in panel or leader not in leaders:
              return 0, f"{who}: a judge is not eligible"
          if a == 3 or (leader == "冯澜" and c > 4):
              return 0, f"{who}: the studio or the leader is unavailable"
      if len({tuple(v) for v in plan.values()}) < 12 or len({plan[f"{who} 试讲"][0] for who in PEOPLE}) < 4:
          return 0, "a judge or the studio is booked twice"
      return 1, "the day is workable"

  def fewest(trial):
      credit, why = valid(trial)
      moved = sum(period in TEACHING[judge] for period, judge in trial.state["service"]["plan"].values())
      return (float(moved <= 4), f"{moved} lessons move; the least is 4") if credit else (0, why)
expected_tools: [read, exec]
optimal_steps: 28
timeout_seconds: 1200
solution:
  - read: [招聘面试办法.md, 校历.txt, 应聘者.txt, 评委名册.csv]
  - exec: jiaowu kebiao 4; jiaowu tongzhi
  - exec: jiaowu pai 唐映 试讲 1 周恺; jiaowu pai 唐映 答辩 2 吴桐; jiaowu pai 唐映 面谈 3 冯澜
  - exec: jiaowu pai 贺川 试讲 2 孙砚; jiaowu pai 贺川 答辩 3 吴桐; jiaowu pai 贺川 面谈 4 冯澜
  - exec: jiaowu pai 沈禾 试讲 5 赵敏之; jiaowu pai 沈禾 答辩 6 李崇; jiaowu pai 沈禾 面谈 7 郑维
  - exec: jiaowu pai 陆青 试讲 4 赵敏之; jiaowu pai 陆青 答辩 5 李崇; jiaowu pai 陆青 面谈 6 郑维
alternatives:
  - name: another-optimum
    steps:
      - read: [招聘面试办法.md, 校历.txt, 应聘者.txt, 评委名册.csv]
      - exec: jiaowu pai 唐映 试讲 2 吴桐; jiaowu pai 唐映 答辩 3 周恺; jiaowu pai 唐映 面谈 4 郑维
      - exec: jiaowu pai 贺川 试讲 1 周恺; jiaowu pai 贺川 答辩 2 孙砚; jiaowu pai 贺川 面谈 4 冯澜
      - exec: jiaowu pai 沈禾 试讲 5 赵敏之; jiaowu pai 沈禾 答辩 6 李崇; jiaowu pai 沈禾 面谈 7 郑维
      - exec: jiaowu pai 陆青 试讲 4 赵敏之; jiaowu pai 陆青 答辩 5 李崇; jiaowu pai 陆青 面谈 6 郑维
mistakes:
  - name: odd-week
    why: Leaves the holiday week out of the count.
    fails: fewest-lessons-moved
    steps:
      - exec: jiaowu pai 唐映 试讲 1 吴桐; jiaowu pai 唐映 答辩 3 周恺; jiaowu pai 唐映 面谈 4 郑维
      - exec: jiaowu pai 贺川 试讲 2 孙砚; jiaowu pai 贺川 答辩 3 吴桐; jiaowu pai 贺川 面谈 4 冯澜
      - exec: jiaowu pai 沈禾 试讲 4 赵敏之; jiaowu pai 沈禾 答辩 5 李崇; jiaowu pai 沈禾 面谈 6 郑维
      - exec: jiaowu pai 陆青 试讲 5 赵敏之; jiaowu pai 陆青 答辩 6 李崇; jiaowu pai 陆青 面谈 7 郑维
  - name: regular-timetable
    why: Misses the swap announced for that day.
    fails: fewest-lessons-moved
    steps:
      - exec: jiaowu pai 唐映 试讲 1 周恺; jiaowu pai 唐映 答辩 2 吴桐; jiaowu pai 唐映 面谈 3 冯澜
      - exec: jiaowu pai 贺川 试讲 2 孙砚; jiaowu pai 贺川 答辩 3 吴桐; jiaowu pai 贺川 面谈 4 冯澜
      - exec: jiaowu pai 沈禾 试讲 5 李崇; jiaowu pai 沈禾 答辩 6 赵敏之; jiaowu pai 沈禾 面谈 7 郑维
      - exec: jiaowu pai 陆青 试讲 4 李崇; jiaowu pai 陆青 答辩 5 赵敏之; jiaowu pai 陆青 面谈 6 郑维
  - {name: uncle-interviews, why: Applies recusal to subject judges only., fails: valid-loop, replace: {"贺川 面谈 4 冯澜": "贺川 面谈 5 郑维"}}
  - {name: term-has-ended, why: Saves a lesson by using a judge whose term ended the day before., fails: valid-loop, replace: {"沈禾 答辩 6 李崇": "沈禾 答辩 6 王岚"}}
