format: 1
id: managed-print-true-up
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Reconcile four months of managed print invoices with the contract
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  AMD-11 binds but was last signed on 2 April, so colour falls to 5 cents in May. AMD-12 raises a fee and was signed by
  Perrin, whose delegation excludes that. AMD-13 was signed on the delegation's last day and raises no price, so it binds
  from June: the allowance is 9000 a position. The posted notice is received on 4 May (Thursday posting, 3 May a holiday,
  second business day after 29 April), and 30 days end on 3 June, too late for June. Mono pages are [17000, 21000, 18500, 22300]; colour pages are
  [3500, 3850, 3560, 4150]. These allow for the engineer's reading over April's estimate, the photo over May's estimate, the counter that
  wraps, the loan machine and test pages. March leaves 3000 to carry; April uses 1000 of it and the rest lapses;
  May leaves 1500, which June uses. JOB-71 lasts 17 business hours and earns 30.00 in April, when it closed; JOB-72
  lasts exactly 16, ending at the loan. The credit notes are assigned by what they correct, the reversed one is ignored and
  the reissued invoice replaces the first. March's invoice is 91 days old; April's overcharge is claimable and May's
  undercharge is set off. Charges due are [45000, 44100, 41800, 48350] cents.
prompt: |
  Quillon Print says our account is in order; our finance lead doubts it. Our claim will reach them today, 5 July 2027.
  From the contract and the records here, work out what March to June should have cost, what we were billed, and what
  we can claim. Give money in whole cents. There is no tax.
files:
  contract.md: |
    # Managed print agreement: Quillon Print and Harrowgate Surveyors
    1. Two positions, Reception and Studio, each cost 120.00 a calendar month, whichever machine stands there.
    2. Each position brings 10,000 mono pages a month, pooled. Further mono pages cost 0.02; every colour page costs 0.06.
    3. A month's unused allowance carries into the next month only, and is drawn after that month's own. Nothing carries into March 2027.
    4. Pages are the advance of the counters while a machine stands at our premises, less engineers' test pages. Counters have six digits.
       For one machine and date, an engineer's reading prevails over a customer's photo, that over telemetry, and that over an estimate.
    5. If a position cannot print for more than 16 business hours in one incident, counted from our report, its fee for the month
       in which printing resumes falls by 25%. Business hours are 09:00 to 17:00 on business days: Monday to Friday, except 26 and 29 March, 3 May and 31 May.
    6. An amendment binds once signed by Quillon and by our finance director or a delegate acting within a written delegation.
       It applies from the first month that begins after the last signature, whatever date it proposes.
    7. Quillon may raise the excess mono rate once a year by notice, for months that begin at least 30 days after receipt. Notices go by
       post and are received on the second business day after posting. Invoices and statements vary nothing.
    8. A month's billing is final for both sides unless a claim reaches Quillon within 90 days after the date of the invoice now standing
       for it. Credit notes do not restart that time. A claim is the net of over- and undercharges in all months not yet final.
  correspondence.txt: |
    1 Mar, Odalys (finance director) to Quillon: Until and including 14 May, Perrin may sign print amendments for me, save any that raises a fee or a page rate.

    AMD-11. Colour pages cost 0.05, proposed from 1 April. Signed Odalys 24 March; signed Quillon 2 April.
    AMD-12. Studio's fee becomes 135.00 and its mono allowance 12,000, proposed from 1 May. Signed Quillon 19 April; signed Perrin 21 April.
    AMD-13. Each position's mono allowance becomes 9,000 and Reception's fee 100.00, proposed from 1 May. Signed Perrin 14 May; signed Quillon 18 May.
    AMD-14. Colour pages cost 0.04, proposed from 1 June. Signed Odalys 25 May. Quillon's account manager wrote on 26 May: "Looks fine, it is with our director for signature."

    Letter from Quillon dated 26 April, postmarked 29 April: the excess mono rate rises to 0.03 from 1 June.

    2 Jul, Quillon statement: all amendments on file are reflected in our billing and the account is agreed.
  meters.csv: |
    machine,date,source,mono,colour
    PRN-21,2027-02-28,telemetry,978400,40100
    PRN-22,2027-02-28,telemetry,310000,88000
    PRN-21,2027-03-31,telemetry,987400,41000
    PRN-22,2027-03-31,telemetry,318000,90600
    PRN-21,2027-04-30,telemetry,998900,42150
    PRN-22,2027-04-30,estimate,329500,93900
    PRN-21,2027-05-31,estimate,009900,43300
    PRN-22,2027-05-31,telemetry,336200,95750
    PRN-29,2027-05-31,telemetry,054900,12700
    PRN-21,2027-06-30,telemetry,019800,44420
    PRN-22,2027-06-30,telemetry,345100,98150
    PRN-29,2027-06-30,telemetry,061300,14900
  service-log.txt: |
    Reception has PRN-21 and Studio has PRN-22.

    JOB-71. Reported 30 March 16:00: Reception will not feed. Engineer came on 31 March without the part. Printing again 1 April 17:00.
    Ran 150 mono test pages on the day of the repair.

    30 April, routine visit at close of day. Engineer read PRN-22: mono 327900, colour 93340, after running 250 mono and 40 colour test pages.

    JOB-72. Reported 21 May 11:00: Studio's fuser has failed. Loan machine PRN-29 printing in Studio from 25 May 11:00; engineer's opening
    reading mono 052000, colour 12000. PRN-22 went to Quillon's workshop at mono 334700, colour 95300 (engineer's reading).

    31 May, close of day. Perrin photographed PRN-21's panel: mono 007700, colour 43050.

    JOB-72, continued. 4 June: PRN-22 back in Studio, engineer's reading mono 336500, colour 95800, then 100 mono and 20 colour test pages.
    PRN-29 collected for another customer at mono 056600, colour 13150 (engineer's reading). No interruption.
  billing.csv: |
    document,date,type,amount,text
    INV-501,2027-04-05,invoice,468.00,March service
    INV-502,2027-04-30,invoice,566.00,April service
    CRN-81,2027-05-10,credit,12.00,Corrects INV-501
    INV-503,2027-06-02,invoice,521.00,May service
    CRN-82,2027-06-08,credit,28.00,Corrects INV-502 colour estimate
    INV-504,2027-06-11,invoice,447.50,May service; cancels and replaces INV-503
    CRN-83,2027-06-14,credit,30.00,Corrects INV-502 downtime
    CRN-84,2027-06-15,credit,15.00,Corrects INV-504 Studio fee
    DBN-91,2027-06-18,debit,30.00,Reverses CRN-83
    INV-505,2027-07-01,invoice,612.40,June service
output:
  path: answer.json
  schema:
    type: object
    required: [binding_amendments, months, claim_cents]
    properties:
      binding_amendments: {type: array, items: {type: string}, description: "Ids, in any order."}
      months:
        type: object
        description: "Keys march, april, may and june, including any month that is final."
        additionalProperties:
          type: object
          required: [mono_pages, colour_pages, due_cents, billed_cents]
          additionalProperties: false
          properties:
            mono_pages: {type: integer, description: "Pages under clause 4, before any allowance."}
            colour_pages: {type: integer}
            due_cents: {type: integer, description: "The right charge under the contract."}
            billed_cents: {type: integer, description: "What stands billed for that month's service, after all corrections."}
      claim_cents: {type: integer, description: "The claim under clause 8; positive if Quillon owes us."}
checks:
  - {id: amendments, type: field, field: binding_amendments, equals: [AMD-11, AMD-13]}
  - {id: march, type: field, field: months.march, equals: {mono_pages: 17000, colour_pages: 3500, due_cents: 45000, billed_cents: 45600}}
  - {id: april, type: field, field: months.april, equals: {mono_pages: 21000, colour_pages: 3850, due_cents: 44100, billed_cents: 53800}, points: 1.5}
  - {id: may, type: field, field: months.may, equals: {mono_pages: 18500, colour_pages: 3560, due_cents: 41800, billed_cents: 43250}, points: 1.5}
  - {id: june, type: field, field: months.june, equals: {mono_pages: 22300, colour_pages: 4150, due_cents: 48350, billed_cents: 61240}, points: 2}
  - {id: claim, type: field, field: claim_cents, equals: 24040, points: 2}
  - {id: sources, type: evidence, paths: [contract.md, correspondence.txt, meters.csv, service-log.txt, billing.csv]}
solution:
  - read: [contract.md, correspondence.txt, meters.csv, service-log.txt, billing.csv]
  - answer:
      binding_amendments: [AMD-11, AMD-13]
      months:
        march: {mono_pages: 17000, colour_pages: 3500, due_cents: 45000, billed_cents: 45600}
        april: {mono_pages: 21000, colour_pages: 3850, due_cents: 44100, billed_cents: 53800}
        may: {mono_pages: 18500, colour_pages: 3560, due_cents: 41800, billed_cents: 43250}
        june: {mono_pages: 22300, colour_pages: 4150, due_cents: 48350, billed_cents: 61240}
      claim_cents: 24040
mistakes:
  - {name: claims-march, fails: claim, why: "March became final yesterday.", change: {claim_cents: 24640}}
  - {name: counts-workshop-pages, fails: may, why: "PRN-22 ran 1500 mono pages at the workshop in May.", change: {months.may.mono_pages: 20000}}
  - {name: notice-from-letter-date, fails: june, why: "Time runs from deemed receipt.", change: {months.june.due_cents: 51150}}
variables:
  ids: [AMD-11, AMD-12, AMD-13, AMD-14, PRN-21, PRN-22, PRN-29, JOB-71, JOB-72, INV-501, INV-502, INV-503, INV-504, INV-505, CRN-81, CRN-82, CRN-83, CRN-84, DBN-91]
  names: [Odalys, Perrin]
