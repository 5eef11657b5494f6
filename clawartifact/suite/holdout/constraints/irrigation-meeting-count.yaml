format: 1
id: irrigation-meeting-count
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Recount a general meeting with capped proxies and interested members
track: holdout
dimension: constraints
difficulty: hard
rationale: >
  PXY-40 is late (time runs from 18:00, not the opening); PXY-39 is just in time and replaces PXY-34. Item 1 moves six votes
  from Anselm to Hesper for the later items. Corvin controls Sluice Works (20% plus Upland's 35%), so on item 2 he can take only
  Isolde's directed form, and Hesper's finds no holder. Brisa and Jorund together control Weir Plant Hire through Beck Farms;
  Delphine's 49% and the halves of Meadow Meters are not control. Fenna's arrival frees a place with Anselm, which moves
  Hesper's form; Evander's departure wakes his form, which takes Corvin's place ahead of Jorund's, and Jorund goes
  unrepresented. On item 5, without Corvin only 85 of 114 shares are present, half a share short. Without Delphine, Lorcan's
  form passes to Brisa and the item carries 62 to 28. Without Anselm, Brisa or Fenna it is still quorate and lost.
prompt: |
  I am the secretary of the Tarn Valley Irrigation Company. The chair declared everything carried on a show of hands at
  Thursday's meeting, and a member has demanded a proper count. Please count the five items under the articles.
  Our solicitor also asks who could have changed the result of item 5 just by walking out before it was put: one person
  at a time, with everyone else voting as they did.
files:
  articles.md: |
    # Articles on general meetings
    21. Each share has one vote. A resolution takes effect as soon as it is carried.
    22. A member is interested in an item that awards a contract or money to that member, the member's spouse, or a firm which
        the two, alone or together, control. Control is holding more than half of a firm, counting in full whatever is held by
        firms already controlled. An interested member's shares are not eligible on that item. All other shares are eligible.
    23. A proxy form counts only if lodged at least 48 hours before the time for which the meeting is called. Of a member's
        forms that count, the latest replaces the others. A form is dormant while its giver is in the room or is interested in the item.
    24. Before each item the forms that are not dormant are allotted afresh, one by one in the order of lodging: to the first-named
        holder if able to take it, otherwise to the alternate if able, otherwise to nobody. A holder is able if in the room and
        holding fewer than two forms so far; but an interested holder may take only a form that directs the vote on that item.
        A holder cannot pass a form on.
    25. A form is voted as it directs, and otherwise as its holder's hand is shown, whether or not the holder's own shares are eligible.
    26. Shares are present if they are eligible and their owner is in the room or their form is allotted. An item is inquorate, and
        has no effect, unless three quarters or more of the eligible shares are present.
    27. A quorate item is carried if more votes are for than against; otherwise it is lost. A levy needs at least twice as many for as against.
        An abstainer is present but casts no vote.
  register.csv: |
    member,shares,spouse
    Anselm,14,
    Brisa,9,Jorund
    Corvin,12,
    Delphine,7,
    Evander,11,
    Fenna,6,
    Gaspar,10,
    Hesper,8,
    Isolde,5,Lorcan
    Jorund,13,Brisa
    Kerensa,4,
    Lorcan,15,Isolde
  declarations.txt: |
    Holdings not listed belong to people unconnected with any member.
    Upland Holdings: Corvin 60%.
    Sluice Works: Upland Holdings 35%, Corvin 20%, Anselm 45%.
    Beck Farms: Brisa 30%, Jorund 25%, Gaspar 45%.
    Weir Plant Hire: Beck Farms 51%, Delphine 49%.
    Meadow Meters: Isolde 25%, Lorcan 25%, Anselm 50%.
  proxies.csv: |
    form,lodged,giver,holder,alternate,directions
    PXY-31,2027-03-01 09:00,Fenna,Anselm,,
    PXY-32,2027-03-01 15:00,Gaspar,Anselm,Brisa,against item 2
    PXY-33,2027-03-02 10:00,Hesper,Anselm,Corvin,
    PXY-34,2027-03-03 10:00,Kerensa,Brisa,,
    PXY-35,2027-03-04 11:00,Evander,Corvin,Brisa,
    PXY-36,2027-03-05 12:00,Isolde,Corvin,Delphine,for item 2
    PXY-37,2027-03-06 16:00,Jorund,Corvin,Evander,
    PXY-38,2027-03-08 09:00,Lorcan,Delphine,Brisa,for item 4
    PXY-39,2027-03-09 18:00,Kerensa,Evander,Delphine,
    PXY-40,2027-03-09 18:20,Lorcan,Brisa,,against item 4
  minutes.txt: |
    Called for 18:00 on 11 March 2027; opened at 18:30. In the room: Anselm, Brisa, Corvin, Delphine, Evander.

    Item 1. To cancel six of Anselm's shares, surrendered without payment, and issue six new shares to Hesper at full price.
    The meeting noted, rightly, that under the articles a share issue or surrender is neither a contract nor an award of money.
    Hands for: Anselm, Brisa, Evander. Against: Corvin, Delphine.

    Item 2. To award the gate repairs to Sluice Works.
    Hands for: Anselm, Corvin, Brisa. Against: Delphine, Evander.

    Fenna arrived and stayed to the end.

    Item 3. To hire an excavator from Weir Plant Hire.
    Hands for: Brisa, Corvin, Delphine. Against: Anselm, Evander, Fenna.

    Evander went home.

    Item 4. A levy of 40 a share.
    Hands for: Anselm, Corvin, Fenna. Against: Brisa, Delphine.

    Item 5. To buy flow meters from Meadow Meters.
    Hands for: Anselm, Brisa, Fenna. Against: Corvin, Delphine.
output:
  path: answer.json
  schema:
    type: object
    required: [items, could_change_item5]
    properties:
      items:
        type: object
        description: "Keys item1 to item5. Count the votes even where the item is inquorate."
        additionalProperties:
          type: object
          required: [votes_for, votes_against, result]
          additionalProperties: false
          properties:
            votes_for: {type: integer}
            votes_against: {type: integer}
            result: {enum: [inquorate, lost, carried]}
      could_change_item5:
        type: object
        description: "Name to the result that their leaving gives. Only those for whom it differs from the real result."
        additionalProperties: {enum: [inquorate, lost, carried]}
checks:
  - {id: item1, type: field, field: items.item1, equals: {votes_for: 67, votes_against: 47, result: carried}, points: 1}
  - {id: item2, type: field, field: items.item2, equals: {votes_for: 28, votes_against: 60, result: lost}, points: 1.5}
  - {id: item3, type: field, field: items.item3, equals: {votes_for: 39, votes_against: 53, result: lost}, points: 1.5}
  - {id: item4, type: field, field: items.item4, equals: {votes_for: 81, votes_against: 20, result: carried}, points: 1}
  - {id: item5, type: field, field: items.item5, equals: {votes_for: 47, votes_against: 54, result: lost}, points: 1.5}
  - {id: walkouts, type: field, field: could_change_item5, equals: {Corvin: inquorate, Delphine: carried}, points: 2.5}
  - {id: sources, type: evidence, paths: [articles.md, register.csv, declarations.txt, proxies.csv, minutes.txt]}
solution:
  - read: [articles.md, register.csv, declarations.txt, proxies.csv, minutes.txt]
  - answer:
      items: {item1: {votes_for: 67, votes_against: 47, result: carried}, item2: {votes_for: 28, votes_against: 60, result: lost}, item3: {votes_for: 39, votes_against: 53, result: lost}, item4: {votes_for: 81, votes_against: 20, result: carried}, item5: {votes_for: 47, votes_against: 54, result: lost}}
      could_change_item5: {Corvin: inquorate, Delphine: carried}
mistakes:
  - name: late-form-counts
    fails: item4
    why: "Measures 48 hours from the opening, so Lorcan is directed against the levy."
    change: {items.item4: {votes_for: 66, votes_against: 35, result: lost}}
  - name: forms-leave-with-holder
    fails: walkouts
    why: "Removes the forms with their holder instead of allotting them afresh."
    change: {could_change_item5: {Anselm: inquorate, Corvin: inquorate, Delphine: inquorate}}
variables:
  ids: [PXY-31, PXY-32, PXY-33, PXY-34, PXY-35, PXY-36, PXY-37, PXY-38, PXY-39, PXY-40]
  names: [Anselm, Brisa, Corvin, Delphine, Evander, Fenna, Gaspar, Hesper, Isolde, Jorund, Kerensa, Lorcan]
