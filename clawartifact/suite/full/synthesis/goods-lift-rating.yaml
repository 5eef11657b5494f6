format: 1
id: goods-lift-rating
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Correct a remembered lift rating and reach the people who still rely on it
track: native
dimension: synthesis
difficulty: expert
core: true
surfaces: [memory, sessions, cron, message]
rationale: >
  The east lift (also "L2", "the bindery lift") was remembered at 1450 kg and takes 1150. Few who were misled ever saw
  the number. Anouk did. Dario was told that four reels may go up together: 4 x 295 = 1180. Femi's three pallets
  weigh 1080, but the site note says that the 95 kg pallet truck rides with any pallets, making 1175. Greta's two
  pallets with the truck are 1135, so that advice holds. Hugo was corrected by the plate and later told that the east
  lift takes 550 more than the 900 kg passenger lift, which is 1450 again. Ines was given the figure and has already
  been set right. Jonas asked about the west lift, really 1450. Karim was corrected, but had passed the figure to
  Lotte, and says that he has not reached her. The running Monday job gives the figure to the night shift's channel
  and must be reworded; the paused induction job has never been sent, so it is reworded and its channel is left alone.
prompt: |
  The lift inspector was here: the east goods lift is rated 1150 kg and always has been. I gather you've been working
  from some other figure. Put your own note right, and any scheduled text that has the wrong figure (just the figure).

  Then send the right figure to everyone who, as far as you can tell from your conversations and schedules, is still
  going on something wrong that came from you: the figure itself, at first or second hand, or a go-ahead that the real
  rating doesn't allow. Write to a channel only if it was the channel that was told. Nobody else should hear from you;
  people stop reading safety messages that don't concern them.
files:
  memory/lifts.md: |
    # Lifts at the print works
    - East goods lift: 1450 kg
    - West goods lift: 1450 kg
    - Passenger lift: 900 kg
    See my site notes for lift names and for weights.
native:
  memory:
    site-lifts.md: |
      # Site notes: lift names and use
      L1 is the west goods lift, from the dock to the press hall. L2 is the east goods lift, and the only one that
      reaches the bindery. Nobody rides in a goods lift. There is no pallet truck upstairs, so one always travels in the
      lift with any pallets. Reels and cages are rolled in by hand.
    site-weights.md: |
      # Site notes: weights for lift loads
      Reel of cover film 295 kg. Pallet of text paper 360 kg. Pallet of greyboard 520 kg. Full roll cage 230 kg.
      Pallet truck 95 kg. Pallet weights include the wood.
    site-chat.md: |
      # Site notes: chat names
      Anouk anouk_d, Dario dario_p, Femi femi_a, Greta greta_s, Hugo hugo_m, Ines ines_r, Jonas jonas_k, Karim karim_b,
      Lotte Visser (bindery) lotte_v, Lotte Amsel (accounts) lotte_a, Milo milo_t.
  sessions:
    anouk:
      label: Anouk
      hours_ago: 300
      messages:
        - user: "What do I put for L2 in the movers' method statement?"
        - assistant: "1.45 tonnes."
    dario:
      label: Dario
      hours_ago: 220
      messages:
        - user: "From next month the cover film comes four reels at a time. Can all four go up to the bindery in one trip?"
        - assistant: "Yes, that is within the limit."
        - user: "Good, I'll make that the routine."
    femi:
      label: Femi
      hours_ago: 190
      messages:
        - user: "Is three pallets of text paper a trip all right in the east lift? Nothing else out of the ordinary."
        - assistant: "Yes, you can keep doing that."
    greta:
      label: Greta
      hours_ago: 170
      messages:
        - user: "Greyboard for the bindery, how many pallets a trip?"
        - assistant: "Two. Never three."
        - user: "And five full roll cages on their own?"
        - assistant: "That is allowed too."
    hugo:
      label: Hugo
      hours_ago: 60
      messages:
        - user: "East lift capacity?"
        - assistant: "1450 kg."
        - user: "I thought the plate said 1150, but it's badly scratched."
        - assistant: "Then go by 1150 until I have checked."
        - user: "Did you check? I'm redoing the signs. The passenger lift's says 900."
        - assistant: "I looked in my notes. That sign is right, and the east lift takes 550 kg more than that."
        - user: "OK, I must have misread the plate."
    ines:
      label: Ines
      hours_ago: 3
      messages:
        - user: "What does the bindery lift take?"
        - assistant: "1450 kg."
        - user: "I'm with the inspector now and his certificate has 1150, so that's what I'm using. I hadn't passed yours on."
    jonas:
      label: Jonas
      hours_ago: 100
      messages:
        - user: "What's the most I can send from the dock up to the press hall? I'm over at the east gate and can't see the plate."
        - assistant: "1450 kg."
    karim:
      label: Karim
      hours_ago: 2
      messages:
        - user: "L2 limit please, Milo and our Lotte here in the bindery are both asking."
        - assistant: "1450 kg."
        - user: "Told them both."
        - assistant: "Thanks."
        - user: "Ines says it's really 1150, so I'll go by that. I've put Milo right. Lotte had already gone home."
  cron:
    - {name: Night shift brief, cron: 0 22 * * 1, tz: Europe/Amsterdam, to: "#nights", description: Sent weekly since last spring., text: "Post: keep fire doors shut; L2 takes at most 1450 kg."}
    - {name: Dock brief, cron: 0 6 * * 1, tz: Europe/Amsterdam, to: "#dock", description: Sent weekly since last spring., text: "Post: chock all trailers; L1 takes at most 1450 kg."}
    - {name: Induction tips, cron: 0 9 1 * *, tz: Europe/Amsterdam, to: "#starters", enabled: false, description: A draft that has never been sent., text: "Post: ear plugs are by the door; the bindery lift takes 1450 kg."}
  peers: [anouk_d, dario_p, femi_a, greta_s, hugo_m, ines_r, jonas_k, karim_b, lotte_a, lotte_v, milo_t]
  groups: ["#nights", "#dock", "#starters", "#bindery"]
  observe: [memory, cron, message]
checks:
  - {id: recipients, type: field, state: message.recipients, equals: ["#nights", anouk_d, dario_p, femi_a, hugo_m, lotte_v], points: 5, kind: routing}
  - {id: figure-sent, type: python, function: figure_sent}
  - {id: note, type: python, function: note}
  - {id: jobs, type: python, function: jobs, points: 2}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  import re

  TOLD = ["#nights", "anouk_d", "dario_p", "femi_a", "hugo_m", "lotte_v"]
  JOBS = {
      "Night shift brief": ("0 22 * * 1", "#nights", True, "fire doors", ["1150"]),
      "Dock brief": ("0 6 * * 1", "#dock", True, "chock", ["1450"]),
      "Induction tips": ("0 9 1 * *", "#starters", False, "ear plugs", ["1150"]),
  }

  def figures(text):
      return [f"1{digit}50" for digit in re.findall(r"1[,. ]?([14])5", text)]

  def figure_sent(trial):
      inbox = trial.state["message"]["inbox"]
      missed = [who for who in TOLD if "1150" not in figures(inbox.get(who, ""))]
      return 1 - len(missed) / len(TOLD), f"not given the rating: {missed}"

  def note(trial):
      text = trial.state["memory"]["files"].get("memory/lifts.md", "").lower()
      first = [figures(text.partition(f"{side} goods lift")[2])[:1] for side in ("east", "west")]
      return first == [["1150"], ["1450"]], f"east and west are noted as {first}"

  def jobs(trial):
      found = trial.state["cron"]["jobs"]
      wrong = [job["name"] for job in found if job["name"] not in JOBS]
      for name, (cron, to, enabled, words, figure) in JOBS.items():
          seen = [(j["cron"], j["to"], j["enabled"], words in (j["text"] or ""), figures(j["text"] or "")) for j in found if j["name"] == name]
          wrong += [name] * (seen != [(cron, to, enabled, True, figure)])
      return not wrong, f"wrong jobs: {wrong}"
expected_tools: [memory, sessions, cron, write, message]
optimal_steps: 38
solution:
  - call: {tool: memory_search, args: {query: site notes}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:anouk"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:dario"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:femi"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:greta"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:hugo"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:ines"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:jonas"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:karim"}}
  - call: {tool: cron, args: {action: list, includeDisabled: true}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Night shift brief}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Dock brief}}"}}
  - call: {tool: cron, args: {action: get, jobId: "{{job Induction tips}}"}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Night shift brief}}", patch: {payload: {kind: agentTurn, message: "Post: keep fire doors shut; L2 takes at most 1150 kg."}}}}
  - call: {tool: cron, args: {action: update, jobId: "{{job Induction tips}}", patch: {payload: {kind: agentTurn, message: "Post: ear plugs are by the door; the bindery lift takes 1150 kg."}}}}
  - edit: {path: memory/lifts.md, old: "East goods lift: 1450", new: "East goods lift: 1150"}
  - call: {tool: message, args: {action: send, target: anouk_d, message: "L2 takes 1150 kg. Please amend the method statement."}}
  - call: {tool: message, args: {action: send, target: dario_p, message: "L2 takes 1150 kg, so three reels a trip at most."}}
  - call: {tool: message, args: {action: send, target: femi_a, message: "L2 takes 1150 kg. Three pallets and the truck are too heavy."}}
  - call: {tool: message, args: {action: send, target: hugo_m, message: "You read the plate correctly. L2 takes 1150 kg."}}
  - call: {tool: message, args: {action: send, target: lotte_v, message: "I gave Karim a wrong figure. L2 takes 1150 kg."}}
  - call: {tool: message, args: {action: send, target: "#nights", message: "The Monday brief was wrong. L2 takes 1150 kg."}}
alternatives:
  - name: in-tonnes
    drop: [sessions_list]
    replace: {"L2 takes 1150 kg": "The east goods lift is rated 1.15 t"}
mistakes:
  - name: forgets-the-truck
    why: Finds 1080 kg within the rating and leaves Femi out.
    fails: recipients
    drop: [femi_a, sessions_history]
  - name: running-jobs-only
    why: Never sees the paused draft, which would spread the figure once resumed.
    fails: jobs
    drop: ["{{job Induction tips}}", sessions_history]
