policy: policy.yaml
cases:
  - name: a small refund runs
    call: { tool_name: refund, arguments: { amount: 40 } }
    expect: { verdict: allow, rule: small refunds }
  - name: a large one waits for a person
    call: { tool_name: refund, arguments: { amount: 4000 } }
    expect: { verdict: pending_approval, rule: large payments }
  - name: so does one whose amount is text
    call: { tool_name: refund, arguments: { amount: '4000' } }
    expect: { verdict: pending_approval, rule: large payments }
  - name: an unknown tool is marked for review
    call: { tool_name: update_address }
    expect: { verdict: audit, reason_code: default_verdict }
