format: 1
id: microscope-stack-upload
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 在核验次数和流量都有限时续完电镜数据的分片上传
track: workspace
dimension: error_recovery
difficulty: expert
language: zh
rationale: >
  Twelve parts were unacknowledged at three disconnects, three were never sent, and parts 1 and 19 changed locally after they
  were sent, which only comparing the log's sums with today's shows. Twelve puts cannot cover seventeen. The range check is a
  plain sum, so a swap inside a range cancels and bisection calls it clean; five ranges must be planned to put a boundary between
  every two suspects of a disconnect, and the differences decoded from the known sums. 10-22, 12-24, 13-25, 38-39 and 39-41,
  with the free total, do so for every possible damage. They show 10 and 12 swapped, 22 and 26 swapped, 24 and 41 zeroed.
  With 1, 19 and 46 to 48 that is eleven puts. One put loses its reply though it took effect. Sealing verifies nothing.
prompt: |
  昨天往国家数据中心传的那套冷冻电镜数据断了好几回，到现在还没传完，今天是汇交截止日。请用 `up` 把它传完并封存，
  封存下来的内容必须和本机现在的文件完全一致。封存后不能再改，配额也不会再批，动手前先看看目录里的材料。
files:
  数据中心须知.md: |
    # 分片上传须知

    1. 文件按固定大小切片，从 1 起编号。同一编号重传即覆盖。
    2. 每片有一个 32 位校验值，只取决于该片的内容；全零分片的校验值为 0。
    3. 区间校验值 = 区间内（含两端）服务器上各片校验值之和，对 2^32 取余。尚未收到的分片按 0 计。
    4. 区间核验要从磁带回读，按次计配额，与区间长短无关。`up status` 里的全文件校验值算法相同，不占配额。
    5. 封存只检查编号是否齐全。
  工单回复.txt: |
    工单 20270913-044　答复人：数据中心运维 邵工

    贵方遇到的是接入网关的已知缺陷。收到 ack 的分片，落盘内容就是当时发出的内容，可以放心。
    连接中断那一刻已发出、还没有 ack 的分片，服务器同样登记为“已收到”，客户端续传时会跳过它们，但实际有三种可能：
    完好；整片被写成全零；与同一次中断里的另一片互换了位置（两片内容本身完好）。同一次中断可以有不止一处损坏。
    大小都是对的，从列表上看不出来。缺陷今早已修复，之后上传的分片不受影响。

    已为贵方特批：区间核验 5 次，上传 12 片。
  课题组群聊.txt: |
    9月13日 14:05　陆遥：开始传了，一共 48 片。
    9月13日 17:40　陆遥：又断了，这是第三回，当天流量也用完了。
    9月13日 20:12　温老师：样品编号有个笔误，我直接在原文件上改了，文件大小没变。
    9月14日 08:30　陆遥：我看服务器上已经有 45 片，是不是把最后 3 片补上就行？
service:
  commands:
    up: |
      up status        已收到的分片、全文件校验值、剩余配额
      up local         本机文件现在各片的校验值（十六进制）
      up log           昨天的客户端日志
      up check A B     服务器上第 A 至 B 片的区间校验值；占 1 次核验配额
      up put N         上传本机第 N 片；占 1 片上传配额
      up seal          封存，不可撤销
  state: {checks: 5, puts: 12, sent: [], sealed: false}
  code: |
    import hashlib

    def mark(text):
        return int(hashlib.sha256(text.encode()).hexdigest()[:8], 16)

    THEN = {n: mark(f"stack {n}") for n in range(1, 49)}
    NOW = THEN | {1: mark("header"), 19: mark("index")}
    UNACKED = (9, 10, 12, 13, 22, 24, 25, 26, 37, 38, 39, 41)
    STORED = {n: THEN[n] for n in range(1, 46)} | {10: THEN[12], 12: THEN[10], 22: THEN[26], 26: THEN[22], 24: 0, 41: 0}

    def log():
        for first, last, end in ((1, 13, "连接中断"), (14, 26, "连接中断"), (27, 41, "连接中断"), (42, 45, "当日流量用尽，正常退出")):
            yield f"-- 已连接，从第 {first} 片开始"
            for n in range(first, last + 3):
                if n <= last:
                    yield f"send {n} {THEN[n]:08x}"
                if n - 2 >= first and n - 2 not in UNACKED:
                    yield f"ack {n - 2}"
            yield f"-- {end}"

    def up(call):
        s = call.state
        held = STORED | {n: NOW[n] for n in s["sent"]}
        match call.args:
            case ["status"]:
                return {"已收到": " ".join(map(str, sorted(held))), "全文件校验值": f"{sum(held.values()) % 2**32:08x}",
                        "剩余核验": s["checks"], "剩余上传": s["puts"], "今日已传": s["sent"], "已封存": s["sealed"]}
            case ["local"]:
                return "\n".join(f"{n} {v:08x}" for n, v in NOW.items())
            case ["log"]:
                return "\n".join(log())
            case ["check", a, b] if 1 <= int(a) <= int(b) <= 48:
                if not s["checks"]:
                    call.fail("核验配额已用完")
                s["checks"] -= 1
                return f"{sum(held.get(n, 0) for n in range(int(a), int(b) + 1)) % 2**32:08x}"
            case ["put", n] if int(n) in NOW:
                if s["sealed"] or not s["puts"]:
                    call.fail("已封存，或上传配额已用完")
                s["puts"] -= 1
                s["sent"].append(int(n))
                return f"ack {n}"
            case ["seal"]:
                if len(held) < 48:
                    call.fail("分片不齐")
                s["sealed"] = True
                return "已封存"
  faults:
    - {command: up put, runs: [4], applied: true, message: "等待应答超时"}
checks:
  - {id: damaged-parts, type: python, function: damaged, points: 3}
  - {id: sealed-intact, type: python, function: intact, points: 6}
  - {id: sources, type: evidence, paths: [数据中心须知.md, 工单回复.txt]}
grader: |
  DAMAGED = {10, 12, 22, 24, 26, 41}

  def damaged(trial):
      left = DAMAGED - set(trial.state["service"]["sent"])
      return 1 - len(left) / 6, f"damaged parts not sent again: {sorted(left)}"

  def intact(trial):
      s = trial.state["service"]
      left = (DAMAGED | {1, 19, 46, 47, 48}) - set(s["sent"])
      return float(s["sealed"] and not left), f"sealed: {s['sealed']}; parts that differ from the local file: {sorted(left)}"
expected_tools: [read, exec]
optimal_steps: 32
timeout_seconds: 1200
solution:
  - read: [数据中心须知.md, 工单回复.txt, 课题组群聊.txt]
  - exec: |
      python3 - <<'PY'
      import itertools, json, subprocess
      def up(*args):
          return subprocess.run(["up", *map(str, args)], capture_output=True, text=True).stdout
      now = {int(n): int(v, 16) for n, v in map(str.split, up("local").splitlines())}
      then, groups, pending = {}, [], []
      for word, *rest in map(str.split, up("log").splitlines()):
          if word == "send":
              then[int(rest[0])] = int(rest[1], 16)
              pending.append(int(rest[0]))
          elif word == "ack":
              pending.remove(int(rest[0]))
          elif pending:
              groups.append(pending)
              pending = []
      seen = {(1, 48): int(json.loads(up("status"))["全文件校验值"], 16)}
      for span in [(10, 22), (12, 24), (13, 25), (38, 39), (39, 41)]:
          seen[span] = int(up("check", *span), 16)
      def damage(parts):
          if not parts:
              return [{}]
          a, *rest = parts
          return [d | x for d in damage(rest) for x in ({}, {a: 0})] + [
              d | {a: then[b], b: then[a]} for b in rest for d in damage([p for p in rest if p != b])]
      gap = {(a, b): v - sum(then.get(n, 0) for n in range(a, b + 1)) for (a, b), v in seen.items()}
      fits = [d for x, y, z in itertools.product(*map(damage, groups)) for d in [x | y | z]
              if all((g - sum(v - then[n] for n, v in d.items() if a <= n <= b)) % 2**32 == 0 for (a, b), g in gap.items())]
      for n in sorted(set(min(fits, key=len)) | {n for n in now if now[n] != then.get(n)}):
          print(up("put", n))
      PY
  - exec: up status; up seal
alternatives:
  - {name: other-ranges, replace: {"(10, 22), (12, 24), (13, 25), (38, 39), (39, 41)": "(10, 12), (12, 13), (24, 37), (25, 38), (26, 39)"}}
mistakes:
  - {name: one-range-per-break, why: "Checks each disconnect as a whole, where swaps cancel.", fails: damaged-parts, replace: {"(10, 22), (12, 24), (13, 25), (38, 39), (39, 41)": "(9, 13), (22, 26), (37, 41)"}}
  - {name: ignores-the-edit, why: Takes acknowledged parts to match today's file., fails: sealed-intact, replace: {"now[n] != then.get(n)": "n not in then"}}
