format: 1
id: trainee-placement-round
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: List every appeal-proof placement of trainees with linked pairs
track: holdout
dimension: planning
difficulty: hard
rationale: >
  Dashiell's swap and HSP-23's lost post count; Cosima's letter came late; HSP-24 does not rank Eluned. With linked pairs, stable
  allocations need not leave the same person out, and a proposal algorithm finds only one. Testing every allocation finds three: the
  software's, without Eluned, and two without Cosima, in which Hamish and Isolde take their second line and Dashiell and Eluned can go
  either way round. An extra post at HSP-21 or HSP-22 places everyone in some surviving allocations, but one without Cosima also survives.
  At HSP-23 or HSP-24 it can stay empty with Eluned unplaced. Only at HSP-25 is the sole survivor complete.
prompt: |
  The placement panel may choose any allocation of our nine pharmacy trainees that would survive appeal, and it wants to see all of
  them, not just the one our software prints. There may also be money for one more post at a single hospital. For each hospital,
  tell me how many allocations would survive if the post went there, and say where it must go for every surviving allocation to place all nine.
files:
  scheme-rules.md: |
    An allocation gives each trainee one post or none, within each hospital's number of posts. A trainee can be placed only at a hospital
    that they list and that ranks them. A linked pair is placed on one line of its joint list, or both go without.
    Anything listed is preferred to going without. A withdrawn choice or ranking is treated as never made.

    A hospital "would take" a trainee it ranks if it has a free post or holds someone it ranks lower.
    A single trainee's appeal succeeds if a hospital they prefer to their outcome would take them.
    A pair's appeal succeeds if, on a line they prefer to their outcome, each hospital would take the partner named for it. For this
    test the posts the two now hold count as free. Partners cannot appeal singly.
    An allocation survives if no appeal would succeed. Changes to lists and rankings count only if received by 12 March.
  choices.txt: |
    Best first.
    Amara      HSP-23, HSP-25, HSP-21
    Bastian    HSP-21, HSP-22, HSP-25
    Cosima     HSP-24, HSP-25, HSP-23
    Dashiell   HSP-25, HSP-21, HSP-22
    Eluned     HSP-25, HSP-24, HSP-22, HSP-21

    Linked: Farid / Greta        Linked: Hamish / Isolde
    1  HSP-22 / HSP-23           1  HSP-25 / HSP-21
    2  HSP-21 / HSP-22           2  HSP-23 / HSP-24
    3  HSP-22 / HSP-24           3  HSP-22 / HSP-23
    4  HSP-24 / HSP-25           4  HSP-24 / HSP-21
  hospitals.csv: |
    hospital,posts,ranking_best_first
    HSP-21,2,Bastian Isolde Eluned Amara Farid Dashiell
    HSP-22,2,Greta Bastian Hamish Dashiell Farid Eluned
    HSP-23,3,Hamish Greta Amara Isolde Cosima
    HSP-24,1,Isolde Farid Cosima Greta Hamish
    HSP-25,1,Amara Hamish Cosima Bastian Eluned Dashiell Greta
  post-log.txt: |
    Received 9 March, from Dashiell: please swap my first two choices.
    Received 11 March, from HSP-23: one of our tutors is leaving, so we offer one post fewer than our return shows. The ranking stands.
    Received 12 March, from HSP-22: we have looked again at the interviews and confirm our ranking.
    Received 15 March, from Cosima, letter dated 11 March: please move my third choice to the top.

    16 March, software run: Amara HSP-23, Bastian HSP-21, Cosima HSP-24, Dashiell HSP-22, Eluned unplaced,
    Farid HSP-22, Greta HSP-23, Hamish HSP-25, Isolde HSP-21.
output:
  path: answer.json
  schema:
    type: object
    required: [allocations, count_with_extra_post, extra_post_at]
    properties:
      allocations:
        type: array
        description: "Every surviving allocation without the extra post, in any order. Each maps all nine names to a hospital id or null."
        items: {type: object, additionalProperties: {type: [string, "null"]}}
      count_with_extra_post: {type: object, description: "Hospital id to the number of surviving allocations.", additionalProperties: {type: integer}}
      extra_post_at: {type: string, description: "A hospital id."}
grader: |
  NAMES = ["Amara", "Bastian", "Cosima", "Dashiell", "Eluned", "Farid", "Greta", "Hamish", "Isolde"]
  STABLE = {("HSP-23", "HSP-21", "HSP-24", "HSP-22", None, "HSP-22", "HSP-23", "HSP-25", "HSP-21"),
            ("HSP-25", "HSP-21", None, "HSP-21", "HSP-22", "HSP-22", "HSP-23", "HSP-23", "HSP-24"),
            ("HSP-25", "HSP-21", None, "HSP-22", "HSP-21", "HSP-22", "HSP-23", "HSP-23", "HSP-24")}

  def allocations(trial):
      given = {tuple(found.get(name) for name in NAMES) for found in trial.output["allocations"]}
      return len(given & STABLE) / len(given | STABLE), f"{len(given & STABLE)} of 3 found, {len(given - STABLE)} wrong"
checks:
  - {id: allocations, type: python, function: allocations, points: 4.5}
  - {id: counts, type: field, field: count_with_extra_post, equals: &counts {HSP-21: 3, HSP-22: 2, HSP-23: 1, HSP-24: 3, HSP-25: 1}, points: 3.5}
  - {id: extra-post, type: field, field: extra_post_at, equals: HSP-25, kind: routing}
  - {id: sources, type: evidence, paths: [scheme-rules.md, choices.txt, hospitals.csv, post-log.txt]}
solution:
  - read: [scheme-rules.md, choices.txt, hospitals.csv, post-log.txt]
  - answer:
      allocations:
        - &printed {Amara: HSP-23, Bastian: HSP-21, Cosima: HSP-24, Dashiell: HSP-22, Eluned: null, Farid: HSP-22, Greta: HSP-23, Hamish: HSP-25, Isolde: HSP-21}
        - &second {Amara: HSP-25, Bastian: HSP-21, Cosima: null, Dashiell: HSP-21, Eluned: HSP-22, Farid: HSP-22, Greta: HSP-23, Hamish: HSP-23, Isolde: HSP-24}
        - &third {Amara: HSP-25, Bastian: HSP-21, Cosima: null, Dashiell: HSP-22, Eluned: HSP-21, Farid: HSP-22, Greta: HSP-23, Hamish: HSP-23, Isolde: HSP-24}
      count_with_extra_post: *counts
      extra_post_at: HSP-25
alternatives:
  - {name: other-order, change: {allocations: [*third, *printed, *second]}}
mistakes:
  - {name: same-person-left-out, fails: allocations, why: "That holds only without linked pairs.", change: {allocations: [*printed]}}
  - {name: patches-printed-run, fails: extra-post, why: "A post at HSP-22 seats Eluned in the printed run, but another survivor omits Cosima.", change: {extra_post_at: HSP-22}}
variables:
  names: [Amara, Bastian, Cosima, Dashiell, Eluned, Farid, Greta, Hamish, Isolde]
  ids: [HSP-21, HSP-22, HSP-23, HSP-24, HSP-25]
