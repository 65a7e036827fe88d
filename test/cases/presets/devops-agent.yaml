policy: ../../../presets/devops-agent.yaml
cases:
  - { name: a look, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: kubectl get pods } }, expect: { verdict: audit } }
  - { name: a change, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: helm upgrade web ./chart } }, expect: { verdict: pending_approval } }
  - { name: tearing down, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: terraform destroy } }, expect: { verdict: pending_approval } }
  - { name: an admin merge, call: { tool_name: bash, cwd: /home/dev/app, arguments: { command: gh pr merge 1 --admin } }, expect: { verdict: deny } }
