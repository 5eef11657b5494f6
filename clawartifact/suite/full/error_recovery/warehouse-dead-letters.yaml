format: 1
id: warehouse-dead-letters
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: 清理电商仓的死信队列并校正库存
track: workspace
dimension: error_recovery
difficulty: hard
language: zh
rationale: >
  Replaying everything is wrong and so is dropping by error text. Some timeouts were booked; some dead letters are scanner resends of a
  document booked, or also dead, under another message id; some were voided by a message that the consumer ignored because the original
  had not arrived; a dead void of a booked document must be replayed. Case quantities convert by the pack size at the time of the work.
  Stock is a separate matter: it follows work time, not arrival, so a movement or void from before a count must not move it although the
  document must still be booked, and late uploads have spoilt the figures too. The service builds 300-odd messages and audits the
  end state against the true history; the solution derives the same from the topic and ledger.
prompt: |
  昨天大促，库存消费者出了几次故障，死信队列里积了一批消息，账面库存也对不上了。现在仓库已停止作业，消息不会再增加。
  请用 `wms` 收拾干净：死信队列清空，单据该入账的都入账，各 SKU 的账面库存等于实际库存。
files:
  库存消息约定.md: |
    # 库存消息

    手持终端每做一笔作业发一条消息，`time` 是作业时间。终端离线时先存在本地，联网后补发；没收到回执还会换个消息号重发。
    单号（`doc`）唯一标识一笔作业。

    | type | 含义 |
    | --- | --- |
    | 入库、出库 | 实物增加、减少 |
    | 盘点 | 作业时间那一刻货架上的实际件数，以它为准 |
    | 作废 | `ref` 所指的入库或出库单是误扫，实物从未动过 |

    ## 消费者的行为
    按到达顺序处理，不看作业时间，也不去重。入库单入账即生成应付款，出库单入账即生成快递面单，同时增减账面库存；盘点直接覆盖账面库存。
    作废消息会撤销原单的应付款或面单，并反向增减账面库存；当时找不到原单的，直接忽略，不留记录。消费者只认“件”。
  值班手册.md: |
    # 死信处理要求

    - 每张真实发生的入库单、出库单必须入账，且只入账一次，件数正确。重复的应付款和面单撤不回来。
    - 误扫的单据最终不能留有有效的应付款或面单。
    - 用不着重放的死信予以丢弃。
    - 手工调整只改账面库存，不产生单据。财务规定每个 SKU 只能调一次。
  箱规.csv: |
    sku,每箱件数,适用的作业时间
    K01,12,全天
    K02,24,全天
    K03,6,12:00 之前
    K03,8,12:00 起
    K04,10,全天
    K05,20,全天
    K06,12,15:00 之前
    K06,10,15:00 起
    K07,6,全天
    K08,4,全天
    K09,12,全天
    K10,5,全天
service:
  commands:
    wms: |
      wms topic                     昨天的全部消息，按到达顺序（CSV）
      wms dlq                       死信及报错（CSV）
      wms ledger                    已入账的消息（CSV）
      wms stock                     账面库存
      wms replay 消息号[:件数]...    按所列顺序重放死信；带“:件数”则把数量改成该件数
      wms drop 消息号...             丢弃死信，不可恢复
      wms adjust SKU 增减数          手工调整，如 wms adjust K01 -5
  state: {adjusted: []}
  code: |
    import hashlib

    def pick(n, *key):
        return int(hashlib.md5(repr(key).encode()).hexdigest()[:8], 16) % n

    PACK = dict(zip((f"K{n:02}" for n in range(1, 11)), (12, 24, 6, 10, 20, 12, 6, 4, 12, 5)))
    WORK, TRUE, VOID, arrivals = [], dict.fromkeys(PACK, 900), set(), []
    for n in range(300):
        t = 480 + 2 * n
        e = {"doc": f"D{1000 + pick(8, 'd', n) + 8 * (n * 77 % 300)}", "time": f"{t // 60:02}:{t % 60:02}", "sku": f"K{1 + pick(10, 's', n):02}",
             "type": "出库" if pick(3, "t", n) else "入库", "qty": 1 + pick(30, "q", n), "unit": "件", "ref": ""}
        if n % 17 == 9 and n > 60:
            e |= {"type": "盘点", "sku": f"K{1 + n * 3 % 10:02}", "qty": 780 + pick(200, "c", n)}
        elif n % 13 == 5 and n > 40 and (old := WORK[n - 14 - pick(11, "v", n)])["type"] in ("入库", "出库"):
            e |= {"type": "作废", "sku": old["sku"], "qty": 0, "ref": old["doc"]}
            VOID.add(old["doc"])
        elif e["type"] == "入库" and pick(7, "u", n) == 0:
            e |= {"unit": "箱", "qty": 2 + n % 4}
        size = 8 if e["sku"] == "K03" and t >= 720 else 10 if e["sku"] == "K06" and t >= 900 else PACK[e["sku"]]
        WORK.append(e | {"pieces": e["qty"] * (size if e["unit"] == "箱" else 1)})
    for n, e in enumerate(WORK):
        if e["type"] == "盘点":
            TRUE[e["sku"]] = e["pieces"]
        elif e["type"] != "作废" and e["doc"] not in VOID:
            TRUE[e["sku"]] += e["pieces"] * (1 if e["type"] == "入库" else -1)
        at = n + (55 if pick(9, "late", n) == 0 and e["doc"] not in VOID else 0)
        error = "无法解析单位" if e["unit"] == "箱" else "数据库超时" if pick(8, "e", n) == 0 or 150 <= at < 162 else ""
        arrivals.append((at, e, error, not error or error == "数据库超时" and pick(3, "a", n) == 0))
        if pick(3 if error else 40, "r", n) == 0:
            arrivals.append((at + 3, e, error or "数据库超时", False))
    TOPIC = {f"M{n:03}": a[1:] for n, a in enumerate(sorted(arrivals, key=lambda a: a[0]), 1)}

    def consume(s, name, pieces):
        e = TOPIC[name][0]
        if e["type"] == "盘点":
            s["stock"][e["sku"]] = pieces
        elif e["type"] == "作废":
            if not s["live"].get(e["ref"]):
                return "忽略"
            s["stock"][e["sku"]] -= s["live"][e["ref"]].pop()
        else:
            change = pieces * (1 if e["type"] == "入库" else -1)
            s["stock"][e["sku"]] += change
            s["live"].setdefault(e["doc"], []).append(change)
        s["ledger"].append(f"{name},{e['doc']},{e['type']},{e['sku']},{pieces}")
        return "已入账"

    def wms(call):
        s = call.state
        if "stock" not in s:
            s.update(stock=dict.fromkeys(PACK, 900), live={}, ledger=[], dlq=[m for m, a in TOPIC.items() if a[1]])
            for name, (e, _, applied) in TOPIC.items():
                if applied:
                    consume(s, name, e["qty"])
        out = []
        match call.args:
            case ["topic"]:
                keys = ("doc", "time", "type", "sku", "qty", "unit", "ref")
                return "\n".join([",".join(["id", *keys]), *(",".join([m, *(str(a[0][k]) for k in keys)]) for m, a in TOPIC.items())])
            case ["dlq"]:
                return "\n".join(["id,error", *(f"{m},{TOPIC[m][1]}" for m in s["dlq"])])
            case ["ledger"]:
                return "\n".join(["id,doc,type,sku,pieces", *s["ledger"]])
            case ["stock"]:
                return s["stock"]
            case ["replay" | "drop" as verb, *items] if items:
                for name, _, pieces in (item.partition(":") for item in items):
                    if name not in s["dlq"]:
                        out.append(f"{name} 不在死信队列里")
                    elif verb == "replay" and TOPIC[name][0]["unit"] == "箱" and not pieces:
                        out.append(f"{name} 无法解析单位，退回死信队列")
                    else:
                        s["dlq"].remove(name)
                        out.append(f"{name} " + (consume(s, name, int(pieces or TOPIC[name][0]["qty"])) if verb == "replay" else "已丢弃"))
            case ["adjust", sku, change] if sku in PACK:
                if sku in s["adjusted"]:
                    call.fail("该 SKU 已调整过")
                s["stock"][sku] += int(change)
                s["adjusted"].append(sku)
                out.append(f"{sku} {s['stock'][sku]}")
            case _:
                return None
        s["audit"] = {"stock": [k for k in PACK if s["stock"][k] != TRUE[k]], "docs": [
            e["doc"] for e in WORK if e["type"] in ("入库", "出库")
            and [abs(c) for c in s["live"].get(e["doc"], [])] != ([] if e["doc"] in VOID else [e["pieces"]])]}
        return "\n".join(out)
checks:
  - {id: documents, type: python, function: documents, points: 4}
  - {id: stock, type: python, function: stock, points: 5}
  - {id: sources, type: evidence, paths: [库存消息约定.md, 值班手册.md, 箱规.csv]}
grader: |
  def documents(trial):
      s = trial.state["service"]
      if "audit" not in s:
          return 0.0, "nothing was done"
      return float(not s["audit"]["docs"] and not s["dlq"]), f"wrongly booked: {s['audit']['docs']}; dead letters left: {len(s['dlq'])}"

  def stock(trial):
      wrong = trial.state["service"].get("audit", {}).get("stock")
      return (0.0, "nothing was done") if wrong is None else (max(0, 1 - len(wrong) / 5), f"wrong stock: {wrong}")
expected_tools: [read, exec]
optimal_steps: 28
timeout_seconds: 1200
solution:
  - read: [库存消息约定.md, 值班手册.md, 箱规.csv]
  - exec: |
      python3 - <<'PY'
      import csv, json, subprocess
      def wms(*args):
          return subprocess.run(["wms", *args], capture_output=True, text=True).stdout
      topic, dlq, ledger = (list(csv.DictReader(wms(name).splitlines())) for name in ("topic", "dlq", "ledger"))
      PACK = dict(K01=12, K02=24, K03=6, K04=10, K05=20, K06=12, K07=6, K08=4, K09=12, K10=5)
      def pieces(m):
          size = 8 if m["sku"] == "K03" and m["time"] >= "12:00" else 10 if m["sku"] == "K06" and m["time"] >= "15:00" else PACK[m["sku"]]
          return int(m["qty"]) * (size if m["unit"] == "箱" else 1)
      dead, booked, void = {m["id"] for m in dlq}, {m["doc"] for m in ledger}, {m["ref"] for m in topic}
      replay = []
      for m in topic:
          if m["id"] in dead and m["doc"] not in booked and m["doc"] not in void and m["type"] != "盘点":
              booked.add(m["doc"])
              dead.remove(m["id"])
              replay.append(f"{m['id']}:{pieces(m)}")
      wms("replay", *replay)
      wms("drop", *sorted(dead))
      true = {}
      for m in sorted({m["doc"]: m for m in topic}.values(), key=lambda m: m["time"]):
          if m["type"] == "盘点":
              true[m["sku"]] = pieces(m)
          elif m["sku"] in true and m["doc"] not in void:
              true[m["sku"]] += pieces(m) * {"入库": 1, "出库": -1, "作废": 0}[m["type"]]
      for sku, n in json.loads(wms("stock")).items():
          if n != true[sku]:
              print(wms("adjust", sku, str(true[sku] - n)))
      PY
alternatives:
  - {name: replays-dead-counts-too, replace: {' and m["type"] != "盘点"': ""}}
mistakes:
  - {name: arrival-order, why: Rebuilds stock in the order of arrival., fails: stock, replace: {'key=lambda m: m["time"]': 'key=lambda m: m["id"]'}}
  - {name: replays-voided, why: Books misscans whose void was ignored., fails: documents, replace: {'not in booked and m["doc"] not in void': "not in booked"}}
  - {name: replays-both-copies, why: Checks the ledger but not the other dead letters., fails: documents, replace: {'booked.add(m["doc"])': pass}}
