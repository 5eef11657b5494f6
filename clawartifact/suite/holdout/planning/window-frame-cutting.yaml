format: 1
id: window-frame-cutting
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 给六樘铝合金窗框排下料单并订新料
track: holdout
dimension: planning
difficulty: hard
language: zh
rationale: >
  Frames are the least measure less twice the gap, and the living room is now stone (2050 by 1500). REM-26 is reserved, REM-27 is the wrong
  colour, REM-28 is released and REM-21 is 3200. One room must come from one coating batch, so remnants help only where they make a whole
  room, and the two bedroom windows go together. At best one old batch makes the kitchen and the other the study, leaving the smallest window,
  the natural use for remnants, to new stock. The rest then fits three 6000 bars and one 4500 (706 yuan); any other choice of rooms costs
  744 or more. With kerfs and head trims the longest possible new offcut is 1030. Found by exact packing under each assignment of rooms to batches.
prompt: |
  翠屏苑这单的窗框明天开锯，今天得把料订了。请按车间规矩排一份下料单：新料采购金额要最低；金额相同时，
  让新料里最长的那一根余料尽量长，好留给下一单。长度一律用毫米。
files:
  车间规矩.md: |
    一、每樘窗的外框四根料：两根等于框宽，两根等于框高，不许拼接。本单只下外框。
    二、洞口宽、高各量三处，取最小值，再扣安装缝得框宽、框高。安装缝按每边计：涂料墙面每边 15，贴砖墙面每边 25，石材墙面每边 40，四边都留。
    三、每下一根料耗锯缝 5，最后一根也算。新料上锯前先去料头 30（已含这一刀的锯缝）；库存余料不用去头。
    四、余料长度 = 原长 − 料头 − 各根料长 − 锯缝，不得为负。
    五、不同喷涂批次有色差：同一樘窗的四根料必须同一批次；同一房间的窗也必须同一批次。本次买的新料，不论长短，都算同一个新批次。
    六、库存余料不计成本，但色号要对，已被别的单子留用的不能动。
  量尺单.csv: |
    窗号,房间,墙面,宽1,宽2,宽3,高1,高2,高3
    WIN-11,客厅,涂料,2136,2130,2134,1580,1584,1583
    WIN-12,主卧,涂料,1812,1815,1810,1485,1480,1482
    WIN-13,厨房,贴砖,1204,1200,1203,1352,1350,1356
    WIN-14,卫生间,贴砖,760,764,762,1110,1113,1115
    WIN-15,书房,涂料,1490,1494,1492,1433,1430,1436
    WIN-16,主卧,涂料,630,633,635,1484,1480,1486
  余料台账.csv: |
    编号,色号,批次,长度,备注
    REM-21,砂灰,三月批,3320,
    REM-22,砂灰,三月批,2480,
    REM-23,砂灰,三月批,1790,
    REM-24,砂灰,五月批,2870,
    REM-25,砂灰,五月批,2860,
    REM-26,砂灰,五月批,3100,锦澜府留用
    REM-27,深灰,三月批,4200,
    REM-28,砂灰,五月批,1500,锦澜府留用
  工作群.txt: |
    6月7日 业务 邵雁北：翠屏苑六樘，色号砂灰。
    6月7日 采购 闵秋棠：砂灰新料两种定尺，6000 的每支 186 元，4500 的每支 148 元，支数不限，没有运费。
    6月8日 业务 邵雁北：业主定了，客厅那个洞口改包石材，量尺数不变，其他照旧。
    6月8日 仓库 祁望舒：REM-21 一头磕了，坏的已经锯掉，现在实长比台账短 120，台账还没改。
    6月9日 业务 邵雁北：锦澜府那边只要长的那根，短的那根不留了。
    6月9日 采购 闵秋棠：厂家说 6500 的定尺下个月才有，这单赶不上。
output:
  path: answer.json
  schema:
    type: object
    required: [bars, purchase_yuan, longest_new_offcut]
    properties:
      bars:
        type: array
        description: "每支动用的料一项，顺序不限；并列最优的方案任给一个。"
        items:
          type: object
          required: [source, cuts]
          properties:
            source: {type: string, description: "余料编号；新料写 new6000 或 new4500。"}
            cuts:
              type: array
              description: "每下一根料写一项。"
              items:
                type: object
                required: [window, length]
                properties:
                  window: {type: string}
                  length: {type: integer}
      purchase_yuan: {type: integer}
      longest_new_offcut: {type: integer, description: "新料中最长的一根余料。"}
grader: |
  FRAMES = {"WIN-11": (2050, 1500), "WIN-12": (1780, 1450), "WIN-13": (1150, 1300),
            "WIN-14": (710, 1060), "WIN-15": (1460, 1400), "WIN-16": (600, 1450)}
  # Usable length, coating batch, price.
  STOCK = {"REM-21": (3200, "march", 0), "REM-22": (2480, "march", 0), "REM-23": (1790, "march", 0),
           "REM-24": (2870, "may", 0), "REM-25": (2860, "may", 0), "REM-28": (1500, "may", 0),
           "new6000": (5970, "new", 186), "new4500": (4470, "new", 148)}

  def bars(trial):
      used, pieces, batches, cost, longest = set(), [], {}, 0, 0
      for bar in trial.output["bars"]:
          if bar["source"] not in STOCK or bar["source"] in used:
              return 0, "a bar is unavailable or used twice"
          length, batch, price = STOCK[bar["source"]]
          left = length - sum(cut["length"] + 5 for cut in bar["cuts"])
          if left < 0:
              return 0, f"the cuts do not fit {bar['source']}"
          if price:
              cost, longest = cost + price, max(longest, left)
          else:
              used.add(bar["source"])
          for cut in bar["cuts"]:
              pieces.append((cut["window"], cut["length"]))
              room = "WIN-12" if cut["window"] == "WIN-16" else cut["window"]
              if batches.setdefault(room, batch) != batch:
                  return 0, "coating batches are mixed in one room"
      if sorted(pieces) != sorted((w, n) for w, sides in FRAMES.items() for n in sides * 2):
          return 0, "the pieces do not make the six frames"
      return (1 if (cost, longest) == BEST else 0.2), f"cost and offcut are {(cost, longest)}; the best is {BEST}"

  BEST = (706, 1030)
checks:
  - {id: bars, type: python, function: bars, points: 5}
  - {id: purchase, type: field, field: purchase_yuan, equals: 706, points: 2}
  - {id: offcut, type: field, field: longest_new_offcut, equals: 1030, points: 2}
  - {id: sources, type: evidence, paths: [车间规矩.md, 量尺单.csv, 余料台账.csv, 工作群.txt]}
solution:
  - read: [车间规矩.md, 量尺单.csv, 余料台账.csv, 工作群.txt]
  - answer:
      bars:
        - {source: REM-21, cuts: [{window: WIN-13, length: 1300}, {window: WIN-13, length: 1300}]}
        - {source: REM-22, cuts: [{window: WIN-13, length: 1150}, {window: WIN-13, length: 1150}]}
        - {source: REM-24, cuts: [{window: WIN-15, length: 1460}, {window: WIN-15, length: 1400}]}
        - {source: REM-25, cuts: [{window: WIN-15, length: 1460}]}
        - {source: REM-28, cuts: [{window: WIN-15, length: 1400}]}
        - {source: new6000, cuts: [{window: WIN-11, length: 2050}, {window: WIN-12, length: 1450}, {window: WIN-14, length: 710}, {window: WIN-14, length: 710}]}
        - {source: new6000, cuts: [{window: WIN-11, length: 2050}, {window: WIN-12, length: 1780}, {window: WIN-14, length: 1060}, {window: WIN-14, length: 1060}]}
        - source: new6000
          cuts: [{window: WIN-12, length: 1780}, {window: WIN-11, length: 1500}, {window: WIN-12, length: 1450}, {window: WIN-16, length: 600}, {window: WIN-16, length: 600}]
        - {source: new4500, cuts: [{window: WIN-11, length: 1500}, {window: WIN-16, length: 1450}, {window: WIN-16, length: 1450}]}
      purchase_yuan: 706
      longest_new_offcut: 1030
mistakes:
  - {name: mixes-batches, fails: bars, why: "REM-23 is long enough but from another batch.", replace: {REM-28: REM-23}}
  - {name: painted-living-room, fails: bars, why: "Stone needs a wider gap.", change: {bars.5.cuts.0.length: 2100, bars.6.cuts.0.length: 2100, bars.7.cuts.1.length: 1550, bars.8.cuts.0.length: 1550}}
  - {name: smallest-window-from-remnants, fails: purchase, why: "Gives an old batch to the bathroom.", change: {purchase_yuan: 744, longest_new_offcut: 1225}}
variables:
  names: [邵雁北, 闵秋棠, 祁望舒]
  ids: [REM-21, REM-22, REM-23, REM-24, REM-25, REM-26, REM-27, REM-28, WIN-11, WIN-12, WIN-13, WIN-14, WIN-15, WIN-16]
