name: publishing
default_verdict: deny
tools:
  - tool_name_glob: site.publish
    target_path: $.site
rules:
  - label: publishing the docs needs a person
    tool_name_glob: site.publish
    target_glob: docs
    verdict: pending_approval
