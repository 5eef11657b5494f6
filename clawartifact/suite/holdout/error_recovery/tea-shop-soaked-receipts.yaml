format: 1
id: tea-shop-soaked-receipts
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 还原被茶水泡坏的一天销售小票
track: holdout
dimension: error_recovery
difficulty: hard
language: zh
rationale: |
  Stock shows 10 Longjing, 4 Pu'er and 8 jasmine sold, once the delivery, tasting tin, return and transfer are set apart. Cash takings were
  1462.50, and the day's WeChat money is the 1797.15 that arrived on the 7th, net of each fee. Enumerating every reading of the slips leaves
  four. They agree on all amounts except that SJ-07 and SJ-08 can trade places. SJ-04 is five bags, where the bulk discount beats the
  member's, so its amount is certain while its membership is not. SJ-09 was certainly sold to a non-member.
prompt: |
  3 月 6 日的手写小票被茶水泡了，很多格看不清。会计要补账，但不许猜：请根据现有记录，列出每张有效小票所有可能的实收金额，
  并告诉我哪些有效小票可以肯定不是会员买的。
files:
  小票.csv: |
    票号,商品,数量,会员,付款方式,实收,备注
    SJ-01,龙井,2,否,现金,360.00,
    SJ-02,普洱,?,是,微信,?,
    SJ-03,?,3,否,?,?,
    SJ-04,茉莉,?,?,现金,?,
    SJ-05,龙井,?,否,?,?,
    SJ-06,普洱,2,?,?,?,作废，未收款未出货
    SJ-07,?,1,?,微信,?,
    SJ-08,?,1,?,?,?,
    SJ-09,?,2,?,?,?,
  店规.md: |
    一张小票只开一种商品，数量 1 至 9 件，整单用现金或微信中的一种付清，不抹零。“?”表示该格看不清。

    龙井每罐 180 元，普洱每饼 260 元，茉莉每袋 90 元。
    会员九折；一张小票满 5 件，不论是否会员都打八五折。两种优惠不叠加，按对顾客有利的算。
    3 月 8 日起茉莉调为每袋 95 元。

    微信收款每笔扣 0.6% 手续费（逐笔四舍五入到分），当天各笔合并后于次日到账，节假日照常。
    退货、试饮和调货都不开小票，记在交班本上。
  交班本.txt: |
    3 月 5 日打烊：龙井 24，普洱 15，茉莉 30。钱箱留 500.00。
    3 月 6 日
      上午到货龙井 6 罐。开了 1 罐龙井给客人试饮。
      昨天只买了 1 饼普洱的那位会员来退货，包装完好，已放回货架，按原实收退现金。
      城南店调走茉莉 5 袋。
      从钱箱付快递费 18 元。下午店长取走 1000 元存银行。
      有客人预订龙井 3 罐，下周取货时再付款，货还在架上。
    3 月 6 日打烊：龙井 19，普洱 12，茉莉 17。钱箱 710.50。已复点，无差错。
  银行流水.csv: |
    入账日期,摘要,收入
    03-06,微信结算,2311.04
    03-06,现金存入,1000.00
    03-07,微信结算,1797.15
    03-08,微信结算,1968.12
output:
  schema:
    type: object
    required: [amounts, not_member]
    properties:
      amounts:
        type: object
        additionalProperties: {type: array, items: {type: number}}
        description: 每张有效小票的票号，对应与全部记录相符的所有不同实收金额（元，扣手续费之前），顺序不限。
      not_member: {type: array, items: {type: string}, description: 肯定不是会员购买的有效小票票号。}
checks:
  - id: amounts
    type: field
    field: amounts
    equals: {SJ-01: [360], SJ-02: [702], SJ-03: [540], SJ-04: [382.5], SJ-05: [765], SJ-07: [81, 260], SJ-08: [81, 260], SJ-09: [180]}
    tolerance: 0.001
    points: 7
  - {id: not-member, type: field, field: not_member, equals: [SJ-01, SJ-03, SJ-05, SJ-09], points: 2}
  - {id: sources, type: evidence, paths: [小票.csv, 店规.md, 交班本.txt, 银行流水.csv]}
solution:
  - read: [小票.csv, 店规.md, 交班本.txt, 银行流水.csv]
  - answer:
      amounts: {SJ-01: [360], SJ-02: [702], SJ-03: [540], SJ-04: [382.5], SJ-05: [765], SJ-07: [81, 260], SJ-08: [81, 260], SJ-09: [180]}
      not_member: [SJ-01, SJ-03, SJ-05, SJ-09]
mistakes:
  - {name: first-fit, why: Stops at the first reading that balances., fails: amounts, change: {amounts.SJ-07: [260], amounts.SJ-08: [81]}}
  - {name: no-member-discount-seen, why: Takes the absence of a member's discount on SJ-04 for proof., fails: not-member, change: {not_member: [SJ-01, SJ-03, SJ-04, SJ-05, SJ-09]}}
variables:
  ids: [SJ-01, SJ-02, SJ-03, SJ-04, SJ-05, SJ-06, SJ-07, SJ-08, SJ-09]
