format: 1
id: expert-motion-countback
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Count back from a trial date to rescue a motion about an expert
track: holdout
dimension: planning
difficulty: hard
rationale: >
  The conference is 22 November and the hearing limit 12 November; the 11th is a holiday, so 4 November. Dunmow is served and serves by mail.
  A motion served on 24 September is opposed by 18 October, replied to by 28 October and heard on 4 November. A deposition on 14 September
  yields a motion only on the 28th, so the expert's absence throws it back to 25 August; the report is then due on 21 July and the subpoena
  on 24 June. Rolling makes savings uneven, so each set must be counted forward. EXT-14 reaches past the absence (subpoena 15 July) and is
  needed in any rescue; EXT-15 falls a day short of doing so. With EXT-14, adding EXT-11 gives 22 July, EXT-12 the 20th, EXT-13 the 19th, and
  those two together the 22nd. All five give 29 July. All 32 sets were counted by script.
prompt: |
  We have taken over Wexcombe v. Tarn Haulage and Leofric Dunmow from another firm. Today is Wednesday 21 July 2027, it is 9 a.m.,
  and no records subpoena has gone out. Our motion to exclude the defence expert must be heard in time even if everyone else takes
  all the time they are allowed.

  For the note to the client, give the last date on which each of our five steps could be taken with no extras bought, past or not.
  Then tell me which combinations of extras still save the motion, and how late the subpoena could go if we bought them all.
files:
  local-rules.md: |
    1. Court days are Monday to Friday except 31 May, 5 July, 6 September, 11 October, 11, 25 and 26 November.
       Papers are served, and depositions taken, only on court days.
    2. In counting a period, leave out the day of the event. A period shorter than seven days counts court days only; others count every day.
    3. A period that ends on a day that is not a court day runs on, in the direction of the count, to a court day.
    4. When a period runs from service and service was by mail, three calendar days are added after it would otherwise end under rules 2 and 3;
       rule 3 then applies again. Mail is served on posting. Email and hand service add nothing. Email needs the consent of the party served.
    5. A records custodian has 14 days from service of a subpoena to produce.
    6. Each defendant has 30 days from service on it of an expert report to serve a rebuttal. No defence expert is deposed until the day
       after every defendant's time has ended.
    7. Each defendant has 21 days from service on it of a motion to oppose. The mover's time to reply is 7 days from service of each opposition.
       The hearing may be no sooner than 5 days after the last time to reply ends, whether or not a reply is served early.
  scheduling-order.txt: |
    Trial: Monday 6 December 2027. The pretrial conference is held 14 days before trial.
    Motions about experts shall be heard at least 10 days before the conference. These dates will not be extended.
    This department hears motions on Thursdays that are court days, and on no other day.
  file-notes.txt: |
    Service list. Tarn Haulage: represented, serves and accepts email. Leofric Dunmow: consented to email on 2 March through counsel.
    14 April: Dunmow's counsel is off the record. He now acts for himself, withdraws all consents, and sends everything by mail.

    We serve by email where we may and otherwise by mail. Subpoenas are always served by hand, the day we issue them.

    Our engineer cannot begin until the court day after the garage produces its records. She then needs eight court days of work,
    and we can serve her report on the court day after her last.

    The joint defence expert sits for deposition, which takes one day, on Tuesdays and Wednesdays only. He is abroad from 30 August to
    10 September. No notice period applies. The transcript comes six court days after the deposition, and we can serve the motion on the
    fourth court day after it comes.
  extras.csv: |
    extra,what it buys
    EXT-11,The garage undertakes to produce within 7 days of service instead of 14 (counted under the rules)
    EXT-12,Our engineer does the work in five court days
    EXT-13,Process server hands the report to Dunmow on the day we serve it
    EXT-14,Transcript in two court days
    EXT-15,Process server hands the motion to Dunmow on the day we serve it
output:
  path: answer.json
  schema:
    type: object
    required: [last_dates, rescues, last_subpoena_with_all]
    properties:
      last_dates:
        type: object
        description: "With no extras: the last date, YYYY-MM-DD, from which all later steps can still be done in time."
        required: [serve_subpoena, serve_report, take_deposition, serve_motion, hearing]
        additionalProperties: {type: string}
      rescues:
        type: array
        description: "Every set of extras that works with a subpoena served today or later and from which none can be dropped. Any order."
        items: {type: array, items: {type: string}}
      last_subpoena_with_all: {type: string, description: YYYY-MM-DD}
grader: |
  def rescues(trial):
      right = {frozenset(["EXT-11", "EXT-14"]), frozenset(["EXT-12", "EXT-13", "EXT-14"])}
      given = {frozenset(extras) for extras in trial.output["rescues"]}
      return len(given & right) / len(given | right), f"{len(given & right)} of 2 sets found, {len(given - right)} wrong"
checks:
  - id: last-dates
    type: field
    field: last_dates
    equals: &dates {serve_subpoena: 2027-06-24, serve_report: 2027-07-21, take_deposition: 2027-08-25, serve_motion: 2027-09-24, hearing: 2027-11-04}
    points: 4
    kind: boundary
  - {id: rescues, type: python, function: rescues, points: 3.5}
  - {id: with-all, type: field, field: last_subpoena_with_all, equals: 2027-07-29, points: 1.5, kind: boundary}
  - {id: sources, type: evidence, paths: [local-rules.md, scheduling-order.txt, file-notes.txt, extras.csv]}
solution:
  - read: [local-rules.md, scheduling-order.txt, file-notes.txt, extras.csv]
  - answer: {last_dates: *dates, rescues: [[EXT-11, EXT-14], [EXT-12, EXT-13, EXT-14]], last_subpoena_with_all: 2027-07-29}
alternatives:
  - {name: other-order, change: {rescues: [[EXT-14, EXT-13, EXT-12], [EXT-14, EXT-11]]}}
mistakes:
  - {name: holiday-hearing, fails: last-dates, why: "11 November is a Thursday but no court day.", change: {last_dates.hearing: 2027-11-11}}
  - {name: shortest-set-only, fails: rescues, why: "A larger set can also have nothing to spare.", change: {rescues: [[EXT-11, EXT-14]]}}
variables:
  names: [Leofric]
  ids: [EXT-11, EXT-12, EXT-13, EXT-14, EXT-15]
