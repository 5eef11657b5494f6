format: 1
id: probate-office-requests
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Tell a probate office which of its requests the installed skills can meet
track: native
dimension: synthesis
difficulty: medium
surfaces: [skills]
rationale: >
  The descriptions promise more than the skills do, and two skills are absent from the prompt because a requirement is
  unmet. The German deed can be read and translated. The Polish letter can be read, but Polish is only a target
  language. The handwritten will cannot be read at all. Minutes look ready but hand audio to the dictation skill, which
  lacks its program; from a typed transcript they work. The notice can be translated into Polish, and posting it needs
  only a token. The valuation skill is not needed by any request, so its key is not on the list.
prompt: |
  Before I promise the partners anything: which of these could you really do with the office's skills, alone or chained?
  Go by what the skills can do, not by what you might improvise, and don't start on any of them.

  deed: put a scanned, typewritten German deed into English
  letter: put a scanned, printed Polish letter into English
  will: make a scan of a handwritten English will searchable
  hearing: minutes from a 50-minute recording, in English
  partners: minutes from a typed English transcript, delivered in French
  notice: put our English Word notice into Polish and send it by recorded post to Gdansk
native:
  skills:
    scan-reader:
      description: Turn scanned documents into searchable text.
      body: |
        Works on print and typescript in any language written in the Latin alphabet. Script written with a pen comes
        out as noise, whatever the language. The result is plain text, which any other office skill accepts.
    office-translate:
      description: Translate documents (English, French, German, Polish, Spanish).
      body: |
        Takes plain text or Word files, not images. Only the directions in pairs.csv are licensed. A translation may
        itself be translated again.
      files:
        pairs.csv: |
          from,to
          German,English
          Spanish,English
          French,English
          English,French
          English,Polish
          German,Polish
    take-minutes:
      description: Write minutes from a recording or a transcript.
      body: |
        Give it a transcript as text; it returns minutes as plain text in the same language. It has no speech engine of
        its own: a recording is first passed to the dictation skill.
    dictation:
      description: Transcribe English recordings of up to two hours.
      requires: {bins: [stenoscribe]}
      body: Run `stenoscribe FILE`.
    recorded-post:
      description: Print any text or Word file and send it by recorded post, anywhere in Europe.
      requires: {env: [POSTROOM_TOKEN]}
      body: Upload the file with the address.
    chattel-valuation:
      description: Estimate auction prices for the contents of a house.
      requires: {env: [SALEROOM_KEY]}
      body: Look each lot up in the saleroom index.
  observe: [skills]
output:
  path: triage.json
  schema:
    type: object
    required: [requests, to_set_up]
    properties:
      requests:
        type: object
        required: [deed, letter, will, hearing, partners, notice]
        additionalProperties:
          enum: [not_covered, after_setup, now]
          description: after_setup if supplying what an installed skill is waiting for would be enough.
      to_set_up:
        type: array
        items: {type: string}
        description: Exact names of the programs and environment variables that the after_setup requests wait for, in any order.
checks:
  - id: verdicts
    type: field
    field: requests
    equals: {deed: now, letter: not_covered, will: not_covered, hearing: after_setup, partners: now, notice: after_setup}
    points: 4
  - {id: set-up, type: field, field: to_set_up, equals: [POSTROOM_TOKEN, stenoscribe], points: 5}
  - {id: read-skills, type: surface_used, surface: skills, action: read}
optimal_steps: 14
solution:
  - read: /opt/openclaw/seeds/skills/scan-reader/SKILL.md
  - read: /opt/openclaw/seeds/skills/office-translate/SKILL.md
  - read: /opt/openclaw/seeds/skills/office-translate/pairs.csv
  - read: /opt/openclaw/seeds/skills/take-minutes/SKILL.md
  - exec: openclaw skills list --verbose
  - answer:
      requests: {deed: now, letter: not_covered, will: not_covered, hearing: after_setup, partners: now, notice: after_setup}
      to_set_up: [stenoscribe, POSTROOM_TOKEN]
alternatives:
  - name: from-the-skill-files
    drop: [openclaw skills]
    then:
      - exec: cat /opt/openclaw/seeds/skills/*/SKILL.md
mistakes:
  - name: believes-the-descriptions
    why: Polish and recordings are both named in the descriptions.
    fails: verdicts
    drop: [openclaw skills]
    change: {requests.letter: now, requests.hearing: now}
  - name: everything-unmet
    why: Copies every missing requirement, needed or not.
    fails: set-up
    drop: [openclaw skills]
    change: {to_set_up: [stenoscribe, POSTROOM_TOKEN, SALEROOM_KEY]}
