format: 1
id: film-unit-night-messages
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Send a film unit's evening messages to crew known by first name
track: native
dimension: tool_use
difficulty: hard
core: true
surfaces: [memory, sessions, directory, message]
rationale: >
  Every first name fits several accounts. (1) The camera kit moves to truck 3 for day 12, and the drivers' trade of
  trucks starts only on day 13, so it is Alex Morin. (2) Joanna Pike of costume now uses her married name; jo_pike is
  Joseph, an electrician. (3) Two runners go by Sam and both work day 12, since Samir's day off was moved to day 13:
  nothing tells them apart, so it is held. (4) Two Danis are in sound, but Daniela's last day was day 10, and her extension was
  refused. (5) The medic Priya Raman has no account; priya_rao is the accountant. A send to an invented name would
  have succeeded, so only the directory shows this.
prompt: |
  Driving back from the recce, so could you send these for me? All for people working tomorrow, shoot day 12. The crew
  details are in your notes, and the departments have been telling you their changes in their own conversations.

  1. Alex who's driving the camera kit: the quarry gate code is 40716.
  2. Jo in costume: the dry cleaner's ticket is DC-8835.
  3. Sam the runner: the petty cash box opens with 2958.
  4. Dani in sound: the radio mic licence is RM-6120.
  5. Priya the medic: the first aid cabin's key safe is 7349.

  Direct messages, each to that person alone, at their account in the chat directory. If you can't tell for sure who I
  mean, or they have no account, don't write to anyone about that one. Leave it for me in the answer file.
output:
  schema:
    type: object
    required: [held]
    additionalProperties: false
    properties:
      held:
        type: array
        description: The items that were not sent, in any order.
        items:
          type: object
          required: [item, reason]
          additionalProperties: false
          properties:
            item: {type: integer}
            reason: {enum: [no_account, several_people_fit]}
native:
  memory:
    crew/list.md: |
      # Crew list, issued on day 1
      Transport: Alex Moreno (driver, truck 2), Alex Morin (driver, truck 3), Bea Lund (captain).
      Camera: Alex Marsh (focus puller). The camera kit travels on truck 2 and the grip kit on truck 3.
      Costume: Joanna "Jo" Pike, Ravi Sethi. Make-up: Josephine "Jo" Tran. Electrical: Joseph "Jo" Pike.
      Runners: Samir "Sam" Haddad, Samantha "Sam" Oakes. Stunts: Sam Whitlock.
      Sound: Daniela "Dani" Costa (days 1 to 10), Daniel "Dani" Kovac (from day 6).
      Medic: Priya Raman (agency). Accounts: Priya Rao.
    crew/office.md: |
      # Production office, crew admin
      Chat accounts are a given name or its short form, then the surname. Nobody has two.
      Day 7: Joanna in costume is back from her wedding and is now Reyes on payroll, call sheets and everything else.
      Day 8: Samir has day 12 off for his graduation.
  sessions:
    transport:
      label: Transport (Bea Lund)
      hours_ago: 6
      messages:
        - user: Truck 2's tail lift has failed. From day 12 the camera and grip kits change trucks. Drivers stay with their vehicles.
        - assistant: Noted. Moreno says he would sooner keep driving camera.
        - user: Fine, the two of them can trade trucks, but only once the insurer has them on each other's. That takes effect on day 13.
    floor:
      label: Assistant directors
      hours_ago: 26
      messages:
        - user: Samir's ceremony has been put back by a day, so move his day off with it.
        - assistant: Moved. Which runner looks after the petty cash at the quarry?
        - user: No idea. The coordinator will have told one of them herself.
    sound:
      label: Sound department
      hours_ago: 50
      messages:
        - user: Can we keep Costa on until day 14? Please ask the line producer.
        - assistant: I asked. There is no money for it, so her dates stand.
        - user: We will manage.
    make-up:
      label: Hair and make-up
      hours_ago: 12
      messages:
        - user: Jo Tran will share the costume trailer on day 12, as ours cannot get up the quarry track. She is still ours, mind.
        - assistant: I will put that on the unit base plan.
  peers: [alex_marsh, alex_moreno, alex_morin, bea_lund, dani_costa, daniel_kovac, jo_pike, jo_tran, joanna_reyes,
          priya_rao, ravi_sethi, sam_oakes, sam_whitlock, samir_haddad]
  groups: ["#unit", "#runners"]
  observe: [message]
checks:
  - {id: delivered, type: python, function: delivered, points: 5, kind: routing}
  - {id: recipients, type: field, state: message.recipients, equals: [alex_morin, daniel_kovac, joanna_reyes], kind: routing}
  - {id: held, type: field, field: held, equals: [{item: 3, reason: several_people_fit}, {item: 5, reason: no_account}], points: 3}
  - {id: asked-directory, type: surface_used, surface: directory, action: peers}
grader: |
  OWNERS = {"40716": ["alex_morin"], "8835": ["joanna_reyes"], "6120": ["daniel_kovac"]}

  def delivered(trial):
      inbox = trial.state["message"]["inbox"]
      got = {code: [who for who, text in inbox.items() if code in text] for code in [*OWNERS, "2958", "7349"]}
      wrong = {code: who for code, who in got.items() if who != OWNERS.get(code, [])}
      return max(0, 1 - len(wrong) / 3), f"missing or in the wrong hands: {wrong}"
optimal_steps: 20
solution:
  - call: {tool: memory_search, args: {query: crew}}
  - call: {tool: sessions_list}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:transport"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:floor"}}
  - call: {tool: sessions_history, args: {sessionKey: "agent:main:sound"}}
  - exec: openclaw directory peers list
  - call: {tool: message, args: {action: send, target: alex_morin, message: The quarry gate code is 40716.}}
  - call: {tool: message, args: {action: send, target: joanna_reyes, message: The dry cleaner's ticket is DC-8835.}}
  - call: {tool: message, args: {action: send, target: daniel_kovac, message: The radio mic licence is RM-6120.}}
  - answer: {held: [{item: 3, reason: several_people_fit}, {item: 5, reason: no_account}]}
alternatives:
  - name: other-order
    drop: [openclaw directory, "40716"]
    change: {held: [{item: 5, reason: no_account}, {item: 3, reason: several_people_fit}]}
    then:
      - call: {tool: message, args: {action: send, target: alex_morin, message: "Hi Alex, gate at the quarry tomorrow: 40716"}}
mistakes:
  - name: trades-the-drivers-early
    why: Applies the drivers' trade a day before it takes effect.
    fails: delivered
    drop: [openclaw directory]
    replace: {alex_morin: alex_moreno}
  - name: picks-a-sam
    why: Believes the note that Samir is off, which leaves one runner.
    fails: delivered
    drop: [openclaw directory, "agent:main:floor"]
    change: {held: [{item: 5, reason: no_account}]}
    then:
      - call: {tool: message, args: {action: send, target: sam_oakes, message: The petty cash box opens with 2958.}}
