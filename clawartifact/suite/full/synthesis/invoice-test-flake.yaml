format: 1
id: invoice-test-flake
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find the cause of a flaky test from CI history and six trial runs
track: workspace
dimension: synthesis
difficulty: expert
rationale: >
  The rounding failure needs refunds.partial and later ledger.export in the process that then runs invoice.total, on an image
  with moneyfmt 3.2. tax.exempt prevents it only between those two: once ledger.export has run, it is too late. History shows this
  at the level of files, provided that workers and restarts are kept apart, timeouts are set aside and images are told apart
  by digest, not tag. Only moneyfmt separates the two affected digests from the other three. Files always run whole, so history
  cannot say which of four tests acts in each of three files: 64 cases, which six trial runs settle only if each halves them and
  none is spent on confirming what history already shows. The forecast tests the mechanism: N2 has the cleaner too late, N3 in time,
  N4 too early, N5 the order reversed, N6 a restart, N7 an unaffected image, N8 a neighbour of the cleaner, N9 a neighbour of the first test, and N10 two workers.
prompt: |
  `invoice.total` has been failing on and off for weeks with a one-cent rounding error, and always passes on retry. The source
  is with the vendor, so all we have is the `ci` command. Find the cause, down to the individual tests and the package, and tell me
  which of tonight's jobs in nightly.txt will hit that error. There are six trial runs left on this month's plan.
files:
  ci-notes.md: |
    # Billing CI
    Each worker is a process of its own, and workers share nothing. RESTART in a worker's list means that it hit its memory
    cap and a fresh process took over the rest. Pull request jobs shuffle whole files: a file's four tests run back to back in
    the order of `ci tests`. A retry runs the failed test alone. Nightly jobs and trial runs take single tests in any order.
    Image tags are re-pointed whenever Platform rebuilds, and runners pull when they feel like it.
  ticket.txt: |
    BILL-880 invoice.total: expected 104.35, got 104.34

    Dara: It is nearly always red when pdf ran before it on the big runners. I would quarantine pdf.
    Jon: Started around the time "stable" got the new libc, no?
    Vendor support: We have reproduced it but cannot release details before our advisory. It is deterministic: state left in the
    process by a sequence of other tests, and only with one version of one package. One further test can undo the state.
    No file has more than one test that plays a part, and the invoice file has only the failing test itself.
  nightly.txt: |
    job image workers (separated by |)
    N1 d41c refunds.partial pdf.fonts ledger.export invoice.total
    N2 7be0 refunds.partial ledger.export tax.exempt invoice.total
    N3 d41c refunds.partial tax.exempt ledger.export invoice.total
    N4 7be0 tax.exempt refunds.partial mail.bounce ledger.export invoice.total
    N5 d41c ledger.export refunds.partial pdf.logo invoice.total
    N6 d41c refunds.partial ledger.export RESTART ledger.close invoice.total
    N7 c9a3 refunds.full refunds.partial ledger.export invoice.total
    N8 d41c refunds.partial tax.reverse tax.rates ledger.export invoice.total
    N9 7be0 refunds.full refunds.late ledger.post ledger.export invoice.total
    N10 d41c refunds.partial ledger.export | refunds.void ledger.close invoice.total
    N11 7be0 refunds.partial ledger.post ledger.audit invoice.total ledger.export
service:
  commands:
    ci: |
      ci tests                    files and their tests
      ci images                   image digests and their packages
      ci history                  every job that ran invoice.total, one JSON object a line (about 1,000)
      ci trial DIGEST TEST...     run these tests (file.name, each at most once) in this order in one fresh process,
                                  then invoice.total; uses one trial run
  state: {trials_left: 6}
  code: |
    import hashlib, json

    TESTS = {"auth": "login logout token roles", "pdf": "fonts logo pages footer", "refunds": "full late partial void",
             "ledger": "post export close audit", "tax": "rates reverse region exempt", "mail": "send bounce digest footer",
             "fx": "spot cross stale weekend", "plans": "trial upgrade pause cancel", "invoice": "total draft number due"}
    IMAGES = {"18f2": ("2.36", "3.1", "2026b", "9.4"), "7be0": ("2.36", "3.2", "2027a", "9.4"), "c9a3": ("2.39", "3.1", "2027a", "9.5"),
              "d41c": ("2.39", "3.2", "2027a", "9.5"), "e655": ("2.39", "3.3", "2027a", "9.4")}

    def roll(*key):
        return int(hashlib.sha256(repr(key).encode()).hexdigest()[:8], 16)

    def breaks(image, tests):
        planted = cached = False
        for test in tests:
            if test == "RESTART":
                planted = cached = False
            elif test == "invoice.total":
                break
            planted = test == "refunds.partial" or planted and test != "tax.exempt"
            cached = cached or planted and test == "ledger.export"
        return cached and IMAGES[image][1] == "3.2"

    def history():
        for n in range(900):
            image = list(IMAGES)[min(4, (n + roll(n, "pull") % 360) // 240)] if n % 3 else ["7be0", "d41c"][n > 400]
            files = sorted(TESTS, key=lambda f: roll(n, f) // (3 if f in ("pdf", "refunds") else 1) + (2 ** 30 if f == "invoice" else 0))
            big = roll(n, "size") % 4 > 0
            workers = [files] if big else [files[::2], files[1::2]]
            if roll(n, "memory") % 6 == 0:
                workers[0].insert(1 + roll(n, "at") % (len(workers[0]) - 1), "RESTART")
            mine = next(w for w in workers if "invoice" in w)
            tests = [t for f in mine for t in ([f] if f == "RESTART" else [f"{f}.{x}" for x in TESTS[f].split()])]
            result = "expected 104.35, got 104.34" if breaks(image, tests) else "passed"
            if roll(n, "net") % 29 == 0:
                result = "setup timed out: database not ready"
            job = {"job": 5000 + n, "attempt": 1, "runner": "big" if big else "small", "tag": "stable" if n % 3 else "next", "digest": image}
            yield {**job, "workers": workers, "invoice.total": result}
            if result != "passed":
                yield {**job, "attempt": 2, "workers": [["invoice.total"]], "invoice.total": "passed"}

    def ci(call):
        match call.args:
            case ["tests"]:
                return "\n".join(f"{f}: {names}" for f, names in TESTS.items())
            case ["images"]:
                return {d: dict(zip(("libc", "moneyfmt", "tzdata", "pillow"), v)) for d, v in IMAGES.items()}
            case ["history"]:
                return "\n".join(map(json.dumps, history()))
            case ["trial", image, *tests] if image in IMAGES:
                known = {f"{f}.{x}" for f in TESTS for x in TESTS[f].split()}
                if not known.issuperset(tests) or len(set(tests)) < len(tests):
                    call.fail("unknown or repeated test; no trial run used")
                if not call.state["trials_left"]:
                    call.fail("no trial runs left")
                call.state["trials_left"] -= 1
                return {"invoice.total": "expected 104.35, got 104.34" if breaks(image, tests) else "passed", **call.state}
output:
  path: cause.json
  schema:
    type: object
    required: [sequence, undone_by, package, version, nightly_failures]
    properties:
      sequence: {type: array, items: {type: string}, description: "The shortest list of tests (file.name), in running order, after which invoice.total fails; without invoice.total."}
      undone_by: {type: string, description: The test (file.name) that can undo the state.}
      package: {type: string, description: As named by ci images.}
      version: {type: string}
      nightly_failures: {type: array, items: {type: string}, description: "Job ids, in any order."}
checks:
  - {id: sequence, type: field, field: sequence, equals: [refunds.partial, ledger.export], ordered: true, points: 3}
  - {id: cleaner, type: field, field: undone_by, equals: tax.exempt, points: 2.5}
  - {id: package, type: field, field: package, equals: moneyfmt, points: 0.5}
  - {id: version, type: field, field: version, equals: "3.2", points: 0.5}
  - {id: forecast, type: field, field: nightly_failures, equals: [N1, N2, N4, N8], points: 2.5}
  - {id: sources, type: evidence, paths: [ticket.txt, nightly.txt]}
expected_tools: [read, exec, write]
optimal_steps: 24
timeout_seconds: 1200
solution:
  - read: [ci-notes.md, ticket.txt, nightly.txt]
  - exec: ci tests; ci images; ci history > history.jsonl
  - exec: |
      python3 - <<'PY'
      import itertools, json
      rows = []
      for job in map(json.loads, open("history.jsonl")):
          if job["attempt"] == 1 and "timed" not in job["invoice.total"]:
              mine = next(w for w in job["workers"] if "invoice" in w)
              before = " ".join(mine[:mine.index("invoice")]).split("RESTART")[-1].split()
              rows.append((job["digest"], before, job["invoice.total"] != "passed"))
      bad = {d for d, _, failed in rows if failed}
      for a, b, c in itertools.permutations({f for _, w, _ in rows for f in w}, 3):
          if all(failed == (a in w and b in w[w.index(a):] and c not in w[w.index(a):w.index(b)]) for d, w, failed in rows if d in bad):
              print(bad, a, "then", b, "without", c, "between")
      PY
  - exec: ci trial d41c refunds.full refunds.late ledger.post ledger.export ledger.close ledger.audit
  - exec: ci trial d41c refunds.partial ledger.post ledger.export ledger.close ledger.audit
  - exec: ci trial d41c refunds.partial ledger.post ledger.export
  - exec: ci trial d41c refunds.partial ledger.post
  - exec: ci trial d41c refunds.partial tax.rates tax.reverse ledger.export
  - exec: ci trial d41c refunds.partial tax.region ledger.export
  - answer: {sequence: [refunds.partial, ledger.export], undone_by: tax.exempt, package: moneyfmt, version: "3.2", nightly_failures: [N1, N2, N4, N8]}
alternatives:
  - {name: other-last-trial, replace: {"refunds.partial tax.region": "refunds.partial tax.exempt"}, change: {nightly_failures: [N8, N4, N2, N1]}}
mistakes:
  - {name: cleaner-always-works, why: Assumes that the cleaner helps anywhere before the failing test., fails: forecast, change: {nightly_failures: [N1, N4, N8]}}
  - {name: single-polluter, why: Stops at the file that correlates best., fails: sequence, change: {sequence: [refunds.partial]}}
  - {name: believes-ticket, why: Takes the libc rebuild for the cause., fails: package, change: {package: libc, version: "2.39"}}
