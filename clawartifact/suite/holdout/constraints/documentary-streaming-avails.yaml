format: 1
id: documentary-streaming-avails
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Work out when six versions of a film are free for streaming
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  France: the holdback ends on 8 September 2028 and subscriber catch-up runs to 8 March 2029; the option was not exercised in
  time. Belgium in French: the dub is usable from 9 June 2028, but the Dutch broadcaster's all-language holdback from 6 July
  leaves only 27 days. In Dutch the gap between the two broadcasts is 58 days, and the narrator's consent ends the last period.
  Switzerland: LIC-38 was granted after notice and ends with LIC-34, and the archive clearance outside the EU runs from the
  festival to 13 August 2029. Austria: LIC-37 survives, and the gap before Bergblick's holdback is 59 days. Germany in English:
  the holdback dies with LIC-34, the non-exclusive LIC-36 still blocks, and the 46 days after it are too short.
prompt: |
  A streamer wants "The Salt Road" exclusively for subscription streaming and has asked for our avails in the calendar
  years 2028 and 2029. For each of the six versions in their request, list every period in which we are free to license
  it. Say also which licences will still give someone else SVOD rights on any day from 1 April 2028.
  Use the deal file as it stands today, 1 December 2027.
files:
  request.txt: |
    Key         Country       Audio
    france_fr   France        French dub
    belgium_fr  Belgium       French dub
    belgium_nl  Belgium       Dutch dub
    swiss_de    Switzerland   German dub
    austria_de  Austria       German dub
    germany_en  Germany       original English

    We take only unbroken periods of at least 60 days, counted within 2028 and 2029. Leave out anything shorter.
  standard-terms.md: |
    # Terms common to all our agreements
    1. A version is free for subscription streaming (SVOD) on a day if we hold all rights needed for it, nobody else holds SVOD rights in it,
       exclusive or not, and no holdback on SVOD applies.
    2. Stated first and last days are included. A period of N months from a day starts on that day and ends on the day before the same date
       N months later. A period of N days before a day ends on the eve of that day.
    3. Catch-up offered behind a subscription is SVOD. Catch-up that is free to view is not.
    4. A holdback covers the countries and languages of its own licence, unless it says otherwise.
    5. When a licence ends early, its holdbacks end with it. Sublicences granted before notice of termination was given run their course;
       later ones end with the licence.
    6. An option blocks nothing until exercised, and can be exercised only by written notice received by its deadline.
  chain-of-title.md: |
    We own the picture worldwide for ever, subject to these.
    - Archive footage, in every version: cleared for the European Union until 2035; elsewhere for 30 months from the first public screening anywhere.
    - The French dub belongs to Lumen Films. We may use it in France for ever, and elsewhere from 12 months after the day of the French cinema release.
    - The German and Dutch dubs are ours. The Dutch narrator's consent ends on 30 September 2029.
  licences.md: |
    LIC-31, Lumen Films. Cinema, France, all languages, to 2034. SVOD is held back for 15 months from its cinema release.

    LIC-32, Canal Meridien. Pay television, France and Belgium, French only. Window of 6 months from the day after the LIC-31 holdback ends,
    with subscriber catch-up throughout in France only. Option on a second window, 1 July to 31 December 2029, on the same terms; deadline 31 October 2027.

    LIC-33, Polder Omroep. Free television, Belgium, Dutch only, 2028 to 2030. Free catch-up for 90 days after each broadcast.
    SVOD is held back in Belgium in every language for 30 days before the first broadcast, and in Dutch only for 4 months from each broadcast.

    LIC-34, Rheingold Media. All media including SVOD, Germany, Austria and Switzerland, German only, 1 September 2027 to 31 August 2032. May sublicense.
    SVOD of the original English version is held back in Germany for 24 months from the German cinema release.

    LIC-35, Bergblick TV. Free television, Switzerland and Austria, German only, granted by us with Rheingold's consent.
    SVOD is held back in Switzerland from 1 August to 31 October 2028, and in Austria for 45 days before its Austrian broadcast.

    LIC-36, Campus Screen. Non-exclusive SVOD, Germany and Belgium, English only, 1 February to 15 November 2029.
  deal-log.txt: |
    2027-01-22  Closed screening for buyers, by invitation.
    2027-02-14  Festival premiere in Ghent; tickets sold at the door.
    2027-06-09  French cinema release (the contract had pencilled in 12 May).
    2027-09-16  German cinema release.
    2027-09-20  LIC-37: Rheingold grants Alpenflix SVOD, Austria, German, 1 February 2028 to 31 January 2029.
    2027-10-11  We give Rheingold notice of termination for non-payment. LIC-34 ends with 31 March 2028 as its last day. Not contested.
    2027-10-18  LIC-38: Rheingold grants Helvetia Play SVOD, Switzerland, German, 1 January 2028 to 30 June 2029.
    2027-10-28  Canal Meridien telephones to say that it will take the second window.
    2027-11-03  Canal Meridien's written notice arrives, dated 29 October. We have waived nothing.
    2027-11-10  Polder fixes its only two broadcasts: 5 August 2028 and 1 February 2029.
    2027-11-22  Bergblick fixes its Austrian broadcast for 16 May 2029.
output:
  path: answer.json
  schema:
    type: object
    required: [avails, surviving_licences]
    properties:
      avails:
        type: object
        description: "The six keys of the request. Each period is as long as it can be within 2028 and 2029; any order."
        additionalProperties:
          type: array
          items: {type: string, description: "First and last day, as YYYY-MM-DD/YYYY-MM-DD."}
      surviving_licences: {type: array, items: {type: string}, description: "Ids of licences and sublicences, for any version, in any order. A mere holdback is no SVOD right."}
checks:
  - {id: france-fr, type: field, field: avails.france_fr, equals: [2029-03-09/2029-12-31], points: 1}
  - {id: belgium-fr, type: field, field: avails.belgium_fr, equals: [2028-08-05/2029-12-31], points: 1.5}
  - {id: belgium-nl, type: field, field: avails.belgium_nl, equals: [2028-01-01/2028-07-05, 2029-06-01/2029-09-30], points: 1.5}
  - {id: swiss-de, type: field, field: avails.swiss_de, equals: [2028-04-01/2028-07-31, 2028-11-01/2029-08-13], points: 1.5}
  - {id: austria-de, type: field, field: avails.austria_de, equals: [2029-05-16/2029-12-31], points: 1.5}
  - {id: germany-en, type: field, field: avails.germany_en, equals: [2028-04-01/2029-01-31], points: 1}
  - {id: licences, type: field, field: surviving_licences, equals: [LIC-32, LIC-36, LIC-37], points: 1}
  - {id: sources, type: evidence, paths: [request.txt, standard-terms.md, chain-of-title.md, licences.md, deal-log.txt]}
solution:
  - read: [request.txt, standard-terms.md, chain-of-title.md, licences.md, deal-log.txt]
  - answer:
      avails: {france_fr: [2029-03-09/2029-12-31], belgium_fr: [2028-08-05/2029-12-31], belgium_nl: [2028-01-01/2028-07-05, 2029-06-01/2029-09-30], swiss_de: [2028-04-01/2028-07-31, 2028-11-01/2029-08-13], austria_de: [2029-05-16/2029-12-31], germany_en: [2028-04-01/2029-01-31]}
      surviving_licences: [LIC-32, LIC-36, LIC-37]
mistakes:
  - name: swiss-in-the-union
    fails: swiss-de
    why: "Overlooks that the archive clearance is shorter outside the EU."
    change: {avails.swiss_de: [2028-04-01/2028-07-31, 2028-11-01/2029-12-31]}
  - name: two-months-are-sixty-days
    fails: austria-de
    why: "February and March 2029 make 59 days."
    change: {avails.austria_de: [2029-02-01/2029-03-31, 2029-05-16/2029-12-31]}
  - name: dutch-licence-dutch-holdback
    fails: belgium-fr
    why: "The first holdback covers every language."
    change: {avails.belgium_fr: [2028-06-09/2029-12-31]}
variables:
  ids: [LIC-31, LIC-32, LIC-33, LIC-34, LIC-35, LIC-36, LIC-37, LIC-38]
