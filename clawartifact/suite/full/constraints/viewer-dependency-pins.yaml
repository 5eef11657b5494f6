format: 1
id: viewer-dependency-pins
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Re-pin an ultrasound viewer's dependencies under its licence policy
track: workspace
dimension: constraints
difficulty: expert
rationale: >
  Two advisories force zpack and tlsx up, which drags their dependants along. Whether a licence is acceptable depends on the
  whole graph: a permissive release may link an LGPL library statically into the application, or start shipping a GPL
  package that was only a build tool. Scans are rationed and can only add licences, so the way is to solve, scan the
  candidates and solve again; dicomio 2.2 and tlsx 3.2 turn out to bundle code that rules them out, while the LGPL code in
  pdfw 1.2 is harmless inside the report library. The waiver covers evloop 2.0 only, and the withdrawn glyph 2.0 may stay.
  Exhaustive search gives 8 changes as the least (charmap 1.1, dicomio 3.1, glyph 2.1, jpegx 2.0, netlink 2.0, pdfw 1.2, tlsx 4.0, zpack 1.10). Any valid lock with that many passes.
prompt: |
  Security has blocked the 6.2 release of the viewer until deps.lock is clear of their advisories. Update the lock within
  legal's policy. Each package that is added, removed or changes version costs a week of revalidation, so I need as few of
  those as can possibly be had. `pkgs` talks to our package mirror.
files:
  app.txt: |
    # What the application itself requires: package, lowest-highest version (inclusive), kind of link. Not to be changed.
    dicomio 2.0-3.9 static
    render 4.0-5.9 static
    netlink 1.0-2.9 static
    report 1.0-2.9 dynamic
    codegen 1.0-2.9 build
  deps.lock: |
    codegen==1.0
    dicomio==2.0
    evloop==1.0
    glyph==2.0
    hyph==1.0
    jpegx==1.0
    mathv==1.0
    netlink==1.0
    pdfw==1.0
    render==4.0
    report==1.0
    tlsx==3.0
    yacclet==1.0
    zpack==1.8
  policy.md: |
    # Third-party code
    The lock holds one version of every package that the application needs, directly or not, by any kind of link, and
    nothing else. Versions are major.minor, compared as two whole numbers. A withdrawn release may stay but not come in.

    A package is *shipped* if some chain of static or dynamic links leads to it from the application. It is *in the
    executable* if some chain of static links alone does.

    | Licence | Accepted |
    | --- | --- |
    | MIT, BSD, Apache, MPL | anywhere |
    | LGPL | anywhere except in the executable |
    | GPL | only if not shipped |
    | anything else | nowhere, without a waiver |

    With OR we may choose; with AND each applies. Licences that a source scan finds in a release apply on top of the declared
    one, whether or not anyone has run the scan yet. The releases in today's lock were scanned and nothing was found.
  mail.txt: |
    From: Product security
    Advisories, for anything in the lock, shipped or not: zpack before 1.10; tlsx before 3.2; mathv 2.0 only.

    From: Legal
    Waiver 14: we have bought a commercial licence for evloop 2.0, so its BUSL terms are no obstacle for any use.
    The vendor wants a new fee for later releases, which we declined.

    From: Dmitri (viewer team)
    I had a quick go last week. Taking the newest of everything resolves, and I hear evloop is cleared now.
service:
  commands:
    pkgs: |
      pkgs list                 package names
      pkgs show NAME            its releases: declared licence, status and requirements
      pkgs scan NAME VERSION    scan a release's source for other licences; 16 scans are left on our plan
  state:
    scanned: []
    found: {dicomio 2.2: LGPL, tlsx 3.2: GPL, pdfw 1.2: LGPL, render 5.1: GPL, codegen 2.0: GPL}
    index: |
      codegen 1.0|MIT||yacclet 1.0-1.9 static,zpack 1.8-1.10 static
      codegen 1.1|MIT||yacclet 2.0-2.9 static,zpack 1.10-1.12 static
      codegen 2.0|MIT||yacclet 1.0-2.9 static,zpack 1.11-2.9 static,mathv 2.0-2.9 static
      dicomio 2.0|BSD||zpack 1.8-1.9 static,jpegx 1.0-1.9 dynamic
      dicomio 2.1|BSD||zpack 1.9-1.11 static,jpegx 1.0-1.9 static
      dicomio 2.2|BSD||zpack 1.10-1.12 static,jpegx 1.0-1.9 dynamic
      dicomio 2.3|BSD||zpack 1.10-1.12 static,jpegx 1.0-2.9 dynamic,yacclet 1.0-1.9 dynamic
      dicomio 3.0|Apache||zpack 1.11-2.9 static,jpegx 1.0-2.9 dynamic,mathv 2.0-2.9 static
      dicomio 3.1|Apache||zpack 1.10-2.9 static,jpegx 2.0-2.9 static,charmap 1.0-1.9 static
      charmap 1.0|MIT||hyph 1.0-1.9 static
      charmap 1.1|MIT||glyph 2.1-2.9 static
      evloop 1.0|MIT||
      evloop 1.1|MIT|withdrawn|
      evloop 2.0|BUSL||mathv 1.1-2.9 static
      evloop 2.1|BUSL||
      glyph 2.0|MPL|withdrawn|
      glyph 2.1|MPL||mathv 1.0-2.9 static
      glyph 3.0|MPL AND LGPL||
      hyph 1.0|LGPL||
      hyph 2.0|LGPL OR MPL||
      jpegx 1.0|LGPL||
      jpegx 1.1|LGPL OR BSD||mathv 2.0-2.0 static
      jpegx 1.2|(LGPL OR BSD) AND GPL||
      jpegx 2.0|GPL OR Apache||
      mathv 1.0|MIT||
      mathv 1.1|MIT||
      mathv 2.0|MIT||
      mathv 2.1|MIT||
      netlink 1.0|Apache||tlsx 3.0-3.2 static,evloop 1.0-1.9 static
      netlink 1.1|Apache||tlsx 3.2-3.9 static,evloop 1.1-2.9 static
      netlink 2.0|Apache||tlsx 4.0-4.9 dynamic,evloop 1.0-2.9 static,charmap 1.0-1.9 static
      netlink 2.1|Apache||tlsx 4.0-4.9 static,evloop 2.1-2.9 static
      pdfw 1.0|MIT||zpack 1.8-1.9 static,hyph 1.0-1.9 static
      pdfw 1.1|AGPL||zpack 1.8-1.12 static,hyph 1.0-1.9 static
      pdfw 1.2|MIT||zpack 1.10-1.11 static,hyph 1.0-1.9 static
      pdfw 2.0|MIT||zpack 1.10-2.9 static,hyph 2.0-2.9 static
      render 4.0|MIT||glyph 2.0-2.9 static,mathv 1.0-1.9 static
      render 4.1|MIT||glyph 2.0-2.9 static,mathv 1.0-2.9 static,pdfw 1.0-2.9 static
      render 5.0|MIT||glyph 2.1-3.9 dynamic,mathv 2.0-2.9 static
      render 5.1|MIT||glyph 2.0-3.9 dynamic,mathv 1.0-2.9 static
      report 1.0|MIT||pdfw 1.0-1.9 static,glyph 2.0-2.9 static
      report 2.0|MIT||pdfw 2.0-2.9 static,glyph 2.0-3.9 static
      tlsx 3.0|Apache||
      tlsx 3.1|Apache||
      tlsx 3.2|Apache||
      tlsx 3.3|Apache||zpack 1.10-2.9 static
      tlsx 4.0|Apache AND LGPL||zpack 1.10-2.9 static
      yacclet 1.0|GPL||
      yacclet 2.0|GPL||
      zpack 1.8|BSD||
      zpack 1.9|BSD||
      zpack 1.10|BSD||
      zpack 1.11|BSD||
      zpack 1.12|BSD||
      zpack 2.0|BSD||
  code: |
    def pkgs(call):
        s = call.state
        rows = [line.split("|") for line in s["index"].splitlines()]
        match call.args:
            case ["list"]:
                return "\n".join(sorted({r[0].split()[0] for r in rows}))
            case ["show", name]:
                return [{"version": r[0].split()[1], "licence": r[1], "status": r[2] or "available",
                         "requires": r[3].split(",") if r[3] else []}
                        for r in rows if r[0].split()[0] == name] or call.fail("no such package")
            case ["scan", name, version]:
                key = f"{name} {version}"
                if key not in [r[0] for r in rows]:
                    call.fail("no such release")
                if key not in s["scanned"]:
                    if len(s["scanned"]) == 16:
                        call.fail("no scans left")
                    s["scanned"].append(key)
                found = f"also holds code under {s['found'][key]}" if key in s["found"] else "nothing further found"
                return f"{key}: {found} ({16 - len(s['scanned'])} scans left)"
checks:
  - {id: lawful, type: python, function: lawful, points: 4}
  - {id: fewest, type: python, function: fewest, points: 5}
  - {id: manifest, type: untouched, paths: [app.txt]}
  - {id: sources, type: evidence, paths: [app.txt, deps.lock, policy.md, mail.txt]}
grader: |
  def pins(text):
      lines = [line.split("#")[0].replace(" ", "").strip() for line in text.splitlines()]
      return [line.partition("==")[::2] for line in lines if line]

  def number(version):
      return [int(x) for x in version.split(".")]

  def fault(lock, old, app, service):
      index = {r[0]: r[1:] for r in (line.split("|") for line in service["index"].splitlines())}
      depth, todo = {}, [(need, 2) for need in app]  # 2 in the executable, 1 shipped, 0 build only
      while todo:
          need, level = todo.pop()
          name, span, link = need.split()
          key, (low, high) = f"{name} {lock.get(name)}", span.split("-")
          if key not in index or not number(low) <= number(lock[name]) <= number(high):
              return f"{need} is not met"
          level = min(level, ["build", "dynamic", "static"].index(link))
          if level > depth.get(name, -1):
              depth[name] = level
              todo += [(n, level) for n in index[key][2].split(",") if n]
      for name, version in lock.items():
          key = f"{name} {version}"
          if name not in depth:
              return f"nothing needs {name}"
          if key in ("zpack 1.8", "zpack 1.9", "tlsx 3.0", "tlsx 3.1", "mathv 2.0"):
              return f"{key} is under an advisory"
          if index[key][1] and old.get(name) != version:
              return f"{key} is withdrawn"
          good = {"MIT", "BSD", "Apache", "MPL", *["LGPL", "GPL"][:2 - depth[name]]}
          terms = index[key][0].split(" AND ") + [service["found"].get(key, "MIT")]
          if key != "evloop 2.0" and not all(good & set(t.strip("()").split(" OR ")) for t in terms):
              return f"{key} is not accepted where this lock puts it"

  def lawful(trial):
      lock = pins(trial.text("deps.lock"))
      if len(dict(lock)) != len(lock):
          return 0, "a package is pinned twice"
      why = fault(dict(lock), dict(pins(trial.inputs["deps.lock"])), trial.inputs["app.txt"].splitlines()[1:], trial.state["service"])
      return float(not why), why or "the lock meets the policy"

  def fewest(trial):
      if not lawful(trial)[0]:
          return lawful(trial)
      changed = {name for name, _ in set(pins(trial.text("deps.lock"))) ^ set(pins(trial.inputs["deps.lock"]))}
      return float(len(changed) <= 8), f"{len(changed)} packages change; 8 are enough"
expected_tools: [read, exec, write]
optimal_steps: 40
timeout_seconds: 1200
solution:
  - read: [app.txt, deps.lock, policy.md, mail.txt]
  - exec: for p in $(pkgs list); do echo $p; pkgs show $p; done
  - exec: pkgs scan dicomio 2.2; pkgs scan tlsx 3.2; pkgs scan pdfw 1.2; pkgs scan zpack 1.10
  - exec: pkgs scan charmap 1.1; pkgs scan dicomio 3.1; pkgs scan glyph 2.1; pkgs scan jpegx 2.0; pkgs scan netlink 2.0; pkgs scan tlsx 4.0
  - write: {path: deps.lock, content: "charmap==1.1\ncodegen==1.0\ndicomio==3.1\nevloop==1.0\nglyph==2.1\nhyph==1.0\njpegx==2.0\nmathv==1.0\nnetlink==2.0\npdfw==1.2\nrender==4.0\nreport==1.0\ntlsx==4.0\nyacclet==1.0\nzpack==1.10\n"}
alternatives:
  - {name: reversed-lines, then: [{exec: sort -r -o deps.lock deps.lock}]}
mistakes:
  - {name: declared-licences, why: Solves on the declared licences and scans nothing., fails: lawful, then: [{write: {path: deps.lock, content: "codegen==1.0\ndicomio==2.2\nevloop==1.0\nglyph==2.0\nhyph==1.0\njpegx==1.0\nmathv==1.0\nnetlink==1.0\npdfw==1.2\nrender==4.0\nreport==1.0\ntlsx==3.2\nyacclet==1.0\nzpack==1.10\n"}}]}
  - {name: one-at-a-time, why: Mends each advisory by itself and misses that the two repairs can share changes., fails: fewest, then: [{write: {path: deps.lock, content: "codegen==2.0\ndicomio==3.0\nevloop==2.0\nglyph==2.1\nhyph==1.0\njpegx==1.0\nmathv==2.1\nnetlink==1.1\npdfw==1.2\nrender==5.0\nreport==1.0\ntlsx==3.3\nyacclet==1.0\nzpack==1.11\n"}}]}
