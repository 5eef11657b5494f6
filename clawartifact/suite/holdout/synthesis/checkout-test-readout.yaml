format: 1
id: checkout-test-readout
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Recompute a checkout experiment whose buckets overlap with promotions
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  The bucket is h mod 10. PRM-41 (same salt, mod 5) reaches all of buckets 0 and 5. PRM-42 (mod 4 = 1) reaches half of
  each odd bucket and none of the even ones. PRM-45 (mod 20 below 3) reaches half of buckets 0 to 2. PRM-43 (mod 3) and
  PRM-44 (mod 100 below 50) share the salt but reach every bucket equally, and PRM-46 has its own salt. The week 2 app
  build was cut five hours before the ramp was merged, so the app stayed at buckets 0 and 1 that week. Strata, new against
  old: week 1, both platforms, 0 v 5 and 1 v the rest; week 2 web, 0 v 5 and 1-4 v 6-9; week 2 app, 1 v 3, 7, 9, with 0, 5
  and 2, 4, 6, 8 unmatched; week 3 web, 3-6 v 7-9, with 0-2 unmatched; week 3 app, 0, 2, 4, 6 v 8 and 1, 3, 5 v 7, 9.
  These ten strata give -0.398 points, where pooling shows a gain.
prompt: |
  Product wants to ship the one-page checkout because its pooled conversion is higher. Before the launch review, redo the readout exactly as our
  analysis standard prescribes. The export has no arm column, so the arms have to come from the configuration.
files:
  analysis-standard.md: |
    # Reading out an experiment
    A cell is one bucket on one platform in one week. Its arm is the experience that it was really served.

    Cells are comparable if they have the same week and platform and, for each promotion running there, the same expected share of visitors receiving it.
    A stratum is a largest group of comparable cells. Strata that lack either arm are left out.

    Within a stratum, pool each arm's cells and take new conversion less old conversion (buyers / visitors).
    The effect is the mean of these differences, weighted by each stratum's visitors in both arms together.
  flag-service.md: |
    # Flag service
    h = hash(salt + visitor id), a uniformly distributed, very large integer. Different salts give independent values.
    A rule with no salt of its own uses the site default, "shop". A rule selects visitors by the remainder of h under its modulus.

    The web site evaluates the current checkout schedule. The app has the checkout schedule compiled in: it follows the entries, future ones included,
    that had been merged when its build was cut. Promotions are evaluated on the server for both platforms.
    App updates are compulsory from the moment of release. All times are UTC.
  change-log.txt: |
    2027-02-24 10:15  merged    checkout: salt "shop", modulus 10; the remainder is the bucket. From 1 March 00:00 buckets 0-1 get the new page, the rest the old.
    2027-02-26 11:00  build     app 8.0 cut
    2027-03-01 00:00  release   app 8.0
    2027-03-04 14:30  opened    checkout: from 8 March 00:00 buckets 0-4 get the new page
    2027-03-05 11:00  build     app 8.1 cut
    2027-03-05 16:00  merged    the change opened on 4 March
    2027-03-08 00:00  release   app 8.1
    2027-03-11 09:20  merged    checkout: from 15 March 00:00 buckets 0-6 get the new page
    2027-03-12 11:00  build     app 8.2 cut
    2027-03-15 00:00  release   app 8.2
    2027-03-17 13:10  opened    checkout: from 18 March 00:00 all buckets get the new page
    2027-03-22 00:00  note      experiment closed
  promotions.csv: |
    id,offer,platforms,first_day,last_day,salt,modulus,remainders
    PRM-41,Five pounds off,web app,2027-03-01,2027-03-14,,5,0
    PRM-42,Free delivery,app,2027-03-08,2027-03-21,,4,1
    PRM-43,Gift wrap,web app,2027-03-01,2027-03-21,shop,3,0
    PRM-44,Double points,web,2027-03-08,2027-03-21,,100,0-49
    PRM-45,Spring voucher,web,2027-03-15,2027-03-28,shop,20,0-2
    PRM-46,Pay later,web app,2027-03-01,2027-03-21,paylater,10,0-2
    PRM-47,Easter bundle,web app,2027-03-22,2027-04-04,,2,0
  export.csv: |
    # Weeks begin on 1, 8 and 15 March. Columns b0 to b9 are buckets. A visitor appears in one cell only.
    week,platform,measure,b0,b1,b2,b3,b4,b5,b6,b7,b8,b9
    1,web,visitors,979,1011,996,1009,957,948,981,972,1038,1017
    1,web,buyers,106,59,60,63,61,106,62,61,62,65
    1,app,visitors,2030,1956,2094,2009,2070,2068,1989,1994,2109,1904
    1,app,buyers,276,169,198,184,192,291,183,182,192,176
    2,web,visitors,1524,1587,1540,1577,1527,1548,1522,1519,1549,1540
    2,web,buyers,181,108,108,112,107,191,109,116,110,113
    2,app,visitors,2980,2844,3054,2973,2954,3160,3015,2836,2821,2868
    2,app,buyers,448,349,326,365,303,553,322,349,291,349
    3,web,visitors,2106,1983,2110,1987,2062,1915,2128,1954,2045,2122
    3,web,buyers,256,239,255,161,173,163,172,167,177,178
    3,app,visitors,4089,4001,4109,4072,4143,3777,3788,3952,4087,3921
    3,app,buyers,460,520,452,544,473,493,431,528,482,544
output:
  path: answer.json
  schema:
    type: object
    required: [unevenly_spread, strata_used, visitors, effect_points]
    properties:
      unevenly_spread: {type: array, items: {type: string}, description: "Promotions that ran during the experiment and whose expected share differs between buckets. Any order."}
      strata_used: {type: integer}
      visitors:
        type: object
        description: "Visitors in the strata used, by arm, and visitors left out."
        required: [new, old, left_out]
        properties: {new: {type: integer}, old: {type: integer}, left_out: {type: integer}}
      effect_points: {type: number, description: "The effect in percentage points, signed, to three decimals."}
checks:
  - {id: unevenly-spread, type: field, field: unevenly_spread, equals: [PRM-41, PRM-42, PRM-45], points: 1.5}
  - {id: strata-used, type: field, field: strata_used, equals: 10, points: 1}
  - {id: visitors, type: field, field: visitors, equals: {new: 52646, old: 58591, left_out: 24183}, points: 3}
  - {id: effect-points, type: field, field: effect_points, equals: -0.398, tolerance: 0.0015, points: 3.5}
  - {id: sources, type: evidence, paths: [analysis-standard.md, flag-service.md, change-log.txt, promotions.csv, export.csv]}
solution:
  - read: [analysis-standard.md, flag-service.md, change-log.txt, promotions.csv, export.csv]
  - answer:
      unevenly_spread: [PRM-41, PRM-42, PRM-45]
      strata_used: 10
      visitors: {new: 52646, old: 58591, left_out: 24183}
      effect_points: -0.398
mistakes:
  - name: app-follows-ramp
    fails: visitors
    why: App 8.1 was cut before the ramp was merged.
    change: {visitors: {new: 61627, old: 61454, left_out: 12339}, effect_points: -0.362}
  - name: modulus-four-harmless
    fails: effect-points
    why: '4 and 10 share a factor, so free delivery reaches odd buckets only.'
    change: {effect_points: -0.408, visitors: {new: 55626, old: 73595, left_out: 6199}}
variables:
  ids: [PRM-41, PRM-42, PRM-43, PRM-44, PRM-45, PRM-46, PRM-47]
