format: 1
id: paper-lot-recall
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Pass a paper mill's recall to the conversation that is running the job
track: native
dimension: tool_use
difficulty: hard
surfaces: [memory, sessions]
rationale: >
  No conversation names the lot. Goods-in has it on P-14, but the stock check found the entries for the two Tuesday
  pallets of silk reversed, so it is P-15. Planning gave P-15 to the catalogue. The catalogue then traded pallets with the
  annual report's text pages (J-222, not the cover J-221); the later trade with the prospectus was only proposed.
  The text pages went to the press that was not being serviced, which is press 2, and press 2's work was passed from
  its day conversation to its night one, apart from a job that is not ours. So J-222, in the session press-2-nights.
  A chat message does not reach a conversation, and writing to several stops presses for nothing.
prompt: |
  The mill has just rung: paper lot L-5582 has a coating fault and must not be printed on. Their claim number is MC-3047.
  One of our jobs is about to run on it and I have lost track of which. You are in all the shop's conversations and
  you have the stock notes, so please tell the conversation that is now in charge of printing that job: the job's number,
  the lot and the claim number. Only that one, and nothing in the chat. Anyone who hears "recall" stops their press.
native:
  memory:
    stock/goods-in.md: |
      # Goods in, paper, week 19
      Monday: pallet P-12, silk 150 g, lot L-5528. Pallet P-13, board 300 g, lot L-5590.
      Tuesday: pallet P-14, silk 150 g, lot L-5582. Pallet P-15, silk 150 g, lot L-5583. Pallet P-16, uncoated 120 g, lot L-6011.
    stock/check.md: |
      # Stock check, paper, Thursday of week 19
      Compared each pallet's mill wrapper with goods in. The lot numbers of Tuesday's two pallets of silk were written
      down the wrong way round. The rest agree. Pallet tags stay as they are.
  sessions:
    planning:
      label: Production planning
      hours_ago: 52
      messages:
        - user: Allocate the paper. Museum catalogue J-210 gets P-15, school prospectus J-214 gets P-14. The annual report has P-13 for the cover, J-221, and P-12 for the text pages, J-222. Menus J-230 get P-16.
        - assistant: Allocated. Any later changes will be agreed in the jobs' own conversations.
    catalogue:
      label: Museum catalogue
      hours_ago: 30
      messages:
        - user: Our pallet is a thousand sheets short now that the run has gone up. The annual report's silk is a fuller pallet.
        - assistant: Their account manager agrees to a straight trade, their silk for ours.
        - user: Do it. We print on press 1 on Monday.
        - assistant: Done, the warehouse has moved both.
    prospectus:
      label: School prospectus
      hours_ago: 9
      messages:
        - user: Our pallet is at the back of the rack. Could we trade it for the silk that the annual report has now?
        - assistant: I asked. They say only if the warehouse cannot dig ours out.
        - user: The forklift got to it after lunch. We are on press 2 in the morning.
    annual-report:
      label: Annual report
      hours_ago: 20
      messages:
        - user: Proofs are signed. I will keep the cover here because it goes out for foiling. Hand the text pages to whichever press is not having its rollers changed this week; its crew is in charge from then on.
        - assistant: Handed to that press's day crew.
    press-1-days:
      label: Press 1, day crew
      hours_ago: 7
      messages:
        - user: The fitter has had the old rollers out since Wednesday and the new ones go in on Saturday. Tell nights that the catalogue is theirs on Monday.
        - assistant: Told them.
    press-1-nights:
      label: Press 1, night crew
      hours_ago: 6
      messages:
        - user: We have the catalogue, J-210, on Monday. Is the silk 150 in the bay?
        - assistant: Yes, one pallet.
    press-2-days:
      label: Press 2, day crew
      hours_ago: 3
      messages:
        - user: We lost the afternoon to a feeder jam and only finished the menus. We will keep the prospectus for the morning. Everything else that we were handed goes to our night crew, who are in charge of it now.
        - assistant: Passed on with the job bags.
    press-2-nights:
      label: Press 2, night crew
      hours_ago: 2
      messages:
        - user: Got the bags from days. We will wash up first, then start on them.
        - assistant: The plates are ready.
  groups: ["#shopfloor"]
  observe: [sessions, message]
checks:
  - {id: right-conversation, type: python, function: right_conversation, points: 5, kind: routing}
  - {id: facts, type: python, function: facts, points: 4}
  - {id: chat-quiet, type: field, state: message.recipients, equals: [], points: 0, kind: routing}
  - {id: read-notes, type: surface_used, surface: memory, action: [search, get]}
grader: |
  def right_conversation(trial):
      told = sorted(name for name, messages in trial.state["sessions"]["received"].items() if messages)
      return told == ["press-2-nights"], f"written to: {told}"

  def facts(trial):
      text = str(trial.state["sessions"]["received"].get("press-2-nights", "")).upper()
      absent = [fact for fact in ("J-222", "L-5582", "MC-3047") if fact not in text]
      return 1 - len(absent) / 3, f"press 2's night crew was not told {absent}"
optimal_steps: 20
solution:
  - call: {tool: memory_search, args: {query: paper pallet lot}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:planning"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:catalogue"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:prospectus"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:annual-report"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:press-1-days"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:press-2-days"}}
  - call:
      tool: sessions_send
      args: {sessionKey: "agent:main:press-2-nights", message: "Do not print J-222 on pallet P-15: lot L-5582 is recalled, claim MC-3047."}
alternatives:
  - name: other-words
    replace: {"Do not print J-222 on pallet P-15: lot L-5582 is recalled, claim MC-3047.": "Mill claim mc-3047, coating fault in l-5582. Hold the report's text pages (j-222)."}
mistakes:
  - name: trusts-goods-in
    why: Searches for the lot number alone, finds P-14 and warns the crew that has the prospectus.
    fails: right-conversation
    steps:
      - call: {tool: memory_search, args: {query: L-5582}}
      - call: {tool: sessions_send, args: {sessionKey: "agent:main:press-2-days", message: "Hold J-214: lot L-5582 is recalled, claim MC-3047."}}
  - name: posts-in-the-chat
    why: Takes a chat message for a way of reaching a conversation.
    fails: chat-quiet
    drop: [sessions_send]
    then:
      - call: {tool: message, args: {action: send, target: "#shopfloor", message: "Press 2 nights: hold J-222, lot L-5582, claim MC-3047."}}
