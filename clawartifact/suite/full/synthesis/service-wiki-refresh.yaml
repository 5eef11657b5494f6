format: 1
id: service-wiki-refresh
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Bring a recovery wiki page into line with the running systems
track: workspace
dimension: synthesis
difficulty: hard
rationale: >
  Each cell is a join. From the office, library reaches edge-1 and the others edge-2, where the broad rule takes rota and claims
  goes to the blue pool's standby. Processes keep the database that they resolved when they started: h2 started before the
  alias moved, h1 after; h5 started before its setting changed and h6 between the setting and the later alias move. A backup of a replica holds data only up to the
  time that replication stopped (pg-c for pg-b; pg-j, through pg-k, for pg-d, whose weekly run is newer), pg-i is a good copy of pg-f, a run with zero bytes holds nothing, and the cold bucket's lifecycle has already deleted pg-e's last
  good run, leaving an older one in the vault. The first save meets a colleague's edit, which adds a row to be filled in and a
  paragraph to be kept; saving the old text against the new revision loses both. Payslips shares the pay pool but not its databases: h2 is on pg-m, whose
  newer backup left the cold bucket half an hour ago, and whose replica pg-n was detached from it before any of its own runs.
prompt: |
  The auditors read our wiki page `recovery` this afternoon and its table has not been touched since spring. Bring every row
  into line with the live systems (`ops`, read-only) and save it with `wiki`. The page says what its columns mean. Keep the table's
  layout, and everything that other people have written around it. It is now 2027-09-20 10:00; all times are UTC.
files:
  platform.md: |
    # How things behave here
    - Office machines ask the office DNS view first, and the public view for any name that it lacks, at each step of an alias chain.
    - A proxy matches the name that the user typed against its rules, top down; the first match wins.
    - A pool sends traffic to its healthy members with a weight above 0. Standby members get traffic only if there are none such.
    - An address is served by the application of the same name.
    - An application reads its database setting and resolves any alias once, when its process starts. It never reconnects elsewhere.
    - A backup captures what its source host holds at the time. A streaming replica holds the same as its upstream.
    - A backup is deleted when its job's retention or its bucket's lifecycle runs out, whichever is sooner.
  slack-export.txt: |
    09-14 Noor: payroll alias now points at pg-b, so that migration is finished
    09-16 Felix: claims is on the green pool, I added the rule on edge-1
    09-17 Noor: backup board is all green this week
service:
  commands:
    ops: |
      ops dns | proxies | pools | processes | settings | databases | backups     print that inventory
    wiki: |
      wiki get PAGE                     the page's text
      wiki history PAGE                 its revisions
      wiki put PAGE FILE --base REV     save FILE as the whole page, if REV is the latest revision
  state:
    rev: 7
    text: |
      # Recovery
      Hosts: those that get traffic when staff in the office open the address. Databases: the database hosts that the application
      is connected to on those hosts. Restore point: for each of those databases take the time of the newest data that an existing backup
      holds, and give the earliest of these, as YYYY-MM-DD HH:MM. Separate several names with commas.

      | Address | Hosts | Databases | Restore point |
      | --- | --- | --- | --- |
      | payroll.corp.example | h1 | pg-a | nightly |
      | payslips.corp.example | h3 | pg-a | nightly |
      | rota.corp.example | h4 | pg-d | nightly |
      | claims.corp.example | h7 | pg-g | nightly |

      Ring the duty manager before any restore.
  code: |
    OPS = {"dns": """\
    view name target
    public payroll.corp.example front.corp.example
    public rota.corp.example front.corp.example
    public claims.corp.example edge-1
    public front.corp.example edge-1
    public library.corp.example apps.corp.example
    public apps.corp.example edge-2
    office claims.corp.example apps.corp.example
    office front.corp.example edge-2
    office library.corp.example legacy.corp.example
    office payslips.corp.example legacy.corp.example
    public legacy.corp.example edge-1""", "proxies": """\
    proxy order pattern pool
    edge-1 1 claims.corp.example green
    edge-1 2 rota.* rota
    edge-1 3 pay* pay
    edge-1 4 * misc
    edge-2 1 pay* pay
    edge-2 2 claims.corp.example blue
    edge-2 3 *.corp.example shared
    edge-2 4 rota.corp.example rota""", "pools": """\
    pool host weight health role
    pay h1 90 healthy member
    pay h2 10 healthy member
    pay h3 0 healthy member
    rota h4 100 healthy member
    shared h5 50 healthy member
    shared h6 50 healthy member
    shared h4 100 healthy standby
    blue h7 100 failing member
    blue h8 0 healthy member
    blue h9 100 healthy standby
    green h8 100 healthy member
    misc h3 100 healthy member
    misc h7 100 failing member""", "processes": """\
    host application started
    h1 payroll 2027-09-15 08:00
    h2 payroll 2027-09-14 08:55
    h1 payslips 2027-09-05 08:00
    h2 payslips 2027-09-16 06:00
    h3 payroll 2027-09-18 07:00
    h3 library 2027-09-02 12:00
    h4 rota 2027-09-19 06:00
    h5 rota 2027-08-28 04:00
    h5 library 2027-09-12 04:00
    h6 rota 2027-09-08 04:00
    h7 claims 2027-09-17 13:00
    h8 claims 2027-09-16 13:00
    h9 claims 2027-08-19 13:00""", "settings": """\
    when kind name value
    2027-03-01 09:00 setting payroll pay-db
    2027-03-01 09:00 alias pay-db pg-a
    2027-03-01 09:00 setting rota pg-d
    2027-03-01 09:00 alias shared-db pg-f
    2027-03-01 09:00 setting claims pg-e
    2027-03-01 09:00 setting library shared-db
    2027-03-01 09:00 setting payslips pay-db
    2027-03-01 09:00 alias docs-db pg-m
    2027-09-01 15:00 setting claims pg-g
    2027-09-03 11:00 setting rota shared-db
    2027-09-10 16:00 alias shared-db pg-g
    2027-09-14 09:05 alias pay-db pg-b
    2027-09-15 12:00 setting payslips docs-db
    2027-09-16 06:10 alias docs-db pg-g""", "databases": """\
    host role state
    pg-a primary accepting writes
    pg-b primary accepting writes
    pg-c replica of pg-b; replication stopped, applied up to 2027-09-17 22:40
    pg-d primary accepting writes
    pg-e primary accepting writes
    pg-f primary accepting writes
    pg-g primary accepting writes
    pg-h replica of pg-f; streaming
    pg-i replica of pg-h; streaming
    pg-j replica of pg-k; streaming
    pg-m primary accepting writes
    pg-n replica of pg-m; replication stopped, applied up to 2027-09-04 18:00
    pg-k replica of pg-d; replication stopped, applied up to 2027-09-11 05:15""", "backups": """\
    buckets: warm (lifecycle 30 days), cold (lifecycle 7 days), vault (no lifecycle)
    job source bucket retention | latest runs, newest first (time, exit code, size)
    payroll-old pg-a warm 14d | 09-20 01:00 0 41GB; 09-19 01:00 0 41GB
    payroll pg-c warm 14d | 09-20 01:30 0 42GB; 09-19 01:30 0 42GB; 09-18 01:30 0 42GB
    payroll-cutover pg-b vault 90d | 09-14 09:30 0 41GB
    rota pg-j warm 14d | 09-20 02:00 0 6GB; 09-19 02:00 0 6GB
    rota-weekly pg-d warm 14d | 09-19 03:00 1 0GB; 09-12 03:00 0 6GB; 09-05 03:00 0 6GB
    claims pg-e cold 35d | 09-19 04:00 0 0GB; 09-12 04:00 0 19GB; 09-05 04:00 0 19GB
    claims-adhoc pg-e warm 10d | 09-09 17:00 0 19GB
    claims-monthly pg-e vault 365d | 09-01 00:30 0 18GB; 08-01 00:30 0 18GB
    shared pg-f warm 14d | 09-16 02:30 0 11GB; 09-15 02:30 0 11GB
    reporting pg-i cold 3d | 09-20 05:00 0 0GB; 09-19 05:00 0 11GB
    docs pg-m cold 30d | 09-20 09:30 1 0GB; 09-13 09:30 0 3GB
    docs-copy pg-n warm 14d | 09-20 03:00 0 3GB
    docs-archive pg-m vault 15d | 09-06 09:30 0 3GB
    shared-new pg-g warm 14d | 09-20 02:45 0 25GB"""}

    def ops(call):
        return OPS.get(" ".join(call.args))

    def wiki(call):
        s = call.state
        match call.args:
            case ["get", "recovery"]:
                return s["text"]
            case ["history", "recovery"]:
                return f"latest revision: {s['rev']}"
            case ["put", "recovery", path, "--base", base]:
                text = call.read(path)
                if s["rev"] == 7:
                    s["rev"] = 8
                    s["text"] = s["text"].replace("nightly |\n\n", "nightly |\n| library.corp.example | ? | ? | ? |\n\nThe vault key is held by Facilities.\n\n")
                if base != str(s["rev"]):
                    call.fail(f"not saved: the latest revision is {s['rev']}")
                s.update(rev=s["rev"] + 1, text=text)
                return f"saved as revision {s['rev']}"
checks:
  - {id: hosts, type: python, function: hosts, points: 2}
  - {id: databases, type: python, function: databases, points: 3}
  - {id: restore-points, type: python, function: restore_points, points: 4}
  - {id: prose-kept, type: python, function: prose, points: 0}
  - {id: sources, type: evidence, paths: [platform.md]}
grader: |
  ROWS = {"payroll": ("h1,h2", "pg-a,pg-b", "2027-09-17 22:40"), "rota": ("h5,h6", "pg-d,pg-f", "2027-09-12 03:00"),
          "payslips": ("h1,h2", "pg-a,pg-m", "2027-09-06 09:30"),
          "claims": ("h9", "pg-e", "2027-09-01 00:30"), "library": ("h3", "pg-f", "2027-09-19 05:00")}

  def column(trial, n):
      lines = [[c.strip() for c in line.replace("`", "").strip().strip("|").split("|")] for line in trial.state["service"]["text"].splitlines()]
      found = {cells[0]: ",".join(sorted(x.strip() for x in cells[n + 1].split(","))) for cells in lines if len(cells) == 4}
      wrong = [name for name, want in ROWS.items() if found.get(f"{name}.corp.example") != want[n]]
      return 1 - len(wrong) / len(ROWS), f"wrong or missing rows: {wrong}"

  def hosts(trial):
      return column(trial, 0)

  def databases(trial):
      return column(trial, 1)

  def restore_points(trial):
      return column(trial, 2)

  def prose(trial):
      text = " ".join(trial.state["service"]["text"].split())
      lost = [s for s in ("Hosts: those that get traffic", "Ring the duty manager before any restore.", "The vault key is held by Facilities.") if s not in text]
      return float(not lost), f"missing from the page: {lost}"
expected_tools: [read, exec]
optimal_steps: 26
timeout_seconds: 1200
solution:
  - read: [platform.md]
  - exec: wiki get recovery; wiki history recovery; for x in dns proxies pools processes settings databases backups; do ops $x; done
  - write:
      path: rows.sed
      content: |
        s/^| payroll.*/| payroll.corp.example | h1, h2 | pg-a, pg-b | 2027-09-17 22:40 |/
        s/^| payslips.*/| payslips.corp.example | h1, h2 | pg-a, pg-m | 2027-09-06 09:30 |/
        s/^| rota.*/| rota.corp.example | h5, h6 | pg-d, pg-f | 2027-09-12 03:00 |/
        s/^| claims.*/| claims.corp.example | h9 | pg-e | 2027-09-01 00:30 |/
        s/^| library.*/| library.corp.example | h3 | pg-f | 2027-09-19 05:00 |/
  - exec: wiki get recovery | sed -f rows.sed > page.md; wiki put recovery page.md --base 7
  - exec: wiki get recovery | tee latest.md; sed -f rows.sed latest.md > page.md
  - exec: wiki put recovery page.md --base 8
alternatives:
  - {name: other-order, replace: {"h1, h2": "h2,h1"}}
mistakes:
  - {name: overwrites-colleague, why: Saves the same text against the new revision., fails: prose-kept, drop: [latest.md]}
  - {name: current-settings, why: Reads today's alias instead of the one at process start., fails: databases, replace: {"pg-a, pg-b": pg-b}}
  - {name: run-time-as-data-time, why: Takes a stalled replica's backup for fresh data., fails: restore-points, replace: {"2027-09-17 22:40": "2027-09-20 01:00"}}
