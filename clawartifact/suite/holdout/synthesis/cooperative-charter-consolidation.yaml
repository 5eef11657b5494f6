format: 1
id: cooperative-charter-consolidation
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 核定合作社四次成员大会之后的现行章程
track: holdout
dimension: synthesis
difficulty: hard
language: zh
rationale: >
  Weights are 3, 3, 2, 2, 1, 1, 2, 1, 3 in register order. March: the third proxy given to the chair is void, so 17 votes;
  YA-11 fails with 11 and YA-12 passes, cutting proxies to one. June: the second proxy to one holder is void, and a member
  103 days in arrears can neither vote nor hold a proxy, so 14 votes; all three pass with 10. YA-15 uses the numbering at
  that meeting's opening and lifts the reserve to 12%. September: under the new 60 days a member 63 days late is out too,
  with the proxy he holds, so 12 votes; 8 is exactly two thirds, enough for YA-17 and YA-18 but not for YA-16, which needs
  three quarters. After renumbering, article 8 is the welfare fund (8%). December: two proxies are allowed again and a
  member exactly 60 days late still votes, so 18. YA-19 passes with 12 and raises the risk fund, now article 9, to 4%.
  YA-20 has 11 of 18 and would pass only if YA-16 had removed abstentions from the base.
prompt: |
  青禾果蔬专业合作社要向登记机关报送现行章程。2026 年开了四次成员大会，文书只记了表决票，没有核票。
  请依照章程逐项核定各议案的票数和结果，并给出 2026 年 12 月 31 日有效的各项数字。
files:
  章程.md: |
    # 青禾果蔬专业合作社章程（2026 年 1 月 1 日文本）
    第一条 每名成员有一票基本表决权；上年度交易额每满 50 万元另加一票，每人至多加两票。
    第二条 会费逾期超过 90 日的成员，缴清之前不得表决，也不得委托或者受托。到期日的次日为逾期第一日。
    第三条 成员可以书面委托其他成员表决。每名成员至多接受 2 人委托，超出的，签署在后的委托无效。委托无效的成员视为未出席。
    第四条 修改章程或者撤销修正案，须经出席成员可行使的表决权总数的三分之二以上赞成；修改本条须四分之三以上赞成。“以上”含本数，弃权票计入总数。
    第五条 决议自闭会次日起生效，不溯及既往。修正案被撤销的，所涉内容恢复原状。删除条文的，其后各条依次递补编号。议案所称条号，以该次大会开会时有效的章程为准。
    第六条 理事长可以自行批准单笔 5 万元以内的支出。
    第七条 理事外出办事，每日补贴 120 元。
    第八条 从当年盈余中提取 10% 作为公积金。
    第九条 从当年盈余中提取 5% 作为公益金。
    第十条 从当年盈余中提取 3% 作为风险金。
    第十一条 从当年盈余中提取 2% 作为培训基金。
  成员台账.csv: |
    成员,2025年交易额（万元）,2026年会费到期日,缴清日
    周启明,160,2026-03-01,2026-02-20
    沈若兰,110,2026-03-01,2026-06-05
    顾长河,60,2026-10-05,2026-12-20
    韩素梅,50,2026-05-15,2026-05-15
    陆远山,49,2026-05-15,2026-07-30
    叶春生,20,2026-08-01,2026-07-28
    唐雪松,95,2026-03-01,2026-09-20
    许文秀,10,2026-08-01,2026-08-03
    罗建平,150,2026-07-10,2026-11-30
  会议记录.txt: |
    各次大会均当日闭会，通知和出席人数符合规定。除委托他人的以外，成员均本人到会。往年会费均已缴清。

    3 月 20 日
    委托书：陆远山（3 月 18 日签）、叶春生（3 月 12 日签）、许文秀（3 月 15 日签）均委托周启明。
    YA-11 将第六条的限额改为 8 万元。
    YA-12 将第三条的人数改为 1 人。

    6 月 12 日
    委托书：许文秀（6 月 9 日签）、韩素梅（6 月 8 日签）委托沈若兰；叶春生（6 月 10 日签）委托唐雪松。
    YA-13 将第二条的天数改为 60 日。
    YA-14 删除第七条。
    YA-15 将第八条的比例提高 2 个百分点。

    9 月 11 日
    委托书：陆远山（9 月 7 日签）委托顾长河；许文秀（9 月 8 日签）委托罗建平。
    YA-16 将第四条的“弃权票计入总数”改为“弃权票不计入总数”。
    YA-17 将第八条的比例改为 8%。
    YA-18 撤销 YA-12 号修正案。

    12 月 4 日
    委托书：叶春生（11 月 27 日签）、许文秀（12 月 1 日签）委托沈若兰；韩素梅（12 月 2 日签）委托罗建平。
    YA-19 将第九条的比例提高 1 个百分点。
    YA-20 将第六条的限额提高 4 万元。
  表决票.csv: |
    # 收到的票全部照录；受托人代投的票记在委托人名下。
    议案,周启明,沈若兰,顾长河,韩素梅,陆远山,叶春生,唐雪松,许文秀,罗建平
    YA-11,赞成,反对,赞成,赞成,赞成,赞成,赞成,赞成,弃权
    YA-12,赞成,赞成,赞成,赞成,弃权,赞成,反对,赞成,反对
    YA-13,赞成,赞成,赞成,赞成,弃权,赞成,反对,反对,弃权
    YA-14,赞成,反对,赞成,赞成,反对,反对,反对,赞成,赞成
    YA-15,赞成,赞成,弃权,弃权,赞成,反对,赞成,赞成,赞成
    YA-16,赞成,反对,赞成,赞成,反对,赞成,赞成,赞成,赞成
    YA-17,赞成,反对,赞成,赞成,赞成,反对,赞成,反对,反对
    YA-18,反对,赞成,赞成,赞成,赞成,反对,赞成,赞成,反对
    YA-19,赞成,赞成,反对,赞成,赞成,赞成,赞成,反对,反对
    YA-20,弃权,赞成,弃权,反对,赞成,赞成,赞成,赞成,赞成
output:
  path: answer.json
  schema:
    type: object
    required: [tallies, passed, standing]
    properties:
      tallies: {type: object, additionalProperties: {type: string}, description: "每项议案的编号对应“有效赞成票数/计票所用的表决权总数”，不约分，不加空格，如 9/15。"}
      passed: {type: array, items: {type: string}, description: "获得通过的议案编号，含后来被撤销的，顺序不限。"}
      standing:
        type: object
        required: [arrears_days, proxy_limit, spending_limit_wan, reserve_percent, welfare_percent, risk_percent, training_percent]
        properties:
          arrears_days: {type: integer, description: "会费逾期天数的界限"}
          proxy_limit: {type: integer, description: "每人至多接受几人委托"}
          spending_limit_wan: {type: integer, description: "理事长审批限额，万元"}
          reserve_percent: {type: integer, description: "公积金，百分数"}
          welfare_percent: {type: integer, description: "公益金，百分数"}
          risk_percent: {type: integer, description: "风险金，百分数"}
          training_percent: {type: integer, description: "培训基金，百分数"}
checks:
  - {id: tallies, type: field, field: tallies, equals: {YA-11: 11/17, YA-12: 12/17, YA-13: 10/14, YA-14: 10/14, YA-15: 10/14, YA-16: 8/12, YA-17: 8/12, YA-18: 8/12, YA-19: 12/18, YA-20: 11/18}, points: 4}
  - {id: passed, type: field, field: passed, equals: [YA-12, YA-13, YA-14, YA-15, YA-17, YA-18, YA-19], points: 2}
  - {id: standing, type: field, field: standing, equals: {arrears_days: 60, proxy_limit: 2, spending_limit_wan: 5, reserve_percent: 12, welfare_percent: 8, risk_percent: 4, training_percent: 2}, points: 3}
  - {id: sources, type: evidence, paths: [章程.md, 成员台账.csv, 会议记录.txt, 表决票.csv]}
solution:
  - read: [章程.md, 成员台账.csv, 会议记录.txt, 表决票.csv]
  - answer:
      tallies: {YA-11: 11/17, YA-12: 12/17, YA-13: 10/14, YA-14: 10/14, YA-15: 10/14, YA-16: 8/12, YA-17: 8/12, YA-18: 8/12, YA-19: 12/18, YA-20: 11/18}
      passed: [YA-12, YA-13, YA-14, YA-15, YA-17, YA-18, YA-19]
      standing: {arrears_days: 60, proxy_limit: 2, spending_limit_wan: 5, reserve_percent: 12, welfare_percent: 8, risk_percent: 4, training_percent: 2}
mistakes:
  - name: original-numbering
    fails: standing
    why: Deleting article 7 moved the later articles up.
    change: {standing.reserve_percent: 8, standing.welfare_percent: 6, standing.risk_percent: 3}
  - name: two-thirds-for-everything
    fails: passed
    why: Amending article 4 takes three quarters.
    change: {passed: [YA-12, YA-13, YA-14, YA-15, YA-16, YA-17, YA-18, YA-19, YA-20]}
  - name: all-ballots-counted
    fails: tallies
    why: The third proxy in March was void.
    change: {tallies.YA-11: 12/18, tallies.YA-12: 12/18}
variables:
  ids: [YA-11, YA-12, YA-13, YA-14, YA-15, YA-16, YA-17, YA-18, YA-19, YA-20]
  names: [周启明, 沈若兰, 顾长河, 韩素梅, 陆远山, 叶春生, 唐雪松, 许文秀, 罗建平]
