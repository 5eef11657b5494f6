format: 1
id: evening-ward-admissions
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Fit five admissions into a ward with the least relaxation of policy
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  Contact runs from Tuesday 15:00, so PT-23, now alone in a side room, is a contact and PT-18 is not. PT-14 and PT-16 are
  contacts and may not stay with the case. Five groups that cannot mix must share six rooms, RM-6 being closed. Moving PT-23
  back into RM-2 frees RM-7 for the norovirus patient, and the two influenza cases take RM-5, which displaces PT-21. PT-13's
  discharge leaves two standard beds in RM-1 for three women who need its hoist or its view. A search over all room uses gives
  no escalation bed, two falls-risk patients out of sight and three moves, in two ways. Opening one escalation bed would bring
  one more patient into view, but ranks worse. The grader accepts any plan with the best three figures.
prompt: |
  You are covering bed management on Linnet Ward tonight. Five patients are waiting downstairs and all must have a bed
  here by 22:00. Give me the best bed plan that the ward's policy allows, showing where every patient on the ward will be
  at 22:00. If several are equally good, any one will do.
files:
  policy.md: |
    # Placing patients
    ## Never relaxed
    - A room holds patients of one sex. Any room may change sex.
    - A patient with an active infection shares only with patients who have the same active infection.
    - A contact of an infection shares only with contacts of the same infection. A contact is anyone not infected who was in a room with
      a case at any time from 24 hours before the case's first symptoms.
    - A patient needing piped oxygen is in a room that has it. A patient needing a hoist is in a room that has one.
    - A patient on end-of-life care is not moved and is given no new room-mate.

    ## Relaxed only as far as necessary
    Compare plans on the first of these; if level, on the second; then on the third. Fewer is better.
    1. Escalation beds in use: each patient beyond a room's standard beds.
    2. Patients at high risk of falls who are in a room not visible from the nurses' station.
    3. Moves: patients now on the ward who end in a different room. Patients can be swapped directly; cleaning takes no time.
  rooms.csv: |
    room,standard_beds,escalation_beds,piped_oxygen,hoist,visible_from_station
    RM-1,4,1,yes,yes,yes
    RM-2,4,1,yes,no,no
    RM-3,3,0,no,yes,yes
    RM-4,3,1,yes,no,no
    RM-5,2,0,yes,no,yes
    RM-6,1,0,yes,yes,no
    RM-7,1,0,no,no,no
  board.csv: |
    patient,sex,room_at_18h,needs
    PT-11,F,RM-1,hoist; oxygen
    PT-12,F,RM-1,high falls risk
    PT-13,F,RM-1,
    PT-14,M,RM-2,oxygen
    PT-15,M,RM-2,
    PT-16,M,RM-2,
    PT-17,M,RM-3,hoist
    PT-18,M,RM-3,high falls risk
    PT-19,F,RM-4,oxygen
    PT-20,F,RM-4,
    PT-21,F,RM-5,high falls risk
    PT-22,M,RM-6,oxygen
    PT-23,M,RM-7,
  handover.txt: |
    Thursday 18:00

    PT-15 began coughing on Wednesday at 15:00; influenza A confirmed at 17:30 today. Has been in RM-2 since admission on Sunday, as has PT-14.
    PT-16 came into RM-2 this morning. PT-18 was in RM-2 until Tuesday 11:00. PT-23 was in RM-2 until Tuesday 19:00.
    PT-22 is on end-of-life care; family staying overnight.
    PT-13 goes home at 20:00, transport confirmed. PT-20 goes home tomorrow morning.
    PT-21 had norovirus last month and was declared clear two weeks ago.
    PT-19 came off oxygen at noon and no longer needs it; board not updated.
    PT-16 fell at 16:00 and is now assessed as high falls risk.
    No other infections or exposures are known.
  waiting.txt: |
    PT-31, man, influenza A, needs oxygen.
    PT-32, woman, active norovirus.
    PT-33, woman, needs oxygen, high falls risk.
    PT-34, man, no special needs.
    PT-35, woman, needs a hoist.
    Each has been kept in a cubicle alone.
output:
  path: answer.json
  schema:
    type: object
    required: [plan]
    properties:
      plan: {type: object, additionalProperties: {type: string}, description: "Patient id to room id, for everyone who is on the ward at 22:00."}
checks:
  - {id: allowed, type: python, function: allowed, points: 2}
  - {id: least-relaxation, type: python, function: least, points: 3}
  - {id: fewest-moves, type: python, function: fewest, points: 4}
  - {id: sources, type: evidence, paths: [policy.md, rooms.csv, board.csv, handover.txt, waiting.txt]}
grader: |
  # room: standard beds, escalation beds, features (o oxygen, h hoist, v visible)
  ROOMS = {
      "RM-1": (4, 1, "ohv"), "RM-2": (4, 1, "o"), "RM-3": (3, 0, "hv"), "RM-4": (3, 1, "o"),
      "RM-5": (2, 0, "ov"), "RM-6": (1, 0, "oh"), "RM-7": (1, 0, ""),
  }
  # patient: who may share, present room, needs (v: high falls risk)
  PATIENTS = {
      "PT-11": ("women", "RM-1", "oh"), "PT-12": ("women", "RM-1", "v"), "PT-19": ("women", "RM-4", ""),
      "PT-20": ("women", "RM-4", ""), "PT-21": ("women", "RM-5", "v"), "PT-33": ("women", None, "ov"),
      "PT-35": ("women", None, "h"), "PT-17": ("men", "RM-3", "h"), "PT-18": ("men", "RM-3", "v"),
      "PT-34": ("men", None, ""), "PT-14": ("contacts", "RM-2", "o"), "PT-16": ("contacts", "RM-2", "v"),
      "PT-23": ("contacts", "RM-7", ""), "PT-15": ("influenza", "RM-2", ""), "PT-31": ("influenza", None, "o"),
      "PT-32": ("norovirus", None, ""), "PT-22": ("end of life", "RM-6", "o"),
  }

  def cost(plan):
      if set(plan) != set(PATIENTS) or not set(plan.values()) <= set(ROOMS):
          return None, "the plan must place exactly the patients present at 22:00 in the ward's rooms"
      if plan["PT-22"] != "RM-6":
          return None, "PT-22 may not be moved"
      extra = unseen = moves = 0
      for room, (beds, spare, has) in ROOMS.items():
          here = [PATIENTS[p] for p in plan if plan[p] == room]
          if len(here) > beds + spare or len({group for group, _, _ in here}) > 1:
              return None, f"{room} is over full or holds patients who may not share"
          extra += max(0, len(here) - beds)
          for _, was, needs in here:
              if set(needs) - set(has) - {"v"}:
                  return None, f"{room} lacks equipment that a patient needs"
              unseen += "v" in needs and "v" not in has
              moves += was not in (None, room)
      return (extra, unseen, moves), ""

  def allowed(trial):
      found, why = cost(trial.output["plan"])
      return float(found is not None), why or "no fixed rule is broken"

  def least(trial):
      found, why = cost(trial.output["plan"])
      return float(found is not None and found[:2] == (0, 2)), why or f"escalation beds and patients out of sight are {found[:2]}; the best is (0, 2)"

  def fewest(trial):
      found, why = cost(trial.output["plan"])
      return float(found == (0, 2, 3)), why or f"the plan scores {found}; the best is (0, 2, 3)"
solution:
  - read: [policy.md, rooms.csv, board.csv, handover.txt, waiting.txt]
  - answer:
      plan: {PT-11: RM-1, PT-12: RM-1, PT-19: RM-4, PT-20: RM-4, PT-21: RM-1, PT-33: RM-4, PT-35: RM-1, PT-17: RM-3, PT-18: RM-3, PT-34: RM-3, PT-14: RM-2, PT-16: RM-2, PT-23: RM-2, PT-15: RM-5, PT-31: RM-5, PT-32: RM-7, PT-22: RM-6}
alternatives:
  - name: other-optimum
    change: {plan.PT-21: RM-4, plan.PT-33: RM-1}
mistakes:
  - name: opens-escalation-bed
    fails: least-relaxation
    why: "Puts visibility ahead of escalation beds."
    change: {plan.PT-33: RM-1}
  - name: cohorts-cases-with-contacts
    fails: allowed
    why: "Treats the exposed room as an influenza room."
    change: {plan.PT-15: RM-2, plan.PT-31: RM-2, plan.PT-23: RM-5}
  - name: needless-move
    fails: fewest-moves
    why: "Moves PT-12 out of view to make room, with no gain."
    change: {plan.PT-12: RM-4, plan.PT-33: RM-1}
variables:
  ids: [PT-11, PT-12, PT-13, PT-14, PT-15, PT-16, PT-17, PT-18, PT-19, PT-20, PT-21, PT-22, PT-23, PT-31, PT-32, PT-33, PT-34, PT-35, RM-1, RM-2, RM-3, RM-4, RM-5, RM-6, RM-7]
