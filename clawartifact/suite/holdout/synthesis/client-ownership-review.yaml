format: 1
id: client-ownership-review
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Identify the beneficial owners of a client with cross-holdings
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  On 31 March Marguerite has 48 of the 90 votes in CO-16 (own shares do not vote and her sale is not yet registered). With
  it she has 51 in CO-12, and with that 65 in CO-11. CO-10 controls CO-14 and through it CO-13 (45 + 10), so CO-13's 130
  shares in CO-10 are silent and 870 votes remain. Her 440 are 50.57%: she controls CO-10, and so CO-13 and CO-14. Leopold
  would control CO-17 and CO-18 only by assuming it, and Casimir's proxy is revocable, so he has 160 votes, 18.39%. Ysolde
  has her 100 through the nominee and Radomir's 50 under the irrevocable proxy, 17.24%. Economic shares solve the linear
  system over all 1,250 shares with the loops run to their limit: Marguerite 21.21, Leopold 29.62, Ysolde 25.37, Radomir
  18.78, Casimir 5.01. After the transfer is registered on 9 April Casimir has 46 of 90 in CO-16 and Marguerite's whole
  chain falls; her economic share is 21.05. Casimir's 16 in CO-12 lead nowhere. Leopold's option is unexercised.
prompt: |
  Periodic review of our client Tessel Marine (CO-10). Compliance needs the ownership position at close of business on 31 March 2027,
  and who is reportable at close of business on 30 April 2027. Use our manual's definitions. Give percentages to two decimals.
files:
  manual.md: |
    # Beneficial ownership
    A person is reportable whose voting share or economic share of the client is over 25%.

    **Control.** A person or company controls a company if its own votes there, with those of companies it is already shown to control, are over half
    of the votes that can be cast. Control is built up step by step; it is never assumed in order to prove itself.

    **Votes.** Ordinary shares carry one vote each. None can be cast on shares that a company holds in itself, or that are held by a company which it controls.
    A person's voting share of the client is their own votes and all those of companies they control, over the votes that can be cast.

    **Economic share.** The part of a distribution by the client that would finally reach the person if every company passed on all it received, again and again
    until nothing was left in any company. All classes share equally. A company's shares in itself receive nothing; all others do.

    **Whose shares.** A nominee's shares belong to the person for whom they are held. A transfer counts from registration, an option from exercise.
    An irrevocable proxy moves the votes, and only the votes, to its holder while it runs. Other proxies and pledges move nothing.
  registers-31-march.csv: |
    company,holder,class,shares
    CO-10,CO-11,ordinary,260
    CO-10,CO-12,ordinary,180
    CO-10,CO-13,ordinary,130
    CO-10,CO-15,ordinary,150
    CO-10,CO-17,ordinary,120
    CO-10,Leopold,ordinary,160
    CO-10,Ysolde,non-voting,150
    CO-10,Radomir,non-voting,100
    CO-11,Marguerite,ordinary,40
    CO-11,CO-12,ordinary,25
    CO-11,Leopold,ordinary,35
    CO-12,Marguerite,ordinary,35
    CO-12,CO-11,ordinary,30
    CO-12,Ysolde,ordinary,19
    CO-12,CO-16,ordinary,16
    CO-13,CO-10,ordinary,45
    CO-13,CO-14,ordinary,10
    CO-13,Radomir,ordinary,45
    CO-14,CO-10,ordinary,60
    CO-14,Leopold,ordinary,40
    CO-15,Casimir,ordinary,100
    CO-16,Marguerite,ordinary,48
    CO-16,Casimir,ordinary,42
    CO-16,CO-16,ordinary,10
    CO-17,Leopold,ordinary,40
    CO-17,CO-18,ordinary,30
    CO-17,Casimir,ordinary,30
    CO-18,Leopold,ordinary,35
    CO-18,CO-17,ordinary,30
    CO-18,Radomir,ordinary,35
  deeds.txt: |
    4 May 2021. CO-15 declares that it holds its CO-10 shares as nominee, two thirds for Ysolde and one third for Radomir.

    1 February 2024. Radomir irrevocably appoints Leopold to vote his CO-18 shares for three years from today.

    12 June 2025. Radomir irrevocably appoints Ysolde to vote all CO-10 shares held by or for him until 31 December 2027.

    3 November 2025. Casimir appoints Leopold to vote his CO-17 shares until Casimir gives notice otherwise. None has been given.

    20 January 2026. Marguerite pledges her CO-11 shares to Leopold as security for a loan.

    8 September 2026. Ysolde grants Leopold an option over her CO-12 shares, exercisable at any time in 2027.

    26 March 2027. Marguerite sells 4 shares in CO-16 to Casimir. Price paid and transfer form signed today.
  secretary-letter.txt: |
    3 May 2027

    I keep the registers of all the companies you list. The only entry since 31 March is the transfer in CO-16, registered on 9 April.
    No option has been exercised and there are no further deeds. None of the individuals act in concert.

    As in past years, our own view is that Leopold is the only person over your threshold.
output:
  path: answer.json
  schema:
    type: object
    required: [controlled_by_marguerite, voting_percent, economic_percent, reportable_31_march, reportable_30_april]
    properties:
      controlled_by_marguerite: {type: array, items: {type: string}, description: "Companies she controls on 31 March, in any order."}
      voting_percent: {type: object, additionalProperties: {type: number}, description: "On 31 March, each of the five individuals to their voting share of the client, from 0 to 100."}
      economic_percent: {type: object, additionalProperties: {type: number}, description: "Likewise for the economic share."}
      reportable_31_march: {type: array, items: {type: string}}
      reportable_30_april: {type: array, items: {type: string}}
checks:
  - {id: controlled-by-marguerite, type: field, field: controlled_by_marguerite, equals: [CO-10, CO-11, CO-12, CO-13, CO-14, CO-16], points: 2}
  - {id: voting-percent, type: field, field: voting_percent, equals: {Marguerite: 50.57, Leopold: 18.39, Ysolde: 17.24, Radomir: 0, Casimir: 0}, tolerance: 0.011, points: 2.5}
  - {id: economic-percent, type: field, field: economic_percent, equals: {Marguerite: 21.21, Leopold: 29.62, Ysolde: 25.37, Radomir: 18.78, Casimir: 5.01}, tolerance: 0.011, points: 3}
  - {id: reportable-31-march, type: field, field: reportable_31_march, equals: [Marguerite, Leopold, Ysolde], points: 0.5}
  - {id: reportable-30-april, type: field, field: reportable_30_april, equals: [Leopold, Ysolde], points: 1}
  - {id: sources, type: evidence, paths: [manual.md, registers-31-march.csv, deeds.txt, secretary-letter.txt]}
solution:
  - read: [manual.md, registers-31-march.csv, deeds.txt, secretary-letter.txt]
  - answer:
      controlled_by_marguerite: [CO-10, CO-11, CO-12, CO-13, CO-14, CO-16]
      voting_percent: {Marguerite: 50.57, Leopold: 18.39, Ysolde: 17.24, Radomir: 0, Casimir: 0}
      economic_percent: {Marguerite: 21.21, Leopold: 29.62, Ysolde: 25.37, Radomir: 18.78, Casimir: 5.01}
      reportable_31_march: [Marguerite, Leopold, Ysolde]
      reportable_30_april: [Leopold, Ysolde]
mistakes:
  - name: subsidiary-votes
    fails: controlled-by-marguerite
    why: 'CO-13 is controlled by the client, so 440 is a majority.'
    change: {controlled_by_marguerite: [CO-11, CO-12, CO-16], voting_percent.Marguerite: 44}
  - name: loop-proves-itself
    fails: voting-percent
    why: Leopold has no first step into CO-17 or CO-18.
    change: {voting_percent.Leopold: 32.18}
  - name: small-transfer-ignored
    fails: reportable-30-april
    why: Four shares undo the whole chain of control.
    change: {reportable_30_april: [Marguerite, Leopold, Ysolde]}
variables:
  ids: [CO-10, CO-11, CO-12, CO-13, CO-14, CO-15, CO-16, CO-17, CO-18]
  names: [Marguerite, Leopold, Ysolde, Radomir, Casimir]
