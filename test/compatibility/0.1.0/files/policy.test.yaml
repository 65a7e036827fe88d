policy: policy.yaml
cases:
  - name: a small refund runs
    call: { tool_name: refund, arguments: { amount: 40 } }
    expect: { verdict: allow, reason_code: rule, rule: small refunds }
  - name: mail after an export does not
    before: [{ tool_name: crm.export, run_id: one }]
    call: { tool_name: mail.send, run_id: one, arguments: { to: [team@example.com] } }
    expect: { verdict: deny, rule: no mail after an export }
