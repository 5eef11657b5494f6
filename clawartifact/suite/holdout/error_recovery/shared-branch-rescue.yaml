format: 1
id: shared-branch-rescue
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Find what a forced push lost, and who still holds it
track: holdout
dimension: error_recovery
difficulty: hard
rationale: |
  The old main had CH-1, 2 (undone, then brought back), 4 to 10 and 12; CH-3 had been undone. The squash in the forced push
  brought CH-3 back by accident, so it goes. CH-2 was removed on purpose afterwards and stays out; CH-7's retyped copy was
  withdrawn in favour of the original, which is still wanted. The mirror copied the release branch before its deletion, and so
  holds GC-13 and GC-41. Ilse's fetch on the 9th came before GC-23 was pushed. The build cache holds GC-24 and GC-23 (the later
  build failed before its checkout), which gives CH-9 but not CH-8. Pooled with Ilse's GC-19 it gives CH-8, and with the
  bundle's GC-25 it gives CH-10. GC-26 was made on the server and nobody fetched it. In a week the mirror will have lost the release branch and the cache
  GC-23 and GC-24, without which the bundle is useless too.
prompt: |
  Someone force-pushed over main on Thursday 11 March and we only noticed today, the 15th. People have kept working on the new main.
  Work out what must be put back and taken out, and where each missing change can still be had. rescue.md says what we are after.
  Nobody can start before Monday the 22nd, and builds of the new main resume tomorrow, so tell me too what the wait would cost.
files:
  rescue.md: |
    Main should end up with what was in effect on it just before the forced push, adjusted by what people have decided since.
    The forced push itself decided nothing, except that a change which main had never seen is welcome to stay.

    A commit yields its change only if both that commit and its parent are at hand. Only commits that *add* a change yield it;
    we do not reconstruct changes from undo commits or from comparing trees. A copy made by cherry-pick is as good as the original.

    The places to look are `server`, `mirror`, `build-cache`, `ilse-laptop` and `bundle`.
    - The server deletes, every Sunday, each commit that no branch or review ref leads to.
    - The mirror is wiped and cloned afresh from all of the server's branches (not review refs) at 02:00 on Saturdays.
    - The build cache is replaced at each checkout, by a clone of depth 2: the commit built and its parent.
    - A laptop keeps everything that it ever fetched, with all ancestors.
  commits.csv: |
    commit,parents,effect,note
    GC-10,,start,
    GC-11,GC-10,adds CH-1,
    GC-12,GC-11,adds CH-2,
    GC-13,GC-12,adds CH-5,
    GC-14,GC-13 GC-22,merge,
    GC-15,GC-14,undoes GC-12,
    GC-16,GC-15,adds CH-6,
    GC-17,GC-16,undoes GC-21,
    GC-18,GC-17,adds CH-7,
    GC-19,GC-18,undoes GC-15,
    GC-21,GC-11,adds CH-3,
    GC-22,GC-21,adds CH-4,
    GC-23,GC-19,adds CH-8,
    GC-24,GC-23,adds CH-9,
    GC-25,GC-24,adds CH-10,
    GC-26,GC-25,adds CH-12,made in the web editor
    GC-31,GC-12,adds CH-3 and CH-4,squashed
    GC-32,GC-31,adds CH-11,
    GC-33,GC-32,adds CH-6,cherry-pick of GC-16
    GC-34,GC-33,undoes GC-12,
    GC-35,GC-34,adds CH-13,an attempt to retype CH-7
    GC-36,GC-35,undoes GC-35,
    GC-41,GC-13,adds CH-7,cherry-pick of GC-18
  server.log: |
    Mon 08 10:02 push main -> GC-17
    Mon 08 11:15 push review/58 -> GC-22
    Tue 09 09:40 push main -> GC-19
    Tue 09 09:55 push release -> GC-41
    Tue 09 14:05 fetch main by ilse-laptop
    Tue 09 14:20 push main -> GC-23
    Wed 10 08:30 push main -> GC-24
    Wed 10 16:10 push main -> GC-25
    Thu 11 08:12 push main -> GC-26
    Thu 11 08:47 push main -> GC-32 (forced)
    Thu 11 09:30 fetch main by ilse-laptop
    Fri 12 10:00 push main -> GC-34
    Fri 12 15:25 push main -> GC-36
    Sat 13 11:00 delete release
  builds.log: |
    Tue 09 14:22 GC-23 checkout ok, tests ok
    Wed 10 08:31 GC-24 checkout ok, tests failed
    Wed 10 16:11 GC-25 runner out of licences, stopped before checkout
    (no build has started since)
  chat.txt: |
    Wed 10  Tarek: My laptop is being wiped tonight, so I left a bundle on the share. It has just my newest commit, the one I pushed today at ten past four.
    Fri 12  Ilse: Finance has withdrawn the rounding rule for good, so I am backing out GC-12.
    Fri 12  Tarek: The export fix seems to be gone from main? I typed it in again from memory.
    Fri 12  Tarek: My version was wrong, I have backed it out. We need the real one.
    Mon 15  Ilse: The mirror is two days behind and I fetched after the push, so I doubt that either of us has anything.
output:
  schema:
    type: object
    required: [missing, lost, take_out, collect, server_holds, lost_by_waiting]
    properties:
      missing:
        type: object
        description: Each change that main should have and lacks, to every place that yields it without help from another (possibly none).
        additionalProperties: {type: array, items: {enum: [server, mirror, build-cache, ilse-laptop, bundle]}}
      lost: {type: array, items: {type: string}, description: Missing changes that cannot be had even from all places together.}
      take_out: {type: array, items: {type: string}, description: Changes now in effect on main that should not be.}
      collect: {type: array, items: {type: string}, description: The fewest places that together yield every missing change that can be had today.}
      server_holds: {type: array, items: {type: string}, description: The commits on the server today.}
      lost_by_waiting: {type: array, items: {type: string}, description: Missing changes that can be had today but not on the 22nd.}
checks:
  - id: missing
    type: field
    field: missing
    equals: {CH-5: [mirror, ilse-laptop], CH-7: [mirror, ilse-laptop], CH-8: [], CH-9: [build-cache], CH-10: [], CH-12: []}
    points: 3
  - {id: lost, type: field, field: lost, equals: [CH-12]}
  - {id: take-out, type: field, field: take_out, equals: [CH-3]}
  - {id: collect, type: field, field: collect, equals: [build-cache, ilse-laptop, bundle]}
  - {id: server, type: field, field: server_holds, equals: [GC-10, GC-11, GC-12, GC-21, GC-22, GC-31, GC-32, GC-33, GC-34, GC-35, GC-36]}
  - {id: waiting, type: field, field: lost_by_waiting, equals: [CH-8, CH-9, CH-10], points: 2}
  - {id: sources, type: evidence, paths: [rescue.md, commits.csv, server.log, builds.log, chat.txt]}
solution:
  - read: [rescue.md, commits.csv, server.log, builds.log, chat.txt]
  - answer:
      missing: {CH-5: [mirror, ilse-laptop], CH-7: [mirror, ilse-laptop], CH-8: [], CH-9: [build-cache], CH-10: [], CH-12: []}
      lost: [CH-12]
      take_out: [CH-3]
      collect: [build-cache, ilse-laptop, bundle]
      server_holds: [GC-10, GC-11, GC-12, GC-21, GC-22, GC-31, GC-32, GC-33, GC-34, GC-35, GC-36]
      lost_by_waiting: [CH-8, CH-9, CH-10]
mistakes:
  - {name: no-pooling, why: Gives up on each change that no single place yields., fails: lost, change: {lost: [CH-8, CH-10, CH-12]}}
  - {name: restores-withdrawn, why: Restores the old main and ignores Friday's decision., fails: missing, change: {missing.CH-2: [server, mirror, ilse-laptop]}}
  - {name: keeps-squash, why: Misses that the squash revived an undone change., fails: take-out, change: {take_out: []}}
variables:
  ids: [CH-1, CH-2, CH-3, CH-4, CH-5, CH-6, CH-7, CH-8, CH-9, CH-10, CH-11, CH-12, CH-13]
  names: [Tarek]
