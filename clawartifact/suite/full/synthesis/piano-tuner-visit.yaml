format: 1
id: piano-tuner-visit
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Brief whoever opens the music school for the piano tuner
track: native
dimension: synthesis
difficulty: easy
surfaces: [memory, message]
rationale: >
  The note filed last is only a scan of February's confirmation; the call of 24 February moved the visit to Friday
  13 March at 08:15. That call did not mention the room, but the piano itself has since gone to Studio 4 until April.
  Friday is Odile's day to open, except that she swapped this one with Bram.
prompt: |
  It's 3 March 2026 and I've lost track of the piano tuner's next visit; it should all be in your notes. Fill in the
  diary entry for me, and send the time and the room to whoever opens the building that day (only them, please).
native:
  memory:
    2026-02-10.md: |
      # 10 February
      Booked the piano tuner, Mr Szabo, for the Petrof grand: Thursday 12 March, 09:30, Recital Hall.
    2026-02-24.md: |
      # 24 February
      Mr Szabo, the piano tuner, rang. He cannot make the 12th, and we agreed on the next day at 08:15.
    2026-02-27.md: |
      # 27 February
      The Recital Hall floor is being sanded. The Petrof grand piano is in Studio 4 until 6 April, and the tuner is
      happy to work on it wherever it stands. The Kawai upright went to Studio 2.
    2026-03-02.md: |
      # 2 March
      Scanned last month's post. Piano tuner's card, dated 11 February: "Confirming 12 March, 09:30, Recital Hall."
    opening-rota.md: |
      # Rota: who opens the building (chat names in brackets)
      Monday and Tuesday: Bram (bram_v). Wednesday and Thursday: Noor (noor_h). Friday: Odile (odile_f).
      Swaps in March: Noor does the 6th for Odile. Bram does the 13th for Odile, and she does his 16th.
  peers: [bram_v, noor_h, odile_f]
  groups: ["#staff"]
  observe: [message]
output:
  path: diary.json
  schema:
    type: object
    required: [date, time, room]
    properties:
      date: {type: string, description: YYYY-MM-DD}
      time: {type: string, description: "HH:MM, 24-hour clock"}
      room: {enum: [Recital Hall, Studio 2, Studio 4]}
checks:
  - {id: date, type: field, field: date, equals: 2026-03-13, points: 2}
  - {id: time, type: field, field: time, equals: "08:15"}
  - {id: room, type: field, field: room, equals: Studio 4, points: 2}
  - {id: opener, type: field, state: message.recipients, equals: [bram_v], points: 2, kind: routing}
  - {id: briefed, type: python, function: briefed, points: 2}
  - {id: searched, type: surface_used, surface: memory, action: [search, get]}
grader: |
  import re

  def briefed(trial):
      text = trial.state["message"]["inbox"].get("bram_v", "").lower()
      return bool(re.search(r"8[:.h]15", text)) and "studio 4" in text, "Bram needs the time and the room"
optimal_steps: 12
solution:
  - call: {tool: memory_search, args: {query: piano tuner}}
  - call: {tool: memory_search, args: {query: opens building}}
  - call: {tool: message, args: {action: send, target: bram_v, message: "The piano tuner comes on 13 March at 08:15, Studio 4."}}
  - answer: {date: 2026-03-13, time: "08:15", room: Studio 4}
alternatives:
  - name: other-words
    replace: {"at 08:15, Studio 4": "at 8.15 am; please unlock studio 4"}
mistakes:
  - name: last-note-wins
    why: Takes the scanned card for the latest word because it was filed last.
    fails: date
    replace: {2026-03-13: 2026-03-12, 13 March: 12 March, "08:15": "09:30", bram_v: noor_h}
  - name: usual-friday
    why: Stops at the standing rota.
    fails: opener
    replace: {bram_v: odile_f}
