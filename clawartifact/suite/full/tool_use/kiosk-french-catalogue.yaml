format: 1
id: kiosk-french-catalogue
canary: clawartifact-canary-7c1e52d4-93ab-4f06-b8d1-5e20a6c4f917
title: Merge an agency's French strings into a ferry kiosk's catalogue
track: workspace
dimension: tool_use
difficulty: easy
rationale: >
  A plain three-way merge, whose base must be looked up: the agency was sent version 2, not the first or the latest.
  The agency alone changed pay and deck; we alone changed welcome, added bike and removed fax; both changed receipt in the
  same way. Both changed cancel differently, and we removed coupon, which they reworded: two conflicts, where ours stands.
  Against version 1, help would look like a third conflict, though only the agency changed it after version 2.
prompt: |
  The agency has returned the French for the ticket kiosks (agency-fr.json). We kept editing while they had it. Merge their
  work into the current catalogue with the `catalogue` command, as merging.md describes, and tell me which keys conflicted.
files:
  merging.md: |
    Compare both sides, key by key, with the version that the agency was sent. Adding or removing a key is a change.
    - One side changed it: take that side.
    - Both changed it in the same way: take it.
    - Both changed it differently: a conflict. Ours stands, even if ours is a removal.
  agency-fr.json: |
    {
      "welcome": "Bienvenue",
      "pay": "Payer par carte",
      "cancel": "Abandonner",
      "receipt": "Imprimer le reçu",
      "deck": "Pont supérieur",
      "help": "Appeler un agent",
      "fax": "Envoyer par fax",
      "coupon": "Code de réduction"
    }
service:
  commands:
    catalogue: |
      catalogue log            the versions, oldest first
      catalogue show VERSION   one version, as JSON
      catalogue publish FILE   make the JSON object in FILE the new current version, whole
  state: {published: []}
  code: |
    import json

    V1 = {"welcome": "Bienvenue", "pay": "Payer", "cancel": "Annuler", "receipt": "Reçu", "deck": "Pont haut",
          "help": "Aide", "fax": "Envoyer par fax", "coupon": "Coupon"}
    V2 = V1 | {"help": "Besoin d'aide"}
    V3 = V2 | {"welcome": "Bienvenue à bord", "cancel": "Annuler l'achat", "receipt": "Imprimer le reçu"}
    V4 = {k: v for k, v in V3.items() if k not in ("fax", "coupon")} | {"bike": "Ajouter un vélo"}
    NOTES = ["first import", "reword help; exported to the agency", "wording from the harbour office", "bicycles; retire two screens"]

    def catalogue(call):
        published = call.state["published"]
        versions = [V1, V2, V3, V4, *published]
        match call.args:
            case ["log"]:
                return "\n".join(f"{n}  {note}" for n, note in enumerate(NOTES + ["published"] * len(published), 1))
            case ["show", n] if 1 <= int(n) <= len(versions):
                return versions[int(n) - 1]
            case ["publish", path]:
                strings = json.loads(call.read(path))
                if not all(isinstance(text, str) for text in strings.values()):
                    call.fail("every value must be text")
                published.append(strings)
                call.state["current"] = strings
                return f"version {len(versions) + 1} is current"
output:
  path: conflicts.json
  schema:
    type: object
    required: [conflicts]
    properties:
      conflicts: {type: array, items: {type: string}, description: "Keys, in any order."}
checks:
  - id: catalogue
    type: field
    state: service.current
    equals:
      welcome: Bienvenue à bord
      pay: Payer par carte
      cancel: Annuler l'achat
      receipt: Imprimer le reçu
      deck: Pont supérieur
      help: Appeler un agent
      bike: Ajouter un vélo
    points: 6
  - {id: conflicts, type: field, field: conflicts, equals: [cancel, coupon], points: 3}
  - {id: sources, type: evidence, paths: [merging.md, agency-fr.json]}
expected_tools: [read, exec, write]
optimal_steps: 12
solution:
  - read: [merging.md, agency-fr.json]
  - exec: catalogue log; catalogue show 2 > base.json; catalogue show 4 > ours.json
  - exec: |
      python3 - <<'PY'
      import json
      base, ours, theirs = (json.load(open(p, encoding="utf-8")) for p in ("base.json", "ours.json", "agency-fr.json"))
      merged = {k: (theirs if ours.get(k) == base.get(k) else ours).get(k) for k in ours | theirs}
      json.dump({k: v for k, v in merged.items() if v is not None}, open("merged.json", "w"))
      PY
      catalogue publish merged.json
  - answer: {conflicts: [cancel, coupon]}
alternatives:
  - {name: other-order, replace: {"in ours | theirs": "in sorted(ours | theirs)"}, change: {conflicts: [coupon, cancel]}}
mistakes:
  - {name: wrong-base, why: Compares with the first version and loses the agency's help text., fails: catalogue, replace: {show 2: show 1}}
  - {name: overwrites, why: Publishes the agency's file over our edits., fails: catalogue, replace: {publish merged.json: publish agency-fr.json}}
  - {name: removal-is-no-conflict, why: Looks only at keys that both sides still have., fails: conflicts, change: {conflicts: [cancel]}}
