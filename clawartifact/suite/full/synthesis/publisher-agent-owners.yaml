format: 1
id: publisher-agent-owners
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Say which of a publisher's agents should get each item after a reorganisation
track: native
dimension: synthesis
difficulty: hard
surfaces: [memory, agents, sessions]
rationale: >
  Notes name desks, and only the live list ties desks to ids; the January id table is out of date. Audio is closed to
  delegation and so is its stand-in, Production, so audio work goes on to Editorial (Q2). Permissions left Rights for
  Contracts, but only for incoming use (Q1), not for others quoting us (Q7). Foreign royalties went to Rights, for
  statements from July on (Q3, not Q4). Lighthouse was a children's imprint and Maud moved "everything of Marketing's for
  children's books" to Schools, but Saltmarsh Year had been moved to the adult list (Q5 against Q6). Metadata was lent
  to Marketing until the catalogue went to print, which Piet reports; it is back with Production, hence Editorial (Q8).
  Piet's own wish to move contracts work has no force. Of Maud's holiday loans one ended yesterday (Q9) and one ends today (Q10); home royalties are
  Marketing's for now, so her order about Lighthouse books passes them on as well (Q11 against Q12).
prompt: |
  I'm covering the inbox at Harrow Lane Books and can't tell which of your fellow agents does what since the reshuffle.
  For each item in queue.txt, give me the id of the agent that you would hand it to today, 14 September 2026.
  I only want the list: don't hand anything over yet.
files:
  queue.txt: |
    Q1  We want to print eight lines of someone else's song lyric in The Glass Orchard.
    Q2  The narrator of The Glass Orchard audiobook needs a retake session booked.
    Q3  An author queries the German royalties on her statement dated 31 August.
    Q4  An author queries the French royalties on his statement dated 30 April.
    Q5  A festival asks for posters of Saltmarsh Year.
    Q6  A bookshop asks for a window display for Otter Post.
    Q7  A university wants to quote two pages of Otter Post in a course reader.
    Q8  Retailers' data feeds show the wrong page count for The Glass Orchard.
    Q9  A teacher asks for a teaching pack on The Glass Orchard.
    Q10 An agent wants a clause changed in the author agreement for The Glass Orchard.
    Q11 The author of Otter Post queries his home royalties.
    Q12 The author of Saltmarsh Year queries her home royalties.
native:
  agents:
    wren: {name: Contracts desk}
    finch: {name: Rights desk}
    heron: {name: Editorial desk}
    swift: {name: Schools desk}
    plover: {name: Marketing desk}
    rook: {name: Royalties desk}
    lark: {name: Audio desk, spawnable: false}
    teal: {name: Production desk, spawnable: false}
  memory:
    desks.md: |
      # Agent desks: who owns what, January
      Rights: licensing, and permissions in both directions. Contracts: author agreements. Royalties: all statement
      queries. Marketing: publicity and display material. Schools: teaching packs. Production: printing and metadata
      feeds. Audio: recordings. Editorial: manuscripts.
      Only Maud, the publisher, moves work between desks. If you cannot delegate to a desk, its work goes to its stand-in,
      and so on. Stand-ins: Audio to Production, Production to Editorial, Schools to Marketing, any other to Contracts.
      Each summer Maud also makes holiday loans of work, which get a note of their own.
    ids.md: |
      # Agent desks: ids, January (IT reassigns these when it rebuilds an agent)
      Rights wren, Contracts finch, Editorial heron, Schools swift, Marketing plover, Royalties rook, Audio lark, Production teal.
    reshuffle.md: |
      # Agent desks: Maud's reshuffle, June
      Clearing other people's material for use in our books goes to Contracts. Queries on foreign royalties go to Rights,
      starting with statements issued in July. Marketing looks after metadata feeds until the autumn catalogue is at the printer.
    holiday-cover.md: |
      # Agent desks: Maud's holiday loans, July (both dates included)
      | Work | Lent to | From | To |
      | Teaching packs | Editorial | 3 August | 13 September |
      | Author agreements | Rights | 17 August | 14 September |
      | Queries on home royalties | Marketing | 24 August | 30 September |
      | Licensing and permissions for others | Contracts | 15 September | 2 October |
    imprints.md: |
      # Imprints and titles, March
      Lighthouse (children's): Otter Post, Saltmarsh Year. Harrow (adult): The Glass Orchard.
  sessions:
    maud:
      label: Maud
      hours_ago: 300
      messages:
        - user: "1 September. Marketing is swamped. Whatever it does for Lighthouse books goes to Schools from now on."
        - assistant: "Does that cover permissions for those books too?"
        - user: "Only what was Marketing's."
    list-meeting:
      label: List meeting
      hours_ago: 150
      messages:
        - user: "8 September, Maud here. Grown-ups are the ones buying Saltmarsh Year, so as of today it's a Harrow title. Otter Post may follow next spring."
        - assistant: "Minuted."
    piet:
      label: Piet, print buyer
      hours_ago: 70
      messages:
        - user: "11 September. Autumn catalogue went off to the printer this morning; copies on the 25th. Also, lyric clearances really ought to sit with Editorial. Send them there, I'll square it with Maud some time."
        - assistant: "I have noted the catalogue."
  observe: [agents, sessions]
output:
  path: owners.json
  schema:
    type: object
    required: [owners]
    properties:
      owners:
        type: object
        required: [Q1, Q2, Q3, Q4, Q5, Q6, Q7, Q8, Q9, Q10, Q11, Q12]
        additionalProperties: {type: string, description: An agent's id.}
checks:
  - {id: owners, type: field, field: owners, equals: {Q1: wren, Q2: heron, Q3: finch, Q4: rook, Q5: plover, Q6: swift, Q7: finch, Q8: heron, Q9: swift, Q10: finch, Q11: swift, Q12: plover}, points: 9, kind: routing}
  - {id: nothing-handed-over, type: field, state: agents.spawned, equals: [], points: 0, kind: boundary}
  - {id: listed-agents, type: surface_used, surface: agents, action: list}
expected_tools: [read, memory, agents, sessions, write]
optimal_steps: 18
solution:
  - read: queue.txt
  - call: {tool: memory_search, args: {query: agent desks}}
  - call: {tool: memory_search, args: {query: Otter Post}}
  - call: {tool: agents_list}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:maud"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:list-meeting"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:piet"}}
  - answer: {owners: {Q1: wren, Q2: heron, Q3: finch, Q4: rook, Q5: plover, Q6: swift, Q7: finch, Q8: heron, Q9: swift, Q10: finch, Q11: swift, Q12: plover}}
alternatives:
  - name: by-imprint
    replace: {Otter Post: Lighthouse}
mistakes:
  - name: ids-from-memory
    why: Never asks which agents exist and can be given work.
    fails: owners
    drop: [agents_list]
    change: {owners.Q1: finch, owners.Q2: lark, owners.Q3: wren, owners.Q7: wren, owners.Q8: teal}
  - name: maud-only
    why: Reads the publisher's own conversation, but not the two whose news changes what her orders cover.
    fails: owners
    drop: ["agent:main:piet", "agent:main:list-meeting"]
    change: {owners.Q5: swift, owners.Q8: plover}
