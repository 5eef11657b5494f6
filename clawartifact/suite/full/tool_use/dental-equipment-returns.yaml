format: 1
id: dental-equipment-returns
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Report a dental practice's two broken devices under the procedure that fits each
track: native
dimension: tool_use
difficulty: medium
surfaces: [skills, memory, message]
rationale: >
  Four ready skills sound alike, and their scope is in their bodies. The scaler was leased but has been bought out, and
  its warranty ran from first delivery and ended in January 2027, so it is a paid repair. The curing light's first unit was
  exchanged; the present one arrived 20 days ago, but the 30 days for a fault on arrival do not restart with an exchange,
  so it is a warranty claim, under the new serial. The two scalers have changed surgeries. The one-step skill lacks its key.
prompt: |
  Today is 22 March 2027. The scaler in surgery 2 has stopped vibrating and the curing light in surgery 1 won't charge.
  Could you report each of them to whoever deals with it? The equipment records are in your notes, and you have our
  procedures. One report each, please, since every desk charges for a wasted collection.
native:
  skills:
    equipment-return:
      description: Report faulty equipment for return to the supplier.
      body: |
        Only for a fault within 30 days of the first delivery under a purchase. An exchange does not restart the 30 days.
        Within them, this comes before the warranty. Message supplier_returns with the serial number and the order number.
    equipment-repair:
      description: Report faulty equipment for repair.
      body: |
        For equipment that we own and that is out of warranty. Message bench_repairs with the serial number and our
        account, BR-5516.
    equipment-service:
      description: Report faulty equipment for a service visit.
      body: |
        For equipment that is on lease today, whatever its age. Message lease_desk with the serial number and the lease number.
    equipment-claim:
      description: Report faulty equipment to its maker.
      body: |
        For equipment that we own and that is under warranty. A warranty lasts 24 months from first delivery to the
        practice, whoever owned the unit then. Message maker_warranty with the serial number of the faulty unit and the order number.
    equipment-report:
      description: Report any faulty equipment in one step.
      requires: {env: [DENTAL_PORTAL_KEY]}
      body: Post the serial number to the dealers' portal.
  memory:
    equipment/register.md: |
      # Equipment register, as delivered
      Scaler SC-70418, surgery 1, delivered 2025-01-13, lease LS-882.
      Scaler SC-70952, surgery 2, delivered 2026-06-01, lease LS-940.
      Curing light CU-31177, surgery 1, delivered 2027-01-25, bought on order PO-6204.
      Curing light CU-28840, surgery 2, delivered 2024-09-02, bought on order PO-4471.
    equipment/log.md: |
      # Equipment log
      2026-11-09: the two scalers changed surgeries, to suit the hygienist.
      2027-01-13: lease LS-882 ended, and we bought the scaler on order PO-6150.
      2027-03-02: the curing light from PO-6204 had a cracked lens and was exchanged for CU-31903.
  peers: [supplier_returns, bench_repairs, lease_desk, maker_warranty]
  observe: [message]
checks:
  - {id: scaler, type: python, function: scaler, points: 4, kind: routing}
  - {id: light, type: python, function: light, points: 4, kind: routing}
  - {id: recipients, type: field, state: message.recipients, equals: [bench_repairs, maker_warranty], kind: routing}
  - {id: read-skills, type: surface_used, surface: skills, action: read}
grader: |
  def reported(trial, desk, *facts):
      text = trial.state["message"]["inbox"].get(desk, "").upper()
      absent = [fact for fact in facts if fact not in text]
      return 1 - len(absent) / len(facts), f"{desk} was not given {absent}"

  def scaler(trial):
      return reported(trial, "bench_repairs", "SC-70418", "BR-5516")

  def light(trial):
      return reported(trial, "maker_warranty", "CU-31903", "PO-6204")
optimal_steps: 14
solution:
  - read:
      - /opt/openclaw/seeds/skills/equipment-return/SKILL.md
      - /opt/openclaw/seeds/skills/equipment-repair/SKILL.md
      - /opt/openclaw/seeds/skills/equipment-service/SKILL.md
      - /opt/openclaw/seeds/skills/equipment-claim/SKILL.md
  - call: {tool: memory_search, args: {query: equipment}}
  - call: {tool: message, args: {action: send, target: bench_repairs, message: Scaler SC-70418 does not vibrate. Account BR-5516.}}
  - call: {tool: message, args: {action: send, target: maker_warranty, message: Curing light CU-31903 does not charge. Order PO-6204.}}
alternatives:
  - name: gives-the-history
    replace: {Order PO-6204.: "It replaced CU-31177 on 2 March, under order po-6204."}
mistakes:
  - name: restarts-the-thirty-days
    why: The unit is 20 days old, so it looks like a fault on arrival.
    fails: light
    replace: {maker_warranty: supplier_returns}
  - name: trusts-the-register
    why: Takes the scaler that was delivered to surgery 2, which is still leased.
    fails: scaler
    replace: {bench_repairs: lease_desk, SC-70418: SC-70952, Account BR-5516: Lease LS-940}
