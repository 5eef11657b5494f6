format: 1
id: exam-week-repair
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Mend a published exam timetable after losing the hall
track: holdout
dimension: planning
difficulty: expert
rationale: >
  Wednesday afternoon falls to 50 seats, so Finance (78 candidates) must leave, and no session takes it as it stands. Each displaced paper
  displaces others through clashes, seats, the three-session rule (which runs overnight) and the extra-time groups; the Accounting papers
  move only together, and the registry's corrections change two groups. Integer programming proves that seven moves are needed, and that
  the fewest candidates notified is then 160. Ignoring extra time allows six moves. The space is 8 to the power 16.
prompt: |
  Estates have just taken a room away from us, and the June exam timetable is already with the candidates. Mend it by moving as few
  papers as possible. Among such timetables I want the one that sends a change notice to the fewest candidates: anyone with a
  moved paper gets one notice, however many of their papers move.
files:
  published.txt: |
    mon_am  PAP-10 Statistics; PAP-18 Marketing
    mon_pm  PAP-22 Business Law
    tue_am  PAP-15 Economics
    tue_pm  PAP-11 Logistics; PAP-14 Auditing; PAP-16 Management
    wed_am  PAP-13 Accounting (degree); PAP-21 Accounting (diploma)
    wed_pm  PAP-17 Taxation; PAP-20 Finance
    thu_am  PAP-23 Operations; PAP-25 Ethics
    thu_pm  PAP-12 Databases; PAP-19 Research Methods; PAP-24 Procurement
  entries.csv: |
    group,candidates,papers
    GRP-31,4,PAP-12 PAP-14 PAP-17 PAP-22
    GRP-32,3,PAP-10 PAP-12 PAP-20
    GRP-33,3,PAP-15 PAP-21 PAP-22 PAP-25
    GRP-34,19,PAP-10 PAP-14 PAP-17 PAP-22
    GRP-35,11,PAP-18 PAP-23
    GRP-36,10,PAP-13 PAP-18 PAP-19 PAP-25
    GRP-37,24,PAP-18 PAP-19 PAP-20 PAP-22
    GRP-38,24,PAP-12 PAP-15 PAP-16 PAP-23
    GRP-39,14,PAP-16 PAP-19 PAP-21 PAP-22
    GRP-40,11,PAP-11 PAP-21 PAP-22 PAP-24
    GRP-41,16,PAP-10 PAP-11 PAP-19
    GRP-42,17,PAP-15 PAP-16 PAP-20 PAP-23
    GRP-43,14,PAP-16 PAP-18 PAP-19 PAP-20
    GRP-44,20,PAP-10 PAP-13 PAP-15 PAP-20
  regulations.md: |
    There are eight sessions, Monday morning to Thursday afternoon. Every candidate is in one group.
    1. A paper is sat in one session by all who are entered. Nobody sits two papers in one session.
    2. Nobody sits in three successive sessions. A morning succeeds the previous afternoon.
    3. A candidate with extra time sits at most one paper a day.
    4. Papers that have a question in common are sat in the same session.
    5. The Great Hall seats 80 and the Gym 50. Papers may share a room or be split between rooms. No other room is approved.
    6. Once the timetable is published, no paper may be moved into the first session of the week.
  office-inbox.txt: |
    Learning support, 4 May: extra time is confirmed for everyone in GRP-31, GRP-32 and GRP-33. GRP-40 have coloured paper, with normal timing.

    Chief examiner, 6 May: both Accounting papers use the same case question this year. Finance and Taxation did too, but I have rewritten Taxation's.

    Registry, 11 May: two corrections that the entries export does not show yet. GRP-35 are also entered for Procurement.
    GRP-39 are exempt from Research Methods and will not sit it.

    Estates, 17 May: the Great Hall is closed on the Wednesday of exam week from noon, for the fire alarm works. It is back on Thursday morning.

    Head of school, 17 May: might the library do? I have not asked whether it could be approved, and the panel does not meet until July.
output:
  path: answer.json
  schema:
    type: object
    required: [moves, notices]
    properties:
      moves:
        type: object
        description: "Id of each paper that moves, to its new session. Any best timetable is accepted."
        additionalProperties: {enum: [mon_am, mon_pm, tue_am, tue_pm, wed_am, wed_pm, thu_am, thu_pm]}
      notices: {type: integer, description: "Candidates who get a notice."}
grader: |
  SESSIONS = ["mon_am", "mon_pm", "tue_am", "tue_pm", "wed_am", "wed_pm", "thu_am", "thu_pm"]
  PAPERS = "PAP-10 PAP-11 PAP-12 PAP-13 PAP-14 PAP-15 PAP-16 PAP-17 PAP-18 PAP-19 PAP-20 PAP-21 PAP-22 PAP-23 PAP-24 PAP-25".split()
  PUBLISHED = [0, 3, 7, 4, 3, 2, 3, 5, 0, 7, 5, 4, 1, 6, 7, 6]
  # Candidates and their papers, by place in PAPERS, after the corrections. The first three groups have extra time.
  GROUPS = [(4, [2, 4, 7, 12]), (3, [0, 2, 10]), (3, [5, 11, 12, 15]), (19, [0, 4, 7, 12]), (11, [8, 13, 14]), (10, [3, 8, 9, 15]),
            (24, [8, 9, 10, 12]), (24, [2, 5, 6, 13]), (14, [6, 11, 12]), (11, [1, 11, 12, 14]), (16, [0, 1, 9]),
            (17, [5, 6, 10, 13]), (14, [6, 8, 9, 10]), (20, [0, 3, 5, 10])]

  def timetable(trial):
      at = list(PUBLISHED)
      for paper, session in trial.output["moves"].items():
          if paper not in PAPERS:
              return 0, "unknown paper"
          at[PAPERS.index(paper)] = SESSIONS.index(session)
      moved = {p for p in range(16) if at[p] != PUBLISHED[p]}
      if at[3] != at[11] or any(at[p] == 0 for p in moved):
          return 0, "regulation 4 or 6 is broken"
      seats = [130] * 5 + [50, 130, 130]
      for number, (size, papers) in enumerate(GROUPS):
          sits = {at[p] for p in papers}
          if len({s // 2 for s in sits} if number < 3 else sits) < len(papers) or any({s + 1, s + 2} <= sits for s in sits):
              return 0, "regulation 1, 2 or 3 is broken"
          for s in sits:
              seats[s] -= size
      if min(seats) < 0:
          return 0, "too few seats"
      result = len(moved), sum(size for size, papers in GROUPS if moved & set(papers))
      return (1 if result == BEST else 0.2), f"moves and notices are {result}; the best is {BEST}"

  BEST = (7, 160)
checks:
  - {id: timetable, type: python, function: timetable, points: 7}
  - {id: notices, type: field, field: notices, equals: 160, points: 2}
  - {id: sources, type: evidence, paths: [published.txt, entries.csv, regulations.md, office-inbox.txt]}
solution:
  - read: [published.txt, entries.csv, regulations.md, office-inbox.txt]
  - answer:
      moves: {PAP-12: wed_am, PAP-15: thu_pm, PAP-17: thu_am, PAP-20: thu_am, PAP-23: mon_pm, PAP-24: thu_am, PAP-25: tue_am}
      notices: 160
mistakes:
  - name: ignores-extra-time
    fails: timetable
    why: "Six moves, but an extra-time group sits twice in a day."
    change: {moves: {PAP-12: wed_pm, PAP-17: thu_am, PAP-20: thu_am, PAP-23: thu_pm, PAP-24: thu_am, PAP-25: wed_pm}}
  - {name: moves-finance-only, fails: timetable, why: "Thursday morning is checked for neither clashes nor seats.", change: {moves: {PAP-20: thu_am}, notices: 78}}
variables:
  ids: [GRP-31, GRP-32, GRP-33, GRP-34, GRP-35, GRP-36, GRP-37, GRP-38, GRP-39, GRP-40, GRP-41, GRP-42, GRP-43, GRP-44, PAP-10, PAP-11, PAP-12, PAP-13, PAP-14, PAP-15, PAP-16, PAP-17, PAP-18, PAP-19, PAP-20, PAP-21, PAP-22, PAP-23, PAP-24, PAP-25]
