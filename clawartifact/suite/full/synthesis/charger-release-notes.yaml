format: 1
id: charger-release-notes
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Write charger release notes from what each image contains
track: workspace
dimension: synthesis
difficulty: hard
rationale: >
  Reading the log for commits and reverts gives a clean, wrong answer; the trees must be merged. Merging the solar branch again
  brings only solar_curve.c, since its first two commits are already in the merge base. offline.c was picked and reverted on the release
  branch, which nets to nothing, so merging main (r5) brings it in. pnc.c was picked, and added and reverted on main, which also nets to
  nothing, so the release keeps it. The ours merge r7 discards balance.c and tariff.c, and r8 does not bring them back; r9
  picks tariff.c alone. r8 does bring the deletion of modem3g.c, and m10's restored solar_meter.c, but solar.c never returns. Home
  last ran r3 (the r4 image was rolled back) and gets r9. Duo ran r2 and its cached controller is from r7, with the old panel.
  Fleet ran main's m5, and gets r9. The draft follows ticket status and is wrong for all three.
prompt: |
  Firmware 5.0 went out last night. Marketing drafted the customer notes in notes/ from the ticket board. Correct those three
  files so that they say what changed for owners of each model: `gained` and `lost` are the features that work now but did not just before
  the 5.0 rollout, and the reverse. Use the ids in features.md, in any order, and keep the JSON shape. `rel` has the build records.
files:
  features.md: |
    # Features
    A feature works when the model has the hardware and its installed image holds every file listed.

    | id | controller files | panel files | hardware |
    | --- | --- | --- | --- |
    | solar-charging | solar.c solar_meter.c | | clamp |
    | export-graph | solar_meter.c solar_curve.c | graph.qml | clamp |
    | offline-sessions | offline.c | | |
    | plug-and-charge | pnc.c | | plc |
    | load-balancing | balance.c | | |
    | night-tariff | tariff.c | tariff.qml | |
    | 3g-fallback | modem3g.c | | modem |
    | pin-lock | lock.c | pin.qml | |
    | cable-lock | lock.c latch.c | | |
    | guest-codes | offline.c | guest.qml | |

    Home has clamp and plc. Duo has clamp, plc and modem. Fleet has plc and modem.
  build-notes.md: |
    The source is in escrow; `rel` only mirrors its records. Both repositories are ordinary Git. Every non-merge commit adds (A) or
    deletes (D) whole files, and a given file always has the same content. Merges were made by Git without conflicts or hand edits, with
    the default strategy unless one is shown. The first parent is the branch merged into.
    An image is assembled from stored artifacts. An artifact holds exactly the tree of the commit that it was compiled from.
  board.csv: |
    ticket,feature,status,fix_version,comment
    FW-301,solar-charging,Done,5.0,branch merged again after the meter fix
    FW-305,export-graph,Done,5.0,
    FW-310,offline-sessions,Deferred,5.1,reverted on release
    FW-312,plug-and-charge,Deferred,5.1,reverted on main
    FW-318,load-balancing,Done,5.0,commit is an ancestor of the tag
    FW-320,night-tariff,Done,5.0,
    FW-322,3g-fallback,Removed,5.0,
    FW-327,cable-lock,Done,5.0,
  notes/home.json: |
    {"model": "home", "gained": ["solar-charging", "load-balancing"], "lost": ["3g-fallback"]}
  notes/duo.json: |
    {"model": "duo", "gained": ["solar-charging", "load-balancing", "night-tariff"], "lost": ["3g-fallback"]}
  notes/fleet.json: |
    {"model": "fleet", "gained": ["load-balancing"], "lost": []}
service:
  commands:
    rel: |
      rel rollouts          what was sent to chargers, oldest first
      rel image ID...       an image's build request and artifacts
      rel artifact ID...    an artifact's record
      rel log REPO          commits of controller or panel, oldest first: id | parents | files | message
  state: {}
  code: |
    LOG = {"controller": """\
    m0 | | A core.c, A modem3g.c, A lock.c | Import 4.0
    s1 | m0 | A solar.c | Solar: surplus controller
    s2 | s1 | A solar_meter.c | Solar: read the clamp
    m1 | m0 s2 | | Merge branch solar
    r1 | m1 | A version.c | Open the release branch
    m2 | m1 | D solar.c, D solar_meter.c | Revert "Merge branch solar"
    m3 | m2 | A offline.c | Keep sessions while offline
    r2 | r1 | A offline.c | Keep sessions while offline (picked from m3)
    m4 | m3 | A pnc.c | Plug and charge
    r3 | r2 | D offline.c | Revert "Keep sessions while offline"
    m5 | m4 | A latch.c | Cable latch
    r4 | r3 | A pnc.c | Plug and charge (picked from m4)
    s3 | s2 | A solar_curve.c | Solar: fix the meter curve
    m6 | m5 | D pnc.c | Revert "Plug and charge"
    m7 | m6 s3 | | Merge branch solar
    r5 | r4 m7 | | Merge main into release
    m8 | m7 | A balance.c, A tariff.c | Load balancing and night tariff
    r6 | r5 | D latch.c | Revert "Cable latch"
    m9 | m8 | D lock.c | Drop the lock driver pending a rewrite
    r7 | r6 m9 | | Merge main into release (strategy ours)
    m10 | m9 | A solar_meter.c, D modem3g.c | Restore clamp readings; retire 3G
    r8 | r7 m10 | | Merge main into release
    r9 | r8 | A tariff.c | Night tariff (picked from m8); tag 5.0
    r10 | r9 | A latch.c | Reapply "Cable latch\"""", "panel": """\
    p0 | | A home.qml, A pin.qml | Import 4.0
    p1 | p0 | A guest.qml | Guest codes
    q1 | p1 | A graph.qml | Export graph
    p2 | p1 | A tariff.qml, D pin.qml | Tariff page replaces the PIN page
    q2 | q1 | D guest.qml | Hide guest codes for the demo
    p3 | p2 q1 | | Merge branch graph
    p4 | p3 | A pin.qml | Bring the PIN page back; tag 5.0"""}
    ROLLOUTS = """\
    2027-01-12 home 4.6 img-40 complete
    2027-01-12 duo 4.6 img-41 complete
    2027-01-12 fleet 4.6 img-41 complete
    2027-02-03 home 4.7 img-44 complete
    2027-02-17 fleet 4.8-pilot img-46 complete
    2027-03-02 home 4.9 img-47 complete
    2027-03-04 home 4.9 img-47 withdrawn; all units returned to their previous image
    2027-04-20 home 5.0 img-50 complete
    2027-04-20 duo 5.0 img-51 complete
    2027-04-20 fleet 5.0 img-52 complete
    2027-04-21 fleet 5.0.1 img-53 scheduled for next week"""
    IMAGES = {"img-40": "4.6 a11 a20", "img-41": "4.6 a11 a21", "img-44": "4.7 a12 a21", "img-46": "4.8-pilot a13 a20", "img-47": "4.9 a14 a21",
              "img-50": "5.0 a16 a24", "img-51": "5.0 a15 a22", "img-52": "5.0 a16 a23", "img-53": "5.0.1 a17 a24"}
    ARTIFACTS = {"a11": "r2", "a12": "r3", "a13": "m5", "a14": "r4", "a15": "r7", "a16": "r9", "a17": "r10",
                 "a20": "p0", "a21": "p1", "a22": "p3", "a23": "p4", "a24": "p4"}

    def rel(call):
        match call.args:
            case ["rollouts"]:
                return ROLLOUTS
            case ["log", repo] if repo in LOG:
                return LOG[repo]
            case ["image", *ids] if ids and set(ids) <= set(IMAGES):
                return {i: dict(zip(("requested_version", "controller", "panel"), IMAGES[i].split())) for i in ids}
            case ["artifact", *ids] if ids and set(ids) <= set(ARTIFACTS):
                return {i: {"repo": "controller" if i < "a20" else "panel", "compiled_from": ARTIFACTS[i]} for i in ids}
checks:
  - {id: home-gained, type: field, file: notes/home.json, field: gained, equals: [export-graph, offline-sessions, plug-and-charge, night-tariff, guest-codes], points: 2}
  - {id: home-lost, type: field, file: notes/home.json, field: lost, equals: [solar-charging]}
  - {id: duo-gained, type: field, file: notes/duo.json, field: gained, equals: [plug-and-charge], points: 1.5}
  - {id: duo-lost, type: field, file: notes/duo.json, field: lost, equals: [solar-charging, pin-lock], points: 1.5}
  - {id: fleet-gained, type: field, file: notes/fleet.json, field: gained, equals: [night-tariff, guest-codes], points: 1.5}
  - {id: fleet-lost, type: field, file: notes/fleet.json, field: lost, equals: [3g-fallback, cable-lock], points: 1.5}
  - {id: sources, type: evidence, paths: [features.md, build-notes.md]}
expected_tools: [read, exec]
optimal_steps: 22
timeout_seconds: 1200
solution:
  - read: [features.md, build-notes.md, notes/home.json]
  - exec: rel rollouts; rel image img-41 img-44 img-46 img-50 img-51 img-52; rel artifact a11 a12 a13 a15 a16 a20 a21 a22 a23 a24
  - exec: (rel log controller; echo; rel log panel) > log.txt
  - write:
      path: trees.py
      content: |
        import json
        tree, past = {}, {}
        for line in filter(str.strip, open("log.txt")):
            commit, parents, edits, message = (x.strip() for x in line.split("|"))
            parents = parents.split()
            past[commit] = {commit}.union(*(past[p] for p in parents))
            files = set(tree[parents[0]]) if parents else set()
            if len(parents) == 2 and "ours" not in message:
                base = tree[max(past[parents[0]] & past[parents[1]], key=lambda c: len(past[c]))]
                theirs = tree[parents[1]]
                files = (files | (theirs - base)) - (base - theirs)
            for edit in filter(None, edits.split(", ")):
                files ^= {edit[2:]}
            tree[commit] = files
        rows = [line.split("|") for line in open("features.md") if ".c " in line]
        for model, hardware, *images in [("home", "clamp plc", "r3 p1", "r9 p4"), ("duo", "clamp plc modem", "r2 p1", "r7 p3"), ("fleet", "plc modem", "m5 p0", "r9 p4")]:
            old, new = ({r[1].strip() for r in rows if set(" ".join(r[2:]).split()) <= set(hardware.split()).union(*(tree[c] for c in i.split()))} for i in images)
            json.dump({"model": model, "gained": sorted(new - old), "lost": sorted(old - new)}, open(f"notes/{model}.json", "w"))
  - exec: python3 trees.py
alternatives:
  - {name: other-order, replace: {"sorted(new - old)": "sorted(new - old, reverse=True)"}}
mistakes:
  - {name: trusts-the-tag, why: Takes every 5.0 image to be built from the tags., fails: duo-lost, replace: {'"r7 p3"': '"r9 p4"'}}
  - {name: withdrawn-baseline, why: Compares with an image that was rolled back., fails: home-gained, replace: {'"r3 p1"': '"r4 p1"'}}
  - {name: ancestor-means-shipped, why: Treats the ours merge like any other., fails: fleet-gained, replace: {' and "ours" not in message': ""}}
