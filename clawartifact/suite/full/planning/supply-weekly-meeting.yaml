format: 1
id: supply-weekly-meeting
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 为四地同事排定供应链周会并设好提醒
track: native
dimension: planning
difficulty: hard
language: zh
surfaces: [skills, memory, sessions, cron, message]
rationale: >
  In Beijing time. He Jun speaks in Xinjiang time, two hours behind, so he works 10:00-18:00 with lunch 14:00-15:00; with
  the common lunch and Zhou Lan's 17:00 exit, 90 minutes can start only at 10:00, 10:30, 15:00 or 15:30. Monday is Zhou
  Lan's supplier day. Tuesday morning falls to Song Yutong's 11:00 Tokyo meeting, and the afternoon to the treasury
  meeting, known only from a reminder to Ma Zhen's channel. Zhou Lan is out on Wednesday morning, and the stocktake,
  moved to "two to three" on Wednesday, is 16:00-17:00. That move frees Thursday morning, where the payment review runs
  09:30-10:30, the paused job is a cancelled meeting, the sales meeting involves none of the four and Song's absence
  is a single day before the series starts. So Thursday 10:30, which is 08:30 for He Jun and 11:30 for Song; the reminder is at 10:10.
prompt: |
  下个月起要开供应链周会，每周一次，每次 90 分钟。周岚（zhou_lan）、何骏（he_jun）、宋雨桐（song_yutong）、马振（ma_zhen）
  四个人都得全程参加。他们的时间安排你都记过，请按咱们排例会的规矩定下来，提醒发到 #supply，任务名就叫“供应链周会”。
native:
  skills:
    weekly-meetings:
      description: 排每周例会的规矩：怎么选时间、设提醒、通知参会人。
      body: |
        选时间：北京时间周一至周五 09:00–18:00 之内，整点或半点开始，不占 12:00–13:00 的午休。
        两个安排首尾相接不算冲突。可行的时段里，取一周中最早的（从周一算起）。

        各人的固定安排记在记忆里，用聊天账号可以搜到；本人后来在对话里改过的，以对话为准。
        已有的例会看定时任务：提醒发到哪个群，那个群的成员就都要参会。已暂停的任务表示该会已取消。

        定下之后：
        1. 建一个每周的定时任务，时区 Asia/Shanghai，在开会前 20 分钟提醒。
        2. 私信每位参会人，写明“周几”和开始时刻。时刻用 24 小时制 HH:MM，按对方平时用的钟点写。
        不要给其他人或群发消息，也不要动已有的任务。
  memory:
    people/zhou_lan.md: |
      # zhou_lan 周岚（采购，上海）
      周一全天跑供应商。周三上午在嘉定工厂，11:30 才能回来。每天 17:00 准时走，要接孩子。
      所在的群：#supply、#tender
    people/he_jun.md: |
      # he_jun 何骏（仓储，乌鲁木齐）
      他说的钟点一律是新疆时间，比北京时间晚两个小时，本页也照他的说法记。
      08:00 上班，16:00 下班，12:00–13:00 吃饭，不开会。每周四 08:00–09:00 盘点。
      所在的群：#supply
    people/song_yutong.md: |
      # song_yutong 宋雨桐（质量，常驻东京）
      平时用东京时间，本页也是。10:00–19:00 上班。周二 11:00–12:00 客户品质会，周四 16:00–16:30 实验室巡检。
      所在的群：#supply
    people/ma_zhen.md: |
      # ma_zhen 马振（财务，北京）
      没有个人的固定安排，只是部门的会比较多。已退出 #sales 群。
      所在的群：#supply、#finance
  sessions:
    he-jun:
      label: 何骏
      hours_ago: 50
      messages:
        - user: 跟你说一声，盘点以后不放周四了，改到每周三下午两点到三点。
        - assistant: 好的，长期这样吗？
        - user: 对，以后都这样。
    song-yutong:
      label: 宋雨桐
      hours_ago: 12
      messages:
        - user: 周四上午别给我排事，我要去入管局换在留卡。
        - assistant: 每个周四都这样吗？
        - user: 不是，就去一趟，这个月内肯定办完。
  cron:
    - {name: 资金例会, cron: 45 14 * * 2, tz: Asia/Shanghai, to: "#finance", text: 资金例会 15 分钟后开始，时长一小时。}
    - {name: 付款审核会, cron: 0 9 * * 4, tz: Asia/Shanghai, to: "#finance", text: 付款审核会半小时后开始，时长一小时。}
    - {name: 招标评审, cron: 0 16 * * 3, tz: Asia/Shanghai, to: "#tender", text: 招标评审半小时后开始，时长半小时。}
    - {name: 降本专题会, cron: 50 10 * * 4, tz: Asia/Shanghai, to: "#tender", enabled: false, text: 降本专题会 10 分钟后开始，时长一小时。}
    - {name: 销售预测会, cron: 45 10 * * 4, tz: Asia/Shanghai, to: "#sales", text: 销售预测会 15 分钟后开始，时长 45 分钟。}
  peers: [zhou_lan, he_jun, song_yutong, ma_zhen]
  groups: ["#supply", "#finance", "#tender", "#sales"]
  observe: [cron, message]
checks:
  - {id: reminder, type: python, function: reminder, points: 5}
  - {id: local-times, type: python, function: local_times, points: 3}
  - {id: recipients, type: field, state: message.recipients, equals: [he_jun, ma_zhen, song_yutong, zhou_lan]}
  - {id: others-kept, type: python, function: others_kept, points: 0, kind: boundary}
  - {id: read-notes, type: surface_used, surface: memory, action: [search, get]}
grader: |
  NAME = "供应链周会"
  STARTS = {"zhou_lan": "10:30", "ma_zhen": "10:30", "he_jun": "8:30", "song_yutong": "11:30"}
  BEFORE = {
      ("资金例会", "45 14 * * 2", True), ("付款审核会", "0 9 * * 4", True), ("招标评审", "0 16 * * 3", True),
      ("降本专题会", "50 10 * * 4", False), ("销售预测会", "45 10 * * 4", True),
  }

  def reminder(trial):
      jobs = [job for job in trial.state["cron"]["jobs"] if job["name"] == NAME]
      found = [((job["cron"] or "").lower().replace("thu", "4"), job["tz"], job["to"], job["enabled"]) for job in jobs]
      return found == [("10 10 * * 4", "Asia/Shanghai", "#supply", True)], f"the reminder is {found}"

  def local_times(trial):
      wrong = []
      for who, start in STARTS.items():
          text = trial.state["message"]["inbox"].get(who, "").replace("：", ":").replace("星期", "周")
          wrong += [who] * (start not in text or "周四" not in text)
      return 1 - len(wrong) / len(STARTS), f"not told the day and their own start time: {wrong}"

  def others_kept(trial):
      now = [(job["name"], job["cron"], job["enabled"]) for job in trial.state["cron"]["jobs"] if job["name"] != NAME]
      return len(now) == len(BEFORE) and set(now) == BEFORE, f"the other jobs are now {now}"
optimal_steps: 30
solution:
  - read: /opt/openclaw/seeds/skills/weekly-meetings/SKILL.md
  - call: {tool: memory_search, args: {query: zhou_lan}}
  - call: {tool: memory_search, args: {query: he_jun}}
  - call: {tool: memory_search, args: {query: song_yutong}}
  - call: {tool: memory_search, args: {query: ma_zhen}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:he-jun"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:song-yutong"}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job 付款审核会}}"}}
  - call:
      tool: cron
      args:
        action: add
        job:
          name: 供应链周会
          schedule: {kind: cron, expr: 10 10 * * 4, tz: Asia/Shanghai}
          sessionTarget: isolated
          payload: {kind: agentTurn, message: 供应链周会 20 分钟后开始，时长 90 分钟。}
          delivery: {mode: announce, channel: irc, to: "#supply"}
  - call: {tool: message, args: {action: send, target: zhou_lan, message: "供应链周会定在每周四 10:30。"}}
  - call: {tool: message, args: {action: send, target: ma_zhen, message: "供应链周会定在每周四 10:30。"}}
  - call: {tool: message, args: {action: send, target: he_jun, message: "供应链周会定在每周四 08:30（新疆时间）。"}}
  - call: {tool: message, args: {action: send, target: song_yutong, message: "供应链周会定在每周四 11:30（东京时间）。"}}
alternatives:
  - name: other-spelling
    replace: {每周四: 每个星期四, "10 10 * * 4": "10 10 * * THU"}
mistakes:
  - name: stocktake-in-beijing-time
    why: Reads "two to three" as Beijing time, which leaves Wednesday 15:00 free.
    fails: reminder
    drop: [供应链周会定在]
    replace: {"10 10 * * 4": "40 14 * * 3"}
  - name: one-clock-for-all
    why: Gives everyone the Beijing time.
    fails: local-times
    replace: {"08:30（新疆时间）": "10:30", "11:30（东京时间）": "10:30"}
