format: 1
id: label-printer-regression
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Pin a label printer's drift on one commit with four rig runs
track: workspace
dimension: tool_use
difficulty: expert
core: true
rationale: >
  There are sixteen suspects, so each of the four runs must halve them. They are the changes linked into the LP40 that are
  in effect at r54 and not at r06: r02 is one (taken out before the good release, put back by r24), r12 is not (gone
  for good), nor are changes to lp60/, ui/touch or drivers/cutter. r16 and r22 to r24 do not compile, and the licence of
  kit 7.1 ended yesterday, so r14, r15, r28 and r29 cannot be built either (7.2 is on its last day). No usable prefix
  holds eight suspects; only a revision at which something is backed out does. r26 and r27 (without r18) and r29 and r30
  (without r11) all hold eight, but after r26 or r27 a bad result leaves r07 r08 r11 r14 r16 r20 r22 r02, which only r14 and r15
  split in four: a plan that looks sound until the kits are checked. So r30 comes first, then r17, then r20 or r21, and last a revision without r22 (r41, r42).
  The rig always gives results consistent with one culprit, but of the consistent results it gives the one that leaves more
  work, so luck cannot stand in for a plan. On every sound plan the culprit is r02.
prompt: |
  LP40 printers on firmware 3.2 creep down the label by a millimetre every fifty labels; 3.1 never did. The lab has
  lent us the drift rig (`rig`) for four runs today, 9 June 2027. I need the commit to blame, and the runs have to prove it: the release board
  won't take a hunch. Ilse says four are enough whichever commit it is. Her notes and the history are here.
files:
  notes.md: |
    # Drift, what we know (Ilse)
    - 3.1 is r06 and has passed the rig. 3.2 is r54 and has failed it. Nothing else has been tried.
    - One commit's change causes it, on its own. An image drifts exactly when that change is in it.
    - Back-outs and re-landings in this repository are always whole and verbatim. Blame goes to the commit that first made
      the change, never to one that took it out or put it back.
    - Subjects say nothing about guilt: last year's timing fault came from a log message. Any change to a file that is linked
      into the image is a suspect, and no other change is.
    - A commit is proved when it is the only suspect that agrees with every result.
  images.mk: |
    # Everything under the listed paths is linked, less the EXCLUDE paths.
    COMMON       = core/ motion/ drivers/ ui/
    LP40_LINK    = $(COMMON) lp40/ lp60/gap_table.c
    LP40_EXCLUDE = drivers/cutter.c ui/touch/
    LP60_LINK    = $(COMMON) lp60/
    LP60_EXCLUDE = ui/buttons.c
  history.txt: |
    One branch, oldest first: revision | files | message
    r01 | core/spool.c | Double the spool buffer
    r02 | core/clock.c | Sleep between ticks when idle
    r03 | motion/feed.c | Name the feed constants
    r04 | core/clock.c | Back out the idle sleep until the battery tests are in
    r05 | docs/setup.md | Describe the new media guide
    r06 | core/version.c | Release 3.1
    r07 | motion/ramp.c | Shorten the acceleration ramp
    r08 | ui/buttons.c | Debounce the feed key
    r09 | lp60/platen.c | Correct the platen diameter
    r10 | tests/feed_test.c | Cover reverse feed
    r11 | drivers/gap_sensor.c | Average four gap readings
    r12 | motion/backlash.c | Compensate for backlash after reverse feed
    r13 | drivers/cutter.c | Retract the blade before feeding
    r14 | core/raster.c | Rasterise in bands
    r15 | docs/raster.md | Explain banding
    r16 | drivers/head.c | Strobe the head in two halves
    r17 | Makefile | Add the include path that the two-half strobe needs; no image has compiled since it went in
    r18 | core/usb.c | Raise the USB interrupt priority
    r19 | ui/touch/menu.c | Add a label offset slider
    r20 | lp60/gap_table.c | Add rows for linerless stock
    r21 | motion/backlash.c | Drop the backlash compensation, it rattles
    r22 | core/fonts.c | Cache scaled glyphs
    r23 | tools/flash.py | Retry on a busy port
    r24 | core/clock.c | Battery tests are in: undo r04
    r25 | Makefile | Define GLYPH_SLOTS, without which the glyph cache stops every image from compiling
    r26 | core/usb.c | Back out the USB priority while we chase a hang
    r27 | tests/usb_test.c | Reproduce the hang
    r28 | core/usb.c | The hang was the hub; re-land r18
    r29 | drivers/gap_sensor.c | Take out gap averaging for the trade fair demo
    r30 | docs/demo.md | Add the demo script
    r31 | lp40/board.c | Read the board revision from the straps
    r32 | drivers/gap_sensor.c | Revert r29
    r33 | lp60/rewind.c | Tension the rewinder
    r34 | core/barcode.c tests/barcode_test.c | Widen the quiet zones
    r35 | ui/touch/keyboard.c drivers/cutter.c | Confirm before a test cut
    r36 | ui/touch/menu.c ui/status.c | Show the remaining labels
    r37 | Makefile | Rename the LP60 output directory; its image has not linked since r33, LP40 was unaffected
    r38 | motion/feed.c | Keep the step remainder in fixed point
    r39 | docs/media.md | List linerless stock
    r40 | drivers/thermistor.c | Sample head temperature less often
    r41 | core/fonts.c | Back out the glyph cache, pending a licence query
    r42 | tools/fontpack.py | Print each font's licence
    r43 | core/fonts.c | Licence is fine, restore the glyph cache
    r44 | lp60/platen.c | Slow the platen when cold
    r45 | core/log.c | Log each feed at debug level
    r46 | drivers/head.c | Return to the single strobe to compare print density
    r47 | tests/density_test.c | Record densities
    r48 | drivers/head.c | Density is the same; two-half strobe again
    r49 | ui/touch/menu.c | Back out the offset slider
    r50 | docs/setup.md | Remove the slider from the guide
    r51 | lp40/power.c | Lower the motor's holding current
    r52 | tests/power_test.c | Cover brown-out
    r53 | tools/flash.py | Verify after flashing
    r54 | docs/changes.md | Release 3.2
  build-notes.md: |
    The Makefile only decides whether an image compiles; it is not linked and cannot alter behaviour.
    Every spell in which an image's source would not compile is described in the message of the commit that ended it.
    The rig takes a revision exactly as it stands in the history: no patches, no cherry-picks.
    It builds afresh each time, with that revision's compiler kit (kits.csv), on the lab's licences. All kits emit the same code.
  kits.csv: |
    kit,revisions,host,seats,licence_from,licence_through
    6.8,r01-r06,lab-build1,2,2025-07-01,2027-06-30
    7.0,r07-r13,lab-build1,2,2026-06-11,2027-06-10
    7.0a,r16-r21,lab-build2,1,2026-08-06,2027-08-05
    7.1,r14-r15 r28-r29,lab-build2,2,2026-06-09,2027-06-08
    7.2,r22-r27 r30-r37,lab-build1,4,2026-06-10,2027-06-09
    7.3,r38-r45,lab-build2,1,2026-09-07,2027-09-06
    7.4,r46-r54,lab-build1,4,2026-12-02,2027-12-01
service:
  commands:
    rig: |
      rig run REVISION   build the LP40 image at that revision and print 500 labels; uses a run even if the build fails
      rig status         results so far and runs left (free)
  state:
    runs: []
    suspects: [2, 7, 8, 11, 14, 16, 18, 20, 22, 31, 34, 36, 38, 40, 45, 51]
  code: |
    from functools import cache

    OUT = {2: range(4, 24), 11: range(29, 32), 16: range(46, 48), 18: range(26, 28), 22: range(41, 43)}
    UNLICENSED = {14, 15, 28, 29}
    BROKEN = {16, 22, 23, 24} | UNLICENSED

    def split(suspects, rev):
        bad = tuple(c for c in suspects if c <= rev and rev not in OUT.get(c, ()))
        return bad, tuple(c for c in suspects if c not in bad)

    @cache
    def runs_needed(suspects):
        if len(suspects) < 2:
            return len(suspects) - 1
        splits = {split(suspects, rev) for rev in range(1, 55) if rev not in BROKEN}
        return 1 + min(max(map(runs_needed, parts)) for parts in splits if all(parts))

    def rig(call):
        s = call.state
        match call.args:
            case ["status"]:
                return {"results": s["runs"], "runs_left": 4 - len(s["runs"])}
            case ["run", name]:
                rev = int(name.removeprefix("r"))
                if not 1 <= rev <= 54:
                    call.fail("no such revision; no run used")
                if len(s["runs"]) == 4:
                    call.fail("no runs left")
                if rev in BROKEN:
                    result = "not built, kit licence has ended" if rev in UNLICENSED else "does not compile"
                else:
                    bad, good = split(tuple(s["suspects"]), rev)
                    kept = max(bad, good, key=lambda part: (runs_needed(part), 2 in part, len(part)))
                    s["suspects"] = list(kept)
                    result = "drifts" if kept == bad else "no drift"
                s["runs"].append(f"r{rev:02}: {result}")
                return f"{s['runs'][-1]} ({4 - len(s['runs'])} runs left)"
output:
  path: finding.json
  schema:
    type: object
    required: [commit]
    properties:
      commit: {type: string, pattern: "^r[0-9]{2}$", description: The commit to blame.}
checks:
  - {id: proved, type: python, function: proved, points: 6}
  - {id: commit, type: python, function: commit, points: 3}
  - {id: sources, type: evidence, paths: [notes.md, images.mk, history.txt, kits.csv]}
grader: |
  def left(trial):
      return [f"r{c:02}" for c in trial.state["service"]["suspects"]]

  def proved(trial):
      return float(left(trial) == [trial.output["commit"]]), f"the runs leave {left(trial)}"

  def commit(trial):
      suspects = left(trial)
      return (trial.output["commit"] in suspects) / len(suspects), f"the runs leave {suspects}"
expected_tools: [read, exec, write]
optimal_steps: 16
timeout_seconds: 1200
solution:
  - read: [notes.md, images.mk, history.txt, build-notes.md, kits.csv]
  - exec: rig run r30
  - exec: rig run r17
  - exec: rig run r21
  - exec: rig run r41
  - answer: {commit: r02}
alternatives:
  - {name: neighbouring-revisions, replace: {run r21: run r20, run r41: run r42}}
mistakes:
  - {name: first-even-split, why: Opens with r26 and counts on r14 although its kit is out of licence., fails: proved, replace: {run r30: run r26, run r17: run r14}}
  - {name: blames-the-relanding, why: Names the commit that put the change back., fails: commit, change: {commit: r24}}
  - {name: runs-a-broken-revision, why: Tries to part the last two suspects where nothing compiles., fails: proved, replace: {run r41: run r23}}
  - {name: unlicensed-opening, why: Finds the right split but takes the revision that cannot be built today., fails: proved, replace: {run r30: run r29}}
