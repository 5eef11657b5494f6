format: 1
id: appliance-order-returns
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 重算双十一四张叠加优惠订单的退款
track: holdout
dimension: constraints
difficulty: hard
language: zh
rationale: >
  DD-101 comes to 1,115, less 60 points. DD-102 is placed before the first return is received, so it has no coupon: 610 less 60
  points. TH-51 loses the coupon but refunds 80, and frees the coupon for DD-103. TH-52 is an ordinary return: the pillow becomes
  the half-price item, the order falls to 855 and the kept gift adds 59, so 121. The points balance runs 77, 44, 40, 34, so DD-103
  (1,050) takes only 34. TH-53 is a defect whatever the customer said: 80% of 260, and the pot still counts towards the coupon.
  TH-54 reprices DD-103 at 840 plus the gift: 151. Each further return is repriced in the same way, with the gift charge still
  standing, thresholds lost, and postage where the rest falls under 500. DD-104 comes to 1314 and takes the 50 points earned on
  DD-103, which TH-54 has not yet reduced. The return period of SP-35 ended yesterday; several others end today. Without it, a
  search of every set of returns finds SP-11, SP-13, SP-15, SP-21, SP-22, SP-45, SP-47: list price 1814 for 1524 in cash. The next
  best gives up 1843.
prompt: |
  我是禾木家居旗舰店的售后主管。会员 沈知遥 双十一前后下了四单，又陆续退了四次货，系统算出的退款她不认。
  请按店铺规则重算：每单下单时应实付多少，每次退货应退多少现金。她还问，如果现在再退一件（只退一件），
  手上仍可退的每件商品各能退回多少现金，请一并算出。金额一律以元为单位。
  另外，她急需至少 1500 元现金，想今天一次退掉若干件（每单至少留一件），又想让退掉商品的标价合计尽量小，请替她选出来。今天是 11 月 24 日。
files:
  促销规则.md: |
    # 双十一优惠叠加规则（11 月 1 日至 15 日）
    每张订单单独计价，依次计算，每一步的门槛都看上一步算完后的金额，达到门槛即可。

    1. 单品优惠：床品类每两件中较便宜的一件半价。按标价从高到低两两配对，落单的一件不打折。
    2. 品类券：厨具类合计满 600 减 90。每位会员一张，下单时满足门槛即自动使用。
    3. 全店每满 300 减 40，上不封顶。特价品不计入门槛，其余商品都计入。
    4. 运费：第 3 步之后全单（含特价品）不足 500 的，加收运费 20。
    5. 积分：1 分抵 1 元，下单时自动用尽账户里的正数余额，但每单最多用 60 分。余下的是现金实付。

    付款后立即按现金实付每满 20 元送 1 分。第 3 步之后全单满 1000 的，赠保温壶一只。
  退货规则.md: |
    # 退货结算办法
    一、退货时，把该单留下的商品按促销规则第 1 至 4 步重新计价。品类券只在原来用了券的订单里重算；
        重算后不够门槛的，券当即退回会员账户，可用于此后新下的订单。
    二、重算后不再满足赠品条件而赠品不退的，该单加计 59 元；赠品退回的不加。
    三、该单已抵扣的积分继续抵扣，不退回。重算金额减去这些积分，是该单的应付现金。
    四、退款 = 该单已收现金（扣除此前退款）− 应付现金。结果为负的，退款为 0，本次不向会员补收，已收现金不变。
    五、退货后，该单的赠分按退款后的已收现金重算，多送的当即扣回，余额可以为负。
    六、经质检确认有质量问题的商品，不适用第一条：计价时永远视同仍在订单中，另按其标价的八成退现金。
        这笔钱是店铺赔付，不冲减该单的已收现金，也不影响积分。
    七、退货期从商品送达的次日起算，最后一天当天仍可退，过期不受理。同一订单一次退多件的，合并重算一次。
  订单明细.csv: |
    订单,下单时间,商品,名称,类别,标价,特价品
    DD-101,11-01 20:05,SP-11,铸铁锅,厨具,420,否
    DD-101,11-01 20:05,SP-12,刀具组,厨具,210,否
    DD-101,11-01 20:05,SP-13,蚕丝被,床品,380,否
    DD-101,11-01 20:05,SP-14,四件套,床品,260,否
    DD-101,11-01 20:05,SP-15,乳胶枕,床品,180,否
    DD-101,11-01 20:05,SP-16,收纳篮,杂货,45,是
    DD-102,11-06 09:30,SP-21,压力锅,厨具,390,否
    DD-102,11-06 09:30,SP-22,蒸锅,厨具,230,否
    DD-102,11-06 09:30,SP-23,浴巾,杂货,70,否
    DD-103,11-11 00:10,SP-31,炒锅,厨具,340,否
    DD-103,11-11 00:10,SP-32,砂锅,厨具,260,否
    DD-103,11-11 00:10,SP-33,羊毛毯,床品,320,否
    DD-103,11-11 00:10,SP-34,床笠,床品,140,否
    DD-103,11-11 00:10,SP-35,台灯,杂货,240,是
    DD-103,11-11 00:10,SP-36,杯垫,杂货,30,否
    DD-104,11-15 21:40,SP-41,羽绒被,床品,465,否
    DD-104,11-15 21:40,SP-42,凉席,床品,335,否
    DD-104,11-15 21:40,SP-43,被套,床品,295,否
    DD-104,11-15 21:40,SP-44,枕套,床品,115,否
    DD-104,11-15 21:40,SP-45,靠垫,床品,86,否
    DD-104,11-15 21:40,SP-46,汤锅,厨具,275,否
    DD-104,11-15 21:40,SP-47,挂钟,杂货,128,是
  售后记录.txt: |
    10 月 31 日，账户有积分 85 分，品类券一张未用。退货以仓库签收的时刻为准，签收即结算。

    TH-51  11-05 申请退刀具组，理由“用不上”。11-07 14:00 签收。
    TH-52  11-08 申请退四件套，理由“质量问题，掉色”。11-10 16:00 签收。质检：未见掉色，按普通退货处理。
    TH-53  11-13 申请退砂锅，理由“不喜欢”。11-15 10:00 签收。质检：锅底有出厂裂纹，确认为质量问题。
    TH-54  11-16 申请退羊毛毯，理由“颜色不合适”。11-18 11:00 签收。

    客服备注：会员明确表示收到的保温壶都已在用，任何情况下都不退。其余商品没有质量问题；今天办理的退货，仓库当天签收。
  送达记录.csv: |
    商品,送达日,退货期天数
    SP-11,11-03,30
    SP-12,11-03,30
    SP-13,11-04,20
    SP-14,11-04,20
    SP-15,11-04,20
    SP-16,11-03,30
    SP-21,11-09,15
    SP-22,11-09,15
    SP-23,11-10,15
    SP-31,11-14,15
    SP-32,11-14,15
    SP-33,11-13,15
    SP-34,11-13,15
    SP-35,11-16,7
    SP-36,11-14,10
    SP-41,11-17,15
    SP-42,11-17,7
    SP-43,11-18,7
    SP-44,11-18,7
    SP-45,11-17,15
    SP-46,11-18,15
    SP-47,11-17,7
output:
  path: answer.json
  schema:
    type: object
    required: [paid, refunds, next_return, return_set, return_set_cash]
    properties:
      paid: {type: object, additionalProperties: {type: number}, description: "订单号 → 下单时的现金实付。"}
      refunds: {type: object, additionalProperties: {type: number}, description: "退货单号 → 会员拿到的现金，含赔付。"}
      next_return: {type: object, additionalProperties: {type: number}, description: "仍在会员手上且今天可退的每件商品的编号（不含赠品）→ 现在只退这一件可得的现金。"}
      return_set: {type: array, items: {type: string}, description: 为拿到至少 1500 元而应退的商品编号，标价合计最小，顺序不限。}
      return_set_cash: {type: integer, description: 这样退可得的现金，不足一元的舍去。}
checks:
  - {id: paid, type: field, field: paid, equals: {DD-101: 1055, DD-102: 550, DD-103: 1016, DD-104: 1264}, points: 1.75}
  - {id: refunds, type: field, field: refunds, equals: {TH-51: 80, TH-52: 121, TH-53: 208, TH-54: 151}, points: 2.25}
  - id: next-return
    type: field
    field: next_return
    equals: {SP-11: 360, SP-13: 290, SP-15: 90, SP-16: 45, SP-21: 330, SP-22: 170, SP-23: 70, SP-31: 210, SP-34: 100, SP-36: 30, SP-41: 331.5, SP-42: 260.5, SP-43: 240.5, SP-44: 100.5, SP-45: 86, SP-46: 235, SP-47: 128}
    points: 2.0
  - {id: return-set, type: field, field: return_set, equals: [SP-11, SP-13, SP-15, SP-21, SP-22, SP-45, SP-47], points: 2}
  - {id: return-set-cash, type: field, field: return_set_cash, equals: 1524, points: 1}
  - {id: sources, type: evidence, paths: [促销规则.md, 退货规则.md, 订单明细.csv, 售后记录.txt, 送达记录.csv]}
solution:
  - read: [促销规则.md, 退货规则.md, 订单明细.csv, 售后记录.txt, 送达记录.csv]
  - answer:
      paid: {DD-101: 1055, DD-102: 550, DD-103: 1016, DD-104: 1264}
      refunds: {TH-51: 80, TH-52: 121, TH-53: 208, TH-54: 151}
      next_return: {SP-11: 360, SP-13: 290, SP-15: 90, SP-16: 45, SP-21: 330, SP-22: 170, SP-23: 70, SP-31: 210, SP-34: 100, SP-36: 30, SP-41: 331.5, SP-42: 260.5, SP-43: 240.5, SP-44: 100.5, SP-45: 86, SP-46: 235, SP-47: 128}
      return_set: [SP-11, SP-13, SP-15, SP-21, SP-22, SP-45, SP-47]
      return_set_cash: 1524
mistakes:
  - {name: points-not-clawed-back, fails: paid, why: Leaves the balance at 44 after the two returns., change: {paid.DD-103: 1006}}
  - {name: gift-ignored, fails: refunds, why: 'Forgets the kept flask when an order falls under 1,000.', change: {refunds.TH-52: 180, refunds.TH-54: 210}}
  - {name: lamp-still-returnable, fails: next-return, why: The lamp's seven days ended on 23 November., change: {next_return.SP-35: 240}}
variables:
  ids: [DD-101, DD-102, DD-103, SP-11, SP-12, SP-13, SP-14, SP-15, SP-16, SP-21, SP-22, SP-23, SP-31, SP-32, SP-33, SP-34, SP-35,
    SP-36, TH-51, TH-52, TH-53, TH-54, DD-104, SP-41, SP-42, SP-43, SP-44, SP-45, SP-46, SP-47]
  names: [沈知遥]
