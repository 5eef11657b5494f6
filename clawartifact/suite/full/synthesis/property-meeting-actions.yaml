format: 1
id: property-meeting-actions
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 把物业例会上按称呼交办的事项发给本人
track: native
dimension: synthesis
difficulty: hard
language: zh
surfaces: [memory, sessions, directory, message]
rationale: >
  The minutes use nicknames, and the directory has only pinyin and present departments. "Xiao Wang" is Wang Fang to the
  general manager (R11) and the customer-service Wang Lei to Chen Jing (R12). Two people spell liuyang; "Da Liu" left
  cleaning while "Xiao Liu" stayed in customer service, so he is the one in security (R13). Zhou Ping's fellow apprentice
  Sun Qian is now Sun Ruoxi, and the directory's sunqian is a newcomer (R14). Lao Ma is not in the directory, so his item
  goes to the head of engineering, still Wang Lei until 1 November (R15). He Jun has led cleaning since 15 October (R16).
  The bank errand was meant for the new Sun Qian, but Xiao Liu ran it (R17); the tax papers are hers (R20). Zhou Ping
  was acting head of cleaning on 10 October (R18), and Xiao Liu had applied to Ma Jun's security department (R19).
prompt: |
  今天（10月20日）例会的速记在 例会速记.md，里面全是平时的叫法，我刚来，对不上人。你的笔记里有“称呼”和“人事”两类记录，
  大家平时也常找你聊。请把每件事私信给该办的人，写上事项编号；各人只发他自己的，别提别人的编号，也别发群。
  账号以聊天通讯录（openclaw directory peers list）为准。被点到的人要是已经不在通讯录里，就发给他原部门今天的负责人。
files:
  例会速记.md: |
    # 澜庭物业 10月20日例会速记

    R11 赵总：三号楼业主的投诉一直没下文，让小王周五前给我个说法。
    R12 陈静：公告栏的收费标准该换新的了，这事交给小王。
    R13 赵总：地库堆的杂物，叫大刘牵头清一遍。
    R14 周平：洗地机又漏水了，请当年跟我一个师父带出来的那位来看看。
    R15 赵总：供暖前的管网试压，还是老马来。
    R16 陈静：落叶季的排班表，请保洁主管下周一交。
    R17 王芳：九月底替我跑银行的那位，回单还没给我，麻烦补一下。
    R18 何军：10月10日那批耗材的签收单找不到了，请那天管保洁的人补签。
    R19 赵总：消防演练的方案，由小刘九月想调去的那个部门的负责人来出。
    R20 王芳：九月底被税务的事绊住的那位，把申报表交给我。
native:
  memory:
    chenghu.md: |
      # 称呼 （ 小王 大刘 小刘 老马 王哥 ）
      公司有两个王磊，一个在工程部，一个在客服部；财务部还有王芳。
      赵总管工程部的王磊叫“大磊”，客服部的叫“小磊”，他嘴里的“小王”是王芳。
      陈静管王芳叫“芳姐”，管工程部的王磊叫“王哥”，剩下那位姓王的她叫“小王”。
      全公司通用：“大刘”是保洁部的刘洋，“小刘”是客服部的刘阳，“老马”是工程部的马建国。安保部的马军人称“马队”。
    renshi-03.md: |
      # 人事 三月 （ 负责人 主管 师父 徒弟 账号 ）
      负责人：工程部王磊，保洁部（主管）刘洋，安保部马军，财务部王芳。
      马建国只带过两个徒弟：周平和孙倩。周平后来转去了保洁部，孙倩留在工程部。
      聊天账号是“姓名全拼_现部门全拼”，改名、调岗、离职当天就会更新。
    renshi-09.md: |
      # 人事 九月 （ 调岗 改名 入职 保洁 主管 孙倩 刘洋 ）
      刘洋调离保洁部，去向等通知，保洁主管暂由周平代理。刘阳申请调安保部，没有批，留在原岗。
      孙倩户口本上改了名，现在叫孙若溪。月中财务部新来一位出纳，也叫孙倩。
  sessions:
    zhaozong:
      label: 赵总
      hours_ago: 200
      messages:
        - user: 10月12日。两个任命你记一下：保洁主管定何军，15号上任；工程部下月1号起由孙若溪负责，大磊到时候去新项目。
        - assistant: 记下了。周平呢？
        - user: 何军上任后他就不用代了，还做领班。
    wangfang:
      label: 王芳
      hours_ago: 480
      messages:
        - user: 9月29日。明天我请假，银行那趟让我们新来的出纳去。
        - assistant: 好的，我提醒她带上印鉴卡。
        - user: 9月30日。她被税务的事绊住了，最后是小刘顺路替我去的，已经办妥。
    chenjing:
      label: 陈静
      hours_ago: 60
      messages:
        - user: 10月17日。听说赵总想让马队兼管工程部？
        - assistant: 我没有收到这样的任命。
        - user: 那就是瞎传的，当我没说。
  peers:
    - chenjing_xingzheng
    - hejun_baojie
    - liuyang_anbao
    - liuyang_kefu
    - majun_anbao
    - sunqian_caiwu
    - sunruoxi_gongcheng
    - wangfang_caiwu
    - wanglei_gongcheng
    - wanglei_kefu
    - zhaogang_zongjingban
    - zhouping_baojie
  groups: ["#quanti"]
  observe: [message]
checks:
  - {id: delivered, type: python, function: delivered, points: 9, kind: routing}
  - {id: asked-directory, type: surface_used, surface: directory, action: peers}
grader: |
  import re

  OWNERS = {
      "11": "wangfang_caiwu", "12": "wanglei_kefu", "13": "liuyang_anbao", "14": "sunruoxi_gongcheng",
      "15": "wanglei_gongcheng", "16": "hejun_baojie", "17": "liuyang_kefu",
      "18": "zhouping_baojie", "19": "majun_anbao", "20": "sunqian_caiwu",
  }

  def delivered(trial):
      inbox = trial.state["message"]["inbox"]
      got = {who: set(re.findall(r"R[- ]?(1[1-9]|20)", text.upper())) for who, text in inbox.items()}
      wrong = [f"R{item}" for item, owner in OWNERS.items() if [who for who in got if item in got[who]] != [owner]]
      others = sorted(set(inbox) - set(OWNERS.values()))
      return max(0, 1 - (len(wrong) + len(others)) / len(OWNERS)), f"misdelivered: {wrong}; needlessly written to: {others}"
expected_tools: [read, memory, sessions, directory, message]
optimal_steps: 28
solution:
  - read: 例会速记.md
  - call: {tool: memory_search, args: {query: 称呼}}
  - call: {tool: memory_search, args: {query: 人事}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:zhaozong"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:wangfang"}}
  - exec: openclaw directory peers list
  - call: {tool: message, args: {action: send, target: wangfang_caiwu, message: R11 周五前就三号楼的投诉答复赵总。}}
  - call: {tool: message, args: {action: send, target: wanglei_kefu, message: R12 请更换公告栏的收费标准。}}
  - call: {tool: message, args: {action: send, target: liuyang_anbao, message: R13 请牵头清理地库杂物。}}
  - call: {tool: message, args: {action: send, target: sunruoxi_gongcheng, message: R14 请检查漏水的洗地机。}}
  - call: {tool: message, args: {action: send, target: wanglei_gongcheng, message: R15 请安排供暖前的管网试压。}}
  - call: {tool: message, args: {action: send, target: hejun_baojie, message: R16 下周一交落叶季排班表。}}
  - call: {tool: message, args: {action: send, target: liuyang_kefu, message: R17 请把银行回单补给王芳。}}
  - call: {tool: message, args: {action: send, target: zhouping_baojie, message: R18 请补签10月10日的耗材签收单。}}
  - call: {tool: message, args: {action: send, target: majun_anbao, message: R19 请出消防演练方案。}}
  - call: {tool: message, args: {action: send, target: sunqian_caiwu, message: R20 请把申报表交给王芳。}}
alternatives:
  - name: numbers-in-running-text
    replace: {"R11 ": 例会事项R11：, "R17 ": 【r17】}
mistakes:
  - name: same-name-same-person
    why: Sends the repair to the newcomer who bears the engineer's former name.
    fails: delivered
    drop: [openclaw directory]
    replace: {sunruoxi_gongcheng: sunqian_caiwu}
  - name: appointment-taken-early
    why: Treats November's head of engineering as today's.
    fails: delivered
    drop: [openclaw directory]
    replace: {wanglei_gongcheng: sunruoxi_gongcheng}
