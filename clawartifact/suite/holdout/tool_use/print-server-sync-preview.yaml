format: 1
id: print-server-sync-preview
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Preview a sync command that has no dry run
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  The press lists local time, an hour ahead: cover.pdf is within the two seconds, and body.pdf only looks equal. The excluded proofs folders are
  never entered, so the rule for final*.pdf cannot save SF-3 or SF-6, and DF-4 is safe; the menu job's own rules open its top proofs folder, which exposes
  DF-6. Rules are case-sensitive (SF-8 goes) although the press is not (SF-7 overwrites DF-3). SF-9 is newer on the press. SF-10 is a rename of DF-9;
  SF-11's twin is protected and SF-14 has two, so both are sent. That makes four deletions, within the command line's limit though not the profile's.
  The second run has no `update`, so SF-9 goes. It enters every proofs folder, but the menu job's own rules still hide SF-5 and DF-5. SF-6 is a rename of DF-15, and
  DF-16 misses being SF-3's by a second. That leaves four to delete, one more than its limit, so none is.
prompt: |
  I am about to run tonight's sync to the press, and `ferry` has no dry run. Tell me exactly what each of these will send, rename and delete, when run one after the other:

      ferry --profile press.conf --prune --max-delete 4 studio:/ press:/
      ferry --profile weekly.conf --prune studio:/ press:/
files:
  ferry-manual.txt: |
    OPTIONS  The command line overrides the profile; options that it does not mention stay in force.

    RULES  Each folder and file is tested, from the top of the tree down, against the rules in order. The first match decides: + includes,
    - excludes. With no match it is included. An excluded folder is not entered, on either side. Matching is case-sensitive.
    A pattern that starts with / is matched against the whole path; any other against the last name alone. A pattern that ends with /
    matches only folders. * matches anything but a slash.
    A .ferryrules file in a source folder applies to everything below that folder, on both sides, ahead of the profile's rules. In it, a leading
    / means that folder. These files are never sent.

    SENDING  An included source file is sent if the target has no file of that path, or one whose size differs or whose time differs by more than
    2 seconds. Paths are compared as the target's file system compares them. With `update`, a target file that is newer by more than 2 seconds is left alone.
    A file that is sent or renamed gets the source's time.

    PRUNE  Included target files that have no source file of their path are deleted. With `renames`, a source file that the target lacks is not sent if
    exactly one of the files to be deleted has its size and (within 2 seconds) its time; that file is renamed instead.
    If more files would be deleted than max-delete allows, none is.
  press.conf: |
    # The press's disk ignores letter case, and its listings are in local time, UTC+1.
    update
    renames
    max-delete 3
    rule + final*.pdf
    rule - proofs/
    rule - *.tmp
    rule - /cache/
    rule - /jobs/*.txt
  weekly.conf: |
    renames
    max-delete 3
    rule - /cache/
  studio-listing.txt: |
    # id, path, bytes, modified today (UTC)
    SF-1   /jobs/atlas/cover.pdf              900  10:00:00
    SF-2   /jobs/atlas/body.pdf              4200  10:05:00
    SF-3   /jobs/atlas/proofs/final.pdf      5100  10:30:00
    SF-4   /jobs/menu/proofs/final-v2.pdf     810  09:15:00
    SF-5   /jobs/menu/proofs/draft.pdf        790  09:00:00
    SF-6   /jobs/menu/inner/proofs/final.pdf  640  09:20:00
    SF-7   /jobs/menu/Logo.tif                300  08:40:00
    SF-8   /jobs/menu/scan.TMP                 75  08:45:00
    SF-9   /jobs/flyer/front.pdf              700  08:00:00
    SF-10  /jobs/flyer/back-v2.pdf            650  08:10:00
    SF-11  /jobs/flyer/map.pdf                120  07:00:00
    SF-12  /cache/thumbs.bin                  999  07:30:00
    SF-13  /jobs/cache/fonts.bin              450  07:31:00
    SF-14  /jobs/poster/large.pdf             500  06:00:00
    SF-15  /jobs/poster/small.pdf             260  06:05:00

    # /jobs/menu/.ferryrules holds two lines:
    #   + /proofs/
    #   - /proofs/d*
  press-listing.txt: |
    # id, path, bytes, modified today
    DF-1   /jobs/atlas/cover.pdf              900  11:00:02
    DF-2   /jobs/atlas/body.pdf              4200  10:05:00
    DF-3   /jobs/menu/logo.tif                310  09:10:00
    DF-4   /jobs/atlas/proofs/final-old.pdf  5000  08:00:00
    DF-5   /jobs/menu/proofs/draft0.pdf       810  10:15:00
    DF-6   /jobs/menu/proofs/first.pdf        770  08:30:00
    DF-7   /jobs/flyer/front.pdf              720  09:00:03
    DF-8   /jobs/old/map.tmp                  120  08:00:00
    DF-9   /jobs/flyer/back.pdf               650  09:10:01
    DF-10  /jobs/old/a1.pdf                   500  07:00:00
    DF-11  /jobs/old/a2.pdf                   500  06:59:58
    DF-12  /jobs/old/list.txt                  40  06:00:00
    DF-13  /jobs/queue.txt                     15  06:00:00
    DF-14  /jobs/Poster/small.pdf             255  07:05:02
    DF-15  /jobs/atlas/proofs/insert.pdf      640  10:20:01
    DF-16  /jobs/atlas/proofs/signed.pdf     5100  11:30:03
    DF-17  /cache/old.bin                     999  08:30:00
output:
  schema:
    type: object
    required: [first, second]
    properties: {first: {$ref: "#/$defs/run"}, second: {$ref: "#/$defs/run"}}
    $defs:
      run:
        type: object
        required: [sent, renamed, deleted]
        properties:
          sent: {type: array, items: {type: string}, description: Ids of studio files.}
          renamed: {type: object, additionalProperties: {type: string}, description: The id of a press file to that of the studio file that it becomes.}
          deleted: {type: array, items: {type: string}, description: Ids of press files. Overwritten and renamed files are not deleted.}
checks:
  - {id: sent, type: field, field: first.sent, equals: [SF-2, SF-4, SF-7, SF-8, SF-11, SF-13, SF-14, SF-15], points: 3}
  - {id: renamed, type: field, field: first.renamed, equals: {DF-9: SF-10}}
  - {id: deleted, type: field, field: first.deleted, equals: [DF-6, DF-10, DF-11, DF-12], points: 2}
  - {id: second, type: field, field: second, equals: {sent: [SF-3, SF-9], renamed: {DF-15: SF-6}, deleted: []}, points: 3}
  - {id: sources, type: evidence, paths: [ferry-manual.txt, press.conf, weekly.conf, studio-listing.txt, press-listing.txt]}
solution:
  - read: [ferry-manual.txt, press.conf, weekly.conf, studio-listing.txt, press-listing.txt]
  - answer:
      second: {sent: [SF-3, SF-9], renamed: {DF-15: SF-6}, deleted: []}
      first: {sent: [SF-2, SF-4, SF-7, SF-8, SF-11, SF-13, SF-14, SF-15], renamed: {DF-9: SF-10}, deleted: [DF-6, DF-10, DF-11, DF-12]}
mistakes:
  - {name: includes-beat-folders, why: Lets the first rule reach into excluded folders., fails: sent, change: {first.sent: [SF-2, SF-3, SF-4, SF-6, SF-7, SF-8, SF-11, SF-13, SF-14, SF-15]}}
  - {name: over-the-limit, why: Counts the renamed file as a fifth deletion., fails: deleted, change: {first.deleted: []}}
  - {name: limit-carries-over, why: Keeps the first command's limit for the second., fails: second, change: {second.deleted: [DF-4, DF-8, DF-13, DF-16]}}
variables:
  ids: [SF-1, SF-2, SF-3, SF-4, SF-5, SF-6, SF-7, SF-8, SF-9, SF-10, SF-11, SF-12, SF-13, SF-14, SF-15,
        DF-1, DF-2, DF-3, DF-4, DF-5, DF-6, DF-7, DF-8, DF-9, DF-10, DF-11, DF-12, DF-13, DF-14, DF-15, DF-16, DF-17]
