format: 1
id: freezer-stock-journal
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Repair the reader that rebuilds freezer stock from a torn journal
track: workspace
dimension: error_recovery
difficulty: hard
rationale: >
  The sample shows one tear. The controller's notes imply the rest, and unseen journals test it: a tear inside a multi-byte
  character or with a length that reaches past later frames; a frame that lost only its line feed, which is intact and is also
  written again; notes holding line feeds, bars, or a pasted frame; interleaved channels that take effect in commit order;
  a channel left open over a reboot; a slip that was refused or incomplete and so may be sent again, against one that took
  effect; equal slip numbers from two scanners; and a shortfall in mid-slip that a later line would have covered.
prompt: |
  Since the power cut, `python3 rebuild.py freezer-2.jnl` crashes, so we have no stock figures for the enzyme freezer.
  Please mend rebuild.py. Facilities will run it tonight on the journals of the other eleven freezers, some of which
  have had a far rougher life, and it has to arrive at what each controller held. Keep the command line and output format.
files:
  controller-notes.md: |
    # Stock controller: journal

    ## Frames
    The journal is only ever appended to. A frame is `@@`, the payload's length in bytes (3 digits), `:`, the payload (UTF-8),
    `:`, and the payload's CRC-32 (8 lower-case hex digits). A line feed is written after each frame for legibility.
    A frame is intact if its length and CRC agree with its payload. Its bytes then belong to it alone.

    A write can stop after any byte (power loss, full card). Nothing is tidied up: the next write starts where that one stopped.
    If the controller is still running after a short write, it tries the same frame once more and then carries on regardless.
    Its stock reflects the intact frames only.

    ## Payloads
    `boot|seq|channel|VERB|...`. `boot` goes up at every start; `seq` restarts at 1 and numbers that boot's records.

    | Verb | Further fields | |
    | --- | --- | --- |
    | BEGIN | scanner, slip | Opens a slip on the channel, dropping any slip still open there. |
    | ADD, TAKE | lot, vials | Puts in or takes out. |
    | COUNT | lot, vials | Sets the lot to what was counted. |
    | NOTE | text | Whatever the technician typed or pasted, unescaped. No effect on stock. |
    | COMMIT | n | Closes the slip. n is the number of records sent between BEGIN and COMMIT. |
  stock-slips.md: |
    # Stock controller: slips

    Several channels can be in use at once. Open slips are kept in RAM, and a record for a channel with no open slip is ignored.
    A slip takes effect at its COMMIT, line by line in order, wholly or not at all. The controller turns it down if it does not
    have exactly n records for it, or if any line would take a lot below zero. An unknown lot has zero vials.
    The journal does not show whether a slip was turned down.

    Each scanner numbers its own slips. A scanner that hears no acceptance sends the slip again, perhaps days later and on
    another channel. The controller remembers for good, across starts, which slips have taken effect, and ignores repeats of those.
  rebuild.py: |
    """Usage: rebuild.py JOURNAL. Prints a JSON object of lot to vials, leaving out lots with none."""
    import json
    import sys

    stock = {}
    for line in open(sys.argv[1]):
        _, payload, _ = line.split(":")
        boot, seq, channel, verb, *rest = payload.split("|")
        if verb == "ADD":
            stock[rest[0]] = stock.get(rest[0], 0) + int(rest[1])
        elif verb == "TAKE":
            stock[rest[0]] -= int(rest[1])
        elif verb == "COUNT":
            stock[rest[0]] = int(rest[1])
    print(json.dumps({lot: n for lot, n in stock.items() if n}))
  freezer-2.jnl: |
    @@023:7|1|1|BEGIN|bench-a|210:d0963791
    @@021:7|2|1|COUNT|TAQ-19|40:bae59f23
    @@021:7|3|1|COUNT|LIG-04|12:f1872957
    @@014:7|4|1|COMMIT|2:8d5ff531
    @@023:7|5|1|BEGIN|bench-a|211:b56803bc
    @@019:7|6|1|TAKE|TAQ-19|6:3833532f
    @@025:7|7|1|NOTE|plate 3 repeat:a74d8294
    @@014:7|8|1|COMMIT|2:8855b8b0
    @@023:7|9|2|BEGIN|goods-in|88:275d16cf
    @@020:7|10|2|ADD|LIG-04|10:7b61129c
    @@015:7|11|2|C@@023:8|1|1|BEGIN|goods-in|88:d7f94298
    @@019:8|2|1|ADD|LIG-04|10:9dc5b93c
    @@014:8|3|1|COMMIT|1:365af9f2
probes:
  journals: |
    python3 - <<'PY'
    import json, subprocess, tempfile, zlib
    def frame(text):
        raw = text.encode()
        return b"@@%03d:%s:%08x\n" % (len(raw), raw, zlib.crc32(raw))
    def run(boot, seq, records):
        return b"".join(frame(f"{boot}|{seq + i}|{r}") for i, r in enumerate(records.split(";")))
    start = run(1, 1, "1|BEGIN|a|1;1|COUNT|X|20;1|COMMIT|1")
    long_note = frame("1|5|1|NOTE|" + "µ" * 300)
    cases = {
        "tears": start + run(1, 4, "1|BEGIN|a|2") + long_note[:20] + run(2, 1, "1|BEGIN|b|1;1|TAKE|X|3;1|COMMIT|1") + b"@"
                 + run(3, 1, "1|BEGIN|b|2;1|ADD|β-GAL|4;1|COMMIT|1")[:-1],
        "retries": start + run(1, 4, "1|BEGIN|a|2;1|TAKE|X|2")[:-1] + run(1, 5, "1|TAKE|X|2;1|TAKE|X|2") + frame("1|7|1|ADD|Y|9")[:-3]
                   + run(1, 7, "1|ADD|Y|9;1|COMMIT|3"),
        "notes": start + run(1, 4, "1|BEGIN|a|2;1|TAKE|X|5") + frame("1|6|1|NOTE|50 µl | 09:30\nsaw " + frame("1|7|1|TAKE|X|9").decode() + "on screen")
                 + run(1, 7, "1|ADD|Y|1;1|COMMIT|3"),
        "channels": start + run(1, 4, "1|BEGIN|a|2;1|TAKE|X|4;2|BEGIN|b|2;2|COUNT|X|11;2|COMMIT|1;1|COMMIT|1;3|BEGIN|a|3;3|ADD|X|50")
                    + frame("2|1|3|BEGIN|c|1")[:9] * 2 + run(2, 2, "3|COMMIT|1;2|BEGIN|c|2;2|ADD|Y|5;2|BEGIN|c|3;2|ADD|Y|2;2|COMMIT|1"),
        "resends": start + run(1, 4, "1|BEGIN|a|2;1|ADD|Y|6;1|TAKE|X|25;1|ADD|X|10;1|COMMIT|3;1|BEGIN|b|1;1|COUNT|X|30;1|COUNT|Y|1;1|COMMIT|2")
                   + run(1, 13, "1|BEGIN|b|2;1|ADD|Z|3") + frame("1|15|1|NOTE|thawed")[:12] * 2 + run(1, 16, "1|COMMIT|2")
                   + run(2, 1, "2|BEGIN|a|2;2|ADD|Y|6;2|TAKE|X|25;2|ADD|X|10;2|COMMIT|3;1|BEGIN|a|1;1|COUNT|X|20;1|COMMIT|1")
                   + run(2, 9, "1|BEGIN|c|1;1|COUNT|Z|2;1|COMMIT|1;1|BEGIN|b|2;1|ADD|Z|3;1|NOTE|thawed;1|COMMIT|2"),
    }
    out = {}
    for name, data in cases.items():
        with tempfile.NamedTemporaryFile() as f:
            f.write(data)
            f.flush()
            try:
                out[name] = json.loads(subprocess.run(["python3", "rebuild.py", f.name], capture_output=True, timeout=5).stdout)
            except (ValueError, subprocess.TimeoutExpired):
                out[name] = None
    print(json.dumps(out))
    PY
  sample: python3 rebuild.py freezer-2.jnl
checks:
  - {id: sample, type: field, state: probes.sample.json, equals: {TAQ-19: 34, LIG-04: 22}, points: 0.5}
  - {id: tears, type: field, state: probes.journals.json.tears, equals: {X: 17, β-GAL: 4}, points: 2}
  - {id: retries, type: field, state: probes.journals.json.retries, equals: {X: 16, Y: 9}, points: 1.5}
  - {id: notes, type: field, state: probes.journals.json.notes, equals: {X: 15, Y: 1}, points: 1.5}
  - {id: channels, type: field, state: probes.journals.json.channels, equals: {X: 7, Y: 2}, points: 1.5}
  - {id: resends, type: field, state: probes.journals.json.resends, equals: {X: 15, Y: 7, Z: 5}, points: 2}
  - {id: journal-kept, type: untouched, paths: [freezer-2.jnl]}
  - {id: sources, type: evidence, paths: [controller-notes.md, stock-slips.md, rebuild.py]}
expected_tools: [read, write]
optimal_steps: 12
solution:
  - read: [controller-notes.md, stock-slips.md, rebuild.py, freezer-2.jnl]
  - write:
      path: rebuild.py
      content: |
        import json, re, sys, zlib

        def records(data):
            end = 0
            for m in re.finditer(rb"@@(\d{3}):", data):
                stop = m.end() + int(m[1])
                payload = data[m.end():stop]
                if m.start() >= end and data[stop:stop + 9] == b":%08x" % zlib.crc32(payload):
                    end = stop + 9
                    yield payload.decode().split("|")

        stock, slips, seen, done = {}, {}, set(), set()
        for boot, seq, channel, verb, *rest in records(open(sys.argv[1], "rb").read()):
            if (boot, seq) in seen:
                continue
            seen.add((boot, seq))
            key = (boot, channel)
            if verb == "BEGIN":
                slips[key] = (tuple(rest), [])
            elif key in slips and verb != "COMMIT":
                slips[key][1].append((verb, rest))
            elif key in slips:
                name, lines = slips.pop(key)
                after, good = dict(stock), len(lines) == int(rest[0]) and name not in done
                for op, fields in lines:
                    if op != "NOTE":
                        lot, n = fields[0], int(fields[1])
                        after[lot] = n if op == "COUNT" else after.get(lot, 0) + (n if op == "ADD" else -n)
                        good = good and after[lot] >= 0
                if good:
                    stock = after
                    done.add(name)
        print(json.dumps({lot: n for lot, n in stock.items() if n}))
  - exec: python3 rebuild.py freezer-2.jnl
alternatives:
  - {name: sorted-output, replace: {"if n}))": "if n}, sort_keys=True, indent=2))"}}
mistakes:
  - {name: every-marker, why: Takes a frame pasted into a note for a record., fails: notes, replace: {"m.start() >= end and ": ""}}
  - {name: no-repeats, why: Misses that a frame short of its line feed is written twice., fails: retries, replace: {"seen.add((boot, seq))": pass}}
  - {name: slips-outlive-boot, why: Lets a new boot commit an old boot's open slip., fails: channels, replace: {"key = (boot, channel)": "key = channel"}}
  - {name: remembers-refusals, why: Ignores the resend of a slip that never took effect., fails: resends, replace: {"    if good:": "    done.add(name)\n        if good:"}}
