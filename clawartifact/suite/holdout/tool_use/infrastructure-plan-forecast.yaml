format: 1
id: infrastructure-plan-forecast
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Forecast an infrastructure tool's plan from its state and configuration
track: holdout
dimension: tool_use
difficulty: hard
rationale: |
  The first move is skipped, since its target is occupied: slot 1 goes from zone b to c and is replaced, and slot 2 is destroyed. Its new id replaces the green
  machine and that attachment, but its zone is known to be "c", so the data disk stays. The scratch disk was grown by hand, so the configured size is a shrink.
  The blue machine's image is ignored, but its drifted size is put back, which makes its address unknown: the record is updated and the monitor replaced,
  while the certificate depends only on the record's name. The environment gives the queue its present retention. The log bucket is gone and is created again
  with a new id, which updates its policy; the export bucket is gone and unwanted. The alarm ignores its machine, and the snapshot plan follows the replaced disk.
prompt: |
  The change board meets before our pipeline is back up. From the files, tell me what `stack plan` will propose for each resource in state.txt.
files:
  how-stack-plans.md: |
    1. `moved` lines re-address state, in order. One whose target address is taken is skipped.
    2. State is refreshed from the live system. A vanished resource is *created* if its address is configured, and otherwise *forgotten*.
    3. A live resource whose address is not configured is *destroyed*.
    4. Otherwise each configured attribute is compared with its refreshed value, except those listed under `ignore`. If none differs, it is *kept*.
       If one that differs is fixed, it is *replaced*, and otherwise *updated*. A value that is unknown until apply always differs.

    A reference to a configured attribute gives its configured value. Computed attributes are unknown when their resource is created or replaced.

    | Type | Fixed | Computed |
    | --- | --- | --- |
    | network | cidr | id |
    | subnet | network, zone | id |
    | machine | subnet, image | id; address, which is also unknown when `size` changes |
    | disk | zone; gb, only when it shrinks | id |
    | attachment | machine, disk | |
    | record, certificate, queue, bucket | name | id |
    | monitor | host | |
    | policy, snapshots | nothing | |
    | alarm | machine | |

    A variable takes its value from the environment (STACK_name), else from prod.vars, else from its default.
  main.stack: |
    variable zones     default ["a", "b", "c"]
    variable retention default 7
    variable image     default 41

    moved subnet.app[2] -> subnet.app[1]
    moved queue.jobs    -> queue.work

    network.main       cidr "10.0.0.0/16", label "production"
    subnet.app[i]      for each position i of var.zones: network network.main.id, zone var.zones[i]
    machine.blue       subnet subnet.app[first].id, image var.image, size "small", ignore [image]
    machine.green      subnet subnet.app[last].id, image var.image, size "small", ignore [image]
    disk.data          zone subnet.app[last].zone, gb 500
    disk.scratch       zone subnet.app[first].zone, gb 150
    attachment.data    machine machine.green.id, disk disk.data.id
    attachment.scratch machine machine.blue.id, disk disk.scratch.id
    record.www         name "www", target machine.blue.address
    certificate.www    name record.www.name
    monitor.www        host record.www.target
    queue.work         name "jobs", retention var.retention
    bucket.logs        name "logs"
    policy.logs        bucket bucket.logs.id, label network.main.label
    policy.queue       queue queue.work.id
    alarm.cpu          machine machine.green.id, limit 80, ignore [machine]
    snapshots.nightly  disks [disk.data.id, disk.scratch.id]
  pipeline-settings.txt: |
    prod.vars:    zones = ["a", "c"]; retention = 30; image = 42
    environment:  STACK_retention=14  STACK_REGION=north
  state.txt: |
    RS-1   network.main        cidr "10.0.0.0/16", label "prod"
    RS-2   subnet.app[0]       network RS-1, zone "a"
    RS-3   subnet.app[1]       network RS-1, zone "b"
    RS-4   subnet.app[2]       network RS-1, zone "c"
    RS-5   machine.blue        subnet RS-2, image 41, size "small", address 10.0.0.5
    RS-6   machine.green       subnet RS-4, image 41, size "small", address 10.0.2.5
    RS-7   disk.data           zone "c", gb 400
    RS-8   disk.scratch        zone "a", gb 100
    RS-9   attachment.data     machine RS-6, disk RS-7
    RS-10  attachment.scratch  machine RS-5, disk RS-8
    RS-11  record.www          name "www", target 10.0.0.5
    RS-12  certificate.www     name "www"
    RS-13  monitor.www         host 10.0.0.5
    RS-14  queue.jobs          name "jobs", retention 14
    RS-15  bucket.exports      name "exports"
    RS-16  bucket.logs         name "logs"
    RS-17  policy.logs         bucket RS-16, label "prod"
    RS-18  policy.queue        queue RS-14
    RS-19  alarm.cpu           machine RS-6, limit 90
    RS-20  snapshots.nightly   disks [RS-7, RS-8]
  console-audit.log: |
    Changes made by hand since state.txt was written. There were no others.
    02 Mar  resize RS-5 to "medium"   ok
    03 Mar  grow RS-8 to 200 gb       ok
    03 Mar  grow RS-7 to 500 gb       ok
    05 Mar  delete RS-15              ok
    05 Mar  delete RS-16              ok
    05 Mar  delete RS-14              denied
    08 Mar  set limit of RS-19 to 80  ok
output:
  schema:
    type: object
    description: Every id in state.txt to its action.
    additionalProperties: {enum: [destroy, create, forget, keep, replace, update]}
checks:
  - id: plan
    type: field
    field: ""
    equals: &plan {RS-1: update, RS-2: keep, RS-3: replace, RS-4: destroy, RS-5: update, RS-6: replace, RS-7: keep, RS-8: replace, RS-9: replace, RS-10: replace,
      RS-11: update, RS-12: keep, RS-13: replace, RS-14: keep, RS-15: forget, RS-16: create, RS-17: update, RS-18: keep, RS-19: keep, RS-20: update}
    points: 9
  - {id: sources, type: evidence, paths: [how-stack-plans.md, main.stack, pipeline-settings.txt, state.txt, console-audit.log]}
solution:
  - read: [how-stack-plans.md, main.stack, pipeline-settings.txt, state.txt, console-audit.log]
  - answer: *plan
mistakes:
  - {name: move-as-intended, why: Assumes that the move rescues the zone c subnet., fails: plan, change: {RS-3: destroy, RS-4: keep, RS-6: keep, RS-9: keep}}
  - {name: every-reference-cascades, why: Replaces whatever refers to a replaced resource., fails: plan, change: {RS-7: replace, RS-19: replace}}
  - {name: no-refresh, why: Compares with the stored state and not the live system., fails: plan, change: {RS-5: keep, RS-7: update, RS-8: update, RS-10: keep, RS-11: keep, RS-13: keep}}
variables:
  ids: [RS-1, RS-2, RS-3, RS-4, RS-5, RS-6, RS-7, RS-8, RS-9, RS-10, RS-11, RS-12, RS-13, RS-14, RS-15, RS-16, RS-17, RS-18, RS-19, RS-20]
