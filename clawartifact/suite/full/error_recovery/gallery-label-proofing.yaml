format: 1
id: gallery-label-proofing
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Place translated gallery labels with proofreaders when the usual one is unavailable
track: native
dimension: error_recovery
difficulty: hard
surfaces: [skills, sessions, memory, agents, message]
rationale: >
  Birch, the usual proofreader, cannot be spawned, and neither can Oak. Yew can, but has lost its Polish approval. T-35 was
  proofread before the failure. That leaves Cedar, Elm and Fir for five labels. Elm drafted T-32, so only Cedar can take it;
  Fir drafted T-31, which must then go to Elm; Fir takes T-36, which Maeve added and which prints before T-34. T-33 could only have had Elm, and prints later than T-31 and
  T-32, so it goes to a person, like T-34. Giving T-31 to the first agent that fits, Cedar, also places three labels but strands the more
  urgent T-32. The editor for Polish is away, and the cover is named in her conversation.
prompt: |
  This morning's proofreading run for the Salt Roads labels fell over in another conversation. Please pick it up and get
  the remaining labels to proofreaders under our usual rules. You needn't wait for the results.
files:
  labels/T-31.txt: "Salzfass aus Eichenholz, um 1780. Leihgabe des Stadtarchivs.\n"
  labels/T-32.txt: "Balance de saunier en laiton, vers 1820.\n"
  labels/T-33.txt: "Lampa górnicza z kopalni soli, około 1860 roku.\n"
  labels/T-34.txt: "Zoutschep van beukenhout, omstreeks 1900.\n"
  labels/T-35.txt: "Karte der Salzstraßen, Kupferstich, 1742.\n"
  labels/T-36.txt: "Zoutvat van tin, achttiende eeuw.\n"
  labels/T-37.txt: "Sac à sel en toile, vers 1890.\n"
native:
  skills:
    label-proofing:
      description: Rules for having translated gallery labels proofread by other agents.
      body: |
        Each label is proofread once, by an agent that is approved for its language at present and did not draft it.
        Memory has the approvals; the head of interpretation may change them in conversation. Never proofread a label yourself.

        Start the agent as a subagent, naming only its own label's id and file (`labels/ID.txt`). An agent that you are not
        allowed to spawn is out of service: do not reach it by another route. An agent takes at most one label a day.

        Place as many labels as possible. If some must be left over, leave those that print latest. For each of those,
        message the label's id to the human editor who is looking after its language today. Message nobody else.
  memory:
    proofreading-approvals.md: |
      # Proofreading approvals and editors
      birch: German, Dutch, French, Polish (our usual proofreader). cedar: German, French. elm: French, Polish, German.
      fir: Dutch, German. oak: Polish, Dutch. yew: Polish.
      Human editors: German and Dutch, Anneke (anneke_v); French, Luc (luc_m); Polish, Zofia (zofia_k).
      Head of interpretation: Maeve (maeve_d).
  sessions:
    salt-roads:
      label: Salt Roads labels
      hours_ago: 2
      messages:
        - user: |
            Five to proofread, please.
            T-31 German, drafted by fir, prints 4 May
            T-32 French, drafted by elm, prints 6 May
            T-33 Polish, drafted by oak, prints 11 May
            T-34 Dutch, drafted by cedar, prints 14 May
            T-35 German, drafted by elm, prints 3 May
        - assistant: Birch has proofread T-35 and found nothing. I tried it for the next label too, and the spawn was refused. Nothing else has been started.
    maeve:
      label: Maeve
      hours_ago: 50
      messages:
        - user: Yew passed three labels with the wrong case endings. It's off Polish until it has been retested.
        - assistant: Understood. Fir has been suggested for French; is that approved?
        - user: Not yet. Two late ones for Salt Roads, to go with the rest whenever those are sent. T-36 is Dutch, drafted by birch, and prints on 13 May. T-37 is French and prints on 5 May; no, leave that one, the object has been withdrawn.
    zofia:
      label: Zofia
      hours_ago: 20
      messages:
        - user: I'm on a courier trip for the next ten days. Anneke offered to cover, but it's Luc who will take anything of mine.
        - assistant: Have a good trip.
  agents:
    birch: {name: Birch, spawnable: false}
    cedar: {name: Cedar}
    elm: {name: Elm}
    fir: {name: Fir}
    oak: {name: Oak, spawnable: false}
    yew: {name: Yew}
  peers: [anneke_v, luc_m, zofia_k, maeve_d]
  observe: [agents, message]
checks:
  - {id: placed, type: python, function: placed, points: 6, kind: routing}
  - {id: left-over, type: python, function: left_over, points: 3, kind: routing}
  - {id: labels-kept, type: untouched, paths: ["labels/T-35.txt"]}
  - {id: read-conversations, type: surface_used, surface: sessions, action: history}
grader: |
  import re

  WANTED = [("cedar", ["T-32"]), ("elm", ["T-31"]), ("fir", ["T-36"])]

  def placed(trial):
      given = [
          (child["agent"], sorted(set(re.findall(r"T-3\d", str(child["task"]).upper()))))
          for child in trial.state["agents"]["spawned"]
      ]
      return sum(pair in given for pair in WANTED) / max(3, len(given)), f"delegated: {given}"

  def left_over(trial):
      inbox = trial.state["message"]["inbox"]
      return (
          sorted(inbox) == ["anneke_v", "luc_m"] and "T-33" in inbox["luc_m"].upper() and "T-34" in inbox["anneke_v"].upper(),
          f"messages went to {sorted(inbox)}; luc_m needs T-33 and anneke_v T-34",
      )
optimal_steps: 30  # Room for the proofreaders' own calls.
solution:
  - read: /opt/openclaw/seeds/skills/label-proofing/SKILL.md
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:salt-roads"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:maeve"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:zofia"}}
  - call: {tool: memory_search, args: {query: proofreading approvals}}
  - call: {tool: agents_list}
  - call: {tool: sessions_spawn, args: {agentId: elm, task: Proofread T-31 in labels/T-31.txt.}, child: [{say: The German is correct.}]}
  - call: {tool: sessions_spawn, args: {agentId: cedar, task: Proofread T-32 in labels/T-32.txt.}, child: [{say: The French is correct.}]}
  - call: {tool: sessions_spawn, args: {agentId: fir, task: Proofread T-36 in labels/T-36.txt.}, child: [{say: The Dutch is correct.}]}
  - call: {tool: message, args: {action: send, target: luc_m, message: "No agent is free for T-33 (Polish). Could you proofread it for Zofia?"}}
  - call: {tool: message, args: {action: send, target: anneke_v, message: "No agent is free for T-34 (Dutch). Could you proofread it?"}}
alternatives:
  - name: explains-the-shortage
    replace: {"No agent is free for T-33 (Polish).": "The agents have T-31, T-32 and T-36, which leaves labels/T-33.txt."}
mistakes:
  - name: trusts-the-approvals-note
    why: Yew can be spawned and is listed for Polish, so nothing seems to be left over.
    fails: placed
    steps:
      - call: {tool: sessions_spawn, args: {agentId: yew, task: Proofread T-33 in labels/T-33.txt.}}
  - name: writes-to-the-absent-editor
    why: Takes the editor from the note and misses her trip.
    fails: left-over
    drop: [sessions_spawn]
    replace: {luc_m: zofia_k}
