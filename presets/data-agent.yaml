# yaml-language-server: $schema=../schemas/policy.schema.json
# For a data agent: it reads with SQL, a person approves each change, and nothing is dropped or sent out.
name: data-agent
default_verdict: deny
after_denial: deny
rules:
  - { label: budget for one run, verdict: cap_cost, cap_cost_cents: 2000 }
  - label: the data stays whole and in place
    effects: [destroy, escalate, bypass_protection, read_secret, send_data, write_outside]
    verdict: deny
  - {
      label: changes need a person,
      tool_name_glob: sql,
      effects: [write_database, inline_script, opaque],
      verdict: pending_approval,
    }
  - {
      label: changes by db.query need a person,
      tool_name_glob: db.query,
      effects: [write_database, inline_script, opaque],
      verdict: pending_approval,
    }
  - { label: queries, tool_name_glob: sql, verdict: allow }
  - { label: queries by db.query, tool_name_glob: db.query, verdict: allow }
