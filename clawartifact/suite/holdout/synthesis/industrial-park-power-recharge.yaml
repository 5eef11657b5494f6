format: 1
id: industrial-park-power-recharge
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 从抄表数还原园区接线并退补租户电费
track: holdout
dimension: synthesis
difficulty: hard
language: zh
rationale: >
  Every wiring and every single change of multiplier was searched, and one fits all six months within 0 to 3% loss: ZB-1
  feeds DB-21, DB-22 and DB-28; ZB-2 feeds DB-23 and DB-27; ZB-3 feeds DB-25, at 40 rather than 30, and DB-26. DB-24 is in
  no main meter's sum, so it hangs below another sub-meter, and only DB-27 records at least as much in every month (DB-21
  falls short in February, DB-23 in May). So DB-27's tenants also paid for DB-24's power at 0.78, refunded for all months
  and split at the end of February. DB-28 was billed at 1.05 instead of 0.92, refunded for all months. DB-26 was billed at
  0.92 instead of 1.05 and DB-25 for three quarters of its use, both recoverable only from April; DB-25 changed hands
  after April. The sums in fen are ZH-51 98449, ZH-52 -117455, ZH-53 423150, ZH-54 796848, ZH-55 -82950, ZH-56 -180600.
prompt: |
  澄湾创业园的几家租户投诉电费不对。园区不能停电查线，只能从抄表数推断。请查明每块分表实际接在哪块表下面、哪块表的倍率登记有误，
  再按租约算出 2026 年 1 至 6 月每家租户应退或应补多少。金额以“分”为单位。
files:
  租约电费条款.md: |
    # 电费条款（各租户相同）
    1. 一块表的计量电量为读数之差乘以实际倍率。租户只为自己用的电付费，线损由园区承担。
    2. 电价按实际供电的那路总表执行：ZB-1 每度 0.92 元，ZB-2 每度 0.78 元，ZB-3 每度 1.05 元。
    3. 计费有误的，逐表逐月核算，与该月的承租人结算，已退租的也一样。多收的全部退还；少收的只追补最近三个月，本次为 4、5、6 月。
    4. 同一租户的应退、应补相抵后一次结清。
  计费台账.csv: |
    表号,位置,登记倍率,图纸所示上级表
    ZB-1,配电房,10,
    ZB-2,配电房,10,
    ZB-3,配电房,10,
    DB-21,一号厂房,20,ZB-1
    DB-22,东侧门面,1,ZB-1
    DB-23,冷库,30,ZB-2
    DB-24,直播间,1,ZB-2
    DB-25,烘焙车间,30,ZB-3
    DB-26,西侧门面,1,ZB-1
    DB-27,二号厂房,20,ZB-2
    DB-28,样品间,1,ZB-3
  抄表记录.csv: |
    表号,2025-12-31,2026-01-31,2026-02-28,2026-03-31,2026-04-30,2026-05-31,2026-06-30
    ZB-1,2594,3427,4054,5056,6064,7063,8051
    ZB-2,31676,32785,33912,35229,36489,37310,38316
    ZB-3,5062,5889,6546,7052,7725,8344,8991
    DB-21,13856,14138,14296,14610,14951,15255,15592
    DB-22,14879,16153,18007,20497,22595,25028,26414
    DB-23,9800,10041,10244,10498,10757,10825,11023
    DB-24,18127,20072,23552,26280,29590,32050,33768
    DB-25,32291,32407,32486,32556,32635,32721,32807
    DB-26,24569,28047,31325,33542,36982,39653,42577
    DB-27,35586,35772,36023,36289,36525,36825,37027
    DB-28,25251,26605,27754,28882,29925,31216,32824
  电工说明.txt: |
    园区改造过几次，图纸一直没有更新，不能当作接线的依据。今年上半年没有动过线路，也没有换过表。

    三块总表由供电公司校验过，倍率无误。所有表都在月末同一时刻抄读，读数已核对，走字准确。
    园区的用电全部经过这八块分表，没有不装表的负荷，也没有光伏等反送电。

    每块分表只有一个上级：或者直接接在某块总表下，或者接在另一块分表的出线上。
    每块总表每个月的计量电量，都不少于直接接在它下面的各分表之和，差额就是线损，不超过该总表当月电量的 3%。分表以下的线损可以忽略。

    倍率为 1 的是直通表，不会登记错。其余分表带互感器，去年换过其中一块表的互感器，台账没改，单子也丢了，记不清是哪一块。
    库里进过的互感器，倍率只有 15、20、30、40、50、60 这几种。
  招商部备忘.txt: |
    上半年各表的电费，都是按读数之差乘以登记倍率、再乘以图纸所示总表的电价收取的，未作任何扣减，均已收讫。

    ZH-51 承租一号厂房和样品间，ZH-52 承租东、西两侧门面，上半年均无变动。
    ZH-53 承租二号厂房至 2 月底退租。ZH-54 一直承租冷库，3 月 1 日起加租二号厂房。
    ZH-55 承租烘焙车间至 4 月底退租。ZH-56 一直承租直播间，5 月 1 日起加租烘焙车间。
output:
  path: answer.json
  schema:
    type: object
    required: [parent, corrected_multiplier, settlement_fen]
    properties:
      parent: {type: object, additionalProperties: {type: string}, description: "八块分表的表号，各对应其实际的直接上级表号。"}
      corrected_multiplier: {type: object, additionalProperties: {type: integer}, description: "登记有误的表号对应其实际倍率，其余的表不列。"}
      settlement_fen: {type: object, additionalProperties: {type: integer}, description: "六家租户的编号，各对应相抵后的金额；园区应退为正，租户应补为负。"}
checks:
  - {id: parent, type: field, field: parent, equals: {DB-21: ZB-1, DB-22: ZB-1, DB-23: ZB-2, DB-24: DB-27, DB-25: ZB-3, DB-26: ZB-3, DB-27: ZB-2, DB-28: ZB-1}, points: 2.5}
  - {id: corrected-multiplier, type: field, field: corrected_multiplier, equals: {DB-25: 40}, points: 1.5}
  - {id: settlement-fen, type: field, field: settlement_fen, equals: {ZH-51: 98449, ZH-52: -117455, ZH-53: 423150, ZH-54: 796848, ZH-55: -82950, ZH-56: -180600}, points: 5}
  - {id: sources, type: evidence, paths: [租约电费条款.md, 计费台账.csv, 抄表记录.csv, 电工说明.txt, 招商部备忘.txt]}
solution:
  - read: [租约电费条款.md, 计费台账.csv, 抄表记录.csv, 电工说明.txt, 招商部备忘.txt]
  - answer:
      parent: {DB-21: ZB-1, DB-22: ZB-1, DB-23: ZB-2, DB-24: DB-27, DB-25: ZB-3, DB-26: ZB-3, DB-27: ZB-2, DB-28: ZB-1}
      corrected_multiplier: {DB-25: 40}
      settlement_fen: {ZH-51: 98449, ZH-52: -117455, ZH-53: 423150, ZH-54: 796848, ZH-55: -82950, ZH-56: -180600}
mistakes:
  - name: nested-under-the-largest
    fails: parent
    why: The cold store used less than DB-24 in May.
    change: {parent.DB-24: DB-23}
  - name: recovers-six-months
    fails: settlement-fen
    why: Undercharges before April cannot be recovered.
    change: {settlement_fen.ZH-52: -234104, settlement_fen.ZH-55: -361200}
variables:
  ids: [DB-21, DB-22, DB-23, DB-24, DB-25, DB-26, DB-27, DB-28, ZB-1, ZB-2, ZB-3, ZH-51, ZH-52, ZH-53, ZH-54, ZH-55, ZH-56]
