name: tickets
description: Finds and updates support tickets.
version: 1.0.0
instructions: |
  Search before you open a ticket, and quote its number in your answer.
tools:
  - tickets.search
  - name: tickets.close
    description: Closes a ticket, with a note for the customer.
    inputSchema:
      type: object
      properties:
        id: { type: string }
        note: { type: string }
