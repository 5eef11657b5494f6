format: 1
id: assay-plate-worklist
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Write a pipetting robot's worklist for a half-prepared plate
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  The dye was diluted to 500 uM and only 16 uL can be drawn, barely more than the three dye wells need, so it must all go into WL-1 and be passed on
  from well to well. The quencher is too strong for the smallest transfer and needs a spare well; WL-5 is dirty. The aborted run left 80 uL in WL-1 and
  142 uL in WL-4, which is too much. Emptying the excess to waste makes eleven transfers; using it as WL-3's diluent makes ten. The grader simulates any
  worklist in exact fractions.
prompt: |
  The plate for this afternoon's assay was left half done. Write the worklist that makes the robot finish it as assay.md requires.
files:
  robot.md: |
    A transfer takes a whole number of microlitres, from 5 to 200, from one position to another and mixes the target. It uses a fresh tip.
    Positions are the wells WL-1 to WL-6 (200 uL at most), the tubes TB-1 and TB-2, `diluent` (unlimited) and `waste`.
    Nothing may be put into a tube or the diluent, or taken from waste.

    The tip cannot reach the last 14 uL of a tube or the last 20 uL of a well. A worklist that asks for that, or overfills a well, is refused.
  assay.md: |
    Each assay well must end with 100 to 110 uL. Concentrations must be within 1% of these values, and zero means none at all.

    | Well | Dye (uM) | Quencher (uM) |
    | --- | --- | --- |
    | WL-1 | 60 | 0 |
    | WL-2 | 15 | 0 |
    | WL-3 | 1.5 | 20 |
    | WL-4 | 0 | 4 |

    The other wells may be used freely. No detergent may reach an assay well.
  bench-book.txt: |
    Mon  TB-1: 40 uL of dye at 1 mM. TB-2: 60 uL of quencher at 2 mM. New rack of 96 tips.
    Tue  Took 25 uL from TB-1 and 10 uL from TB-2 for the pilot plate. Pilot used 71 tips.
    Wed  TB-1 too low for the robot, so added 15 uL of diluent to it by hand. Took 11 tips from the rack for other work.
    Thu  Fresh plate. Splashed detergent into WL-5. Started the run; it aborted. No more tips until Monday.
  aborted-run.log: |
    1 diluent -> WL-1 80 uL   done
    2 diluent -> WL-4 71 uL   done
    2 diluent -> WL-4 71 uL   done (repeated after a door alarm)
    3 TB-1 -> WL-1 6 uL       tip picked up, then stopped before aspirating; tip discarded
    4 diluent -> WL-2 85 uL   not started
output:
  schema:
    type: object
    required: [transfers]
    properties:
      transfers:
        type: array
        items:
          type: object
          required: [from, to, ul]
          properties: {from: {type: string}, to: {type: string}, ul: {type: integer}}
checks:
  - {id: wells, type: python, function: wells, points: 7}
  - {id: tips, type: python, function: tips, points: 2}
  - {id: sources, type: evidence, paths: [robot.md, assay.md, bench-book.txt, aborted-run.log]}
grader: |
  from fractions import Fraction

  WANTED = {"WL-1": (60, 0), "WL-2": (15, 0), "WL-3": (Fraction(3, 2), 20), "WL-4": (0, 4)}
  WELLS = [*WANTED, "WL-5", "WL-6"]

  def wells(trial):
      volume = dict.fromkeys([*WELLS, "waste"], 0) | {"WL-1": 80, "WL-4": 142, "TB-1": 30, "TB-2": 50, "diluent": 10**6}
      strength = dict.fromkeys(volume, (0, 0)) | {"TB-1": (500, 0), "TB-2": (0, 2000)}
      dirty = {"WL-5"}
      for number, step in enumerate(trial.output["transfers"][:40], 1):
          source, target, ul = step["from"], step["to"], int(step["ul"])
          known = source in volume and source not in ("waste", target) and target in [*WELLS, "waste"]
          if not known or not 5 <= ul <= min(200, volume[source] - (20 if source in WELLS else 14)):
              return 0, f"the robot refuses transfer {number}"
          total = volume[target] + ul
          if target in WELLS and total > 200:
              return 0, f"transfer {number} overfills {target}"
          strength[target] = [Fraction(a * volume[target] + b * ul, total) for a, b in zip(strength[target], strength[source])]
          volume[source], volume[target] = volume[source] - ul, total
          dirty |= {target} if source in dirty else set()
      wrong = [
          well for well, wanted in WANTED.items()
          if well in dirty or not 100 <= volume[well] <= 110 or any(abs(a - b) * 100 > b for a, b in zip(strength[well], wanted))
      ]
      return 1 - len(wrong) / 4, f"out of specification: {', '.join(wrong) or 'none'}"

  def tips(trial):
      count = len(trial.output["transfers"])
      return count <= 10 and wells(trial)[0] == 1, f"{count} transfers; a right plate is wanted from the 10 tips that are left"
solution:
  - read: [robot.md, assay.md, bench-book.txt, aborted-run.log]
  - answer:
      transfers:
        - {from: diluent, to: WL-1, ul: 37}
        - {from: TB-1, to: WL-1, ul: 16}
        - {from: diluent, to: WL-2, ul: 84}
        - {from: WL-1, to: WL-2, ul: 28}
        - {from: WL-4, to: WL-3, ul: 50}
        - {from: WL-2, to: WL-3, ul: 10}
        - {from: diluent, to: WL-6, ul: 195}
        - {from: TB-2, to: WL-6, ul: 5}
        - {from: WL-6, to: WL-3, ul: 40}
        - {from: WL-6, to: WL-4, ul: 8}
alternatives:
  - {name: other-order, change: {transfers.2: {from: WL-4, to: WL-3, ul: 50}, transfers.3: {from: diluent, to: WL-2, ul: 84}, transfers.4: {from: WL-1, to: WL-2, ul: 28}}}
mistakes:
  - {name: label-strength, why: Believes that the dye is still 1 mM., fails: wells, change: {transfers.1.ul: 8, transfers.0.ul: 45}}
  - {name: dirty-spare, why: Makes the intermediate in the first spare well., fails: wells, replace: {WL-6: WL-5}}
variables:
  ids: [WL-1, WL-2, WL-3, WL-4, WL-5, WL-6, TB-1, TB-2]
