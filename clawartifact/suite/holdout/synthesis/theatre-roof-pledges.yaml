format: 1
id: theatre-roof-pledges
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find which pledges to a roof appeal survive the correspondence
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  Dmitri's pledge was acknowledged only to the committee, so he could withdraw. Bettina's cut was accepted by the chair, not the
  treasurer: 6,000 stands. Harriet was released from 1,000. Cosima's June condition fails, but she waived it for half, which needs
  no consent. Aurelio's later condition was never accepted. Gideon gives no money. The bookshop's card was acknowledged a day
  late. With everything else in, individuals give 28,300, so the Guild falls; 79,550 is then under the council's 84,000; the
  brewery has 54,550 from others, under 58,000, and Fenella falls with it; then the dairy, the hotel (five other organisations)
  and the dance school. Aurelio and Bettina support each other, as do Evander and Isidore, and the garage and the choir. That
  leaves 40,350. Without Harriet, Evander, Isidore, the choir and the garage fall too: 24,950. A gift of 1,700 from the chair
  takes individuals to 30,000, which brings back the Guild and with it all the rest; a pound less leaves the total under 60,000.
  The same elimination, with one donor's conditions dropped, gives PLG-13 69,550, PLG-14 88,100, PLG-18 54,550, PLG-20 79,550,
  PLG-27 45,950, PLG-28 41,250, PLG-29 84,750, PLG-30 48,550.
prompt: |
  The Alder Playhouse roof appeal closed last night, 30 April 2027, and the roofer wants to know whether we have his £60,000. Go through the mail and tell
  the trustees what we can really call in. They have two further questions: where we would stand if Harriet were released altogether, and the smallest
  unconditional personal pledge from Lucan, counted as made before the close, that would have got us to £60,000 or more. Whole pounds.
  Separately, and with nothing from Lucan: they have time to talk just one donor into dropping all conditions on a binding pledge, and want to know
  what each such visit would bring the total to.
files:
  appeal-terms.md: |
    # Terms accepted by every donor
    A pledge binds when the treasurer, Oriel, acknowledges it in a message sent or copied to the donor. Until then the donor may change or withdraw it.
    Afterwards the donor alone may raise it or ease a condition, wholly or in part; any other change needs the treasurer's agreement.

    Conditions are tested on the facts at the close. Where they refer to other gifts or to totals, only money pledges that are themselves callable count,
    matching money included. Pledges may rely on each other: we call the largest set whose conditions are all met when the whole set is called.
    A pledge card is an offer that lapses unless acknowledged within the stated number of days after its date.
  mail-march.txt: |
    2 Mar, Aurelio to Oriel: Eight thousand from me, so long as Bettina puts in at least five.
    3 Mar, Bettina to Oriel: £6,000, provided Aurelio is giving too.
    4 Mar, Oriel to Aurelio, Bettina: Both gratefully acknowledged, his as PLG-11 and hers as PLG-12.

    8 Mar, Stoat Brewery to Oriel: The company will give £15,000 if you raise at least £58,000 from everyone else.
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
    1 Apr, Town Council to Oriel: Members voted £10,000, payable if the appeal, our grant included, reaches £84,000.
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
    WE DID IT! With the brewery, the council, the Pellam Foundation and nine generous friends behind us, the appeal has sailed past £84,000.
    Work starts on 5 July. Our chair, Lucan, who has not yet made a pledge of his own, promises to buy the first round.
  pledge-cards.csv: |
    pledge,organisation,pounds,condition,card_dated,days_open,oriel_acknowledged_to_donor
    PLG-23,Rotary Club,1200,none,26 Feb,30,28 Mar
    PLG-24,Marsh Garage,2100,everyone else gives at least 36500,10 Mar,21,31 Mar
    PLG-25,Alder Choral Society,1600,Marsh Garage and Isidore both give,15 Mar,28,12 Apr
    PLG-26,Quill Bookshop,1900,none,19 Mar,30,19 Apr
    PLG-27,Weir Hotel,4700,at least six other organisations give money,22 Mar,14,4 Apr
    PLG-28,Dance School,900,Weir Hotel gives,30 Mar,10,9 Apr
    PLG-29,Tanners Guild,5200,private individuals give at least 30000 between them,2 Apr,21,22 Apr
    PLG-30,Millrace Dairy,2600,everyone else gives at least 47000,5 Apr,14,19 Apr
output:
  path: answer.json
  schema:
    type: object
    required: [callable, total, total_without_harriet, least_pledge_from_lucan, total_after_visit]
    properties:
      callable: {type: object, additionalProperties: {type: integer}, description: "Pledge id to pounds, only for pledges on which money can be called."}
      total: {type: integer}
      total_without_harriet: {type: integer}
      least_pledge_from_lucan: {type: integer, description: "With Harriet's pledge as it really stands."}
      total_after_visit: {type: object, additionalProperties: {type: integer}, description: 'For each binding money pledge that now fails wholly or partly on a condition: its id to the total if that donor alone dropped all conditions.'}
checks:
  - id: callable
    type: field
    field: callable
    equals: {PLG-11: 8000, PLG-12: 6000, PLG-14: 2500, PLG-15: 11150, PLG-17: 4000, PLG-19: 2000, PLG-22: 1800, PLG-23: 1200, PLG-24: 2100, PLG-25: 1600}
    points: 2.0
  - {id: total, type: field, field: total, equals: 40350, points: 1.0}
  - {id: total-without-harriet, type: field, field: total_without_harriet, equals: 24950, points: 1.25}
  - {id: least-pledge-from-lucan, type: field, field: least_pledge_from_lucan, equals: 1700, points: 1.75}
  - id: total-after-visit
    type: field
    field: total_after_visit
    equals: {PLG-13: 69550, PLG-14: 88100, PLG-18: 54550, PLG-20: 79550, PLG-27: 45950, PLG-28: 41250, PLG-29: 84750, PLG-30: 48550}
    points: 3
  - {id: sources, type: evidence, paths: [appeal-terms.md, mail-march.txt, mail-april.txt, pledge-cards.csv]}
solution:
  - read: [appeal-terms.md, mail-march.txt, mail-april.txt, newsletter-draft.txt, pledge-cards.csv]
  - answer:
      callable: {PLG-11: 8000, PLG-12: 6000, PLG-14: 2500, PLG-15: 11150, PLG-17: 4000, PLG-19: 2000, PLG-22: 1800, PLG-23: 1200, PLG-24: 2100, PLG-25: 1600}
      total: 40350
      total_without_harriet: 24950
      least_pledge_from_lucan: 1700
      total_after_visit: {PLG-13: 69550, PLG-14: 88100, PLG-18: 54550, PLG-20: 79550, PLG-27: 45950, PLG-28: 41250, PLG-29: 84750, PLG-30: 48550}
mistakes:
  - {name: no-cascade, fails: total-without-harriet, why: Evander and Isidore fall with her., change: {total_without_harriet: 37350}}
  - name: aims-at-the-brewery
    fails: least-pledge-from-lucan
    why: 'A smaller gift brings in the Guild, and with it all the rest.'
    change: {least_pledge_from_lucan: 2600}
  - {name: holds-dmitri, fails: callable, why: No acknowledgement reached him before he withdrew., change: {callable.PLG-16: 7000}}
  - {name: lapsed-card-counted, fails: callable, why: The bookshop was acknowledged on day 31 of 30., change: {callable.PLG-26: 1900}}
variables:
  ids: [PLG-11, PLG-12, PLG-13, PLG-14, PLG-15, PLG-16, PLG-17, PLG-18, PLG-19, PLG-20, PLG-21, PLG-22, PLG-23, PLG-24, PLG-25,
    PLG-26, PLG-27, PLG-28, PLG-29, PLG-30]
  names: [Oriel, Aurelio, Bettina, Cosima, Dmitri, Evander, Fenella, Harriet, Gideon, Isidore, Lucan]
