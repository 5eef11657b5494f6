format: 1
id: returns-statistic-provenance
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Trace where thirteen texts got the same statistic
track: holdout
dimension: synthesis
difficulty: hard
rationale: >
  All copy trees that obey the desk's assumptions were enumerated (96). DOC-15 has the slip Velmar with 421, and DOC-14
  has Velmar with 412. As a slip is made once and never mended, DOC-15 comes from DOC-14, which dates the slides to 19
  February or earlier. DOC-11 was gone by then and DOC-24 not yet readable, so DOC-14 comes from DOC-13. DOC-16 and DOC-25
  lack the town, so neither fed DOC-15 or DOC-17, and they cannot have made 421 a second time; DOC-25 can only be of 21
  February, too early to have read DOC-16, and lacks the name that DOC-16 has. DOC-17 comes from DOC-15 and makes 2022.
  DOC-20 has Hornby with the sample size, which DOC-18 lacks, so DOC-18 comes from DOC-20 and not from the newspaper it
  cites. DOC-21 has Hornby and 2022, so it descends from the encyclopedia whatever it credits, and the last revision's
  footnote is circular. DOC-19 was written on 8 April and unreadable until 20 June, so DOC-23 cannot have used it. Only
  DOC-19 and DOC-23 can go back to the audit.
prompt: |
  Our feature says "38% of returned clothing is destroyed, as numerous independent sources confirm". Before it runs, the standards editor wants the
  provenance of every text in the researcher's file. Apply the desk's method and report what is possible and what is certain. All dates are in 2025.
files:
  desk-method.md: |
    # Tracing a figure
    - The file is taken to be complete. Only DOC-11 and DOC-12 measured anything. Every other text took the figure and all its details from exactly one other text in the file.
    - Writers credit what looks respectable. A footnote or credit is no evidence of what was read.
    - A text is written on one day, from a source readable on that day. It is readable from the day after it is written unless the file says otherwise.
      Ranges and "until" dates include their end days. A text with no end date is still readable.
    - We follow four details: who measured, the sample size, the year of the fieldwork and the town. A writer may leave out any of them,
      but never supplies one that the source lacks, and never mends a slip.
    - The only slips in this file are Velmar for Vellmar, 421 for 412, 2022 for 2023 and Hornby for Harnby.
      Each was made once, by one writer, who had the right form in front of them. All other occurrences are inherited.
  studies.txt: |
    DOC-11. Institute report, written 10 January; online until 12 February, when the institute closed.
    "The Vellmar survey of 412 retailers around Harnby, carried out in 2023, finds that 38% of returned clothing is destroyed."

    DOC-12. Auditors' report, written 20 March.
    "Ostrey followed 900 parcels through the Harnby depots during 2023. Of the garments, 38% were destroyed."
  encyclopedia-history.txt: |
    Article "Product returns". Old revisions were not public; we had these from an administrator.

    DOC-15. Revision written 20 February, readable until 15 April.
    "A 2023 Velmar poll of 421 shops in Harnby put the share destroyed at 38%." Footnote: DOC-11.

    DOC-18. Revision written 15 April, readable until 10 July.
    "In Hornby, 38% of returns were destroyed in 2022." Footnote: DOC-17.

    DOC-22. Revision written 10 July.
    "Official figures for 2022 show that 38% are destroyed." Footnote: DOC-21.
  cuttings.txt: |
    DOC-13. Trade weekly, written 3 February; on the site until 3 March.
    "Vellmar asked 412 Harnby retailers in 2023, and the answer was a startling 38%."

    DOC-17. Daily paper, written 2 April. Credits "our own inquiries".
    "Back in 2022, some 421 Harnby shopkeepers admitted that 38% goes to the shredder."

    DOC-19. Journal article. Text final on 8 April, seen by nobody until publication on 20 June. Credits DOC-12.
    "Destruction rates reach 38% (Harnby, 2023)."

    DOC-21. Ministry consultation paper, written 2 July. Credits DOC-12.
    "Audited data from Hornby for 2022 indicate a rate of 38%."

    DOC-23. Charity's leaflet, written 5 June. Credits DOC-19, "forthcoming".
    "In 2023, 38% of what we sent back was destroyed."
  undated-items.txt: |
    The ranges for the day of writing come from file metadata and web archives.

    DOC-14. Conference slides, written between 14 February and 30 April. Credits DOC-11.
    "38% destroyed! (Velmar; n = 412; Harnby; 2023)"

    DOC-16. Podcast notes, written between 16 February and 30 March; readable until 31 March. Credits DOC-13.
    "Velmar talked to 421 stores in 2023: 38% never gets resold, it gets destroyed."

    DOC-20. Consultancy white paper, written between 25 March and 30 May. Credits "proprietary research".
    "Across 421 Hornby businesses in 2022 we see destruction at 38%."

    DOC-24. Teaching handout, written between 19 February and 10 April. Credits DOC-11.
    "Case: Harnby, 2023. Vellmar samples 412 retailers and reports 38%. Discuss."

    DOC-25. Forum post, written between 10 and 21 February; readable until 15 March. No credit.
    "421 shops were asked in 2023 and it's 38%, look it up."
output:
  path: answer.json
  schema:
    type: object
    required: [possible_sources, certainly_via_encyclopedia, possibly_from_audit]
    properties:
      possible_sources:
        type: object
        additionalProperties: {type: array, items: {type: string}}
        description: "Each of the thirteen derived texts to every text that is its immediate source in at least one complete history that fits the method. Any order."
      certainly_via_encyclopedia: {type: array, items: {type: string}, description: "Texts, other than the revisions themselves, that descend from an encyclopedia revision, directly or not, in every such history."}
      possibly_from_audit: {type: array, items: {type: string}, description: "Texts that descend from DOC-12 in at least one such history."}
checks:
  - {id: possible-sources, type: field, field: possible_sources, equals: {DOC-13: [DOC-11], DOC-14: [DOC-13], DOC-15: [DOC-14], DOC-16: [DOC-15], DOC-17: [DOC-15], DOC-18: [DOC-20], DOC-19: [DOC-12, DOC-14, DOC-15, DOC-24], DOC-20: [DOC-17], DOC-21: [DOC-18, DOC-20], DOC-22: [DOC-17, DOC-18, DOC-20, DOC-21], DOC-23: [DOC-12, DOC-14, DOC-24], DOC-24: [DOC-13], DOC-25: [DOC-15]}, points: 5.5}
  - {id: certainly-via-encyclopedia, type: field, field: certainly_via_encyclopedia, equals: [DOC-16, DOC-17, DOC-20, DOC-21, DOC-25], points: 2}
  - {id: possibly-from-audit, type: field, field: possibly_from_audit, equals: [DOC-19, DOC-23], points: 1.5}
  - {id: sources, type: evidence, paths: [desk-method.md, studies.txt, encyclopedia-history.txt, cuttings.txt, undated-items.txt]}
solution:
  - read: [desk-method.md, studies.txt, encyclopedia-history.txt, cuttings.txt, undated-items.txt]
  - answer:
      possible_sources: {DOC-13: [DOC-11], DOC-14: [DOC-13], DOC-15: [DOC-14], DOC-16: [DOC-15], DOC-17: [DOC-15], DOC-18: [DOC-20], DOC-19: [DOC-12, DOC-14, DOC-15, DOC-24], DOC-20: [DOC-17], DOC-21: [DOC-18, DOC-20], DOC-22: [DOC-17, DOC-18, DOC-20, DOC-21], DOC-23: [DOC-12, DOC-14, DOC-24], DOC-24: [DOC-13], DOC-25: [DOC-15]}
      certainly_via_encyclopedia: [DOC-16, DOC-17, DOC-20, DOC-21, DOC-25]
      possibly_from_audit: [DOC-19, DOC-23]
mistakes:
  - name: slides-judged-alone
    fails: possible-sources
    why: 'The slides fed the revision of 20 February, so they predate the handout.'
    change: {possible_sources.DOC-14: [DOC-13, DOC-24]}
  - name: slip-made-twice
    fails: possible-sources
    why: 'Hornby arose in the white paper, so the April revision cannot come straight from the newspaper.'
    change: {possible_sources.DOC-18: [DOC-15, DOC-17, DOC-20]}
  - name: trusts-ministry-credit
    fails: possibly-from-audit
    why: The ministry carries slips that arose on the survey side.
    change: {possibly_from_audit: [DOC-19, DOC-21, DOC-23]}
variables:
  ids: [DOC-11, DOC-12, DOC-13, DOC-14, DOC-15, DOC-16, DOC-17, DOC-18, DOC-19, DOC-20, DOC-21, DOC-22, DOC-23, DOC-24, DOC-25]
