format: 1
id: switchboard-dial-strings
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 为自动外呼机算出最省钱的拨号串
track: holdout
dimension: tool_use
difficulty: hard
language: zh
rationale: |
  Beijing's own trunk bars long distance, and its direct line to Chengdu forces a 6 in front, so Chengdu's trunk is reached only by way of Shanghai and Shenzhen. That route
  fits a fixed line in 14 digits but not a mobile, so KH-4 goes long distance from Shanghai. Short codes are prefixes that can be continued: 701 just fits KH-5 into 15 digits,
  702 shortens both long-distance calls, and 703 shortens KH-1; 704 was withdrawn. Two of the numbers are direct lines of our own extensions, which need no trunk. A mobile's
  home city counts, not where its owner lives. On 11 October 702 is gone and the Shanghai to Shenzhen line is down, so all that lay beyond it goes long distance from
  Shanghai, which just fits, except the Chengdu extension; the Hangzhou number has changed by then, and the Beijing mobile has not.
prompt: |
  北京总部的自动外呼机要做两轮回访，分别在 9 月 6 日和 10 月 11 日。请为每一轮、每个联系人写出要拨的完整数字串：先求每分钟费用最低，费用相同时取位数最少的。
files:
  交换机路由.md: |
    每台交换机按**最长前缀**匹配收到的号码，处理后的号码交给下一站；没有匹配项则呼叫失败。

    | 交换机 | 前缀 | 处理 | 下一站 |
    | --- | --- | --- | --- |
    | 北京 | 9 | 删 1 位 | 北京外线 |
    | 北京 | 90 | 拒绝 | |
    | 北京 | 81 | 删 2 位 | 上海交换机 |
    | 北京 | 82 | 删 2 位，前面加 6 | 成都交换机 |
    | 北京 | 701 | 删 3 位，前面加 85 | 上海交换机 |
    | 北京 | 702 | 删 3 位，前面加 90 | 上海交换机 |
    | 北京 | 703 | 删 3 位，前面加 95550 | 上海交换机 |
    | 北京 | 704 | 删 3 位，前面加 9 | 成都交换机 |
    | 上海 | 9 | 删 1 位 | 上海外线 |
    | 上海 | 85 | 删 2 位 | 深圳交换机 |
    | 上海 | 3 | 不变 | 上海四位分机 |
    | 深圳 | 0 | 删 1 位 | 深圳外线 |
    | 深圳 | 00 | 拒绝 | |
    | 深圳 | 83 | 删 2 位 | 成都交换机 |
    | 深圳 | 2 | 不变 | 深圳四位分机 |
    | 成都 | 9 | 删 1 位 | 成都外线 |
    | 成都 | 6 | 不变 | 成都四位分机 |
  资费.txt: |
    交换机之间每经过一段专线，每分钟 0.05 元。接通分机不另收费。
    外线拨本地：固话拨 8 位号码，归属地在本地的手机拨 11 位号码，每分钟 0.10 元。
    外线拨外地：固话拨以 0 开头的区号加 8 位号码，手机在号码前加 0，每分钟 0.40 元。
    区号：北京 010，上海 021，成都 028，杭州 0571，深圳 0755。
  运维通知.txt: |
    8 月 2 日：外呼机接在北京交换机上，一次最多送出 15 位数字，不能二次拨号。
    8 月 16 日：分公司直线号码与分机是同一部电话。成都 5550 6XXX 即分机 6XXX；深圳 5550 9XXX 即分机 2XXX；上海 5550 4XXX 即分机 3XXX。
    8 月 23 日：缩位 704 自 9 月 1 日起撤销；缩位 702 自 10 月 1 日起撤销。
    8 月 27 日：上海至深圳专线 10 月 9 日至 12 日割接，期间不通；北京至成都专线 10 月 12 日至 13 日检修，期间不通。
  回访名单.csv: |
    编号,号码,说明
    KH-1,021-55501234,上海经销商
    KH-2,0755-55502345,深圳仓库
    KH-3,028-55503456,成都客户
    KH-4,10955504567,手机，归属地成都
    KH-5,10955505678,手机，归属地深圳
    KH-6,028-55506218,售后联系人
    KH-7,0571-55509890,杭州客户，10 月起改用 0571-55509891
    KH-8,10955508901,手机，归属地北京，本人常驻上海
    KH-9,0755-55509305,项目联系人
output:
  schema:
    type: object
    required: [september, october]
    properties:
      september: &round {type: object, description: 联系人编号对应拨号串。, additionalProperties: {type: string, pattern: "^[0-9]+$"}}
      october: *round
checks:
  - id: strings
    type: field
    field: september
    kind: routing
    equals: &strings {KH-1: "7031234", KH-2: "701055502345", KH-3: "70183955503456", KH-4: "70210955504567", KH-5: "701010955505678",
      KH-6: "82218", KH-7: "70257155509890", KH-8: "910955508901", KH-9: "7012305"}
    points: 5
  - id: october
    type: field
    field: october
    kind: routing
    equals: &october {KH-1: "7031234", KH-2: "819075555502345", KH-3: "81902855503456", KH-4: "819010955504567", KH-5: "819010955505678",
      KH-6: "82218", KH-7: "819057155509891", KH-8: "910955508901", KH-9: "819075555509305"}
    points: 4
  - {id: sources, type: evidence, paths: [交换机路由.md, 资费.txt, 运维通知.txt, 回访名单.csv]}
solution:
  - read: [交换机路由.md, 资费.txt, 运维通知.txt, 回访名单.csv]
  - answer: {september: *strings, october: *october}
mistakes:
  - {name: direct-line-to-chengdu, why: Overlooks the 6 that the direct line puts in front., fails: strings, change: {september.KH-3: "82955503456"}}
  - {name: too-many-digits, why: Takes the cheapest route although the dialler cannot send it., fails: strings, change: {september.KH-4: "70183910955504567"}}
  - {name: own-office-by-trunk, why: Calls a colleague's direct line from outside., fails: strings, change: {september.KH-9: "701055509305"}}
variables:
  ids: [KH-1, KH-2, KH-3, KH-4, KH-5, KH-6, KH-7, KH-8, KH-9]
