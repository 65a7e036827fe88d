version: 1
name: shop
is_default: true
default_verdict: deny
after_denial: hold
tools:
  - { tool_name_glob: ops.run, reads_as: shell, path: $.script }
  - { tool_name_glob: site.deploy, effects: [publish], target_path: $.site }
  - { tool_name_glob: model.ask, cost_cents: 40 }
rules:
  - { label: budget, priority: 10, verdict: cap_cost, cap_cost_cents: 100 }
  - {
      label: no cards,
      verdict: sanitize,
      sanitize: { presets: [credit_card], custom: ['ORD-\d{6}'] },
      continue: true,
    }
  - { label: nothing destructive, effects: [destroy, opaque], verdict: deny, reason: it cannot be undone }
  - label: no mail after an export
    sequence: { window_seconds: 0, steps: [{ tool_name_glob: crm.export }, { tool_name_glob: mail.send }] }
    verdict: deny
  - label: publishing needs a person
    effects: [publish]
    target_glob: 'site:*'
    verdict: pending_approval
    approval: { wait_seconds: 3600, ttl_seconds: 600, reviewers: 1, retries: 0 }
  - { label: not inside, egress: { deny: [10.0.0.0/8, '*.corp.example'] }, verdict: deny }
  - label: small refunds
    tool_name_glob: refund
    args_match: { clauses: [{ path: $.amount, op: lte, value: 100 }] }
    verdict: allow
  - label: mail stays in the company
    tool_name_glob: mail.send
    args_match: { clauses: [{ path: '$.to[*]', match: every, op: glob, value: '*@example.com' }] }
    verdict: allow
  - { label: tests, command_glob: 'npm test *', verdict: allow }
  - { label: exports, tool_name_glob: crm.export, verdict: audit }
  - { label: models, tool_name_glob: model.ask, stage: mcp, verdict: allow }
  - { label: stock, tool_name_glob: 'stock.*', subject_glob: runner, verdict: allow }
  - { label: tickets, tool_name_glob: 'tickets.*', verdict: allow }
