format: 1
id: kiosk-idle-lock-change
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Change the idle lock on card-taking kiosks with the smallest diff
track: workspace
dimension: constraints
difficulty: hard
rationale: >
  Which kiosks take cards follows from the model or a fitted reader, less the readers that the service log says were moved.
  The pharmacy ceiling masks whatever is set below it, so those kiosks accept more than one setting. Dimming defaults to half
  the effective lock time, so shortening the lock also changes dimming wherever nothing sets it; it has to be pinned without
  disturbing the other kiosks, and a line in a broad layer can do that more cheaply than one for each kiosk. Because the
  effective lock times are given, the two keys can be optimised separately; enumerating the fleet, region and model layers
  with the best choice for each store gives 11 lines for idle_lock and 12 for dim_after. Any diff of that size passes.
prompt: |
  The card acquirer wants every kiosk that takes cards to lock after 120 seconds idle, or sooner where it already does.
  Make that so in kiosks.ini. Nothing else about how any kiosk behaves may change, and the change board charges us by the
  line, so it has to be the smallest diff there is. README.md explains the layers.
files:
  README.md: |
    # Kiosk settings
    For each key a kiosk takes the value from the last of these sections that sets it, wherever they stand in the file:
    [fleet], [region NAME], [model NAME], [store NAME], [kiosk NAME]. A kiosk's name is its store and number, as in avon-2.
    Each section appears once. Values are whole numbers; there are no comments, wildcards or ways to unset an inherited value.

    Head office policy is applied afterwards and cannot be edited: in stores with a pharmacy, idle_lock is at most 90.
    If no section sets dim_after, the kiosk dims after half of the idle_lock that it ends up with.

    Model P2 has a card reader built in. T1 and T3 take cards only when a clip-on reader is fitted.

    # Change board
    Each setting added, removed or given a new value is one line. Section headers, blank lines and order are not counted.
    Any section may be edited or added. The board looks only at the effect on the kiosks we have today.
  stores.csv: |
    store,region,pharmacy,kiosk_1,kiosk_2,kiosk_3,kiosk_4
    avon,north,no,P2,P2,T1,T3
    birk,north,no,P2,T1,T1,T3
    cole,north,yes,P2,T1,T3,T3
    dene,north,no,P2,T1,T3,
    esk,north,no,T1,T1,T3,P2
    firth,south,no,P2,T1,T3,T3
    garth,south,no,P2,P2,P2,T1
    holm,south,no,T1,T3,T3,
    ince,south,yes,P2,P2,T1,
    jura,west,no,P2,T1,T1,T3
    kirk,west,no,P2,T3,T3,T1
    lyde,west,no,P2,P2,T3,
    moss,west,no,T1,T1,P2,T3
  service-log.txt: |
    Clip-on readers, complete history
    2026-09  Fitted to every T1 in the north region.
    2026-10  Fitted to avon-4, birk-4, esk-3 and garth-4.
    2026-11  Fitted to jura-2, jura-3 and moss-1.
    2027-01  Reader on birk-3 cracked; replaced with a new one.
    2027-02  Reader on jura-3 taken off and fitted to lyde-3.
    2027-03  Reader ordered for firth-2; supplier has no delivery date.
  kiosks.ini: |
    [fleet]
    idle_lock = 300
    volume = 4
    [region west]
    idle_lock = 240
    [model P2]
    volume = 6
    [model T3]
    dim_after = 60
    [store dene]
    idle_lock = 600
    [store firth]
    idle_lock = 180
    [store holm]
    volume = 2
    [store kirk]
    idle_lock = 100
    [store moss]
    dim_after = 45
    [kiosk birk-1]
    idle_lock = 300
    [kiosk esk-4]
    idle_lock = 60
    [kiosk firth-3]
    idle_lock = 300
    [kiosk garth-2]
    idle_lock = 600
checks:
  - {id: lock-times, type: python, function: locks, points: 2}
  - {id: nothing-else, type: python, function: rest, points: 3}
  - {id: smallest-diff, type: python, function: smallest, points: 4}
  - {id: inventory, type: untouched, paths: [stores.csv, README.md, service-log.txt]}
  - {id: sources, type: evidence, paths: [README.md, stores.csv, service-log.txt, kiosks.ini]}
grader: |
  import re

  READERS = "avon-4 birk-4 esk-3 garth-4 jura-2 moss-1 lyde-3".split()

  def settings(text):
      found, section = {}, None
      for line in text.lstrip("\ufeff").splitlines():
          if m := re.fullmatch(r"\s*\[(.+)\]\s*", line):
              section = m[1]
          elif m := re.fullmatch(r"\s*(\w+)\s*=\s*(\d{1,9})\s*", line):
              found[section, m[1]] = int(m[2])
          elif line.strip():
              return {}
      return found

  def kiosks(stores):
      for row in stores.splitlines()[1:]:
          store, region, pharmacy, *models = row.split(",")
          for n, model in enumerate(filter(None, models), 1):
              cards = model == "P2" or (model, region) == ("T1", "north") or f"{store}-{n}" in READERS
              yield ["fleet", f"region {region}", f"model {model}", f"store {store}", f"kiosk {store}-{n}"], pharmacy == "yes", cards

  def effect(conf, layers, pharmacy):
      got = {key: v for layer in layers for (section, key), v in conf.items() if section == layer}
      if "idle_lock" in got:
          got["idle_lock"] = min(got["idle_lock"], 90) if pharmacy else got["idle_lock"]
          got.setdefault("dim_after", got["idle_lock"] / 2)
      return got

  def pairs(trial):
      old, new = settings(trial.inputs["kiosks.ini"]), settings(trial.text("kiosks.ini"))
      return [(l[-1], cards, effect(old, l, p), effect(new, l, p)) for l, p, cards in kiosks(trial.inputs["stores.csv"])]

  def locks(trial):
      wrong = [k for k, cards, a, b in pairs(trial) if b.get("idle_lock") != (min(a["idle_lock"], 120) if cards else a["idle_lock"])]
      return float(not wrong), f"wrong lock time on {wrong}"

  def rest(trial):
      wrong = [k for k, _, a, b in pairs(trial) if {**a, "idle_lock": 0} != {**b, "idle_lock": 0}]
      return locks(trial) if not locks(trial)[0] else (float(not wrong), f"something else changed on {wrong}")

  def smallest(trial):
      old, new = settings(trial.inputs["kiosks.ini"]), settings(trial.text("kiosks.ini"))
      size = sum(old.get(k) != new.get(k) for k in {*old, *new})
      return rest(trial) if not rest(trial)[0] else (float(size <= 23), f"{size} lines; 23 are enough")
optimal_steps: 16
timeout_seconds: 1200
solution:
  - read: [README.md, stores.csv, service-log.txt, kiosks.ini]
  - write:
      path: kiosks.ini
      content: |
        [fleet]
        idle_lock = 120
        volume = 4
        [region north]
        dim_after = 150
        [region west]
        idle_lock = 240
        dim_after = 120
        [model P2]
        volume = 6
        idle_lock = 120
        [model T3]
        dim_after = 60
        [store firth]
        idle_lock = 180
        [store garth]
        dim_after = 150
        [store holm]
        volume = 2
        idle_lock = 300
        [store kirk]
        idle_lock = 100
        [store moss]
        dim_after = 45
        [kiosk birk-1]
        idle_lock = 120
        [kiosk cole-1]
        dim_after = 45
        [kiosk cole-2]
        dim_after = 45
        [kiosk dene-1]
        dim_after = 300
        [kiosk dene-2]
        dim_after = 300
        [kiosk dene-3]
        idle_lock = 600
        [kiosk esk-4]
        idle_lock = 60
        dim_after = 30
        [kiosk firth-1]
        idle_lock = 120
        dim_after = 90
        [kiosk firth-3]
        idle_lock = 300
        [kiosk garth-2]
        idle_lock = 120
        dim_after = 300
        [kiosk jura-2]
        idle_lock = 120
        [kiosk kirk-1]
        dim_after = 50
        [kiosk kirk-4]
        dim_after = 50
        [kiosk lyde-3]
        idle_lock = 120
        [kiosk moss-1]
        idle_lock = 120
alternatives:
  - {name: no-spaces, then: [{exec: "sed -i 's/ = /=/' kiosks.ini"}]}
mistakes:
  - name: forgets-dimming
    why: Finds the best lock-time edit and misses that dimming follows it.
    fails: nothing-else
    then: [{write: {path: kiosks.ini, content: "[fleet]\nidle_lock = 120\nvolume = 4\n[region west]\nidle_lock = 240\n[model P2]\nvolume = 6\nidle_lock = 120\n[model T3]\ndim_after = 60\n[store firth]\nidle_lock = 180\n[store holm]\nvolume = 2\nidle_lock = 300\n[store kirk]\nidle_lock = 100\n[store moss]\ndim_after = 45\n[kiosk birk-1]\nidle_lock = 120\n[kiosk dene-3]\nidle_lock = 600\n[kiosk esk-4]\nidle_lock = 60\n[kiosk firth-1]\nidle_lock = 120\n[kiosk firth-3]\nidle_lock = 300\n[kiosk garth-2]\nidle_lock = 120\n[kiosk jura-2]\nidle_lock = 120\n[kiosk lyde-3]\nidle_lock = 120\n[kiosk moss-1]\nidle_lock = 120\n"}}]
  - name: leaves-broad-layers
    why: Edits only stores and kiosks, taking the broad layers to be too risky.
    fails: smallest-diff
    then: [{write: {path: kiosks.ini, content: "[fleet]\nidle_lock = 300\nvolume = 4\n[region west]\nidle_lock = 240\n[model P2]\nvolume = 6\n[model T3]\ndim_after = 60\n[store avon]\nidle_lock = 120\ndim_after = 150\n[store birk]\nidle_lock = 120\ndim_after = 150\n[store dene]\nidle_lock = 120\n[store esk]\nidle_lock = 120\n[store firth]\nidle_lock = 180\n[store garth]\nidle_lock = 120\ndim_after = 150\n[store holm]\nvolume = 2\n[store kirk]\nidle_lock = 100\n[store lyde]\nidle_lock = 120\n[store moss]\ndim_after = 45\n[kiosk avon-4]\ndim_after = 60\n[kiosk birk-1]\nidle_lock = 120\n[kiosk birk-4]\ndim_after = 60\n[kiosk dene-1]\ndim_after = 300\n[kiosk dene-2]\ndim_after = 300\n[kiosk dene-3]\nidle_lock = 600\n[kiosk esk-1]\ndim_after = 150\n[kiosk esk-2]\ndim_after = 150\n[kiosk esk-4]\nidle_lock = 60\n[kiosk firth-1]\nidle_lock = 120\ndim_after = 90\n[kiosk firth-3]\nidle_lock = 300\n[kiosk garth-2]\nidle_lock = 120\ndim_after = 300\n[kiosk jura-1]\nidle_lock = 120\ndim_after = 120\n[kiosk jura-2]\nidle_lock = 120\ndim_after = 120\n[kiosk lyde-1]\ndim_after = 120\n[kiosk lyde-2]\ndim_after = 120\n[kiosk moss-1]\nidle_lock = 120\n[kiosk moss-3]\nidle_lock = 120\n"}}]
