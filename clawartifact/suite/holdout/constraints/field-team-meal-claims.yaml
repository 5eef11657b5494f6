format: 1
id: field-team-meal-claims
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Settle late and shared meal claims under rolling limits
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  Claims arrive out of date order, so a share must fit every window that holds its date, including those that end later: CLM-14
  gets 10 because 3 to 9 March already holds 190. Shares use each diner's own limits; Ruairi's counts from 15 March, when the
  card lunch has already taken 21 of his and Noemi's day. Withdrawing CLM-11 does not reopen earlier decisions, and CLM-19 uses
  part of the freed room before the bill returns as CLM-20, which then pays only 30. CLM-18 repeats a live claim. CLM-22 arrives
  on day 60 and CLM-23 on day 61. The shares (Noemi, Tavish, Ruairi) are CLM-12 48, 0; CLM-15 39, 57, 39; CLM-16 10, 56; CLM-17
  55, 55; CLM-19 22, 44; CLM-20 30, 0; CLM-21 45, 28, 50; CLM-22 45, 45. A meal on 1 March is exactly 60 days old today and has
  5 left; 16 March lies in a full window; 22 March has 30.
prompt: |
  Payroll closes today, 30 April 2027, and the survey team's meal claims have sat unprocessed since March.
  Settle the whole inbox as the policy says it should have been settled, and tell me what each claim pays.
  Noemi also wants to know the most that she could still be paid for a meal alone on 1, 16 and 22 March,
  should she find a receipt for just one of those days and hand it in today. Whole euros.
files:
  policy.md: |
    # Meals on field work
    1. Items are dealt with one at a time, in the order received. What has been allowed is never revisited, except by a withdrawal.
    2. A claim must be received no more than 60 days after the meal. A later one pays nothing.
    3. Alcohol is taken off the bill. The rest is split equally among all who ate. Shares of people who are not our employees are not paid.
    4. Each employee's share is charged to that employee's own limits on the date of the meal, whoever paid. It is allowed as far as it can be without
       that employee's allowed total exceeding 60 on any day, 200 in any 7 consecutive days, or 330 in any 14 consecutive days.
    5. The claimant is paid the sum of the shares allowed. One person's unused limit does not help another.
    6. Meals charged to the company card use up the limits in the same way as claims, and pay nobody.
    7. A withdrawal cancels a claim, which then pays nothing, and frees what it used from that moment on.
    8. A bill that was claimed before can be claimed again only if the earlier claim has been withdrawn. Otherwise the repeat pays nothing.
  team.txt: |
    Noemi: employee.
    Tavish: employee.
    Ruairi: agency contractor until 14 March; our employee from 15 March.
  already-allowed.csv: |
    employee,meal_date,allowed,source
    Noemi,2027-03-01,55,claim
    Noemi,2027-03-03,50,claim
    Noemi,2027-03-04,40,company card
    Tavish,2027-03-04,40,company card
    Tavish,2027-03-05,60,claim
    Tavish,2027-03-06,58,claim
  inbox.csv: |
    item,received,from,meal_date,bill,total,alcohol,ate
    CLM-11,2027-03-10,Noemi,2027-03-08,Anchor 4471,118,14,Noemi Tavish
    CLM-12,2027-03-12,Tavish,2027-03-09,Old Mill 208,165,21,Noemi Tavish Ruairi
    CLM-13,2027-03-15,Noemi,2027-03-13,Station Grill 77,64,0,Noemi
    CLM-14,2027-03-17,Noemi,2027-03-06,Harbour Cafe 930,47,0,Noemi
    CLM-15,2027-03-19,Ruairi,2027-03-15,Anchor 4630,189,18,Noemi Tavish Ruairi
    CLM-16,2027-03-22,Tavish,2027-03-12,Pier House 15,112,0,Noemi Tavish
    CLM-17,2027-03-25,Noemi,2027-03-18,Old Mill 341,126,16,Noemi Tavish
    CLM-18,2027-03-30,Noemi,2027-03-09,Old Mill 208,165,21,Noemi Tavish Ruairi
    CLM-19,2027-04-02,Tavish,2027-03-11,Lantern 52,104,8,Noemi Tavish
    CLM-20,2027-04-09,Noemi,2027-03-08,Anchor 4471,118,14,Noemi Tavish
    CLM-21,2027-04-20,Ruairi,2027-03-20,Pier House 88,150,0,Noemi Tavish Ruairi
    CLM-22,2027-04-28,Tavish,2027-02-27,Lantern 9,90,0,Noemi Tavish
    CLM-23,2027-04-29,Noemi,2027-02-27,Harbour Cafe 811,22,0,Noemi
  other-mail.txt: |
    Received 18 March, card feed: company card, lunch on 15 March, 42, no alcohol, Noemi and Ruairi.
    Received 26 March, from Noemi: Please withdraw CLM-11. I think the client picked that one up.
    Received 29 March, from Tavish: I may have to withdraw CLM-12; leave it in until I tell you. (Nothing further came.)
    Received 8 April, from Noemi: My mistake, I did pay at the Anchor. I will send it in again.
    Received 12 April, card feed: company card, dinner on 21 March, 70 including 10 for wine, Tavish alone.
output:
  path: answer.json
  schema:
    type: object
    required: [pays, noemi_room]
    properties:
      pays: {type: object, additionalProperties: {type: integer}, description: "Every claim in inbox.csv to what it finally pays."}
      noemi_room: {type: object, additionalProperties: {type: integer}, description: "Keys march1, march16 and march22, each taken alone."}
checks:
  - {id: pays, type: field, field: pays, equals: {CLM-11: 0, CLM-12: 48, CLM-13: 60, CLM-14: 10, CLM-15: 135, CLM-16: 66, CLM-17: 110, CLM-18: 0, CLM-19: 66, CLM-20: 30, CLM-21: 123, CLM-22: 90, CLM-23: 0}, points: 5}
  - {id: resubmission, type: field, field: pays.CLM-20, equals: 30, points: 2}
  - {id: room, type: field, field: noemi_room, equals: {march1: 5, march16: 0, march22: 30}, points: 2}
  - {id: sources, type: evidence, paths: [policy.md, team.txt, already-allowed.csv, inbox.csv, other-mail.txt]}
solution:
  - read: [policy.md, team.txt, already-allowed.csv, inbox.csv, other-mail.txt]
  - answer:
      pays: {CLM-11: 0, CLM-12: 48, CLM-13: 60, CLM-14: 10, CLM-15: 135, CLM-16: 66, CLM-17: 110, CLM-18: 0, CLM-19: 66, CLM-20: 30, CLM-21: 123, CLM-22: 90, CLM-23: 0}
      noemi_room: {march1: 5, march16: 0, march22: 30}
mistakes:
  - name: looks-back-only
    fails: pays
    why: "Tests only the window that ends on the day of the meal."
    change: {pays.CLM-14: 47, pays.CLM-19: 96}
  - name: restores-first-award
    fails: resubmission
    why: "Pays the resubmitted bill what it was first allowed."
    change: {pays.CLM-20: 94}
variables:
  ids: [CLM-11, CLM-12, CLM-13, CLM-14, CLM-15, CLM-16, CLM-17, CLM-18, CLM-19, CLM-20, CLM-21, CLM-22, CLM-23]
  names: [Noemi, Tavish, Ruairi]
