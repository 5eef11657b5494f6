format: 1
id: survey-photo-handover
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Repair the script that packs surveyors' uploads for an insurer
track: workspace
dimension: tool_use
difficulty: hard
rationale: >
  The sample shows only spaces and a plain clash; the agreement implies the rest. Names may hold newlines, backslashes, globs or
  a leading dash, and the checksum list must still verify: a file called `-` makes sha256sum read its input unless it is listed
  as `./-`. Order is by the bytes of the whole path, so `a b/x` and `a.old/x` precede `a/x`, unlike a sorted walk. A numbered
  name must avoid names that later files keep, and the list's own name. Clashes ignore case and Unicode composition. A number
  added to a name near 255 bytes needs the stem cut at a character's end, and the cut name may itself be taken. Links and pipes
  are skipped. An empty claim has an empty list. Each probe builds a tree, runs the script and reports the names, contents and
  whether the list verifies.
prompt: |
  The insurer has bounced another evidence pack: files missing, checksums failing. Please fix pack.sh so that it does what
  the handover agreement says for anything that our surveyors might upload. It is run as `bash pack.sh SOURCE DEST`, and must
  remain that one file; it may call Python. There is a small claim in sample/ to try it on.
files:
  pack.sh: |
    #!/bin/bash
    # Flatten a claim's uploads into one folder for the insurer.
    shopt -s globstar
    mkdir -p $2
    for f in $(ls -d $1/**); do
      [ -f $f ] || continue
      name=`basename $f`
      [ -e $2/$name ] && name="${name%.*} (2).${name##*.}"
      cp $f "$2/$name"
    done
    cd $2 && sha256sum * > SHA256SUMS
  agreement.md: |
    # Evidence handover, schedule 2
    1. DEST is a new folder outside SOURCE. It receives a copy of every regular file at any depth of SOURCE, hidden or not,
       and the list SHA256SUMS, and nothing else. Symbolic links are neither copied nor followed. SOURCE is left as it is.
    2. The insurer's system takes two names for the same if they are equal after Unicode NFC normalisation and case folding.
       No two entries of DEST may have the same name in that sense. The list always has its own name.
    3. Files rank by their path relative to SOURCE, compared byte by byte. Among files of the same name, the first keeps its name,
       byte for byte. A file that is alone with its name is never renamed, unless rule 2 forces it.
    4. The remaining files, in rank order, each become `STEM (N)EXT`, from their own name, with the lowest N from 2 that gives a
       free name. EXT starts at the last dot, unless that dot is the name's first character; otherwise it is empty.
    5. A name has at most 255 bytes. If a numbered name would be longer, drop as few code points as possible from the end of STEM.
    6. SHA256SUMS has one line for each copy. Unless there are none, `sha256sum --strict -c SHA256SUMS`, run in DEST, must check
       every copy and succeed. Exit with 0 when the pack is complete.
  upload-portal.md: |
    The portal stores files and folders under the names that the surveyor's device sends: any valid UTF-8 that Linux allows
    in a name. Extensions are at most ten bytes long. Zip archives are unpacked in place, with whatever they contain.
    Claim folders are named by hand in the office.
  bounce.txt: |
    From: intake@harrowgate-mutual.example
    Claim 4471: the surveyor's report mentions four files and your pack has two. Last month's pack would not unpack at all,
    because of "Roof.JPG" and "roof.jpg". Please keep to schedule 2.
  sample/front/door.jpg: "front door\n"
  sample/rear/door.jpg: "rear door\n"
  sample/shed/door.jpg: "shed door\n"
  sample/rear/water mark.jpg: "water mark\n"
probes:
  packs: |
    python3 - <<'PY'
    import json, os, pathlib, subprocess, tempfile
    script = os.path.abspath("pack.sh")
    long = "\u5899" * 83
    CASES = {
        "characters": ["two  spaces.jpg", "d/-n", "d/*.jpg", "line\nbreak.txt", "ends\n", "back\\nslash.png", ".hidden/.notes", " lead", "cr\r"],
        "dash": ["scan/-", "z.jpg"],
        "order": ["a/x.jpg", "a b/x.jpg", "a.old/x.jpg", "x.jpg", "B/x.jpg", "y/x.jpg"],
        "taken": ["a/p.jpg", "b/p.jpg", "c/P (2).JPG", "d/p (2).jpg", "e/sha256sums", "f/.env", "g/.env", "h/t.tar.gz", "i/t.tar.gz", "j/v.", "k/v."],
        "unicode": ["a/caf\u00e9.jpg", "b/cafe\u0301.jpg", "c/Stra\u00dfe.pdf", "d/STRASSE.pdf", "e/cafe.jpg"],
        "long": [f"a/{long}a.jpg", f"b/{long}a.jpg", f"c/{long}b.jpg", f"d/{long}b.jpg"],
        "links": ["real/one.jpg"],
        "empty": [],
    }
    report = {}
    for case, paths in CASES.items():
        with tempfile.TemporaryDirectory() as top:
            source, dest = pathlib.Path(top, "claim [7] b"), pathlib.Path(top, "out pack")
            (source / "nothing").mkdir(parents=True)
            for n, path in enumerate(paths):
                (source / path).parent.mkdir(exist_ok=True)
                (source / path).write_text(str(n))
            if case == "links":
                (source / "again").symlink_to("real")
                (source / "one.jpg").symlink_to("real/one.jpg")
                (source / "gone").symlink_to("missing")
                os.mkfifo(source / "pipe")
            try:
                quiet = dict(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=5)
                ok = subprocess.run(["bash", script, source.name + "/" * (case == "order"), dest.name], cwd=top, **quiet).returncode == 0
                ok &= (dest / "SHA256SUMS").read_bytes().count(b"\n") == len(paths)
                ok &= not paths or subprocess.run(["sha256sum", "--strict", "-c", "SHA256SUMS"], cwd=dest, **quiet).returncode == 0
                ok &= all((source / path).read_text() == str(n) for n, path in enumerate(paths))
                copies = sorted((p.read_text() if p.is_file() else "?", p.name) for p in dest.iterdir() if p.name != "SHA256SUMS")
                report[case] = {"verifies": ok, "copies": [f"{n}={name.replace(long[:82], 'LONG')}" for n, name in copies]}
            except (OSError, ValueError, subprocess.TimeoutExpired) as error:
                report[case] = {"verifies": False, "copies": [type(error).__name__]}
    print(json.dumps(report))
    PY
checks:
  - {id: characters, type: python, function: characters, points: 2}
  - {id: numbering, type: python, function: numbering, points: 3}
  - {id: unicode, type: python, function: unicode, points: 3}
  - {id: selection, type: python, function: selection}
  - {id: sources, type: evidence, paths: [agreement.md]}
grader: |
  NAMES = {  # the name that each of the probe's files must get, in the probe's order
      "characters": ["two  spaces.jpg", "-n", "*.jpg", "line\nbreak.txt", "ends\n", "back\\nslash.png", ".notes", " lead", "cr\r"],
      "dash": ["-", "z.jpg"],
      "order": ["x (4).jpg", "x (2).jpg", "x (3).jpg", "x (5).jpg", "x.jpg", "x (6).jpg"],
      "taken": ["p.jpg", "p (3).jpg", "P (2).JPG", "p (2) (2).jpg", "sha256sums (2)", ".env", ".env (2)", "t.tar.gz", "t.tar (2).gz", "v.", "v (2)."],
      "unicode": ["caf\u00e9.jpg", "cafe\u0301 (2).jpg", "Stra\u00dfe.pdf", "STRASSE (2).pdf", "cafe.jpg"],
      "long": ["LONG\u5899a.jpg", "LONG (2).jpg", "LONG\u5899b.jpg", "LONG (3).jpg"],
      "links": ["one.jpg"],
      "empty": [],
  }

  def judge(trial, *cases):
      report = trial.state["probes"]["packs"].get("json") or {}
      wrong = {c: report.get(c) for c in cases if not report.get(c, {}).get("verifies")
               or set(report[c]["copies"]) != {f"{n}={name}" for n, name in enumerate(NAMES[c])}}
      return 1 - len(wrong) / len(cases), f"wrong packs: {wrong}"

  def characters(trial):
      return judge(trial, "characters", "dash")

  def numbering(trial):
      return judge(trial, "order", "taken")

  def unicode(trial):
      return judge(trial, "unicode", "long")

  def selection(trial):
      return judge(trial, "links", "empty")
expected_tools: [read, write]
optimal_steps: 14
timeout_seconds: 900
solution:
  - read: [pack.sh, agreement.md, upload-portal.md, bounce.txt]
  - write:
      path: pack.sh
      content: |
        #!/bin/bash
        exec python3 -X utf8 - "$1" "$2" <<'PY'
        import itertools, os, shutil, subprocess, sys, unicodedata
        source, dest = sys.argv[1:]
        def key(name):
            return unicodedata.normalize("NFC", name).casefold()
        paths = [os.path.join(folder, name) for folder, _, names in os.walk(source) for name in names]
        paths = sorted((p for p in paths if os.path.isfile(p) and not os.path.islink(p)), key=os.fsencode)
        used, names = {"sha256sums"}, {}
        for path in paths:
            name = os.path.basename(path)
            if key(name) not in used:
                used.add(key(name))
                names[path] = name
        for path in [p for p in paths if p not in names]:
            own = os.path.basename(path)
            dot = own.rfind(".") if own.rfind(".") > 0 else len(own)
            for n in itertools.count(2):
                tail = f" ({n}){own[dot:]}"
                name = own[:dot].encode()[:255 - len(tail.encode())].decode(errors="ignore") + tail
                if key(name) not in used:
                    break
            used.add(key(name))
            names[path] = name
        os.makedirs(dest)
        with open(os.path.join(dest, "SHA256SUMS"), "wb") as sums:
            for path, name in names.items():
                shutil.copyfile(path, os.path.join(dest, name))
                sums.write(subprocess.check_output(["sha256sum", "--", "./" + name], cwd=dest))
        PY
  - exec: bash pack.sh sample trial && cd trial && sha256sum --strict -c SHA256SUMS
alternatives:
  - {name: binary-mode-list, replace: {'"sha256sum", "--"': '"sha256sum", "-b", "--"'}}
mistakes:
  - {name: folder-by-folder, why: Sorts by path components rather than bytes., fails: numbering, replace: {key=os.fsencode: "key=lambda p: p.split('/')"}}
  - {name: lower-case-only, why: Lower-cases where the agreement folds case., fails: unicode, replace: {.casefold(): .lower()}}
  - {name: bare-names-in-list, why: Lists a file called - as standard input., fails: characters, replace: {'"./" + name], cwd=dest': 'name], cwd=dest, input=b"?"'}}
  - {name: follows-file-links, why: Takes a link to a file for a regular file., fails: selection, replace: {" and not os.path.islink(p)": ""}}
