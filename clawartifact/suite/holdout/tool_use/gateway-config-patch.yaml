format: 1
id: gateway-config-patch
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Write a short JSON Patch for a gateway whose config is about to shift
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  Of the queued patches the second fails its test and the fourth duplicates a route, so neither applies; the third was meant for RT-5 and hits RT-4. The
  routes then stand as RT-5, RT-2, RT-3, RT-1, RT-4, RT-6. A pool in use cannot be moved, only copied and later removed, and both pool names need
  escaping. Copying the key, removing RT-2, and setting RT-3's path and pool comes to ten operations in all. Nine suffice if the old RT-3 is removed and
  RT-2, which already has the key and path, is given its id and pool. The grader applies any patch and compares the end state.
prompt: |
  Please write the patch for change-request.md. It will be queued behind those in queue.json, and I get one submission.
files:
  patch-api.md: |
    The body is a JSON Patch (RFC 6902) with at most 9 operations, drawn from `add`, `remove`, `replace`, `move`, `copy` and `test`.
    A `value` must be a string or a number. Patches are applied one at a time, in queue order. A patch that fails anywhere is discarded whole.

    After every single operation the configuration must be valid, or the patch fails:
    - no two routes have the same `id`, or the same `path`;
    - every route has a `key`, and a `pool` that exists;
    - the last route has the path `/*`.

    Keys and certificates are all different. They are shown as `***` and cannot be typed in, but `move` and `copy` carry their real values.
  config.json: |
    {"routes": [
      {"id": "RT-1", "path": "/login", "pool": "eu/main", "key": "***"},
      {"id": "RT-2", "path": "/pay", "pool": "eu/main", "key": "***"},
      {"id": "RT-3", "path": "/pay-next", "pool": "legacy~1", "key": "***"},
      {"id": "RT-4", "path": "/files", "pool": "eu/bulk", "key": "***"},
      {"id": "RT-5", "path": "/status", "pool": "legacy~1", "key": "***"},
      {"id": "RT-6", "path": "/*", "pool": "eu/main", "key": "***"}],
     "pools": {
      "eu/main": {"size": 4, "cert": "***"},
      "eu/bulk": {"size": 2, "cert": "***"},
      "legacy~1": {"size": 1, "cert": "***"}}}
  queue.json: |
    [{"note": "status first", "patch": [{"op": "move", "from": "/routes/4", "path": "/routes/0"}]},
     {"note": "more bulk", "patch": [{"op": "replace", "path": "/pools/eu~1bulk/size", "value": 3}, {"op": "test", "path": "/routes/1/id", "value": "RT-2"}]},
     {"note": "status off the legacy pool", "patch": [{"op": "replace", "path": "/routes/4/pool", "value": "eu/main"}]},
     {"note": "a second files route", "patch": [{"op": "copy", "from": "/routes/4", "path": "/routes/5"}, {"op": "replace", "path": "/routes/5/id", "value": "RT-7"}, {"op": "replace", "path": "/routes/5/path", "value": "/big"}]},
     {"note": "payments before login", "patch": [{"op": "move", "from": "/routes/1", "path": "/routes/3"}]}]
  change-request.md: |
    config.json was fetched before any of the queue ran. When our patch has been applied:

    1. There is no route RT-2. RT-3 serves `/pay`, with the key that RT-2 has now.
    2. The pool `legacy~1` is called `eu/spare`, with the same size and certificate.
    3. Every route is on the pool that it has in config.json (under its new name, if it has one), whatever the queue did.
    4. `eu/bulk` is twice the size at which the queue left it.
    5. RT-1 is the first route. The others keep the order in which the queue left them.

    Nothing else differs from what the queue left.
output:
  schema:
    type: object
    required: [patch]
    properties:
      patch:
        type: array
        items:
          type: object
          required: [op, path]
          properties: {op: {enum: [add, remove, replace, move, copy, test]}, path: {type: string}, from: {type: string}, value: {type: [string, number]}}
checks:
  - {id: end-state, type: python, function: end_state, points: 6}
  - {id: short-enough, type: python, function: short_enough, points: 3}
  - {id: sources, type: evidence, paths: [patch-api.md, config.json, queue.json, change-request.md]}
grader: |
  import copy, json

  def place(config, pointer):
      *steps, last = [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:]]
      for step in steps:
          config = config[int(step) if isinstance(config, list) else step]
      if isinstance(config, list):
          return config, len(config) if last == "-" else range(len(config) + 1).index(int(last))
      return config, last

  def apply(config, patch):
      config = copy.deepcopy(config)
      for op in patch:
          kind, value = op["op"], op.get("value")
          if kind != "add":
              parent, key = place(config, op["from" if kind in ("move", "copy") else "path"])
              found = copy.deepcopy(parent[key]) if kind in ("copy", "test") else parent.pop(key)
              if kind == "test" and found != value:
                  raise ValueError("a test failed")
              value = found if kind in ("move", "copy") else value
          if kind not in ("remove", "test"):
              parent, key = place(config, op["path"])
              parent.insert(key, value) if isinstance(parent, list) else parent.update({key: value})
          routes = config["routes"]
          distinct = all(len({route[field] for route in routes}) == len(routes) for field in ("id", "path"))
          if not (distinct and all(r["key"] and r["pool"] in config["pools"] for r in routes) and routes[-1]["path"] == "/*"):
              raise ValueError("the configuration became invalid")
      return config

  def end_state(trial):
      config = json.loads(trial.inputs["config.json"])
      for route in config["routes"]:
          route["key"] = ["key of", route["id"]]
      for name, pool in config["pools"].items():
          pool["cert"] = ["certificate of", name]
      route, pools = {r["id"]: r for r in config["routes"]}, config["pools"]
      spare = {"pool": "eu/spare"}
      wanted = {
          "routes": [route["RT-1"], route["RT-5"] | spare, route["RT-2"] | spare | {"id": "RT-3"}, route["RT-4"], route["RT-6"]],
          "pools": {"eu/main": pools["eu/main"], "eu/bulk": pools["eu/bulk"] | {"size": 4}, "eu/spare": pools["legacy~1"]},
      }
      for queued in json.loads(trial.inputs["queue.json"]):
          try:
              config = apply(config, queued["patch"])
          except ValueError:
              pass
      patch = trial.output["patch"]
      try:
          reached = apply(config, patch[:30])
      except (LookupError, ValueError, TypeError, AttributeError):
          return 0, "the gateway discards the patch"
      return reached == wanted, f"the patch applies and leaves {'the wanted' if reached == wanted else 'another'} configuration"

  def short_enough(trial):
      count = len(trial.output["patch"])
      return count <= 9 and end_state(trial)[0], f"{count} operations; a right patch of at most 9 is wanted"
solution:
  - read: [patch-api.md, config.json, queue.json, change-request.md]
  - answer:
      patch:
        - {op: copy, from: /pools/legacy~01, path: /pools/eu~1spare}
        - {op: replace, path: /routes/0/pool, value: eu/spare}
        - {op: remove, path: /routes/2}
        - {op: replace, path: /routes/1/id, value: RT-3}
        - {op: replace, path: /routes/1/pool, value: eu/spare}
        - {op: remove, path: /pools/legacy~01}
        - {op: replace, path: /routes/3/pool, value: eu/bulk}
        - {op: replace, path: /pools/eu~1bulk/size, value: 4}
        - {op: move, from: /routes/2, path: /routes/0}
alternatives:
  - {name: add-in-place-of-replace, change: {patch.7.op: add}}
mistakes:
  - {name: moves-a-pool-in-use, why: Renames the pool in one step while routes still name it., fails: end-state, change: {patch.0.op: move}}
  - {name: half-applied-queue, why: Lets the size change of the discarded patch stand., fails: end-state, change: {patch.7.value: 6}}
  - {name: unescaped-tilde, why: Writes the pool's name into the pointer as it is., fails: end-state, replace: {"legacy~01": "legacy~1"}}
variables:
  ids: [RT-1, RT-2, RT-3, RT-4, RT-5, RT-6, RT-7]
