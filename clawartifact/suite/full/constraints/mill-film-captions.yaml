format: 1
id: mill-film-captions
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Bring a museum film's captions within the delivery specification
track: workspace
dimension: constraints
difficulty: medium
rationale: >
  The film plays in the family gallery, so the limit is 15 characters a second, not 17. Tags are not counted and a line
  break counts as one character. Lengthening cues forwards is not enough: cues 4 and 7 run up against picture cuts, which
  pushes them and their neighbours earlier, and cue 9 straddles a cut. The cut list is in frames from a 10:00:00:00 start,
  and its audio edit is no picture cut. A dynamic programme over frames gives a least total movement of 106 frames;
  any timing that reaches it passes.
prompt: |
  The player vendor bounced mill.srt. Can you fix the file in place so it meets spec.md? The curator signed off the words
  and the rough timing, so move things as little as the spec allows.
files:
  spec.md: |
    # Caption delivery, Harwell Mill Museum
    SRT, 25 frames a second. Every time is a whole number of frames (40 ms each) from the first frame of the film.

    - Keep the cues, their order, words, punctuation and tags. Line breaks may move, between words only.
    - A cue has one or two lines of at most 37 characters.
    - A cue lasts (out-time minus in-time) at least one second.
    - Reading speed is at most 17 characters a second; in the family gallery and the schools room, at most 15.
    - Characters are what the visitor sees, with spaces and punctuation. For reading speed a line break counts as one.
    - The next cue's in-time is at least two frames after this cue's out-time.
    - No cue is on screen across a picture cut. It may start or end exactly on one.
    - An in-time stays within 12 frames of the signed-off in-time, either way.

    When retiming, add up how far every in-time and every out-time has moved. That total must be the least possible.
  playlist.csv: |
    film,file,room
    Grain to Loaf,loaf.srt,schools room
    The Mill Ledgers,mill-ledgers.srt,long gallery
    The Night of the Flood,mill.srt,family gallery
  edits.txt: |
    The Night of the Flood. Timecode is HH:MM:SS:FF; the first frame is 10:00:00:00.
    10:00:03:15  picture
    10:00:10:22  picture
    10:00:13:00  audio only
    10:00:19:15  picture
    10:00:24:10  picture
    10:00:31:00  picture
  mill.srt: |
    1
    00:00:01,000 --> 00:00:03,120
    The mill has stood here since 1794.
    
    2
    00:00:04,000 --> 00:00:06,600
    Every morning the miller opened the sluice by hand.
    
    3
    00:00:07,360 --> 00:00:09,200
    <i>You could hear it from the church.</i>
    
    4
    00:00:09,600 --> 00:00:10,640
    Then the floods came.
    
    5
    00:00:11,200 --> 00:00:14,000
    In one night the river took the wheel
    and half the roof.
    
    6
    00:00:15,040 --> 00:00:15,760
    Gone.
    
    7
    00:00:16,080 --> 00:00:19,200
    The village rebuilt it
    with timber
    from a wrecked barge.
    
    8
    00:00:20,000 --> 00:00:22,400
    <i>My grandmother carried the nails.</i>
    
    9
    00:00:24,120 --> 00:00:26,400
    It turned again that spring,
    
    10
    00:00:26,560 --> 00:00:29,400
    and it has ground flour every week since then.
checks:
  - {id: text, type: python, function: wording, points: 1}
  - {id: timing, type: python, function: timing, points: 4, kind: boundary}
  - {id: least-movement, type: python, function: least, points: 4}
  - {id: sources, type: evidence, paths: [spec.md, playlist.csv, edits.txt, mill.srt]}
grader: |
  import re

  CUTS = [90, 272, 490, 610, 775]
  TIME = r"(\d\d):(\d\d):(\d\d),(\d{3})"

  def cues(text):
      found = []
      for block in re.split(r"\n\s*\n", text.replace("\r", "").strip("\ufeff \n")):
          m = re.fullmatch(rf"\d+\n{TIME} --> {TIME} *\n(.+)", block, re.S)
          if not m:
              return []
          n = [int(x) for x in m.groups()[:8]]
          a, b = [(((h * 60 + mi) * 60 + s) * 1000 + ms) / 40 for h, mi, s, ms in (n[:4], n[4:])]
          found.append((a, b, m[9]))
      return found

  def seen(text):
      return re.sub(r"</?i>", "", text)

  def both(trial):
      return cues(trial.inputs["mill.srt"]), cues(trial.text("mill.srt"))

  def wording(trial):
      old, new = both(trial)
      if [c[2].split() for c in old] != [c[2].split() for c in new]:
          return 0, "the cues or their words differ"
      for n, cue in enumerate(new, 1):
          lines = seen(cue[2]).split("\n")
          if len(lines) > 2 or any(len(line.strip()) > 37 for line in lines):
              return 0, f"cue {n} does not fit two lines of 37"
      return 1, "the text fits"

  def timing(trial):
      old, new = both(trial)
      if len(old) != len(new):
          return 0, "the cues differ"
      free = 0
      for n, ((was, _, text), (a, b, _)) in enumerate(zip(old, new), 1):
          if a % 1 or b % 1 or a < free or abs(a - was) > 12:
              return 0, f"cue {n} is off the frame grid, too close to the last or too far from its in-time"
          if b - a < 25 or (b - a) * 15 < len(seen(text)) * 25:
              return 0, f"cue {n} is too short"
          if any(a < cut < b for cut in CUTS):
              return 0, f"cue {n} crosses a cut"
          free = b + 2
      return 1, "the timing is within the specification"

  def least(trial):
      if not timing(trial)[0]:
          return timing(trial)
      moved = sum(abs(o[0] - n[0]) + abs(o[1] - n[1]) for o, n in zip(*both(trial)))
      return float(moved <= 106), f"{moved:g} frames moved; 106 are enough"
optimal_steps: 12
solution:
  - read: [spec.md, playlist.csv, edits.txt, mill.srt]
  - write:
      path: mill.srt
      content: |
        1
        00:00:00,760 --> 00:00:03,120
        The mill has stood here since 1794.
        
        2
        00:00:03,600 --> 00:00:07,000
        Every morning the miller opened
        the sluice by hand.
        
        3
        00:00:07,080 --> 00:00:09,360
        <i>You could hear it from the church.</i>
        
        4
        00:00:09,440 --> 00:00:10,840
        Then the floods came.
        
        5
        00:00:10,920 --> 00:00:14,680
        In one night the river took the wheel
        and half the roof.
        
        6
        00:00:14,760 --> 00:00:15,760
        Gone.
        
        7
        00:00:15,840 --> 00:00:19,600
        The village rebuilt it with timber
        from a wrecked barge.
        
        8
        00:00:20,000 --> 00:00:22,400
        <i>My grandmother carried the nails.</i>
        
        9
        00:00:24,400 --> 00:00:26,400
        It turned again that spring,
        
        10
        00:00:26,480 --> 00:00:29,560
        and it has ground flour
        every week since then.
alternatives:
  - {name: other-line-break, replace: {"opened\nthe sluice": "opened the\nsluice"}}
mistakes:
  - {name: adult-speed, why: Leaves cue 1 as it was because it meets 17 characters a second., fails: timing, replace: {"00:00:00,760 --> 00:00:03,120": "00:00:01,000 --> 00:00:03,120"}}
  - {name: generous-tail, why: Holds the last cue up to the closing cut although less is enough., fails: least-movement, replace: {"00:00:26,480 --> 00:00:29,560": "00:00:26,480 --> 00:00:31,000"}}
