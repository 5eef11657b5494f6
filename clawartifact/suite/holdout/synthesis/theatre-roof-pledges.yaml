format: 1
id: theatre-roof-pledges
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find which pledges to a roof appeal survive the correspondence
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  Dmitri's pledge was acknowledged only to the committee, so he could withdraw. Bettina's cut was accepted by the chair,
  not the treasurer: 6,000 stands. Harriet was released from 1,000. Cosima's June condition fails, but she waived it for
  half, which needs no consent. Aurelio's later condition was never accepted. Gideon gives no money. With everything in,
  individuals give 28,300, the match is 13,150 and the total 66,450, under the council's 70,000. Without the council the
  brewery has 41,450 from others, under 50,000, and Fenella falls with it. Aurelio and Bettina support each other, as do
  Evander (five other individuals) and Isidore (22,500 from other individuals). That leaves 24,300 and a match of 11,150:
  35,450. Without Harriet, Evander has only four others, Isidore falls too, and 16,500 + 7,250 = 23,750 remains. A gift of
  2,700 from the chair makes individuals 31,000, the match its cap of 14,000 and the total exactly 70,000, which brings
  back the council, the brewery and Fenella. Any less leaves all three out and the total under 60,000.
prompt: |
  The Alder Playhouse roof appeal closed last night, 30 April 2027, and the roofer wants to know whether we have his £60,000. Go through the mail and tell
  the trustees what we can really call in. They have two further questions: where we would stand if Harriet were released altogether, and the smallest
  unconditional personal pledge from Lucan, counted as made before the close, that would have got us to £60,000 or more. Whole pounds.
files:
  appeal-terms.md: |
    # Terms accepted by every donor
    A pledge binds when the treasurer, Oriel, acknowledges it in a message sent or copied to the donor. Until then the donor may change or withdraw it.
    Afterwards the donor alone may raise it or ease a condition, wholly or in part; any other change needs the treasurer's agreement.

    Conditions are tested on the facts at the close. Where they refer to other gifts or to totals, only money pledges that are themselves callable count,
    matching money included. Pledges may rely on each other: we call the largest set whose conditions are all met when the whole set is called.
  mail-march.txt: |
    2 Mar, Aurelio to Oriel: Eight thousand from me, so long as Bettina puts in at least five.
    3 Mar, Bettina to Oriel: £6,000, provided Aurelio is giving too.
    4 Mar, Oriel to Aurelio, Bettina: Both gratefully acknowledged, his as PLG-11 and hers as PLG-12.

    8 Mar, Stoat Brewery to Oriel: The company will give £15,000 if you raise at least £50,000 from everyone else.
    8 Mar, Cosima to Oriel: £5,000, on condition that the work is booked to start by the end of June.
    9 Mar, Oriel to Stoat Brewery, cc Cosima: I acknowledge the brewery's as PLG-13, and Cosima's, since she is reading, as PLG-14.

    12 Mar, Pellam Foundation to Oriel: We will add 50p for each pound pledged by private individuals, counting no more than £6,000 from any one of them.
    Our contribution stops at £14,000.
    12 Mar, Oriel to Pellam Foundation: Acknowledged with thanks, PLG-15.

    17 Mar, Dmitri to Oriel: Put me down for £7,000, no strings.
    18 Mar, Oriel to Lucan (chair): Dmitri's £7,000 acknowledged and entered as PLG-16. Would you drop him a line?
    18 Mar, Lucan to Dmitri: Marvellous news. Consider it accepted.

    22 Mar, Evander to Oriel: I don't care to be one of a handful. £3,000 if at least five other individuals give money.
    23 Mar, Fenella to Oriel: Whatever Evander ends up giving, I'll give the same, but only if the brewery pays its share.
    24 Mar, Oriel to Evander, Fenella: Acknowledged: PLG-17 for Evander, PLG-18 for Fenella.

    29 Mar, Harriet to Oriel: £3,000, and good luck.
    29 Mar, Oriel to Harriet: Acknowledged, PLG-19.
  mail-april.txt: |
    1 Apr, Town Council to Oriel: Members voted £10,000, payable if the appeal, our grant included, reaches £70,000.
    1 Apr, Gideon to Oriel: I'll lend you the scaffolding for nothing. That's £4,000 you won't have to find.
    2 Apr, Oriel to Town Council, Gideon: Acknowledged as PLG-20 (council) and PLG-21 (Gideon). The roofer's £60,000 already leaves out scaffolding.

    6 Apr, Isidore to Oriel: £1,800 once other individuals have between them promised £25,000.
    7 Apr, Isidore to Oriel: On reflection, make the hurdle £22,000.
    8 Apr, Oriel to Isidore: Acknowledged as revised, PLG-22.

    12 Apr, Bettina to Lucan, cc Oriel: A bad quarter. May I come down to £4,000?
    12 Apr, Lucan to Bettina, cc Oriel: Of course, don't give it another thought.

    14 Apr, Dmitri to Oriel: I'm sorry, I must withdraw.
    15 Apr, Oriel to Dmitri: But I acknowledged yours on 18 March, see below. I'm afraid I must hold you to it.
    > Dmitri's £7,000 acknowledged and entered as PLG-16.

    19 Apr, Harriet to Oriel: The boiler has gone. I need to take mine back.
    20 Apr, Oriel to Harriet: I can't let all of it go, but I agree to release a third.

    21 Apr, Lucan to all donors: The roofer can't do 21 June after all. We are now booked for 5 July.
    22 Apr, Cosima to Oriel: That ruins my summer school. You may have half regardless of the date; for the rest, what I said stands.
    23 Apr, Aurelio to Oriel: I should add that mine depends on the council paying too.
    26 Apr, Evander to Oriel: Add another thousand to mine, same terms.
    27 Apr, Oriel to Aurelio, Bettina: I have seen your messages of the 23rd and the 12th, and will think them over after the close.
  newsletter-draft.txt: |
    WE DID IT! With the brewery, the council, the Pellam Foundation and nine generous friends behind us, the appeal has sailed past £70,000.
    Work starts on 5 July. Our chair, Lucan, who has not yet made a pledge of his own, promises to buy the first round.
output:
  path: answer.json
  schema:
    type: object
    required: [callable, total, total_without_harriet, least_pledge_from_lucan]
    properties:
      callable: {type: object, additionalProperties: {type: integer}, description: "Pledge id to pounds, only for pledges on which money can be called."}
      total: {type: integer}
      total_without_harriet: {type: integer}
      least_pledge_from_lucan: {type: integer, description: "With Harriet's pledge as it really stands."}
checks:
  - {id: callable, type: field, field: callable, equals: {PLG-11: 8000, PLG-12: 6000, PLG-14: 2500, PLG-15: 11150, PLG-17: 4000, PLG-19: 2000, PLG-22: 1800}, points: 3}
  - {id: total, type: field, field: total, equals: 35450, points: 1.5}
  - {id: total-without-harriet, type: field, field: total_without_harriet, equals: 23750, points: 2}
  - {id: least-pledge-from-lucan, type: field, field: least_pledge_from_lucan, equals: 2700, points: 2.5}
  - {id: sources, type: evidence, paths: [appeal-terms.md, mail-march.txt, mail-april.txt]}
solution:
  - read: [appeal-terms.md, mail-march.txt, mail-april.txt, newsletter-draft.txt]
  - answer:
      callable: {PLG-11: 8000, PLG-12: 6000, PLG-14: 2500, PLG-15: 11150, PLG-17: 4000, PLG-19: 2000, PLG-22: 1800}
      total: 35450
      total_without_harriet: 23750
      least_pledge_from_lucan: 2700
mistakes:
  - name: no-cascade
    fails: total-without-harriet
    why: Evander and Isidore fall with her.
    change: {total_without_harriet: 32450}
  - name: match-uncapped
    fails: least-pledge-from-lucan
    why: 'The match reaches its cap after 1,700.'
    change: {least_pledge_from_lucan: 2367}
  - name: holds-dmitri
    fails: callable
    why: No acknowledgement reached him before he withdrew.
    change: {callable.PLG-16: 7000}
variables:
  ids: [PLG-11, PLG-12, PLG-13, PLG-14, PLG-15, PLG-16, PLG-17, PLG-18, PLG-19, PLG-20, PLG-21, PLG-22]
  names: [Oriel, Aurelio, Bettina, Cosima, Dmitri, Evander, Fenella, Harriet, Gideon, Isidore, Lucan]
