format: 1
id: packaging-receipts-reconciliation
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 核销包装厂三月份合并支付、轧差到账的货款
track: workspace
dimension: synthesis
difficulty: expert
language: zh
rationale: >
  The statement has to be turned into receipts first: one line is a batch of two, one payment was reversed, and each of
  Beiling's is 15 short. Seven of the eight remaining receipts then fit two or three sets of documents, so they must be solved together.
  H04 fits only XS103, XS204 at its discount and HZ01; that rules XS204 out of H03, which takes XS201 and XS203; so H07 is
  XS102, XS106 and XS202, and H01 is XS101 and XS104. Beiling has exactly two consistent histories. Both give H05 XS302 and XS305, and H09 XS307
  and XS309; H02 is XS301 with either XS304 or XS303 less CG01, and H08 takes the rest. Those two may not be cleared, although
  every document in them is certainly settled and so must not be chased. XS306 equals the reversed payment and is still owed.
  The ledger accepts any allocation and cannot undo one.
prompt: |
  今天是 2027 年 4 月 1 日，三月的收款还一笔没核销，客户也都没给付款明细。请按《收款核销办法》，用 `bank` 查到账情况，
  在 `erp` 里把能核销的核销掉，再告诉我哪些回单得挂账、哪些发票可以放心去催。
files:
  收款核销办法.md: |
    # 收款核销办法
    一、核销以银行回单为单位。被银行冲正的款项视同未付，既不核销，也不挂账。
    二、客户一律整张结算，不拆单、不预付、不多付，但不一定按开票先后。一笔款可以结多张单据，每张单据只结一次。
    一笔款只会涉及付款日当天或之前开出的单据；付款日以回单为准，不看入账日。
    三、红字发票由客户自行择期抵扣，但不会早于所对应的原发票：或同一笔，或其后。
    四、回单附言写明的情况属实。单据张数包括红字发票和抵账的采购单。
    五、综合当月全部收款，一张回单所结的单据只有一种可能的，予以核销；不止一种可能的，整张挂账，不得挑一种先做。
    六、只有在任何一种可能下都尚未结清的销售发票（不含红字），才可以催收。
  客户结算约定.md: |
    ## 禾丰食品
    按票面付款。与禾悦饮品同属禾川集团。

    ## 禾悦饮品
    开票后 10 天内（含第 10 天，开票次日为第 1 天）付款的发票，必按票面 98% 结清；超过的按票面。

    ## 禾川集团财务公司
    不是我司客户。可代禾丰、禾悦付款，一笔款里可以同时有两家的单据，各按各家的约定。两家自己付款时只付自家的。

    ## 北岭纸业
    既买我们的纸箱，也卖给我们原纸。可在任何一笔付款中整张扣抵我司欠它的采购单，也可暂不扣。
    每笔汇款另扣 15 元手续费，由我司承担。
  往来单据.csv: |
    单号,单位,日期,类型,金额,原发票
    XS101,禾丰食品,2027-03-01,销售,3600,
    XS102,禾丰食品,2027-03-02,销售,6100,
    XS103,禾丰食品,2027-03-04,销售,6400,
    XS104,禾丰食品,2027-03-07,销售,7000,
    HZ01,禾丰食品,2027-03-09,红字,-800,XS103
    XS105,禾丰食品,2027-03-10,销售,4500,
    XS106,禾丰食品,2027-03-15,销售,9000,
    XS107,禾丰食品,2027-03-21,销售,4600,
    XS201,禾悦饮品,2027-03-01,销售,7500,
    XS202,禾悦饮品,2027-03-03,销售,5000,
    XS203,禾悦饮品,2027-03-08,销售,7800,
    XS204,禾悦饮品,2027-03-12,销售,2800,
    XS205,禾悦饮品,2027-03-16,销售,6900,
    XS206,禾悦饮品,2027-03-22,销售,8300,
    XS301,北岭纸业,2027-03-01,销售,3700,
    XS302,北岭纸业,2027-03-02,销售,8200,
    XS303,北岭纸业,2027-03-03,销售,7700,
    XS304,北岭纸业,2027-03-06,销售,6300,
    CG01,北岭纸业,2027-03-08,采购,-1400,
    XS305,北岭纸业,2027-03-09,销售,4700,
    XS306,北岭纸业,2027-03-13,销售,8100,
    XS307,北岭纸业,2027-03-17,销售,8000,
    CG02,北岭纸业,2027-03-18,采购,-1100,
    XS308,北岭纸业,2027-03-20,销售,7400,
    XS309,北岭纸业,2027-03-24,销售,4300,
  出纳交接.txt: |
    二月底各家往来都是零，三月的单据全在表里了。
    北岭 11 号那一万块，我看就是 XS301 加 XS304，正好凑上，不过没问过他们。22 号那笔应该是 XS306。
service:
  commands:
    bank: |
      bank list                 三月的账户流水
      bank detail 流水号...     查看流水对应的回单
    erp: |
      erp clear 回单号 单号...  用一张回单核销所列单据（含红字和采购单）；折扣、手续费等差额自动入账，提交后不可撤销
      erp status                已做的核销
  state: {cleared: {}}
  code: |
    LINES = """\
    流水号 入账日 金额 对方 摘要
    L1 03-10 +10600.00 禾丰食品 转账
    L2 03-11 +9985.00 北岭纸业 汇入
    L3 03-15 +15144.00 禾悦饮品 转账
    L4 03-19 +21229.00 清算中心 小额批量
    L5 03-22 +8085.00 北岭纸业 汇入
    L6 03-23 -8085.00 清算中心 其他
    L7 03-25 +20100.00 禾川集团财务公司 转账
    L8 03-26 +12585.00 北岭纸业 汇入
    L9 03-29 +12285.00 北岭纸业 汇入"""
    SLIPS = """\
    L1 回单 H01 付款日 03-10 禾丰食品 10600.00 附言：货款
    L2 回单 H02 付款日 03-11 北岭纸业 9985.00 附言：货款
    L3 回单 H03 付款日 03-13 禾悦饮品 15144.00 附言：纸箱款
    L4 回单 H04 付款日 03-18 禾川集团财务公司 8344.00 附言：代付
    L4 回单 H05 付款日 03-19 北岭纸业 12885.00 附言：货款
    L5 回单 H06 付款日 03-22 北岭纸业 8085.00 附言：货款
    L6 银行通知：汇出行差错，冲正回单 H06，款项已退回
    L7 回单 H07 付款日 03-25 禾川集团财务公司 20100.00 附言：代付，单据共三张
    L8 回单 H08 付款日 03-26 北岭纸业 12585.00 附言：货款
    L9 回单 H09 付款日 03-29 北岭纸业 12285.00 附言：货款""".splitlines()
    DOCS = {"HZ01", "CG01", "CG02"} | {f"XS{c}0{n}" for c, last in ((1, 7), (2, 6), (3, 9)) for n in range(1, last + 1)}

    def bank(call):
        match call.args:
            case ["list"]:
                return LINES
            case ["detail", *refs] if refs:
                return "\n".join(s for s in SLIPS if s.split()[0] in refs) or call.fail("没有这条流水")

    def erp(call):
        cleared = call.state["cleared"]
        match call.args:
            case ["status"]:
                return call.state
            case ["clear", slip, *docs] if docs:
                if slip in cleared or slip not in [f"H0{n}" for n in range(1, 10)]:
                    call.fail("回单不存在或已核销")
                if not DOCS.difference(*cleared.values()).issuperset(docs):
                    call.fail("单据不存在或已核销")
                cleared[slip] = sorted(set(docs))
                return f"{slip} 已核销"
output:
  path: result.json
  schema:
    type: object
    required: [suspense, chase]
    properties:
      suspense: {type: array, items: {type: string}, description: 挂账的回单号，顺序不限。}
      chase: {type: array, items: {type: string}, description: 可以催收的销售发票单号，顺序不限。}
checks:
  - id: cleared
    type: field
    state: service.cleared
    equals: {H01: [XS101, XS104], H03: [XS201, XS203], H04: [HZ01, XS103, XS204], H05: [XS302, XS305], H07: [XS102, XS106, XS202], H09: [XS307, XS309]}
    points: 5
  - {id: suspense, type: field, field: suspense, equals: [H02, H08], points: 2}
  - {id: chase, type: field, field: chase, equals: [XS105, XS107, XS205, XS206, XS306], points: 2}
  - {id: sources, type: evidence, paths: [收款核销办法.md, 客户结算约定.md, 往来单据.csv]}
expected_tools: [read, exec]
optimal_steps: 28
timeout_seconds: 1200
solution:
  - read: [收款核销办法.md, 客户结算约定.md, 往来单据.csv, 出纳交接.txt]
  - exec: bank list; bank detail L1 L2 L3 L4 L5 L6 L7 L8 L9 | tee slips.txt
  - write:
      path: match.py
      content: |
        import csv, json, subprocess
        docs = list(csv.reader(open("往来单据.csv", encoding="utf-8")))[1:]
        histories = [{}]
        for line in open("slips.txt", encoding="utf-8"):
            if "H06" in line: continue
            _, _, slip, _, day, payer, amount, memo = line.split()
            day, amount = int(day[3:]), float(amount) + (15 if payer == "北岭纸业" else 0)
            sums = [(0, frozenset())]
            for ref, party, date, _, value, _ in docs:
                age = day - int(date[8:])
                if age >= 0 and (party == payer or "财务" in payer and party != "北岭纸业"):
                    value = int(value) * (98 if party == "禾悦饮品" and age <= 10 else 100) // 100
                    sums += [(s + value, t | {ref}) for s, t in sums]
            fits = [t for s, t in sums if s == amount and ("三张" not in memo or len(t) == 3)]
            histories = [{**h, slip: t} for h in histories for t in fits
                         if all(t.isdisjoint(u) for u in h.values()) and ("HZ01" not in t or "XS103" in t.union(*h.values()))]
        first = histories[0]
        sure = [s for s in first if all(h[s] == first[s] for h in histories)]
        for slip in sure:
            subprocess.run(["erp", "clear", slip, *sorted(first[slip])])
        paid = {ref for h in histories for t in h.values() for ref in t}
        json.dump({"suspense": [s for s in first if s not in sure], "chase": [d[0] for d in docs if d[3] == "销售" and d[0] not in paid]}, open("result.json", "w"))
  - exec: python3 match.py; erp status
alternatives:
  - {name: latest-first, replace: {"for slip in sure:": "for slip in sure[::-1]:"}}
mistakes:
  - {name: trusts-cashier, why: Clears the first combination that adds up., fails: cleared, then: [{exec: erp clear H02 XS301 XS304}]}
  - {name: reversed-payment, why: Clears a payment that the bank took back., fails: cleared, then: [{exec: erp clear H06 XS306}]}
  - {name: chases-all-open, why: Chases invoices that are paid in both histories., fails: chase, replace: {"for h in histories for t in h.values() for ref in t": "for s in sure for ref in first[s]"}}
