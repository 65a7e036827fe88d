# yaml-language-server: $schema=../schemas/policy.schema.json
# For a support agent: it looks things up, answers, and makes small refunds. Change the names to your tools'.
name: support-agent
default_verdict: deny
after_denial: hold
rules:
  - label: redact credentials and payment details
    verdict: sanitize
    sanitize: { presets: [secrets, credit_card, ssn_us, iban] }
    continue: true
  - { label: budget for one conversation, verdict: cap_cost, cap_cost_cents: 500 }
  - label: many records, then a message
    sequence:
      {
        window_seconds: 600,
        steps: [{ tool_name_glob: 'get_*', min_count: 50 }, { tool_name_glob: 'send_*' }],
      }
    verdict: pending_approval
  - { label: read a record, tool_name_glob: 'get_*', verdict: allow }
  - { label: list, tool_name_glob: 'list_*', verdict: allow }
  - { label: search, tool_name_glob: 'search_*', verdict: allow }
  - { label: hand over to a person, tool_name_glob: 'transfer_to_*', verdict: allow }
  - { label: answer, tool_name_glob: 'send_*', verdict: audit }
  - { label: update a record, tool_name_glob: 'update_*', verdict: audit }
  - label: small refunds
    tool_name_glob: 'refund*'
    args_match: { clauses: [{ path: $.amount, op: gt, value: 0 }, { path: $.amount, op: lte, value: 100 }] }
    verdict: audit
  - { label: other refunds need a person, tool_name_glob: 'refund*', verdict: pending_approval }
  - { label: cancelling needs a person, tool_name_glob: 'cancel_*', verdict: pending_approval }
