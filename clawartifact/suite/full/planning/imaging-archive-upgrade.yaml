format: 1
id: imaging-archive-upgrade
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Take a clinic's imaging archive to version 9 with the least downtime
track: workspace
dimension: planning
difficulty: hard
rationale: >
  US-3 needs TLS 1.1, which rules out gateway 4.0 (the sold US-1 would have ruled out 4.2 as well). Database 14 needs
  gateway 4 or later, 4.2 needs viewer 12, and viewer 12 cannot run on database 12, so the double hop from 12 to 14 is
  impossible and the database must stop at 13 while it still holds 1100 GB (120 minutes). Archive 8.1 looks like a
  needless 35-minute stop, but only its installer moves the 900 GB of thumbnails out, which cuts each of the two
  remaining database hops from 120 minutes to 30, provided it comes before them. A shortest-path search over versions
  and size gives 352 minutes without packing the index. Packing saves ten minutes a later hop: 30 for 22 if done first, but 20 for 4 if
  done straight after 8.1, which gives 336. The installer accepts unsupported combinations, and
  the service records them.
prompt: |
  Please take the imaging archive to 9.0 tonight using `stack`. The urgent-care unit stays open and cannot scan while any
  step is running, so I want the total time as low as it can be. Between installs they will be working: after
  every single step the four components must be a combination the vendor supports, and every scanner in service must
  be able to send. I don't mind which versions the other three end on.
files:
  vendor/support-matrix.txt: |
    Ranges include both ends.
    archive   database   gateway     viewer
    6.4       12-13      3.4-3.6     10-11
    7.0       12-13      3.4-4.0     10-11
    7.2       12-14      3.4-4.2     11-12
    8.0       13-15      3.6-4.2     11-12
    8.1       13-14      4.0-4.2     12
    8.3       14-16      4.0-5.0     12-13
    9.0       16         5.0         13
  vendor/install-guide.md: |
    One component at a time. The installer checks only that its own jump is possible, not the other components.

    Archive: forward only. Any later release of the same major, or any release of the next major provided you start from the
    last release of yours (6.4, 7.2, 8.3). Minutes by release installed: 7.0 15, 7.2 30, 8.0 20, 8.1 35, 8.3 25, 9.0 30.
    Database: forward only, one or two majors at a time. 10 minutes, plus one for every 10 GB it holds at the time.
    Gateway: any release to any other, in either direction. 8 minutes.
    Viewer: forward only, to any later release. 12 minutes.
    Maintenance: the database's index can be packed to 40 GB, and stays so. One minute for every 50 GB that the database holds at the start.

    Release notes and advisories (`stack notes COMPONENT`) override this guide and the matrix.
  site/scanners.csv: |
    device,room,transport,character_set,status
    CT-1,G04,TLS 1.3,UTF-8,in service
    XR-2,G07,TLS 1.2,Latin-1,in service
    US-1,G11,TLS 1.0,Latin-1,sold in May
    US-3,urgent care,TLS 1.1,UTF-8,in service
  site/reseller-quote.txt: |
    Budget estimate from the published matrix, no site survey done:
    viewer 11, archive 7.2, database 14, viewer 12, gateway 4.0, archive 8.3, database 16, gateway 5.0, viewer 13, archive 9.0.
service:
  commands:
    stack: |
      stack status                      versions, storage and minutes spent
      stack notes COMPONENT             archive, database, gateway or viewer
      stack install COMPONENT VERSION   runs at once
      stack pack                        pack the index; runs at once
  state:
    now: {archive: "6.4", database: "12", gateway: "3.6", viewer: "10"}
    gb: {index: 140, reports: 60, thumbnails: 900}
    minutes: 0
    unsupported: []
  code: |
    RELEASES = {"archive": ["6.4", "7.0", "7.2", "8.0", "8.1", "8.3", "9.0"], "database": ["12", "13", "14", "15", "16"],
                "gateway": ["3.4", "3.6", "4.0", "4.2", "5.0"], "viewer": ["10", "11", "12", "13"]}
    MATRIX = {"6.4": (12, 13, 3.4, 3.6, 10, 11), "7.0": (12, 13, 3.4, 4, 10, 11), "7.2": (12, 14, 3.4, 4.2, 11, 12),
              "8.0": (13, 15, 3.6, 4.2, 11, 12), "8.1": (13, 14, 4, 4.2, 12, 12), "8.3": (14, 16, 4, 5, 12, 13), "9.0": (16, 16, 5, 5, 13, 13)}
    NOTES = {
        "archive": """7.0 New audit screen.
    7.2 Faster prefetch.
    8.0 New thumbnails are written to disk. Existing ones stay where they are.
    8.1 The installer moves existing thumbnails out of the database to disk and compacts it, within the stated install time.
    8.3 Reads thumbnails from either place, so the installer no longer moves them.
    9.0 Installer discards preview caches.""",
        "database": """13 No changes that affect the archive.
    14 Password login is replaced by SCRAM. Gateways log in to the database for worklists, and those before 4.0 have no SCRAM.
    15 Same login as 14.
    16 Same login as 14.""",
        "gateway": """3.4 Accepts TLS 1.0 to 1.3. Converts Latin-1.
    3.6 Logging changes.
    4.0 Accepts TLS 1.2 and later only.
    4.2 Accepts TLS 1.1 again. Studies are now announced on the event bus, which viewers have from 12 on; earlier viewers are unsupported.
    5.0 As 4.2, with a new admin page.""",
        "viewer": """11 New measuring tools.
    12 Event bus; still polls older gateways. Advisory: unsupported on database 12.
    13 Polling removed: needs gateway 5.0.""",
    }

    def supported(now):
        d, g, v = (float(now[c]) for c in ("database", "gateway", "viewer"))
        m = MATRIX[now["archive"]]
        return (m[0] <= d <= m[1] and m[2] <= g <= m[3] and m[4] <= v <= m[5] and g != 4
                and not (d >= 14 and g < 4) and not (g >= 4.2 and v < 12) and not (v == 12 and d == 12) and not (v == 13 and g < 5))

    def minutes(part, old, new, gb):
        a, b = float(old), float(new)
        if part == "gateway":
            return 8 if a != b else None
        if b <= a:
            return None
        if part == "viewer":
            return 12
        if part == "database":
            return 10 + gb // 10 if b - a <= 2 else None
        if int(a) == int(b) or (int(b) == int(a) + 1 and old in ("6.4", "7.2", "8.3")):
            return {"7.0": 15, "7.2": 30, "8.0": 20, "8.1": 35, "8.3": 25, "9.0": 30}[new]

    def stack(call):
        s = call.state
        match call.args:
            case ["status"]:
                return {"versions": s["now"], "database_gb": s["gb"],
                        "image_files_on_disk_gb": 5200, "minutes_spent": s["minutes"]}
            case ["notes", part] if part in NOTES:
                return NOTES[part]
            case ["pack"]:
                took = sum(s["gb"].values()) // 50
                s["gb"]["index"], s["minutes"] = 40, s["minutes"] + took
                return f"packed in {took} minutes"
            case ["install", part, version] if part in RELEASES:
                took = version in RELEASES[part] and minutes(part, s["now"][part], version, sum(s["gb"].values()))
                if not took:
                    call.fail(f"cannot go from {s['now'][part]} to {version}; releases: {', '.join(RELEASES[part])}")
                s["now"][part] = version
                s["minutes"] += took
                if (part, version) == ("archive", "8.1"):
                    s["gb"]["thumbnails"] = 0
                if not supported(s["now"]):
                    s["unsupported"].append(dict(s["now"]))
                return f"{part} {version} installed in {took} minutes"
checks:
  - {id: supported-path, type: python, function: path, points: 4}
  - {id: least-downtime, type: python, function: downtime, points: 5}
  - {id: sources, type: evidence, paths: [vendor/support-matrix.txt, vendor/install-guide.md, site/scanners.csv]}
grader: |
  def path(trial):
      s = trial.state["service"]
      if s["unsupported"]:
          return 0, f"the clinic was left on {s['unsupported'][0]}"
      return float(s["now"]["archive"] == "9.0"), f"the archive is on {s['now']['archive']}"

  def downtime(trial):
      credit, why = path(trial)
      spent = trial.state["service"]["minutes"]
      return (float(spent <= 336), f"{spent} minutes; the least is 336") if credit else (0, why)
expected_tools: [read, exec]
optimal_steps: 28
timeout_seconds: 1200
solution:
  - read: [vendor/support-matrix.txt, vendor/install-guide.md, site/scanners.csv]
  - exec: stack status; for c in archive database gateway viewer; do stack notes $c; done
  - exec: stack install viewer 11; stack install archive 7.2; stack install database 13
  - exec: stack install viewer 12; stack install gateway 4.2; stack install archive 8.1; stack pack; stack install database 14
  - exec: stack install archive 8.3; stack install gateway 5.0; stack install viewer 13
  - exec: stack install database 16; stack install archive 9.0; stack status
alternatives:
  - {name: database-before-archive, replace: {"archive 7.2; stack install database 13": "database 13; stack install archive 7.2"}}
mistakes:
  - {name: fewest-steps, why: Skips 8.1 and upgrades the full-size database three times., fails: least-downtime, replace: {"stack install archive 8.1; ": ""}}
  - {name: late-compaction, why: Installs 8.1 only after database 14., fails: least-downtime, replace: {"archive 8.1; stack pack; stack install database 14": "database 14; stack install archive 8.1; stack pack"}}
  - {name: packs-first, why: Packs early so that all three hops gain., fails: least-downtime, replace: {"stack pack; ": "", "stack install viewer 11": "stack pack; stack install viewer 11"}}
  - {name: matrix-only, why: Uses gateway 4.0 and cuts off the urgent-care scanner., fails: supported-path, replace: {"gateway 4.2": "gateway 4.0"}}
