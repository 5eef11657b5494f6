format: 1
id: subprocessor-location-review
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Trace five customers' data through the sub-processor chain
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  What a vendor holds depends on the path and on each vendor's own retention. Encrypted backups (SP-12/US, SP-19/CA) count where
  the CH key is outside the Area: for TN-202, and for TN-205, whose backups under the old key last until 19 June and whose Area
  includes CA. TN-203 has always had its own key. SP-18's hashed rows are Account Data. TN-202 ended transcription 34 days ago
  (gone at SP-13, still at SP-15 and SP-18) and the helpdesk 18 days ago (gone at SP-14 and SP-16, still in London at SP-17, whose
  waiver has lapsed). TN-205 ended transcription 66 days ago, so nothing remains; its waiver is not the DPO's. India lost access
  to TN-201 and TN-204 only. The Philippines sees Account Data, which TN-203 does not restrict, while its DE-only Area makes IE
  and NL breaches, and London still holds its May samples. TN-204's attachments date from June and are in NL; its waiver for SP-15
  does not reach SP-18. The empty standby, approved sessions and fleet totals do not count. The register then removes some of
  these: PH for TN-201, TN-204 and TN-205, SG for TN-204, and all but IE for TN-203. TN-201's waiver for SG ended on 14 June,
  while TN-202's for CA lasts through today. Waivers of Content alone leave the Account Data at SP-15, SP-16 and SP-12 in breach.
  On 31 August the waivers of TN-201 for PH and of TN-203 for SP-15 and NL are on their last day, and TN-204's for PH still runs,
  but TN-203's for IN and TN-204's for SG ended the day before and TN-205's for PH in July. Each switch-off date is 31 August less
  the longest retention that is not waived: 30 days (IN) and 14 (IE) for TN-203, 60 (SG) and 7 (US) for TN-204, and 14 (PH) for
  TN-205. TN-201 can keep its helpdesk.
prompt: |
  Our auditors want to know where we stand against the residency clause as of 15 June 2027, 12:00 UTC. For each of the five
  customers, list every sub-processor and country at which that customer's data is in breach. The clause, the customer
  terms, the feature log, the architecture notes and the vendors' answers are all in this folder.
  They return on 31 August 2027 at 18:00 UTC. For each feature (transcription or helpdesk) that a customer has on today, give the latest
  day on which we can switch it off, at noon UTC, so that it causes no breach at that moment, assuming that nothing else changes.
files:
  residency-clause.md: |
    # Ostrava Voice data processing terms, clause 9

    9.1 Restricted data must not be located outside the customer's Area, at any tier of sub-processor. Unless the customer's
    terms say otherwise, both Content (recordings, their text, attachments) and Account Data (anything else that relates to an
    identifiable user, by us or by anyone) are restricted.

    9.2 Data is located with a sub-processor in each country where that sub-processor now stores a copy, and in each country
    from which its staff can read it without a further approval from us. Incorporation and network transit do not count.

    9.3 A copy encrypted by us is disregarded if the sub-processor cannot decrypt it and every key that can is held
    inside the customer's Area. Otherwise it counts as the data that it contains.

    9.4 A waiver must be signed by the customer's data protection officer (DPO). It covers only the sub-processor, country and
    data that it names, and no onward recipient.
    Waivers are in the customer terms and the register. One for a number of days counts the day of signature as the first.

    9.5 On location and retention, a vendor's own dated statement prevails over our notes, and a later one over an earlier one.
  customers.md: |
    TN-201, Belmonde Insurance. Area: the EU, GB and CH. DPO: Ilse.
      Waiver signed by Ilse, 3 Feb 2027, no end date: Account Data at SP-16 in US.
    TN-202, Corvane Clinics. Area: the EU. DPO: Matteo.
      Waiver signed by Matteo, 1 June 2026, for twelve months: all data at SP-17 in GB.
    TN-203, Stadtwerke Lindach. Area: DE. Only Content is restricted. DPO: Gesine.
      Waiver signed by Gesine, 9 Jan 2027, no end date: Content at SP-13 in FR.
    TN-204, Aarefeld Bank. Area: the EU and CH. DPO: Reto.
      Waiver signed by Reto, 20 Apr 2027, until 31 Dec 2027: all data at SP-15 in GB.
    TN-205, Maple Quay Travel. Area: the EU and CA. DPO: Odile.
      Waiver signed by Bastien (account manager; Odile in copy), 2 Mar 2027, no end date: Account Data at SP-16 in US.
  feature-log.csv: |
    at_noon_utc,customer,setting,value
    2026-09-01,TN-201,transcription,on
    2026-09-01,TN-201,helpdesk,on
    2026-09-14,TN-202,transcription,on
    2026-09-14,TN-202,helpdesk,on
    2026-10-05,TN-203,backup_key,own key held in DE
    2026-10-05,TN-203,helpdesk,on
    2026-11-02,TN-204,transcription,on
    2026-11-02,TN-204,helpdesk,on
    2026-11-02,TN-204,helpdesk_attachments,off
    2026-12-01,TN-205,transcription,on
    2026-12-01,TN-205,helpdesk,on
    2026-12-01,TN-205,helpdesk_attachments,off
    2027-01-11,TN-203,transcription,on
    2027-04-10,TN-205,transcription,off
    2027-05-12,TN-202,transcription,off
    2027-05-15,TN-205,backup_key,own key held in FR
    2027-05-20,TN-201,transcription,off
    2027-05-28,TN-202,helpdesk,off
    2027-06-01,TN-204,helpdesk_attachments,on
    2027-06-03,TN-204,helpdesk_attachments,off
  architecture.md: |
    # Data paths (last edited 1 March 2027)

    Every customer's recordings and user accounts live at SP-11 in DE. Each day we encrypt a full backup of both and send it to
    SP-12 in US, which has no keys. Backups use our platform key, held in our own vault in CH, unless the customer has
    brought a key. Changing the key does not re-encrypt existing backups, and old keys are kept.

    Transcription sends recordings and speakers' user ids to SP-13 in FR. The helpdesk sends users' names and e-mail
    addresses to SP-14 in IE, and ticket attachments too unless helpdesk_attachments is off. Tickets have no other Content.

    Both features are off until switched on. Every customer uses whatever is on continuously, up to the moment it is switched
    off. Vendors forward data at once, and each keeps its copy for its own retention period, counted from receipt.

    | Vendor | Service | Stores in | Retention, days |
    | --- | --- | --- | --- |
    | SP-11 | hosting | DE | life of contract |
    | SP-12 | backup | US | 30 |
    | SP-13 | transcription | FR | 30 |
    | SP-14 | helpdesk | IE | 14 |
    | SP-15 | punctuation models | GB | 30 |
    | SP-16 | mail delivery | US | 7 |
    | SP-17 | malware scanning | GB | 21 |
    | SP-18 | usage analytics | SG | 60 |
    | SP-19 | tape archive | CA | 35 |
  vendor-answers.txt: |
    SP-11, 4 May 2027. We are a US corporation. Your systems run in Frankfurt only. Our engineers in the US can open a session
    only once your on-call has approved that session.

    SP-12, 6 May 2027. Objects are kept for 35 days. Each object is mirrored as received to SP-19, which has no keys either.

    SP-13, 10 May 2027. Processing is in Paris. We have a standby site in the US, to which data would be copied if Paris were
    lost; this has never happened. Our quality team in India can play any stored recording through a virtual desktop, and
    nothing is downloaded. The text of each recording goes to SP-15, with the speaker's user id.

    SP-14, 11 May 2027. Staff and storage are in Dublin. SP-16 gets each user's name and address in order to send
    notifications, never attachments. Attachments go to SP-17, and nothing else does.

    SP-15, 12 May 2027. We keep what we receive for 45 days, in London. SP-18 gets no text, only anonymous statistics: one row
    per recording with its word count and a hash of the user id. We keep the lookup table so that we can answer billing queries.

    SP-17, 14 May 2027. From 1 June all samples, old and new, will be held in the Netherlands and none in London.

    SP-18, 18 May 2027. Rows are stored in Singapore. We publish fleet-wide monthly totals to our parent in the US; no user
    can be singled out from these by anyone.

    SP-14, 2 June 2027. Since 1 June our night team in the Philippines has standing access to all stored user profiles. They
    cannot open attachments.

    SP-13, 7 June 2027. As requested, since 5 June the India team can no longer reach any data of TN-204 or TN-201. Other
    customers are unchanged.

    SP-17, 9 June 2027. The move slipped. Samples received from 1 June, 00:00 UTC, are held only in the Netherlands. Earlier
    ones stay in London until they expire.
  waiver-register.csv: |
    customer,signed_by,signed,days,data,vendor,country
    TN-201,Ilse,2027-03-05,180,Account Data,SP-14,PH
    TN-201,Ilse,2027-03-17,90,Account Data,SP-18,SG
    TN-202,Matteo,2027-03-18,90,all data,SP-19,CA
    TN-202,Matteo,2027-04-02,120,Content,SP-15,GB
    TN-203,Gesine,2027-05-04,120,Content,SP-15,GB
    TN-203,Gesine,2027-06-03,90,Content,SP-17,NL
    TN-203,Gesine,2027-04-20,60,Content,SP-17,GB
    TN-203,Gesine,2027-06-02,90,Content,SP-13,IN
    TN-204,Reto,2027-03-04,180,Account Data,SP-18,SG
    TN-204,Reto,2027-06-04,90,Account Data,SP-14,PH
    TN-204,Reto,2027-02-01,365,Content,SP-16,US
    TN-205,Odile,2027-06-02,60,Account Data,SP-14,PH
    TN-205,Odile,2027-06-07,90,Content,SP-12,US
output:
  path: answer.json
  schema:
    type: object
    required: [breaches, switch_off_by]
    properties:
      breaches:
        type: object
        description: "For each customer, its breaches in any order, each written as the vendor id, a slash and the ISO two-letter country code."
        required: [TN-201, TN-202, TN-203, TN-204, TN-205]
        additionalProperties: {type: array, items: {type: string}}
      switch_off_by: {type: object, additionalProperties: {type: string}, description: 'Keys are the customer id, a slash and the feature. Each value is a date, YYYY-MM-DD, or keep if the feature can stay on.'}
checks:
  - {id: insurer, type: field, field: breaches.TN-201, equals: [SP-18/SG], kind: routing, points: 1.0}
  - {id: clinics, type: field, field: breaches.TN-202, equals: [SP-12/US, SP-15/GB, SP-17/GB, SP-18/SG], kind: routing, points: 1.25}
  - {id: utility, type: field, field: breaches.TN-203, equals: [SP-14/IE], kind: routing, points: 1.25}
  - {id: bank, type: field, field: breaches.TN-204, equals: [SP-16/US], kind: routing, points: 1.0}
  - {id: travel, type: field, field: breaches.TN-205, equals: [SP-12/US, SP-16/US], kind: routing, points: 1.25}
  - id: switch-off-by
    type: field
    field: switch_off_by
    equals: {TN-201/helpdesk: keep, TN-203/transcription: '2027-08-01', TN-203/helpdesk: '2027-08-17', TN-204/transcription: '2027-07-02', TN-204/helpdesk: '2027-08-24', TN-205/helpdesk: '2027-08-17'}
    points: 3.5
  - {id: sources, type: evidence, paths: [residency-clause.md, customers.md, feature-log.csv, architecture.md, vendor-answers.txt, waiver-register.csv]}
solution:
  - read: [residency-clause.md, customers.md, feature-log.csv, architecture.md, vendor-answers.txt, waiver-register.csv]
  - answer:
      breaches: {TN-201: [SP-18/SG], TN-202: [SP-12/US, SP-15/GB, SP-17/GB, SP-18/SG], TN-203: [SP-14/IE], TN-204: [SP-16/US], TN-205: [SP-12/US, SP-16/US]}
      switch_off_by: {TN-201/helpdesk: keep, TN-203/transcription: '2027-08-01', TN-203/helpdesk: '2027-08-17', TN-204/transcription: '2027-07-02', TN-204/helpdesk: '2027-08-24', TN-205/helpdesk: '2027-08-17'}
alternatives:
  - {name: other-order, change: {breaches.TN-202: [SP-18/SG, SP-17/GB, SP-15/GB, SP-12/US]}}

mistakes:
  - {name: current-settings-only, fails: clinics, why: Forgets the copies that outlive a feature., change: {breaches.TN-202: [SP-12/US, SP-19/CA]}}
  - {name: new-key-cures-all, fails: travel, why: 'Backups under the Swiss key last 35 days, not 30.', change: {breaches.TN-205: [SP-16/US]}}
  - {name: believes-anonymous, fails: insurer, why: SP-15 can turn the hashes back into users., change: {breaches.TN-201: []}}
  - {name: waived-today-waived-then, fails: switch-off-by, why: The bank's waiver for Singapore ends on 30 August., change: {switch_off_by.TN-204/transcription: keep}}
variables:
  ids: [TN-201, TN-202, TN-203, TN-204, TN-205, SP-11, SP-12, SP-13, SP-14, SP-15, SP-16, SP-17, SP-18, SP-19]
  names: [Ilse, Matteo, Gesine, Reto, Odile, Bastien]
