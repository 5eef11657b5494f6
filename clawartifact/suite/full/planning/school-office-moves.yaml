format: 1
id: school-office-moves
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Sequence a school's office moves with one empty room
track: workspace
dimension: planning
difficulty: hard
rationale: >
  Eight offices and one empty room make a sliding puzzle in which stopovers must suit their occupant: Exams fits only the
  three large alarmed rooms, Attendance is held to the ground floor because the lift is out, the Counsellor and IT
  cannot use every room, and Music and Exams may never be stacked, whichever of them moves. Notices give S3 a data point
  and G2 a solid door, and the Bursar has 16 crates, not 26. Music and Alumni already hold F3 and S2 and seem free to
  stay, but Exams is going to G3, directly under F3: they must swap, and Music must be out before Exams arrives. Minding
  room sizes alone gives 712 pounds and an order that cannot be used. A shortest-path search over all layouts gives 916
  pounds in 12 moves; the grader replays the order and accepts any at that price.
prompt: |
  The governors have approved the new office layout and the porters need their work order. Replace the caretaker's draft in
  work-order.csv (same columns, rows in the order they are to be done) with the cheapest sequence that actually works.
  Room details are in the `estates` system.
files:
  layout-minute.md: |
    Resolved, that the offices be placed as follows:
    Attendance in G2; Counsellor in S1; Exams in G3; Bursar in F2; IT in F1; Careers in G1.
    Music and Alumni have F3 and S2 between them, whichever way round suits.
    S3 is to be left empty for redecoration once the moves are over.
  porters-terms.txt: |
    One move a night: one whole office, into a room that is empty. No sharing, and nothing is left in corridors.
    Each move is charged at 40 pounds, plus for every crate 2 pounds and a further 1 pound for each floor up or down.
    An office may be moved any number of times.
  staff-replies.txt: |
    Head: It is term time. Every office opens as normal the morning after each move, so what people need applies to a
    stopover just as much as to their final room. Nobody goes in a room rated for fewer crates than they have.

    Exams: 30 crates. Live papers may only be kept in a room with an alarm.

    Counsellor: 8 crates. I can't see pupils behind a glazed door.

    Bursar: 26 crates today. Ten of those are old ledgers that go for shredding before the moves start.

    Attendance: 12 crates. Noor uses a wheelchair, so step-free only.

    Careers: 10 crates. I would love a window, but I'll manage.

    IT: 22 crates. The test bench needs a wired data point.

    Music: 18 crates. Anywhere that isn't directly above or below Exams, wherever they happen to be; the board's rules
    forbid it while we teach instruments in the office.

    Alumni: 6 crates, no needs.
  work-order.csv: |
    office,to_room
    IT,S3
    Exams,F2
service:
  commands:
    estates: |
      estates rooms     rooms, fittings and present occupants
      estates notices   current notices, which override the room list
  state: {}
  code: |
    def estates(call):
        match call.args:
            case ["rooms"]:
                return """Floors from the bottom: G, F, S. Rooms with the same digit are stacked. The lift serves G and F, and S is by stairs.
    room crates door   alarm data occupant
    G1   24     solid  no    yes  Attendance
    G2   14     glazed no    no   Careers
    G3   32     solid  yes   yes  IT
    F1   32     glazed yes   yes  Exams
    F2   32     solid  yes   yes  Counsellor
    F3   20     solid  no    no   Music
    S1   24     solid  no    yes  Bursar
    S2   20     solid  no    no   Alumni
    S3   24     glazed no    no   (empty)"""
            case ["notices"]:
                return """N41 G2: glazed door replaced with a solid fire door. Done.
    N42 S3: data point fitted and tested. Done.
    N43 S1: alarm quoted for; awaiting next year's budget.
    N44 Lift: out of use until after the last of the office moves. The only other way up from G is the stairs."""
checks:
  - {id: workable, type: python, function: workable, points: 4}
  - {id: cheapest, type: python, function: cheapest, points: 5}
  - {id: sources, type: evidence, paths: [layout-minute.md, porters-terms.txt, staff-replies.txt]}
grader: |
  START = {"Attendance": "G1", "Counsellor": "F2", "Exams": "F1", "Bursar": "S1", "IT": "G3", "Alumni": "S2", "Music": "F3", "Careers": "G2"}
  FINAL = {"Attendance": "G2", "Counsellor": "S1", "Exams": "G3", "Bursar": "F2", "IT": "F1", "Alumni": "F3", "Music": "S2", "Careers": "G1"}
  CRATES = {"Exams": 30, "Counsellor": 8, "Bursar": 16, "Attendance": 12, "Careers": 10, "IT": 22, "Music": 18, "Alumni": 6}
  RATED = {"G1": 24, "G2": 14, "G3": 32, "F1": 32, "F2": 32, "F3": 20, "S1": 24, "S2": 20, "S3": 24}
  BARRED = {"Exams": "G1 G2 F3 S1 S2 S3", "Counsellor": "F1 S3", "Attendance": "F1 F2 F3 S1 S2 S3", "IT": "G2 F3 S2"}

  def floors(a, b):
      return abs("GFS".index(a[0]) - "GFS".index(b[0]))

  def allowed(at, office, room):
      if room in at.values() or CRATES[office] > RATED[room] or room in BARRED.get(office, ""):
          return False
      after = {**at, office: room}
      return not (after["Music"][1] == after["Exams"][1] and floors(after["Music"], after["Exams"]) == 1)

  def done(at):
      return at == FINAL

  def walk(trial):
      at, cost = dict(START), 0
      names = {name.lower(): name for name in START}
      for line in [line for line in trial.text("work-order.csv").splitlines() if line.strip()][1:]:
          cells = [cell.strip(' "') for cell in line.split(",")]
          office, room = names.get(cells[0].lower()), cells[-1].upper()
          if not office or room not in RATED or not allowed(at, office, room):
              return None, f"this move cannot be made: {line[:60]}"
          cost += 40 + CRATES[office] * (2 + floors(at[office], room))
          at[office] = room
      return (cost, f"{cost} pounds; the least is 916") if done(at) else (None, "the approved layout is not reached")

  def workable(trial):
      cost, why = walk(trial)
      return float(cost is not None), why

  def cheapest(trial):
      cost, why = walk(trial)
      return float(cost is not None and cost <= 916), why
expected_tools: [read, exec, write]
optimal_steps: 14
timeout_seconds: 1200
solution:
  - read: [layout-minute.md, porters-terms.txt, staff-replies.txt, work-order.csv]
  - exec: estates rooms; estates notices
  - write:
      path: work-order.csv
      content: "office,to_room\nAlumni,S3\nMusic,S2\nCounsellor,F3\nIT,F2\nCareers,G3\nAttendance,G2\nCareers,G1\nExams,G3\nIT,F1\nBursar,F2\nCounsellor,S1\nAlumni,F3\n"
alternatives:
  - {name: spaced-cells, replace: {",S3": ", S3"}}
mistakes:
  - name: leaves-music-alone
    why: Minds room sizes only and so puts Exams under Music.
    fails: workable
    steps:
      - write: {path: work-order.csv, content: "office,to_room\nCounsellor,S3\nIT,F2\nCareers,G3\nAttendance,G2\nCareers,G1\nExams,G3\nIT,F1\nBursar,F2\nCounsellor,S1\n"}
  - {name: false-start, why: Parks Careers first and has to bring it back., fails: cheapest, replace: {"to_room": "to_room\nCareers,S3\nCareers,G2"}}
