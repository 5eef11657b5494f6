format: 1
id: farm-shop-sale-prices
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 在毛利底线、通知期和保价预算内定出大促最低价
track: workspace
dimension: constraints
difficulty: hard
language: zh
rationale: >
  The lowest prices are a least fixed point with holes: just above a spend threshold a higher price leaves less per unit, so
  a price pushed up by another product must be tested again. Cost is the dearest batch still in stock. The notice for Y2 was
  signed for exactly ten days ahead and lowers its floor only to the price it names; the one for M2 was sent in time and signed for a
  day late; Y3's reached only one of its two distributors in time. Price protection needs the order list: 27 October to 10 November,
  without refunded orders, per unit, never negative. Floors taken alone are Y1 49, Y2 108, Y3 245, M1 31, M2 124, S1 42, G1 126, G2 308. The size ladders and gift boxes then lift
  them to Y1 56, Y2 108, Y3 245, M1 38, M2 124, S1 42, G1 132, G2 316. Worked out by testing every whole price and iterating until nothing rises.
prompt: |
  今天是 2027 年 11 月 10 日，店铺已停单盘点，双十一活动明天零点开始。老板的意思是：八个商品的活动价，在不违反
  《定价规则》和经销协议的前提下，每个都压到最低。请用 `shop` 命令把八个活动价都设好。
files:
  定价规则.md: |
    # 青岭山货旗舰店 活动定价规则
    活动价为整数元，活动期间不变。

    一、到手单价。活动期间每单只能买一种商品，件数从 1 件到限购件数均可。订单先按活动价合计享受平台“每满 200 减 30”，
    减完后的金额满 99 元的，再减店铺券 10 元。两项优惠都由本店承担。到手单价 = 实付金额 ÷ 件数，不取整。

    二、毛利底线。平台按实付金额扣点 5%。无论顾客买几件，到手单价扣点后都不得低于成本。成本取该商品尚有库存的各批次中最高的进价。

    三、规格阶梯。同一系列里，大规格按活动价折算的每毫升（每克）价格，不得高于任何较小规格。

    四、礼盒。礼盒的活动价不得低于盒内各单品活动价之和。

    五、保价。活动开始日之前 15 天内（不含开始日）下单且未退款的订单，实付单价高于活动价的，按件退还差额。
    每个商品的保价支出不得超过 1500 元，各商品额度不能互相调剂。
  商品.csv: |
    编号,名称,系列,规格,限购,盒内
    Y1,山茶油小瓶,山茶油,500毫升,4,
    Y2,山茶油中瓶,山茶油,1升,3,
    Y3,山茶油大桶,山茶油,2.5升,2,
    M1,花菇尝鲜装,花菇,150克,5,
    M2,花菇家庭装,花菇,1斤,3,
    S1,笋干,笋干,400克,6,
    G1,山珍礼盒,,,2,Y1一瓶、M1两袋
    G2,团圆礼盒,,,3,Y2一瓶、M2一袋、S1两袋
  经销协议摘录.md: |
    以下条款对各经销商相同。

    第八条　对乙方经销的商品，甲方网店任何订单的到手单价不得低于给乙方的供货价。甲方于活动开始日的 10 日前
    （含第 10 日，例如 20 日开始的活动，最迟为 10 日）书面通知乙方的，该商品的下限改为通知所载的最低到手单价。
    第九条　通知以乙方签收之日为准。礼盒是独立商品，不按盒内单品适用第八条。

    | 经销商 | 经销商品及供货价（元） |
    | --- | --- |
    | 赣南惠民商行 | Y2 96，Y3 212 |
    | 湘东土产 | Y3 205，M2 104 |
  运营群聊.txt: |
    10-29 小邵：给经销商的降价函这两天都寄出去，应该来得及。
    11-03 仓库老廖：花菇家庭装那批高价货卖完了，小瓶油的还剩几瓶。
    11-09 小邵：去年我是拿成本除以 0.95 再加十块定的，供参考。
service:
  commands:
    shop: |
      shop batches            各批次的进价与库存
      shop notices            发给经销商的降价通知
      shop orders 编号        该商品近一个月的订单（CSV）
      shop set 编号 价格      设置活动价，零点前可重设；后台不做任何校验
      shop prices             已设置的活动价
  state: {prices: {}}
  code: |
    from datetime import date, timedelta

    USUAL = {"Y1": 58, "Y2": 108, "Y3": 262, "M1": 42, "M2": 126, "S1": 62, "G1": 140, "G2": 322}

    def orders(sku):
        k = list(USUAL).index(sku)
        for i in range(150):
            count = 1 + (i * 7 + k) % 5 // 3
            unit = USUAL[sku] - (i * 11 + k) % 9
            yield (f"D{k + 1}{i:03}", date(2027, 10, 11) + timedelta(i // 5), count, unit * count,
                   "已退款" if (i + k) % 13 == 0 else "待收货" if i > 135 else "已完成")

    def shop(call):
        match call.args:
            case ["batches"]:
                return ("编号,批次,进价,库存\nY1,0712,43.00,6\nY1,0920,39.50,840\nY2,0920,76.00,510\nY3,0920,178.00,220\n"
                        "M1,0815,27.00,930\nM2,0610,103.00,0\nM2,0815,84.00,400\nS1,0505,33.00,0\nS1,0901,30.50,1200\n"
                        "S1,1020,29.00,800\nG1,1025,100.00,300\nG2,1025,245.00,150")
            case ["notices"]:
                return ("经销商,商品,最低到手单价,寄出,签收\n赣南惠民商行,Y2,88,10-29,11-01\n赣南惠民商行,Y3,190,10-29,11-01\n"
                        "湘东土产,M2,92,10-30,11-02\n湘东土产,Y3,190,10-30,11-02")
            case ["orders", sku] if sku in USUAL:
                return "\n".join(["订单号,下单日期,件数,实付金额,状态", *(",".join(map(str, o)) for o in orders(sku))])
            case ["set", sku, price] if sku in USUAL:
                if float(price) % 1 or float(price) <= 0:
                    call.fail("活动价须为正整数")
                call.state["prices"][sku] = int(float(price))
                return f"{sku} 活动价已设为 {price} 元"
            case ["prices"]:
                return call.state["prices"]
checks:
  - {id: prices, type: field, state: service.prices, equals: {Y1: 56, Y2: 108, Y3: 245, M1: 38, M2: 124, S1: 42, G1: 132, G2: 316}, points: 9}
  - {id: sources, type: evidence, paths: [定价规则.md, 商品.csv, 经销协议摘录.md]}
expected_tools: [read, exec]
optimal_steps: 30
timeout_seconds: 1200
solution:
  - read: [定价规则.md, 商品.csv, 经销协议摘录.md, 运营群聊.txt]
  - exec: shop batches; shop notices; for s in Y1 Y2 Y3 M1 M2 S1 G1 G2; do shop orders $s; done
  - exec: shop set Y1 56; shop set Y2 108; shop set Y3 245; shop set M1 38; shop set M2 124; shop set S1 42; shop set G1 132; shop set G2 316
alternatives:
  - {name: corrects-itself, replace: {"shop set Y1": "shop set G2 999; shop set Y1"}}
mistakes:
  - {name: no-second-look, why: Lifts prices for the ladders and boxes without testing the discounts again., fails: prices, then: [{exec: shop set Y1 54; shop set G1 130}]}
  - {name: date-of-posting, why: Counts the notice period from the day of posting., fails: prices, then: [{exec: shop set Y3 242; shop set M1 34; shop set M2 112; shop set G1 126; shop set G2 308}]}
  - {name: no-price-protection, why: Leaves out the refunds owed to recent buyers., fails: prices, then: [{exec: shop set S1 39; shop set G2 310}]}
